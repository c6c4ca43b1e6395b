#include "network/repeats.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "base/hash.hpp"
#include "network/lists.hpp"
#include "network/suspects.hpp"

namespace edgesift {
namespace {

/// A hash's high bits have picked the group, and its low ones pick a slot in the table.
[[gnu::noinline]] void searchGroup(const Network& rows, std::span<const HashedRow> group, bool withReverses,
                                   std::vector<HashedRow>& table, Recurrences& found) {
  // A group is large only if one pair is repeated very often, and then it needs little room.
  const std::size_t size = std::bit_ceil(group.size() + std::min<std::size_t>(3 * group.size(), 1 << 16));
  table.assign(size, {.hash = 0, .row = 0});
  HashedRow* const slots = table.data();
  for (const auto [hash, row] : group) {
    Index reverse = none;
    for (std::size_t slot = hash & (size - 1);; slot = (slot + 1) & (size - 1)) {
      // A slot holds its row plus 1, so that a free one is all zeros.
      if (slots[slot].row == 0) {
        slots[slot] = {.hash = hash, .row = row + 1};
        if (reverse != none && withReverses) found.reverses.push_back({.first = reverse, .later = row});
        break;
      }
      if (slots[slot].hash != hash) continue;
      const Index first = slots[slot].row - 1;
      if (rows.source[first] == rows.source[row] && rows.target[first] == rows.target[row]) {
        found.repeats.push_back({.first = first, .later = row});
        break;
      }
      if (rows.source[first] == rows.target[row] && rows.target[first] == rows.source[row]) reverse = first;
    }
  }
}

}  // namespace

Recurrences findRecurrences(const Network& rows, bool withReverses) {
  const std::vector<HashedRow> suspects = findSuspects(rows, withReverses);
  const auto count = static_cast<Index>(suspects.size());
  const Index groups = 1 + count / 2000;
  const Lists<HashedRow> grouped(groups, count, [groups, suspect = suspects.data()](Index at, auto add) {
    add(placeOf(suspect[at].hash, groups), suspect[at]);
  });
  Recurrences found;
  std::vector<HashedRow> table;
  for (Index group = 0; group < groups; ++group) searchGroup(rows, grouped[group], withReverses, table, found);
  return found;
}

}  // namespace edgesift
