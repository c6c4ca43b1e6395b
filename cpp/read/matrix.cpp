#include "read/matrix.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "read/formulas.hpp"
#include "read/numbers.hpp"
#include "read/words.hpp"

namespace edgesift {

Graph readMatrix(const Text& text, const Layout& layout) {
  const Index firstValue = layout.source == none ? 0 : layout.source + 1;
  Graph graph;
  WeightColumn weights(layout.decimal, layout.delimiter == ';');
  const auto addRow = [&](const Row& row) {
    const Index node = graph.ids.size();
    limits::require(node + layout.width, limits::nodes, "nodes or more");
    graph.ids.add(layout.source < row.cells.size() ? labelIn(row.cells[layout.source]) : "");
    const auto isFilled = [](std::string_view cell) { return !trim(cell).empty(); };
    if (!hasWidth(row, layout.width) ||
        (firstValue > 1 && std::ranges::any_of(row.cells.first(layout.source), isFilled))) {
      return graph.add(node, none, 0, row.line, Direction::unstated);
    }
    for (Index column = firstValue; column < layout.width; ++column) {
      const std::string_view cell = row.cells[column];
      if (cell == "0" || trim(cell).empty()) continue;
      const double weight = graph.noted(weights.read(cell, graph.rows.edges(), row.line), trim(cell));
      if (weight != 0) graph.add(node, column - firstValue, weight, row.line, Direction::unstated);
    }
  };
  forEachBatch(text, layout.splitter(), [&](std::span<const Row> batch, double /*share*/) {
    for (const Row& row : batch) addRow(row);
  });
  weights.settle(graph.rows.weight);

  graph.firstSide = graph.ids.size();
  graph.rows.nodes = graph.firstSide + layout.width - firstValue;
  for (Index& target : graph.rows.target) {
    if (target != none) target += graph.firstSide;
  }
  return graph;
}

bool isTotalName(std::string_view label) {
  return spellsAny(label, {"total", "totals", "grand total", "all", "sum", "summe", "gesamt", "gesamtergebnis"});
}

bool dropTotal(Graph& matrix, bool isRow) {
  const Rows& cells = matrix.rows;
  const Index total = (isRow ? matrix.firstSide : cells.nodes) - 1;
  const auto isInTotal = [&](Index cell) { return (isRow ? cells.source : cells.target)[cell] == total; };
  std::vector<double> stated(cells.nodes);
  std::vector<double> found(cells.nodes);
  for (Index cell = 0; cell < cells.edges(); ++cell) {
    const Index across = (isRow ? cells.target : cells.source)[cell];
    if (across != none) (isInTotal(cell) ? stated : found)[across] += cells.weight[cell];
  }
  // Published tables round their cells and their totals apart.
  if (!std::ranges::equal(stated, found, [](double a, double b) { return !(std::abs(a - b) > 0.02 * a); }))
    return false;

  Graph rest;
  for (Index cell = 0; cell < cells.edges(); ++cell) {
    const Index target = cells.target[cell];
    if (isInTotal(cell)) continue;
    rest.add(cells.source[cell], isRow && target != none ? target - 1 : target, cells.weight[cell], matrix.lines[cell],
             Direction::unstated);
  }
  rest.rows.nodes = cells.nodes - 1;
  rest.firstSide = matrix.firstSide - (isRow ? 1 : 0);
  for (Index row = 0; row < rest.firstSide; ++row) rest.ids.add(matrix.ids[row]);
  rest.badWeight = matrix.badWeight;
  matrix = std::move(rest);
  return true;
}

}  // namespace edgesift
