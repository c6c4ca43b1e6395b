#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace edgesift {

/// The number of a node, an edge or a row.
using Index = std::uint32_t;
constexpr Index none = std::numeric_limits<Index>::max();

/// Edges between nodes 0 to `nodes` - 1, each pair at most once. A bipartite network is directed, from one side
/// to the other.
struct Network {
  Index nodes = 0;
  bool directed = false;
  std::vector<Index> source{};
  std::vector<Index> target{};
  std::vector<double> weight{};

  [[nodiscard]] Index edges() const { return static_cast<Index>(weight.size()); }
  [[nodiscard]] bool isLoop(Index edge) const { return source[edge] == target[edge]; }
  /// Where the incoming ends begin in an array by end. A directed network's node is two ends, and any other is one.
  [[nodiscard]] Index firstIn() const { return directed ? nodes : 0; }

  void add(Index from, Index to, double amount) {
    source.push_back(from);
    target.push_back(to);
    weight.push_back(amount);
  }

  void reserve(std::size_t count) {
    source.reserve(count);
    target.reserve(count);
    weight.reserve(count);
  }
};

/// Calls `visit(edge)` for each loop.
void forEachLoop(const Network& network, auto visit) {
  // Most networks have none, and counting is a vector loop.
  Index loops = 0;
  for (Index edge = 0; edge < network.edges(); ++edge) loops += network.isLoop(edge) ? 1 : 0;
  for (Index edge = 0; loops > 0; ++edge) {
    if (!network.isLoop(edge)) continue;
    visit(edge);
    --loops;
  }
}

}  // namespace edgesift
