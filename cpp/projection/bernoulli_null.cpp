#include "projection/bernoulli_null.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <utility>
#include <vector>

#include "stats/bernoulli_sum.hpp"

namespace edgesift {

PairScores testIndependentItems(const Bipartite& bipartite, Network pairs, std::span<const Index> kind,
                                const SharedChances& sharedChances, Tail tail, const Progress& progress) {
  std::vector<Index> sizes(bipartite.itemClasses.size());
  std::ranges::transform(bipartite.itemClasses, sizes.begin(), &DegreeClass::size);
  stats::BernoulliSum sum(sizes);
  std::vector<stats::Chance> chances(sizes.size());
  boost::unordered_flat_map<std::uint64_t, KnownTails> known;
  TestScores scores = testTails(pairs.edges(), tail, bipartite.pairs(), progress, [&](Index pair) {
    const auto [first, second] = std::minmax(kind[pairs.source[pair]], kind[pairs.target[pair]]);
    const double shared = pairs.weight[pair];
    const auto [entry, isNew] = known.try_emplace(static_cast<std::uint64_t>(shared) << 32 | first << 16 | second);
    if (isNew) {
      sharedChances(first, second, chances);
      entry->second = {.logUpper = tail == Tail::under ? 0 : sum.logUpper(chances, shared),
                       .logLower = tail == Tail::over ? 0 : sum.logLower(chances, shared)};
    }
    return entry->second;
  });
  return {.pairs = std::move(pairs), .scores = std::move(scores)};
}

}  // namespace edgesift
