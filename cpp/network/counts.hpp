#pragma once

#include <algorithm>
#include <cmath>

#include "network/network.hpp"

/// Whether weights are counts.
namespace edgesift {

/// Counts above this are not exact in a double.
constexpr double largestCount = 0x1p53;

/// The first edge whose weight is not whole, or `none`.
inline Index firstFraction(const Network& network) {
  const auto found = std::ranges::find_if(network.weight, [](double weight) { return weight != std::floor(weight); });
  return found == network.weight.end() ? none : static_cast<Index>(found - network.weight.begin());
}

}  // namespace edgesift
