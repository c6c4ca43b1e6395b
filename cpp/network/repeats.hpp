#pragma once

#include <vector>

#include "network/network.hpp"

namespace edgesift {

struct RowPair {
  Index first;
  Index later;
};

struct Recurrences {
  std::vector<RowPair> repeats;   ///< Each later row of an ordered pair, with that pair's first row.
  std::vector<RowPair> reverses;  ///< The first rows of the two orders of a pair.
};

/// Finds the rows that join the same nodes, but for those without a source.
///
/// One table of all pairs would miss the cache on every row, so the suspects are first dealt into groups by a hash.
/// O(rows).
Recurrences findRecurrences(const Network& rows, bool withReverses);

}  // namespace edgesift
