#include "read/node_table.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "base/digits.hpp"
#include "base/limits.hpp"
#include "read/formulas.hpp"
#include "read/numbering.hpp"
#include "read/numbers.hpp"
#include "read/words.hpp"

namespace edgesift {
namespace {

bool isMissing(std::string_view cell) { return spellsAny(cell, {"", "na", "n/a", "#n/a", "nan", "null"}); }

/// Codes such as 007, and ids too long for a double, would lose digits as numbers.
bool isCode(std::string_view cell) {
  const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
  const std::string_view digits = cell.substr(cell.starts_with('+') ? 1 : 0);
  return (cell.size() > 1 && cell[0] == '0' && isDigit(cell[1])) ||
         (digits.size() >= 16 && std::ranges::all_of(digits, isDigit));
}

}  // namespace

std::vector<Labels> readColumns(const Text& text, const Layout& layout) {
  std::vector<Labels> columns(layout.width);
  Index rows = 0;
  double cells = 0;
  forEachBatch(text, layout.splitter(), [&](std::span<const Row> batch, double /*share*/) {
    for (const Row& row : batch) {
      for (Index at = 0; at < row.cells.size(); ++at) {
        const std::string_view cell = labelIn(row.cells[at]);
        if (cell.empty()) continue;
        if (at >= layout.width) {
          throw Error("bad-row",
                      "The row has more fields than the node table, which has " + grouped(layout.width) + ".",
                      {.line = row.line});
        }
        Labels& column = columns[at];
        limits::require(cells += rows + 1 - column.size(), limits::rows, "values of attributes or more");
        while (column.size() <= rows) column.add(column.size() < rows ? "" : cell);
      }
      ++rows;
    }
  });
  return columns;
}

Join joinBy(const Labels& nodes, std::span<const Labels> columns, Index column, Index firstRow) {
  Numbering numbering;
  numbering.add(nodes.bytes);
  std::vector<Index> rowOfLabel(numbering.interner.labels().size(), none);
  numbering.add(columns[column].bytes);

  Join join{.column = column, .rows = std::move(numbering.numbers)};
  for (Index row = firstRow; row < columns[column].size(); ++row) {
    const Index label = join.rows[nodes.size() + row];
    if (label >= rowOfLabel.size()) continue;
    if (rowOfLabel[label] != none) ++join.repeats;
    rowOfLabel[label] = std::min(rowOfLabel[label], row);
  }
  join.rows.resize(nodes.size());
  for (Index& row : join.rows) {
    if (row != none) row = rowOfLabel[row];
    if (row != none) ++join.matched;
  }
  return join;
}

Join bestJoin(const Labels& nodes, std::span<const Labels> columns) {
  Join best;
  for (Index column = 0; column < columns.size() && best.matched < nodes.size(); ++column) {
    if (columns[column].size() == 0) continue;
    Join join = joinBy(nodes, columns, column, 0);
    if (join.matched > best.matched) best = std::move(join);
  }
  return best;
}

Labels cellsIn(const Labels& column, std::span<const Index> rows) {
  Labels cells;
  for (const Index row : rows) cells.add(row < column.size() ? column[row] : "");
  return cells;
}

std::optional<std::vector<double>> numbersIn(Labels cells, char delimiter) {
  cells.bytes.append(sizeof(std::uint64_t), '\0');  // Counts are read as whole words.
  WeightColumn column(0, delimiter == ';');
  std::vector<double> numbers(cells.size());
  for (Index at = 0; at < cells.size(); ++at) {
    numbers[at] = column.read(cells[at], at, 0);
    if ((std::isnan(numbers[at]) && !isMissing(cells[at])) || isCode(cells[at])) return std::nullopt;
  }
  try {
    column.settle(numbers);
  } catch (const Error&) {
    return std::nullopt;  // Such as 1,234, which has two readings.
  }
  return numbers;
}

}  // namespace edgesift
