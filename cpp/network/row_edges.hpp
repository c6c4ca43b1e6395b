#pragma once

#include <span>
#include <vector>

#include "network/network.hpp"

namespace edgesift {

/// Which edge each row became. Edges are numbered in order of their first rows, so only the other rows are listed.
struct RowEdges {
  std::vector<Index> others{};  ///< Ascending.
  std::vector<Index> joined{};  ///< The edge of each of those, or `none` for one that was dropped.

  /// Calls `visit(row, edge)` for the first rows of these ascending edges and for all the other rows, in their order.
  void forEach(std::span<const Index> edges, auto visit) const {
    Index passed = 0;
    const auto passOthersBefore = [&](Index edge) {
      for (; passed < others.size() && others[passed] - passed <= edge; ++passed) visit(others[passed], joined[passed]);
    };
    for (const Index edge : edges) {
      passOthersBefore(edge);
      visit(edge + passed, edge);
    }
    passOthersBefore(none);
  }
};

}  // namespace edgesift
