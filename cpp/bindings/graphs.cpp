#include <cstdint>
#include <string>

#include "bindings/kernel.hpp"
#include "read/gml.hpp"
#include "read/matrix.hpp"
#include "read/matrix_market.hpp"
#include "read/numbering.hpp"
#include "read/pajek.hpp"

namespace edgesift::bindings {
namespace {

std::string wholeText(const val& bytes) {
  const Text text = textFrom(bytes);
  std::string whole(text.size, '\0');
  text.copy(0, whole);
  return whole;
}

val graphToJs(const Graph& graph) {
  const Properties& properties = graph.properties;
  return object(
      {{"edges", toJs(graph.rows)},
       {"lines", toJs(graph.lines)},
       {"directions", bytesToJs({reinterpret_cast<const char*>(graph.directions.data()), graph.directions.size()})},
       {"ids", toJs(graph.ids)},
       {"properties", object({{"nodes", toJs(properties.nodes)},
                              {"names", toJs(properties.names)},
                              {"values", toJs(properties.values)},
                              {"isText", toJs(properties.isText)}})},
       {"firstSide", graph.firstSide == none ? val::undefined() : val(graph.firstSide)},
       {"badWeight", val::u8string(graph.badWeight.c_str())},
       {"hasMore", val(graph.hasMore)}});
}

val matrix(const val& request) {
  Graph graph = readMatrix(textFrom(request["text"]), layoutFrom(request["layout"]));
  const bool row = graph.firstSide > 1 && isTotalName(graph.ids[graph.firstSide - 1]) && dropTotal(graph, true);
  const bool column = isTotalName(request["lastColumn"].as<std::string>()) && dropTotal(graph, false);
  return object({{"graph", graphToJs(graph)}, {"totalRow", val(row)}, {"totalColumn", val(column)}});
}

val pajek(const val& request) { return graphToJs(readPajek(wholeText(request["text"]))); }

val matrixMarket(const val& request) {
  return graphToJs(readMatrixMarket(wholeText(request["text"]), request["twoSides"].isTrue()));
}

val gml(const val& request) {
  const Gml found = readGml(wholeText(request["text"]), request["weightKey"].as<std::string>());
  return object({{"graph", graphToJs(found.graph)},
                 {"edgeKeys", toJs(found.edgeKeys)},
                 {"unweighted", val(found.unweighted)},
                 {"undeclared", val(found.undeclared)}});
}

val numberLabels(const val& request) {
  const val pieces = request["pieces"];
  Numbering numbering;
  for (Index at = 0; at < pieces["length"].as<Index>(); ++at) numbering.add(wholeText(pieces[at]));
  val reply = object({{"numbers", toJs(numbering.numbers)}});
  if (!request["numbersOnly"].isTrue()) reply.set("labels", toJs(numbering.interner.labels()));
  return reply;
}

}  // namespace

EMSCRIPTEN_BINDINGS(graphs) {
  expose<matrix>("readMatrix");
  expose<pajek>("readPajek");
  expose<matrixMarket>("readMatrixMarket");
  expose<gml>("readGml");
  expose<numberLabels>("numberLabels");
}

}  // namespace edgesift::bindings
