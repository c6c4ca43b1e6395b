#include "write/table_writer.hpp"

#include <algorithm>
#include <cmath>

#include "base/simd.hpp"
#include "read/formulas.hpp"
#include "read/numbers.hpp"

namespace edgesift {

namespace {

/// Whether a row's cell has up to 16 bytes, and none that could call for a quote or a guard.
bool isShortWord(std::string_view cell) {
  const auto bytes = simd::load<simd::Bytes>(cell.data());
  const unsigned marks = simd::bitmask(((bytes >= 0) & (bytes <= '-') & (bytes != ' ')) | (bytes == ';') |
                                       (bytes == '=') | (bytes == '@'));
  return cell.size() <= sizeof bytes && (marks & ((1U << cell.size()) - 1)) == 0;
}

}  // namespace

void TableWriter::putCell(std::string_view cell, bool guard) {
  // Other programs' delimiters are quoted too: a spreadsheet that split there could run what follows.
  const bool quoted = std::ranges::any_of(cell,
                                          [](char byte) {
                                            return byte == ',' || byte == ';' || byte == '\t' || byte == '"' ||
                                                   byte == '\n' || byte == '\r';
                                          }) ||
                      cell.starts_with('#') || cell.starts_with('%');
  if (quoted) output_.put('"');
  if (guard && escapeFormulas_) output_.put('\'');
  for (auto quote = quoted ? cell.find('"') : cell.npos; quote != cell.npos; quote = cell.find('"')) {
    output_.put(cell.substr(0, quote + 1));
    output_.put('"');
    cell.remove_prefix(quote + 1);
  }
  output_.put(cell);
  if (quoted) output_.put('"');
}

void TableWriter::putLabel(std::string_view label) { putCell(label, wouldRun(label) || isGuarded(label)); }

/// The kept rows alone might not tell what 1.200 meant, so other spellings give way to the plain one.
void TableWriter::putWeight(std::string_view cell, char decimal) {
  const double plain = parsePlainNumber(trim(cell));
  const double weight = decimal == '.' && !std::isnan(plain) ? plain : parseNumber(trim(cell), decimal);
  if (std::isnan(weight)) {
    putCell(cell, wouldRun(cell));
  } else if (weight == plain) {
    output_.put(trim(cell));
  } else {
    output_.putNumber(weight);
  }
}

void TableWriter::putColumns(Index edge, const Selection& selection) {
  for (const Column& column : selection.columns) {
    output_.put(delimiter_);
    selection.put(output_, column, edge);
  }
}

void TableWriter::writeHeader(const Labels& names) {
  for (Index column = 0; column < names.size(); ++column) {
    if (column > 0) output_.put(delimiter_);
    putCell(names[column], wouldRun(names[column]));
  }
  output_.put('\n');
}

void TableWriter::writeRow(const Row& row, const Layout& layout, Index edge, const Selection& selection) {
  for (Index column = 0; column < layout.width; ++column) {
    if (column > 0) output_.put(delimiter_);
    if (column >= row.cells.size()) continue;
    if (column == layout.weight ? shortCount(row.cells[column]).has_value() : isShortWord(row.cells[column])) {
      output_.putShort(row.cells[column]);
    } else if (column == layout.weight) {
      putWeight(row.cells[column], layout.decimal);
    } else {
      putCell(row.cells[column], wouldRun(row.cells[column]));
    }
  }
  if (layout.weight == none) {
    output_.put(delimiter_);
    output_.put('1');
  }
  putColumns(edge, selection);
  // A skipped row that was too wide loses nothing: its surplus follows the added columns.
  for (std::size_t column = hasWidth(row, layout.width) ? row.cells.size() : layout.width; column < row.cells.size();
       ++column) {
    output_.put(delimiter_);
    putCell(row.cells[column], wouldRun(row.cells[column]));
  }
  output_.put('\n');
}

void TableWriter::writeRows(const Text& text, const Layout& layout, const RowEdges& rowEdges,
                            const Selection& selection) {
  std::vector<Index> positions;
  std::vector<Index> edges;
  rowEdges.forEach(selection.edges(), [&](Index row, Index edge) {
    if (!selection.includes(edge)) return;
    positions.push_back(row);
    edges.push_back(edge);
  });
  auto edge = edges.begin();
  forEachBatch(text, layout.splitter().only(positions),
               [&](std::span<const Row> batch, double /*share*/) __attribute__((noinline)) {
                 for (const Row& row : batch) writeRow(row, layout, *edge++, selection);
               });
}

void TableWriter::writeEdges(const Network& network, const Labels& labels, const Selection& selection,
                             std::string_view type) {
  selection.forEachEdge([&](Index edge) {
    putLabel(labels[network.source[edge]]);
    output_.put(delimiter_);
    putLabel(labels[network.target[edge]]);
    output_.put(delimiter_);
    if (!type.empty()) {
      output_.put(type);
      output_.put(delimiter_);
    }
    output_.putNumber(network.weight[edge]);
    putColumns(edge, selection);
    output_.put('\n');
  });
}

}  // namespace edgesift
