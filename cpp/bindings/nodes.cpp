#include <algorithm>
#include <vector>

#include "base/limits.hpp"
#include "bindings/kernel.hpp"
#include "read/node_table.hpp"

namespace edgesift::bindings {
namespace {

val readNodes(const val& request) {
  const Labels nodes = labelsFrom(request["labels"]);
  const Layout layout = layoutFrom(request["layout"]);
  std::vector<Labels> columns = readColumns(textFrom(request["text"]), layout);
  // Each column but that of the labels will have a value for each node.
  const auto filled = std::ranges::count_if(columns, [](const Labels& column) { return column.size() > 0; });
  limits::require(static_cast<double>(filled - 1) * nodes.size(), limits::rows, "values of attributes");
  for (Labels& column : columns) {
    // Only JavaScript has Unicode's tables.
    const bool isAscii = std::ranges::all_of(column.bytes, [](unsigned char byte) { return byte < 0x80; });
    if (!isAscii) column = labelsFrom(request["normalize"](toJs(column)));
  }
  const Index id = indexFrom(request["id"]);
  const Join join = id == none ? bestJoin(nodes, columns) : joinBy(nodes, columns, id, request["firstRow"].as<Index>());
  const bool hasHeader = std::ranges::find(join.rows, 0) == join.rows.end();

  val values = val::array();
  for (Index column = 0; column < columns.size(); ++column) {
    if (column == join.column || columns[column].size() <= (hasHeader ? 1 : 0)) continue;
    const Labels cells = cellsIn(columns[column], join.rows);
    const auto numbers = numbersIn(cells, layout.delimiter);
    values.set(column, numbers ? toJs(*numbers) : toJs(cells));
  }
  return object({{"id", val(join.column)},
                 {"hasHeader", val(hasHeader)},
                 {"matched", val(join.matched)},
                 {"repeats", val(join.repeats)},
                 {"values", values}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(nodes) { expose<readNodes>("readNodes"); }

}  // namespace edgesift::bindings
