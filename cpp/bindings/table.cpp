#include "read/table.hpp"

#include "bindings/kernel.hpp"
#include "read/formulas.hpp"
#include "read/numbers.hpp"

namespace edgesift::bindings {
namespace {

val read(const val& request) {
  const Table table =
      readTable(textFrom(request["text"]), layoutFrom(request["layout"]), progressFrom(request["onProgress"]));
  return object({{"edges", toJs(table.rows)},
                 {"labels", toJs(table.labels)},
                 {"decimal", val(std::string(1, table.decimal))},
                 {"directedRows", val(table.directedRows)},
                 {"undirectedRows", val(table.undirectedRows)}});
}

val copy(const val& request) {
  const Splitter splitter(byteFrom(request["delimiter"]), request["firstLine"].as<Index>());
  Labels cells;
  std::vector<std::uint8_t> numeric;
  std::vector<Index> widths;
  std::vector<Index> lines;
  for (const CopiedRow& row : copyRows(textFrom(request["text"]), splitter, vectorFrom<Index>(request["positions"]))) {
    for (const std::string& cell : row.cells) {
      cells.add(labelIn(cell));
      numeric.push_back(isNumber(trim(cell)) ? 1 : 0);
    }
    widths.push_back(row.cells.size());
    lines.push_back(row.line);
  }
  return object({{"cells", toJs(cells)}, {"numeric", toJs(numeric)}, {"widths", toJs(widths)}, {"lines", toJs(lines)}});
}

/// Weights that came as text from outside a table, such as the strings of d3.csv.
val parseWeights(const val& request) {
  Labels cells = labelsFrom(request["cells"]);
  cells.bytes.append(sizeof(std::uint64_t), '\0');
  WeightColumn column(byteFrom(request["decimal"]), false);
  std::vector<double> weights(cells.size());
  for (Index at = 0; at < cells.size(); ++at) weights[at] = column.read(cells[at], at, 0);
  column.settle(weights);
  return object({{"weights", toJs(weights)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(table) {
  expose<read>("readTable");
  expose<copy>("copyRows");
  expose<parseWeights>("parseWeights");
}

}  // namespace edgesift::bindings
