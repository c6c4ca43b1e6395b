#pragma once

#include <cstdint>
#include <vector>

#include "network/components.hpp"
#include "network/network.hpp"

namespace edgesift {

/// What a set of edges amounts to, and its share of the network that it is taken from.
struct Counts {
  double nodes = 0;
  double edges = 0;
  double weight = 0;
  // These three count only edges that were observed, and not pairs of weight 0.
  double nodeShare = 0;
  double edgeShare = 0;
  double weightShare = 0;
  double components = 0;  ///< Lone nodes aside.
  double largestComponentShare = 0;
};

struct Edge {
  Index source;
  Index target;
  double weight;

  static Edge of(const Network& network, Index edge) {
    return {.source = network.source[edge], .target = network.target[edge], .weight = network.weight[edge]};
  }
};

/// Counts edges as they are added one by one, so that all cuts cost no more than one.
class Tally {
 public:
  /// Shares are of the edges of `whole`. Those that are added come from a network with the same nodes.
  explicit Tally(const Network& whole);

  void add(const Edge& edge);
  [[nodiscard]] Counts counts() const;
  /// The nodes of the added edges that were observed, and of all such edges.
  [[nodiscard]] Index observedNodes() const { return added_.observedNodes; }
  [[nodiscard]] Index allObservedNodes() const { return whole_.observedNodes; }

 private:
  struct Sums {
    std::vector<std::uint8_t> marks;  ///< By node: 1 if it has an edge, 3 if one with weight.
    Index nodes = 0;
    Index observedNodes = 0;
    Index edges = 0;
    Index observedEdges = 0;
    double weight = 0;

    void add(const Edge& edge);
  };

  Sums whole_;
  Sums added_;
  Components components_;
  Index joins_ = 0;
  Index largest_ = 0;
};

}  // namespace edgesift
