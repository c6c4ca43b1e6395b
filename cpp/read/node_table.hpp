#pragma once

#include <optional>
#include <span>
#include <vector>

#include "network/labels.hpp"
#include "read/table.hpp"

namespace edgesift {

/// A table's cells by column, each as far as its last filled one. Throws `bad-row` for a row that is too wide.
std::vector<Labels> readColumns(const Text& text, const Layout& layout);

/// How the rows of a node table go with a network's nodes.
struct Join {
  Index column = 0;           ///< Of the labels.
  std::vector<Index> rows{};  ///< By node: the first row that has its label, or `none`.
  Index matched = 0;          ///< Nodes that have a row.
  Index repeats = 0;          ///< Later rows for those nodes.
};

/// Joins by one column, from the row `firstRow` on. O(bytes of the nodes and the column).
Join joinBy(const Labels& nodes, std::span<const Labels> columns, Index column, Index firstRow);

/// Joins by the first of the columns that match the most nodes.
Join bestJoin(const Labels& nodes, std::span<const Labels> columns);

/// A column's cells in these rows, and empty ones for rows that it lacks.
Labels cellsIn(const Labels& column, std::span<const Index> rows);

/// The cells as a table's weights are read, with NaN for missing ones; nothing if any is text or has two readings.
std::optional<std::vector<double>> numbersIn(Labels cells, char delimiter);

}  // namespace edgesift
