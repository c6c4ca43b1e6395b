#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "network/lists.hpp"
#include "network/network.hpp"

namespace edgesift {

enum class Side : std::uint8_t { source, target };

/// Nodes of one degree, which every null model here treats alike.
struct DegreeClass {
  Index degree;
  Index size;
};

/// A bipartite network's links, seen from the side to project on: its members, and the items that they share. Nodes
/// without links take no part, and weights are ignored.
class Bipartite {
 public:
  /// Members are numbered in the `order` of their nodes, or as the network has them if that is empty. Items are
  /// numbered by rising degree, and then likewise.
  Bipartite(const Network& network, Side side, std::span<const Index> order = {});

  [[nodiscard]] Index members() const { return static_cast<Index>(memberNodes.size()); }
  [[nodiscard]] Index items() const { return static_cast<Index>(itemNodes.size()); }
  [[nodiscard]] double pairs() const { return members() * (members() - 1.0) / 2; }

  std::vector<Index> memberNodes;
  std::vector<Index> itemNodes;
  std::vector<Index> itemDegree;
  std::vector<DegreeClass> itemClasses;  ///< Ascending.
  Lists<Index> itemsOf;                  ///< By member, ascending.
};

/// The classes of some degrees, ascending.
std::vector<DegreeClass> degreeClasses(std::span<const Index> degrees);

}  // namespace edgesift
