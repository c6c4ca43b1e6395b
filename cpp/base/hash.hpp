#pragma once

#include <cstddef>
#include <cstdint>

namespace edgesift {

constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;

/// Spreads a word's bits for a hash table. The high bits are the best mixed.
constexpr std::uint64_t mix(std::uint64_t word) {
  word *= goldenRatio;
  return (word ^ (word >> 32)) * goldenRatio;
}

/// One of `count` places, by a hash's high bits.
constexpr std::uint32_t placeOf(std::uint32_t hash, std::size_t count) {
  return static_cast<std::uint32_t>(std::uint64_t{hash} * count >> 32);
}

}  // namespace edgesift
