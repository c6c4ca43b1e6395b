#include <numeric>

#include "bindings/kernel.hpp"
#include "bindings/scores.hpp"
#include "judge/heterogeneity.hpp"
#include "judge/overlap.hpp"
#include "judge/summary.hpp"
#include "judge/sweep.hpp"
#include "network/nodes.hpp"

namespace edgesift::bindings {
namespace {

val countsToJs(const Counts& counts) {
  return object({{"nodes", val(counts.nodes)},
                 {"edges", val(counts.edges)},
                 {"weight", val(counts.weight)},
                 {"nodeShare", val(counts.nodeShare)},
                 {"edgeShare", val(counts.edgeShare)},
                 {"weightShare", val(counts.weightShare)},
                 {"components", val(counts.components)},
                 {"largestComponentShare", val(counts.largestComponentShare)}});
}

/// Shares are of the scored network, unless the request has an `observed` one with the same nodes.
Tally tallyFor(const val& request, const Network& scored) {
  return request["observed"].isUndefined() ? Tally(scored) : Tally(networkFrom(request["observed"]));
}

val summarize(const val& request) {
  const Network network = networkFrom(request["network"]);
  std::vector<Index> kept;
  if (request["kept"].isUndefined()) {
    kept.resize(network.edges());
    std::iota(kept.begin(), kept.end(), 0);
  } else {
    kept = indicesFrom(request["kept"], network.edges());
  }
  const val side = request["network"]["side"];
  val summary = countsToJs(countKept(network, kept, tallyFor(request, network)));
  summary.set("density", density(network, kept,
                                 side.isUndefined() ? std::vector<std::uint8_t>() : vectorFrom<std::uint8_t>(side)));
  if (request["clustering"].isTrue()) summary.set("clustering", meanClustering(network, kept));
  if (!request["group"].isUndefined())
    summary.set("withinGroups", withinGroups(network, kept, vectorFrom<Index>(request["group"])));
  return summary;
}

val sweepCuts(const val& request) {
  const val scores = request["scores"];
  const bool isTest = !scores["logP"].isUndefined();
  std::vector<Keyed> ranked;
  double tests = 0;
  {
    const std::vector<double> weakness = weaknessFrom(scores);
    ranked = rankEdges(weakness);
    if (isTest) {
      const Correction correction = correctionFrom(request["correction"]);
      tests = testsUsed(weakness, correction, request["tests"].as<double>());
      adjustSorted(ranked, correction, tests);
    }
  }
  // Wide enough for an alpha to fit between two cuts, clear of the rounding that select allows for.
  const double tolerance = 100 * toleranceFrom(scores);
  val rows = val::array();
  const Network network = networkFrom(scores["network"]);
  for (const SweepRow& row :
       sweep(network, ranked, tallyFor(request, network), tolerance, request["points"].as<double>())) {
    rows.call<void>("push", object({{"counts", countsToJs(row.counts)},
                                    {"weakest", val(row.weakest)},
                                    {"next", val(row.next)},
                                    {"suggested", val(row.suggested)}}));
  }
  return object({{"rows", rows}});
}

val overlap(const val& request) {
  std::vector<Network> networks;
  for (const val& item : emscripten::vecFromJSArray<val>(request["items"])) {
    networks.push_back(networkFrom(item["network"]));
    if (item["numbers"].isUndefined()) continue;
    renameNodes(networks.back(), vectorFrom<Index>(item["numbers"]), request["nodes"].as<Index>());
  }
  return object({{"matrix", toJs(overlaps(networks))}});
}

val measureHeterogeneity(const val& request) {
  const Heterogeneity result = heterogeneity(networkFrom(request["network"]), request["incoming"].isTrue());
  return object({{"degree", toJs(result.degree)},
                 {"upsilon", toJs(result.upsilon)},
                 {"nullMean", toJs(result.nullMean)},
                 {"nullVariance", toJs(result.nullVariance)},
                 {"shareAbove", val(result.shareAbove)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) {
  expose<summarize>("summarize");
  expose<sweepCuts>("sweep");
  expose<overlap>("overlap");
  expose<measureHeterogeneity>("heterogeneity");
}

}  // namespace edgesift::bindings
