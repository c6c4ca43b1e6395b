#include "network/interner.hpp"

#include <algorithm>
#include <array>

#include "base/blocks.hpp"
#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/prefetch.hpp"
#include "base/simd.hpp"

namespace edgesift {
namespace {

using Word = std::uint64_t;
constexpr std::size_t wordSize = sizeof(Word);

/// Calls `visit(offset)` for words that cover a label longer than one. Up to four words' length, that takes no branch.
[[gnu::always_inline]] inline void forEachWord(std::size_t size, auto visit) {
  const std::size_t last = size - wordSize;
  visit(0);
  visit(std::min(wordSize, last));
  for (std::size_t at = 2 * wordSize; at + wordSize < last; at += wordSize) visit(at);
  visit(std::max(wordSize, last) - wordSize);
  visit(last);
}

/// A short label's bytes, or a long label's hash.
[[gnu::always_inline]] inline Word keyOf(std::string_view label) {
  const char* bytes = label.data();
  if (label.size() <= wordSize) return simd::load<Word>(bytes) & (~Word{0} >> ((64 - 8 * label.size()) % 64));
  Word hash = 0;
  forEachWord(label.size(),
              [&](std::size_t at) { hash = std::rotl(hash * goldenRatio, 29) ^ simd::load<Word>(bytes + at); });
  return hash;
}

/// For a label longer than a word. The library's comparison goes byte by byte.
[[gnu::always_inline]] inline bool startsWith(const char* bytes, std::string_view label) {
  Word difference = 0;
  forEachWord(label.size(), [&](std::size_t at) {
    difference |= simd::load<Word>(bytes + at) ^ simd::load<Word>(label.data() + at);
  });
  return difference == 0;
}

}  // namespace

Index Interner::home(Word key) const { return static_cast<Index>(mix(key) >> (64 - bits_)); }

inline Index Interner::find(std::string_view label, Word key) {
  if (label.empty()) return none;
  for (Index at = home(key);; at = (at + 1) & ((Index{1} << bits_) - 1)) {
    const Slot& slot = slots_[at];
    if (slot.key == key && slot.length == label.size() &&
        (label.size() <= wordSize || startsWith(labels_[slot.node].data(), label))) {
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

/// Gives each label the node of its key and length, if that is in its home slot or the next, and otherwise `none`.
/// It takes no branch, and the shorter a loop is, the more of its cache misses overlap.
inline void Interner::guess(std::span<const std::string_view> labels, const Word* keys, Index* nodes) const {
  const Slot* const slots = slots_.data();
  std::array<Index, blockSize> homes;
  for (Index at = 0; at < labels.size(); ++at) homes[at] = home(keys[at]);
  std::array<Slot, blockSize> found;
  for (Index at = 0; at < labels.size(); ++at) found[at] = slots[homes[at]];
  const auto misses = [&](Index at, const Slot& slot) {
    const Index differs =
        static_cast<Index>(slot.key != keys[at]) | static_cast<Index>(slot.length != labels[at].size());
    nodes[at] = slot.node | (0 - differs);
    return differs;
  };
  std::array<Index, blockSize> missed;
  Index count = 0;
  for (Index at = 0; at < labels.size(); ++at) {
    missed[count] = at;
    count += misses(at, found[at]);
  }
  for (const Index at : std::span(missed).first(count)) misses(at, slots[(homes[at] + 1) & (slots_.size() - 1)]);
}

/// A long label's key is only a hash, so a guess stands only if the bytes agree too.
inline void Interner::verify(std::span<const std::string_view> labels, Index* nodes) const {
  std::array<const char*, blockSize> stored;
  for (Index at = 0; at < labels.size(); ++at)
    stored[at] = nodes[at] == none ? labels[at].data() : labels_[nodes[at]].data();
  for (Index at = 0; at < labels.size(); ++at) {
    prefetch(stored[at]);
    prefetch(stored[at] + labels[at].size());
  }
  for (Index at = 0; at < labels.size(); ++at) {
    if (labels[at].size() > wordSize && !startsWith(stored[at], labels[at])) nodes[at] = none;
  }
}

void Interner::intern(std::span<const std::string_view> labels, std::span<Index> nodes) {
  forEachBlock(static_cast<Index>(labels.size()), [&](Index begin, Index end) {
    const auto block = labels.subspan(begin, end - begin);
    Index* const numbers = &nodes[begin];
    std::array<Word, blockSize> keys;
    std::size_t longest = 0;
    for (Index at = 0; at < block.size(); ++at) {
      keys[at] = keyOf(block[at]);
      longest = std::max(longest, block[at].size());
    }
    guess(block, keys.data(), numbers);
    if (longest > wordSize) verify(block, numbers);
    for (Index at = 0; at < block.size(); ++at) {
      if (numbers[at] == none) [[unlikely]]
        numbers[at] = find(block[at], keys[at]);
    }
  });
}

}  // namespace edgesift
