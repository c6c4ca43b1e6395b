#pragma once

#include <functional>
#include <span>

#include "methods/tail.hpp"
#include "projection/bipartite.hpp"
#include "stats/mass.hpp"

namespace edgesift {

/// Fills in, for each class of items, the chance that members of these two kinds both have one of them.
using SharedChances = std::function<void(Index first, Index second, std::span<stats::Chance> chances)>;

/// Tests the `pairs` under a null in which items are shared independently. `kind` sorts the members into
/// fewer than 2^16 kinds, and a tail is computed once for each two kinds and overlap that occur.
PairScores testIndependentItems(const Bipartite& bipartite, Network pairs, std::span<const Index> kind,
                                const SharedChances& sharedChances, Tail tail, const Progress& progress);

}  // namespace edgesift
