#include "network/suspects.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>

#include "base/blocks.hpp"
#include "base/hash.hpp"

namespace edgesift {
namespace {

using Hash = std::uint32_t;
using Block = std::array<Hash, blockSize>;

/// Words with up to four bits set, to be picked by a hash's low bits.
constexpr auto patterns = [] {
  std::array<std::uint32_t, 1024> words{};
  for (std::size_t at = 0; at < words.size(); ++at) {
    for (const int shift : {59, 54, 49, 44}) words[at] |= 1U << (mix(at + 1) >> shift) % 32;
  }
  return words;
}();

/// A Bloom filter that has all the bits of a hash in one word (Putze, Sanders and Singler 2007).
class Filter {
 public:
  explicit Filter(std::size_t words) : words_(words + 1) {}

  /// Adds the hashes, and gives for each the bits that it was the first to set.
  Block add(std::span<const Hash> hashes) {
    Block fresh;
    const std::span words = words_;
    for (std::size_t at = 0; at < hashes.size(); ++at) {
      std::uint32_t& word = words[placeOf(hashes[at], words.size())];
      const std::uint32_t pattern = patterns[hashes[at] % patterns.size()];
      fresh[at] = pattern & ~word;
      word |= pattern;
    }
    return fresh;
  }

  [[nodiscard]] bool mayHold(Hash hash) const {
    return (patterns[hash % patterns.size()] & ~words_[placeOf(hash, words_.size())]) == 0;
  }

 private:
  std::vector<std::uint32_t> words_;
};

/// Calls `visit(firstRow, hashes)` for each block of rows. In 32 bits, four hashes are made at a time.
void forEachHashed(const Network& rows, bool eitherOrder, auto visit) {
  forEachBlock(rows.edges(), [&, eitherOrder](Index begin, Index end) {
    const auto stir = [](Hash bits) { return (bits ^ bits >> 15) * 0x9E3779B1; };
    Block hashes;
    for (Index row = begin; row < end; ++row) {
      const Index first = eitherOrder ? std::min(rows.source[row], rows.target[row]) : rows.source[row];
      const Hash bits = stir(stir(first * 0x85EBCA6B) + (rows.source[row] ^ rows.target[row]));
      hashes[row - begin] = bits ^ bits >> 16;
    }
    visit(begin, std::span<const Hash>(hashes.data(), end - begin));
  });
}

/// A filter of the hashes that seem to come twice. There is none if so many do that it would clear too few rows.
std::optional<Filter> seenTwice(const Network& rows, bool eitherOrder) {
  const std::size_t most = rows.edges() / 16;
  Filter seen(rows.edges() / 2);
  std::vector<Hash> again;
  forEachHashed(rows, eitherOrder, [&](Index /*firstRow*/, std::span<const Hash> hashes) {
    if (again.size() > most) return;
    const Block fresh = seen.add(hashes);
    for (std::size_t at = 0; at < hashes.size(); ++at) {
      if (fresh[at] == 0) [[unlikely]]
        again.push_back(hashes[at]);
    }
  });
  if (again.size() > most) return std::nullopt;
  Filter twice(again.size());
  for (const Hash hash : again) twice.add({&hash, 1});
  return twice;
}

}  // namespace

std::vector<HashedRow> findSuspects(const Network& rows, bool eitherOrder) {
  const std::optional<Filter> twice = seenTwice(rows, eitherOrder);
  std::vector<HashedRow> suspects;
  if (!twice) suspects.reserve(rows.edges());
  forEachHashed(rows, eitherOrder, [&](Index firstRow, std::span<const Hash> hashes) {
    std::array<HashedRow, blockSize> found;
    Index count = 0;
    for (Index at = 0; at < hashes.size(); ++at) {
      if ((!twice || twice->mayHold(hashes[at])) && rows.source[firstRow + at] != none)
        found[count++] = {.hash = hashes[at], .row = firstRow + at};
    }
    suspects.insert(suspects.end(), found.begin(), found.begin() + count);
  });
  return suspects;
}

}  // namespace edgesift
