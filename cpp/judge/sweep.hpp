#pragma once

#include <span>
#include <vector>

#include "base/order.hpp"
#include "judge/tally.hpp"
#include "network/network.hpp"

namespace edgesift {

struct SweepRow {
  Counts counts;
  double weakest;  ///< The key of the last edge that the cut keeps.
  double next;     ///< The key of the first that it leaves out, or infinity.
  bool suggested;
};

/// The edges that can be kept, strongest first.
std::vector<Keyed> rankEdges(std::span<const double> weakness);

/// The counts of cuts from the strictest to the loosest, in one pass over the ranked edges. No cut falls between keys
/// within `tolerance` of each other. If there are more cuts than `points`, about that many are taken, spread over both
/// the number of edges and its log. The suggested one is the strictest that keeps 95% of the nodes, or else the last.
/// `tally` is empty, and knows what the shares are of.
std::vector<SweepRow> sweep(const Network& network, std::span<const Keyed> ranked, Tally tally, double tolerance,
                            double points);

}  // namespace edgesift
