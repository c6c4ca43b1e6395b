#include "read/table.hpp"

#include "../in_memory.hpp"
#include "target.hpp"
#include "write/table_writer.hpp"

/// The first byte is the delimiter, and the second the size of a chunk. Chunks must change nothing, and the rows must
/// read the same once they have been written.
void edgesift::fuzz(std::string_view input) {
  if (input.size() < 2 || std::string_view(",;\t| ").find(input[0]) == std::string_view::npos) return;
  Layout layout{.delimiter = input[0]};
  const std::string_view text = input.substr(2);
  const Table table = readTable(textOf(text), layout);
  checkRows(table.rows);
  const auto checkSame = [&](const Table& other) {
    check(other.labels.bytes == table.labels.bytes && other.rows.source == table.rows.source &&
          other.rows.target == table.rows.target);
  };
  checkSame(readTable(textOf(text, 1 + static_cast<unsigned char>(input[1])), layout));

  const Built built = build(table.rows, {.skipBadRows = true});
  layout.decimal = table.decimal;
  const std::string written = writtenBy([&](Output& output) {
    TableWriter(output, ',', true).writeRows(textOf(text), layout, built.rowEdges, {built.network.edges(), {}, true});
  });
  if (built.account.skipped > 0) return;
  const Table again = readTable(textOf(written), {});
  check(again.rows.edges() == table.rows.edges());
  check(again.rows.weight == table.rows.weight);
}
