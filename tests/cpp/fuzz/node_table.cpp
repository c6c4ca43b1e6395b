#include "read/node_table.hpp"

#include "../in_memory.hpp"
#include "target.hpp"

/// The first byte chooses the width and the size of a chunk.
void edgesift::fuzz(std::string_view input) {
  // The package lets no NUL through.
  if (input.empty() || input.find('\0') != std::string_view::npos) return;
  const Index choice = static_cast<unsigned char>(input[0]);
  Labels nodes;
  for (const char* label : {"a", "b", "a", "a longer label"}) nodes.add(label);
  const std::vector<Labels> columns = readColumns(textOf(input.substr(1), 1 + choice / 4), {.width = 1 + choice % 4});
  const Join join = bestJoin(nodes, columns);
  for (Index node = 0; node < join.rows.size(); ++node) {
    check(join.rows[node] == none || columns[join.column][join.rows[node]] == nodes[node]);
  }
  for (const Labels& column : columns) {
    const auto numbers = numbersIn(cellsIn(column, join.rows), ',');
    check(!numbers || numbers->size() == join.rows.size());
  }
}
