#include "network/interner.hpp"

#include <algorithm>
#include <array>

#include "base/blocks.hpp"
#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/simd.hpp"

namespace edgesift {
namespace {

using Word = std::uint64_t;
constexpr std::size_t wordSize = sizeof(Word);

/// A short label's bytes, or a long label's hash.
Word keyOf(std::string_view label) {
  const char* bytes = label.data();
  if (label.size() <= wordSize) return simd::load<Word>(bytes) & (~Word{0} >> ((64 - 8 * label.size()) % 64));
  Word hash = simd::load<Word>(bytes + label.size() - wordSize);
  for (std::size_t at = 0; at + wordSize < label.size(); at += wordSize)
    hash = std::rotl(hash * goldenRatio, 29) ^ simd::load<Word>(bytes + at);
  return hash;
}

/// For labels of one length, longer than a word. The library's comparison goes byte by byte.
bool sameBytes(std::string_view label, std::string_view other) {
  const auto differ = [&](std::size_t at) {
    return simd::load<Word>(label.data() + at) ^ simd::load<Word>(other.data() + at);
  };
  Word difference = differ(label.size() - wordSize);
  for (std::size_t at = 0; at + wordSize < label.size(); at += wordSize) difference |= differ(at);
  return difference == 0;
}

}  // namespace

Index Interner::home(Word key) const { return static_cast<Index>(mix(key) >> (64 - bits_)); }

inline Index Interner::find(std::string_view label, Word key) {
  if (label.empty()) return none;
  for (Index at = home(key);; at = (at + 1) & ((Index{1} << bits_) - 1)) {
    const Slot& slot = slots_[at];
    if (slot.key == key && slot.length == label.size() &&
        (label.size() <= wordSize || sameBytes(label, labels_[slot.node]))) {
      return slot.node;
    }
    if (slot.length == 0) return insert(at, label, key);
  }
}

[[gnu::noinline]] Index Interner::insert(Index slot, std::string_view label, Word key) {
  const Index node = labels_.size();
  limits::require(node + 1, limits::nodes, "nodes or more");
  limits::require(static_cast<double>(label.size()), limits::fieldBytes, "bytes in one label");
  labels_.add(label);
  slots_[slot] = {.key = key, .length = static_cast<Index>(label.size()), .node = node};
  if (2 * std::size_t{node} < slots_.size()) return node;

  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(std::size_t{1} << ++bits_));
  for (const Slot& moved : old) {
    if (moved.length == 0) continue;
    Index at = home(moved.key);
    while (slots_[at].length != 0) at = (at + 1) & ((Index{1} << bits_) - 1);
    slots_[at] = moved;
  }
  return node;
}

Index Interner::intern(std::string_view label) {
  if (label.size() >= wordSize) return find(label, keyOf(label));
  std::array<char, wordSize> padded{};
  std::ranges::copy(label, padded.begin());
  return find(label, keyOf({padded.data(), label.size()}));
}

void Interner::intern(std::span<const std::string_view> labels, std::span<Index> nodes) {
  forEachBlock(static_cast<Index>(labels.size()), [&](Index begin, Index end) {
    const auto block = labels.subspan(begin, end - begin);
    std::array<Word, blockSize> keys;
    std::array<const Slot*, blockSize> homes;
    for (Index at = 0; at < block.size(); ++at) homes[at] = &slots_[home(keys[at] = keyOf(block[at]))];
    // The shorter this loop is, the more of its cache misses overlap.
    std::array<Slot, blockSize> found;
    for (Index at = 0; at < block.size(); ++at) found[at] = *homes[at];
    // Most labels are short, and sit in their home slot or the next. Telling which takes no branch.
    Index* const numbers = &nodes[begin];
    std::array<Index, blockSize> unsettled;
    Index count = 0;
    const auto tryAt = [&](Index at, const Slot& slot) {
      numbers[at] = slot.node;
      unsettled[count] = at;
      count += static_cast<Index>(slot.key != keys[at]) | static_cast<Index>(slot.length != block[at].size()) |
               static_cast<Index>(slot.length > wordSize);
    };
    for (Index at = 0; at < block.size(); ++at) tryAt(at, found[at]);
    for (const Index at : std::span(unsettled).first(std::exchange(count, 0)))
      tryAt(at, *std::min<const Slot*>(homes[at] + 1, &slots_.back()));
    // A long label is compared with its stored bytes. WebAssembly has no prefetch, so reading them brings them in.
    for (const Index at : std::span(unsettled).first(count)) {
      if (found[at].length <= wordSize) continue;
      const volatile char* stored = labels_[found[at].node].data();
      static_cast<void>(stored[0] + stored[found[at].length]);
    }
    for (const Index at : std::span(unsettled).first(count)) numbers[at] = find(block[at], keys[at]);
  });
}

}  // namespace edgesift
