#pragma once

#include "network/network.hpp"

namespace edgesift {

/// Bounds on a network's edges. Nearly every network is sound, and these show it without a branch an edge.
struct Survey {
  bool knownEnds = true;  ///< Whether every end is one of the nodes.
  bool hasLoops = false;
  double lightest = 0;  ///< No weight is less.
  double heaviest = 0;  ///< No weight is a millionth more. It is NaN if one is negative or NaN.
};

/// One vector pass. O(edges).
Survey survey(const Network& network);

}  // namespace edgesift
