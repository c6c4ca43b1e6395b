#include "read/table.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "network/interner.hpp"
#include "read/formulas.hpp"
#include "read/numbers.hpp"

namespace edgesift {
namespace {

bool isWord(std::string_view cell, std::string_view lowerCase) {
  return std::ranges::equal(trim(cell), lowerCase, {}, [](char byte) { return static_cast<char>(byte | ' '); });
}

/// Most cells are their own labels. Those are left in place, since in WebAssembly a returned view goes through memory.
[[gnu::always_inline]] inline void toLabel(std::string_view& cell) {
  const auto isAbove = [](char byte, char least) { return static_cast<unsigned char>(byte) > least; };
  if (cell.empty() || !isAbove(cell.front(), '\'') || !isAbove(cell.back(), ' ')) [[unlikely]]
    cell = labelIn(cell);
}

class TableReader {
 public:
  explicit TableReader(const Layout& layout) : layout_(layout), weights_(layout.decimal, layout.delimiter == ';') {}

  Rows& rows() { return table_.rows; }

  [[gnu::noinline]] void add(std::span<const Row> batch) {
    Rows& rows = table_.rows;
    const Index first = rows.edges();
    limits::require(static_cast<double>(first + batch.size()), limits::rows, "rows or more");
    rows.source.resize(first + batch.size());
    rows.target.resize(first + batch.size());
    rows.weight.resize(first + batch.size());
    ends_.resize(2 * batch.size());
    nodes_.resize(2 * batch.size());

    // Copies, which stay in registers where members would be loaded again for each row.
    const Layout layout = layout_;
    double* const weight = &rows.weight[first];
    std::string_view* ends = ends_.data();
    for (Index at = 0; at < batch.size(); ++at, ends += 2) {
      const Row& row = batch[at];
      if (!hasWidth(row, layout.width)) {
        ends[0] = ends[1] = row.cells[0].substr(0, 0);
        continue;
      }
      toLabel(ends[0] = row.cells[layout.source]);
      toLabel(ends[1] = row.cells[layout.target]);
      weight[at] = layout.weight == none ? 1 : weights_.read(row.cells[layout.weight], first + at, row.line);
      if (layout.type != none) countType(row.cells[layout.type]);
    }
    interner_.intern(ends_, nodes_);
    Index* source = &rows.source[first];
    Index* target = &rows.target[first];
    for (const Index* node = nodes_.data(); node != nodes_.data() + nodes_.size(); node += 2) {
      *source++ = node[0];
      *target++ = node[1];
    }
  }

  Table finish() && {
    weights_.settle(table_.rows.weight);
    table_.decimal = weights_.decimal();
    table_.labels = std::move(interner_).release();
    table_.rows.nodes = table_.labels.size();
    return std::move(table_);
  }

 private:
  void countType(std::string_view cell) {
    if (isWord(cell, "directed")) ++table_.directedRows;
    if (isWord(cell, "undirected")) ++table_.undirectedRows;
  }

  Layout layout_;
  WeightColumn weights_;
  Interner interner_;
  Table table_;
  std::vector<std::string_view> ends_;
  std::vector<Index> nodes_;
};

}  // namespace

bool hasWidth(const Row& row, Index width) {
  return row.cells.size() == width ||
         (row.cells.size() > width &&
          std::ranges::all_of(row.cells.subspan(width), [](auto cell) { return trim(cell).empty(); }));
}

Table readTable(const Text& text, const Layout& layout, const Progress& progress) {
  TableReader reader(layout);
  double reported = 0;
  forEachBatch(text, layout.splitter(), [&](std::span<const Row> batch, double share) {
    if (share > reported) {
      // The first chunk predicts the rest, which spares the copies and the slack of growing.
      if (reported == 0)
        reader.rows().reserve(static_cast<std::size_t>(std::min(1.05 * reader.rows().edges() / share, limits::rows)));
      progress(reported = share);
    }
    reader.add(batch);
  });
  return std::move(reader).finish();
}

std::vector<CopiedRow> copyRows(const Text& text, Splitter splitter, std::span<const Index> positions) {
  std::vector<CopiedRow> copies;
  forEachBatch(text, std::move(splitter).only(positions), [&](std::span<const Row> batch, double /*share*/) {
    for (const Row& row : batch) copies.push_back({.cells = {row.cells.begin(), row.cells.end()}, .line = row.line});
  });
  return copies;
}

}  // namespace edgesift
