#include "judge/sweep.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/blocks.hpp"
#include "select/cut.hpp"

namespace edgesift {

constexpr double infinity = std::numeric_limits<double>::infinity();

std::vector<Keyed> rankEdges(std::span<const double> weakness) {
  std::vector<Keyed> ranked;
  ranked.reserve(weakness.size());
  forEachIndex(static_cast<Index>(weakness.size()), [&](Index edge) {
    if (weakness[edge] < infinity) ranked.push_back({.key = weakness[edge], .index = edge});
  });
  sortByKey(ranked);
  return ranked;
}

std::vector<SweepRow> sweep(const Network& network, std::span<const Keyed> ranked, Tally tally, double tolerance,
                            double points) {
  const auto count = static_cast<Index>(ranked.size());
  const auto nextKey = [=](Index at) { return at + 1 < count ? ranked[at + 1].key : infinity; };
  const auto endsCut = [=](Index at) { return nextKey(at) >= boundAbove(ranked[at].key, tolerance); };
  Index cuts = 0;
  forEachIndex(count, [&](Index at) { cuts += static_cast<Index>(endsCut(at)); });
  const double step = cuts > points ? 2.0 * count / points : 0;
  const double growth = std::expm1(2 * std::log(count + 1.0) / points);

  std::vector<SweepRow> rows;
  bool hasSuggestion = false;
  double due = 0;
  const auto reportIfDue = [&](Index at) {
    const bool isLast = at + 1 == count;
    const bool suggested =
        !hasSuggestion && (isLast || 20.0 * tally.observedNodes() >= 19.0 * tally.allObservedNodes());
    if (at + 1 < due && !suggested && !isLast) return;
    rows.push_back({.counts = tally.counts(), .weakest = ranked[at].key, .next = nextKey(at), .suggested = suggested});
    hasSuggestion |= suggested;
    due = at + 1 + std::min(step, growth * (at + 1));
  };
  forEachBlock(count, [&](Index begin, Index end) {
    // The ranked edges lie all over the network. Fetching a block first lets the cache misses overlap.
    std::array<Edge, blockSize> edges;
    for (Index at = begin; at < end; ++at) edges[at - begin] = Edge::of(network, ranked[at].index);
    for (Index at = begin; at < end; ++at) {
      tally.add(edges[at - begin]);
      if (endsCut(at)) reportIfDue(at);
    }
  });
  return rows;
}

}  // namespace edgesift
