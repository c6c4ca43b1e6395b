#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <map>

#include "exact.hpp"
#include "projection/curveball.hpp"
#include "projection/fdsm.hpp"
#include "projection/fixed_column.hpp"
#include "projection/fixed_fill.hpp"
#include "projection/link_chances.hpp"
#include "projection/overlaps.hpp"
#include "projection/sdsm.hpp"
#include "projection/svn.hpp"
#include "random_networks.hpp"
#include "stats/bernoulli_sum.hpp"

namespace edgesift {
namespace {

/// One word a member, one bit an item.
using Matrix = std::vector<unsigned>;

Bipartite bipartiteOf(Index members, Index items, auto isLinked) {
  Network network{.nodes = members + items, .directed = true};
  for (Index member = 0; member < members; ++member) {
    for (Index item = 0; item < items; ++item) {
      if (isLinked(member, item)) network.add(member, members + item, 1);
    }
  }
  return {network, Side::source};
}

Matrix matrixOf(const Lists<Index>& itemsOf) {
  Matrix matrix(itemsOf.nodes());
  for (Index member = 0; member < itemsOf.nodes(); ++member) {
    for (const Index item : itemsOf[member]) matrix[member] |= 1U << item;
  }
  return matrix;
}

std::vector<Index> memberDegrees(const Matrix& matrix) {
  std::vector<Index> degrees;
  for (const unsigned row : matrix) degrees.push_back(std::popcount(row));
  return degrees;
}

std::vector<Index> itemDegrees(const Matrix& matrix, Index items) {
  std::vector<Index> degrees(items);
  for (const unsigned row : matrix) {
    for (Index item = 0; item < items; ++item) degrees[item] += row >> item & 1;
  }
  return degrees;
}

/// Every matrix of the same size that `belongs` to a null model.
std::vector<Matrix> enumerate(const Bipartite& bipartite, auto belongs) {
  std::vector<Matrix> found;
  Matrix matrix(bipartite.members());
  for (unsigned cells = 0; cells < 1U << (bipartite.members() * bipartite.items()); ++cells) {
    if (std::cmp_not_equal(std::popcount(cells), bipartite.itemsOf.total())) continue;
    for (Index member = 0; member < matrix.size(); ++member)
      matrix[member] = cells >> (member * bipartite.items()) & ((1U << bipartite.items()) - 1);
    if (belongs(matrix)) found.push_back(matrix);
  }
  return found;
}

/// Checks a test's two tails against the share of the null's matrices with as large, or as small, an overlap.
void expectShares(const std::vector<Matrix>& null, auto test, double tolerance) {
  for (const Tail tail : {Tail::over, Tail::under}) {
    const PairScores result = test(tail);
    for (Index pair = 0; pair < result.pairs.edges(); ++pair) {
      const auto hits = std::ranges::count_if(null, [&](const Matrix& matrix) {
        const int shared = std::popcount(matrix[result.pairs.source[pair]] & matrix[result.pairs.target[pair]]);
        return tail == Tail::over ? shared >= result.pairs.weight[pair] : shared <= result.pairs.weight[pair];
      });
      EXPECT_NEAR(std::exp(result.scores.logP[pair]), static_cast<double>(hits) / static_cast<double>(null.size()),
                  tolerance);
    }
  }
}

Bipartite randomBipartite(Engine& engine, Index members, Index items) {
  const double fill = 0.25 + 0.6 * uniform(engine);
  return bipartiteOf(members, items, [&](Index /*member*/, Index /*item*/) { return uniform(engine) < fill; });
}

TEST(Projection, CountsSharedItems) {
  forSeeds(50, [](Engine& engine) {
    const Bipartite bipartite = randomBipartite(engine, 1 + pick(engine, 12), 1 + pick(engine, 6));
    const Matrix matrix = matrixOf(bipartite.itemsOf);
    const Network all = project(bipartite, true);
    EXPECT_EQ(all.edges(), bipartite.pairs());
    for (Index pair = 0; pair < all.edges(); ++pair)
      EXPECT_EQ(all.weight[pair], std::popcount(matrix[all.source[pair]] & matrix[all.target[pair]]));
    EXPECT_EQ(project(bipartite, false).edges(), all.edges() - std::ranges::count(all.weight, 0));
  });
}

TEST(Projection, NullsMatchAnEnumerationOfTheirMatrices) {
  forSeeds(12, [](Engine& engine) {
    const Index members = 2 + pick(engine, 3);
    const Bipartite small = randomBipartite(engine, members, 16 / members);
    const std::vector<Index> rows = memberDegrees(matrixOf(small.itemsOf));
    const auto hasRows = [&](const Matrix& matrix) { return memberDegrees(matrix) == rows; };
    const auto hasColumns = [&](const Matrix& matrix) {
      return itemDegrees(matrix, small.items()) == small.itemDegree;
    };
    expectShares(
        enumerate(small, [](const Matrix& /*matrix*/) { return true; }),
        [&](Tail tail) { return fixedFill(small, tail); }, 1e-12);
    expectShares(enumerate(small, hasRows), [&](Tail tail) { return svn(small, tail); }, 1e-12);
    expectShares(enumerate(small, hasColumns), [&](Tail tail) { return fixedColumn(small, tail); }, 1e-12);
    const auto simulate = [&](Tail tail) {
      Fdsm fdsm(small, tail, 4000, 1);
      const std::vector<Index> hits = fdsm.count({});
      return std::move(fdsm).scores(hits);
    };
    expectShares(enumerate(small, [&](const Matrix& matrix) { return hasRows(matrix) && hasColumns(matrix); }),
                 simulate, 0.035);
  });
}

TEST(Curveball, VisitsEveryMatrixEquallyOften) {
  const Matrix start{0b01110, 0b00011, 0b10100, 0b00001};
  const Bipartite bipartite =
      bipartiteOf(4, 5, [&](Index member, Index item) { return (start[member] >> item & 1) != 0; });
  const std::vector<Matrix> all = enumerate(bipartite, [&](const Matrix& matrix) {
    return memberDegrees(matrix) == memberDegrees(start) && itemDegrees(matrix, 5) == bipartite.itemDegree;
  });
  constexpr double expected = 100;
  std::map<Matrix, double> visits;
  Curveball walk(bipartite, Random(1, 0));
  for (std::size_t draw = 0; draw < 100 * all.size(); ++draw) {
    walk.round();
    ++visits[matrixOf(walk.itemsOf())];
  }
  ASSERT_EQ(visits.size(), all.size());
  double chiSquared = 0;
  for (const Matrix& matrix : all) chiSquared += std::pow(visits[matrix] - expected, 2) / expected;
  const auto freedom = static_cast<double>(all.size() - 1);
  EXPECT_NEAR(chiSquared, freedom, 4 * std::sqrt(2 * freedom));
}

TEST(Fdsm, PartsAddUpToTheWhole) {
  forSeeds(3, [](Engine& engine) {
    const Bipartite bipartite = randomBipartite(engine, 7, 9);
    const Fdsm fdsm(bipartite, Tail::both, 700, 5);
    std::vector<Index> sum = fdsm.count({.index = 0, .of = 3});
    for (const Index part : {1, 2})
      std::ranges::transform(sum, fdsm.count({.index = part, .of = 3}), sum.begin(), std::plus{});
    EXPECT_EQ(sum, fdsm.count({}));
    EXPECT_NE(sum, Fdsm(bipartite, Tail::both, 700, 6).count({}));
  });
}

TEST(Svn, SplitTakesTheBestGroup) {
  forSeeds(20, [](Engine& engine) {
    const Bipartite bipartite = randomBipartite(engine, 5, 30);
    const Matrix matrix = matrixOf(bipartite.itemsOf);
    std::map<Index, unsigned> groups;
    for (Index item = 0; item < bipartite.items(); ++item) groups[bipartite.itemDegree[item]] |= 1U << item;
    groups.erase(1);
    const auto [pairs, scores] = splitSvn(bipartite);
    EXPECT_EQ(scores.tests, bipartite.pairs() * static_cast<double>(groups.size()));
    for (Index pair = 0; pair < pairs.edges(); ++pair) {
      const unsigned a = matrix[pairs.source[pair]];
      const unsigned b = matrix[pairs.target[pair]];
      double best = 0;
      for (const auto& [degree, in] : groups) {
        best = std::min(best, exact::hypergeometricUpper(std::popcount(a & b & in), std::popcount(a & ~b & in),
                                                         std::popcount(~a & b & in), std::popcount(~a & ~b & in)));
      }
      EXPECT_TRUE(logNear(scores.logP[pair], best));
    }
  });
}

struct Fitted {
  std::vector<Index> degrees;
  std::vector<DegreeClass> members;
  std::vector<DegreeClass> items;
  std::vector<stats::Chance> chances;

