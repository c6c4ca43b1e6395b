#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/blocks.hpp"
#include "network/network.hpp"
#include "write/output.hpp"

namespace edgesift {

/// A value that every format adds to each edge.
struct Column {
  enum class Kind : std::uint8_t {
    number,
    fromLog,  ///< The values are natural logs of what is written.
    log10,    ///< The values are natural logs, written to base 10.
    flag,     ///< Whether the edge is kept; it has no values.
  };
  Kind kind;
  std::span<const double> values;
};

/// The edges to write, and what to add to them.
class Selection {
 public:
  /// `kept` are ascending, among `count` edges. With `all`, the others are written too.
  Selection(Index count, std::vector<Index> kept, bool all);

  [[nodiscard]] std::span<const Index> edges() const { return edges_; }
  [[nodiscard]] bool includes(Index edge) const { return all_ || isKept(edge); }

  void forEachEdge(auto visit) const {
    forEachIndex(static_cast<Index>(edges_.size()), [&](Index at) { visit(edges_[at]); });
  }

  /// Writes a column's value. A row that is no edge has no numbers.
  void put(Output& output, const Column& column, Index edge) const;

  std::vector<Column> columns;

 private:
  [[nodiscard]] bool isKept(Index edge) const { return edge < isKept_.size() && isKept_[edge]; }

  std::vector<Index> edges_;
  std::vector<bool> isKept_;
  bool all_;
};

}  // namespace edgesift
