#include "projection/svn.hpp"

#include <algorithm>
#include <utility>

#include "projection/overlaps.hpp"
#include "stats/tails.hpp"

namespace edgesift {
namespace {

stats::Tails overlapTails(double shared, double first, double second, double items) {
  return stats::hypergeometricTails(shared, first - shared, second - shared, items - first - second + shared);
}

}  // namespace

PairScores svn(const Bipartite& bipartite, Tail tail, const Progress& progress) {
  Network pairs = project(bipartite, tail != Tail::over);
  TestScores scores = testTails(pairs.edges(), tail, bipartite.pairs(), progress, [&](Index pair) {
    return overlapTails(pairs.weight[pair], bipartite.itemsOf.size(pairs.source[pair]),
                        bipartite.itemsOf.size(pairs.target[pair]), bipartite.items());
  });
  return {.pairs = std::move(pairs), .scores = std::move(scores)};
}

PairScores splitSvn(const Bipartite& bipartite, const Progress& progress) {
  Network pairs = project(bipartite, false);
  std::vector<Index> groupSize(bipartite.members() + 1);
  for (const Index degree : bipartite.itemDegree) ++groupSize[degree];
  // Items are numbered by degree, so a group is a run in each member's list.
  const auto inGroup = [&](Index member, Index degree) -> std::span<const Index> {
    return std::ranges::equal_range(bipartite.itemsOf[member], degree, {},
                                    [&](Index item) { return bipartite.itemDegree[item]; });
  };

  std::vector<double> logP(pairs.edges());
  std::vector<Index> pairWith(bipartite.members());
  Overlaps overlaps(bipartite);
  Index pair = 0;
  forEachIndex(bipartite.members(), progress, [&](Index member) {
    for (; pair < pairs.edges() && pairs.target[pair] == member; ++pair) pairWith[pairs.source[pair]] = pair;
    for (std::span<const Index> left = bipartite.itemsOf[member]; !left.empty();) {
      const Index degree = bipartite.itemDegree[left.front()];
      const std::span<const Index> own = inGroup(member, degree);
      left = left.subspan(own.size());
      for (const Index partner : overlaps.count(own)) {
        const auto theirs = static_cast<double>(inGroup(partner, degree).size());
        double& least = logP[pairWith[partner]];
        least = std::min(
            least,
            overlapTails(overlaps.with(partner), static_cast<double>(own.size()), theirs, groupSize[degree]).upper());
      }
    }
    overlaps.add(member, bipartite.itemsOf[member]);
  });
  const auto groups = std::ranges::count_if(bipartite.itemClasses, [](DegreeClass group) { return group.degree > 1; });
  return {.pairs = std::move(pairs),
          .scores = {.logP = std::move(logP), .tests = bipartite.pairs() * static_cast<double>(groups)}};
}

}  // namespace edgesift