  explicit Fitted(const Bipartite& bipartite) : items(bipartite.itemClasses) {
    for (Index member = 0; member < bipartite.members(); ++member) degrees.push_back(bipartite.itemsOf.size(member));
    members = degreeClasses(degrees);
    chances = linkChances(members, items);
  }

  [[nodiscard]] stats::Chance at(Index member, std::size_t itemClass) const {
    const auto row = std::ranges::find(members, degrees[member], &DegreeClass::degree) - members.begin();
    return chances[row * items.size() + itemClass];
  }

  void expectDegreesMet() const {
    std::vector<double> byItem(items.size());
    for (std::size_t row = 0; row < members.size(); ++row) {
      double degree = 0;
      for (std::size_t column = 0; column < items.size(); ++column) {
        degree += chances[row * items.size() + column].p * items[column].size;
        byItem[column] += chances[row * items.size() + column].p * members[row].size;
      }
      EXPECT_NEAR(degree, members[row].degree, 2e-10);
    }
    for (std::size_t column = 0; column < items.size(); ++column)
      EXPECT_NEAR(byItem[column], items[column].degree, 2e-10);
  }
};

TEST(Sdsm, FitsNestedMatricesAndThoseWithFullLines) {
  forSeeds(60, [](Engine& engine) {
    const Index size = 2 + pick(engine, 60);
    const double noise = pick(engine, 5) == 0 ? 0 : between(engine, 1.0 / (size * size), 0.3);
    const bool blurs = pick(engine, 2) == 0;
    const bool hasFullLines = pick(engine, 2) == 0;
    Fitted(bipartiteOf(size, size, [&](Index member, Index item) {
      const bool flips = uniform(engine) < noise && (!blurs || std::abs(1.0 * member + item - size) < 3);
      return (hasFullLines && member * item == 0) || (member + item < size) != flips;
    })).expectDegreesMet();
  });
}

TEST(Sdsm, FitsAStaircaseWithOneFarSwap) {
  constexpr Index size = 120;
  Fitted(bipartiteOf(size, size, [](Index member, Index item) {
    return member + item == 2 * size - 2 || (member + item < size && member + item > 0);
  })).expectDegreesMet();
}

TEST(Sdsm, IsTheExactSumOverItsChances) {
  forSeeds(15, [](Engine& engine) {
    const Bipartite bipartite = bipartiteOf(
        7, 40, [&](Index member, Index item) { return member == 0 || uniform(engine) * 200 < (member + 1) * item; });
    const Fitted fitted(bipartite);
    const auto [pairs, scores] = sdsm(bipartite, Tail::both);
    for (Index pair = 0; pair < pairs.edges(); ++pair) {
      std::vector<Index> sizes;
      std::vector<stats::Chance> shared;
      for (std::size_t at = 0; at < fitted.items.size(); ++at) {
        const double p = fitted.at(pairs.source[pair], at).p * fitted.at(pairs.target[pair], at).p;
        sizes.push_back(fitted.items[at].size);
        shared.push_back({.p = p, .q = 1 - p});
      }
      const exact::Distribution want = exact::bernoulliSum(sizes, shared);
      const auto x = static_cast<std::size_t>(pairs.weight[pair]);
      EXPECT_TRUE(logNear(scores.logP[pair], std::min(0.0, std::log(2.0) + std::min(want.upper[x], want.lower[x]))));
    }
  });
}

TEST(BernoulliSum, MatchesAConvolutionWhereManyClassesHaveOneSize) {
  forSeeds(12, [](Engine& engine) {
    std::vector<Index> sizes(20 + pick(engine, 100));
    std::vector<stats::Chance> chances;
    const double extreme = pick(engine, 2) == 0 ? 10 : 1e60;
    for (Index& size : sizes) {
      size = 1 + pick(engine, 4);
      const stats::Chance chance = stats::Chance::of(pick(engine, 9) == 0 ? 0 : 1, between(engine, 1, extreme));
      chances.push_back(pick(engine, 3) == 0 ? chance.opposite() : chance);
    }
    const exact::Distribution want = exact::bernoulliSum(sizes, chances);
    stats::BernoulliSum sum(sizes);
    for (Index x = 0; x < want.upper.size(); ++x) {
      EXPECT_TRUE(logNear(sum.logUpper(chances, x), want.upper[x], 1e-11)) << x;
      EXPECT_TRUE(logNear(sum.logLower(chances, x), want.lower[x], 1e-11)) << x;
    }
  });
}

TEST(Projection, TailsReachFarBelowTheSmallestDouble) {
  // Two members share 4,000 items, and ten others have 400 each of their own.
  const Bipartite twins = bipartiteOf(
      12, 8000, [](Index member, Index item) { return item < 4000 ? member < 2 : member == 2 + item % 10; });
  EXPECT_TRUE(logNear(svn(twins, Tail::over).scores.logP[0], exact::hypergeometricUpper(4000, 0, 0, 4000)));
  EXPECT_TRUE(logNear(fixedColumn(twins, Tail::over).scores.logP[0], -4000 * std::log(66.0)));
  for (const auto test : {sdsm, fixedFill})
    EXPECT_THAT(test(twins, Tail::over, ignoreProgress).scores.logP,
                testing::ElementsAre(testing::AllOf(testing::Lt(-710), testing::Gt(-1e5))));
}

}  // namespace
}  // namespace edgesift
