#pragma once

#include <utility>
#include <vector>

#include "base/simd.hpp"
#include "network/network.hpp"

namespace edgesift {

/// A node as one end of its edges: all of them if undirected, else the outgoing or the incoming ones.
struct End {
  // The strength is held in two parts, because strength - weight cancels for an edge that holds nearly all of it.
  double heaviest = 0;
  double rest = 0;
  double degree = 0;

  [[nodiscard]] double strength() const { return heaviest + rest; }
  /// The strength without one of its edges.
  [[nodiscard]] double without(double weight) const { return (heaviest - weight) + rest; }
  /// The same for both ends of an edge, in two loads.
  static simd::Doubles without(const End& out, const End& in, double weight) {
    const auto [a, b] = std::pair(simd::load<simd::Doubles>(&out), simd::load<simd::Doubles>(&in));
    return (simd::Doubles{a[0], b[0]} - weight) + simd::Doubles{a[1], b[1]};
  }
};

/// Every node's degree and strength. A loop counts once. O(nodes + edges).
class Ends {
 public:
  explicit Ends(const Network& network);

  [[nodiscard]] const End& out(Index node) const { return ends_[node]; }
  [[nodiscard]] const End& in(Index node) const { return ends_[firstIn_ + node]; }
  /// Each end once: the nodes, and in a directed network the nodes again.
  [[nodiscard]] const std::vector<End>& all() const { return ends_; }
  [[nodiscard]] Index indexOf(const End& end) const { return static_cast<Index>(&end - ends_.data()); }
  /// The edges from a node to itself.
  [[nodiscard]] const std::vector<Index>& loops() const { return loops_; }

 private:
  Index firstIn_;
  std::vector<End> ends_;
  std::vector<Index> loops_;
};

}  // namespace edgesift
