#include "bindings/selection.hpp"

namespace edgesift::bindings {

WriteRequest::WriteRequest(const val& request)
    : WriteRequest(request, request["network"]["weight"]["length"].as<Index>()) {}

WriteRequest::WriteRequest(const val& request, Index edges)
    : selection(edges, indicesFrom(request["kept"], edges), request["all"].isTrue()),
      output([emit = request["emit"]](std::string_view piece) { emit(bytesToJs(piece)); }) {
  val previous = val::undefined();
  for (const val& column : emscripten::vecFromJSArray<val>(request["columns"])) {
    const auto kind = choiceFrom<Column::Kind>(column["kind"], {"number", "fromLog", "log10", "flag"});
    if (kind == Column::Kind::flag) {
      selection.columns.push_back({.kind = kind, .values = {}});
      continue;
    }
    // Neighbouring columns are often the same logs, written in different ways.
    if (!column["values"].strictlyEquals(previous)) values_.push_back(vectorFrom<double>(previous = column["values"]));
    if (values_.back().size() != edges) throw Error("bad-option", "The scores are not those of their network.");
    selection.columns.push_back({.kind = kind, .values = values_.back()});
  }
}

}  // namespace edgesift::bindings
