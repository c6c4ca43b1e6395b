#pragma once

#include <string_view>

#include "network/labels.hpp"
#include "read/table.hpp"
#include "write/columns.hpp"
#include "write/output.hpp"

namespace edgesift {

/// Writes delimited text in which the user's text stays text.
class TableWriter {
 public:
  TableWriter(Output& output, char delimiter, bool escapeFormulas)
      : output_(output), delimiter_(delimiter), escapeFormulas_(escapeFormulas) {}

  void writeHeader(const Labels& names);

  /// The user's own rows, in their order, each with its edge's columns. A table without weights gets a 1 in each row.
  void writeRows(const Text& text, const Layout& layout, const RowEdges& rowEdges, const Selection& selection);

  /// One row an edge: source, target, Gephi's `type` if there is one, weight and the columns.
  void writeEdges(const Network& network, const Labels& labels, const Selection& selection, std::string_view type = {});

 private:
  void writeRow(const Row& row, const Layout& layout, Index edge, const Selection& selection);
  void putWeight(std::string_view cell, char decimal);
  void putLabel(std::string_view label);
  void putCell(std::string_view cell, bool guard);
  void putColumns(Index edge, const Selection& selection);

  Output& output_;
  char delimiter_;
  bool escapeFormulas_;
};

}  // namespace edgesift
