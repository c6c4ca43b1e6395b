#include "judge/tally.hpp"

#include <algorithm>

#include "base/blocks.hpp"

namespace edgesift {

inline void Tally::Sums::add(const Edge& edge) {
  const auto observed = static_cast<Index>(edge.weight > 0);
  for (const Index node : {edge.source, edge.target}) {
    const Index fresh = (1 + 2 * observed) & ~Index{marks[node]};
    if (fresh == 0) continue;
    marks[node] |= fresh;
    nodes += fresh & 1;
    observedNodes += fresh >> 1;
  }
  ++edges;
  observedEdges += observed;
  weight += edge.weight;
}

Tally::Tally(const Network& whole)
    : whole_{.marks = std::vector<std::uint8_t>(whole.nodes)}, added_(whole_), components_(whole.nodes) {
  forEachIndex(whole.edges(), [&](Index edge) { whole_.add(Edge::of(whole, edge)); });
}

void Tally::add(const Edge& edge) {
  added_.add(edge);
  if (components_.join(edge.source, edge.target)) {
    ++joins_;
    largest_ = std::max(largest_, components_.size(edge.source));
  }
}

Counts Tally::counts() const {
  const auto share = [](double part, double whole) { return whole > 0 ? std::min(1.0, part / whole) : 0; };
  return {.nodes = static_cast<double>(added_.nodes),
          .edges = static_cast<double>(added_.edges),
          .weight = added_.weight,
          .nodeShare = share(added_.observedNodes, whole_.observedNodes),
          .edgeShare = share(added_.observedEdges, whole_.observedEdges),
          .weightShare = share(added_.weight, whole_.weight),
          .components = static_cast<double>(added_.nodes - joins_),
          .largestComponentShare = share(std::max(largest_, std::min(added_.nodes, Index{1})), whole_.nodes)};
}

}  // namespace edgesift
