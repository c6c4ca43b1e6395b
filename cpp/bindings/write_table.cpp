#include "bindings/kernel.hpp"
#include "bindings/selection.hpp"
#include "write/table_writer.hpp"

namespace edgesift::bindings {
namespace {

RowEdges rowEdgesFrom(const val& rowEdges) {
  return {.others = vectorFrom<Index>(rowEdges["others"]), .joined = vectorFrom<Index>(rowEdges["joined"])};
}

val writeTable(const val& request) {
  WriteRequest job(request);
  TableWriter writer(job.output, byteFrom(request["delimiter"]), request["escapeFormulas"].isTrue());
  writer.writeHeader(labelsFrom(request["header"]));
  if (const val origin = request["origin"]; origin.isUndefined()) {
    const std::string type = request["type"].isUndefined() ? "" : request["type"].as<std::string>();
    writer.writeEdges(networkFrom(request["network"]), labelsFrom(request["network"]["labels"]), job.selection, type);
  } else {
    writer.writeRows(textFrom(origin["text"]), layoutFrom(origin["layout"]), rowEdgesFrom(origin["rowEdges"]),
                     job.selection);
  }
  job.output.flush();
  return val::object();
}

}  // namespace

EMSCRIPTEN_BINDINGS(writeTable) { expose<writeTable>("writeTable"); }

}  // namespace edgesift::bindings
