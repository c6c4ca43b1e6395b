#pragma once

#include <cstdint>
#include <vector>

#include "network/network.hpp"

namespace edgesift {

struct HashedRow {
  std::uint32_t hash;  ///< Of its ends.
  Index row;
};

/// The rows that may join the same nodes as another, ascending: all that do, and few that do not. The order of a row's
/// ends counts unless `eitherOrder`, and a row without a source is passed over.
///
/// Most lists have few repeats, and Bloom filters clear the other rows in a fraction of a table's time and room.
/// O(rows).
std::vector<HashedRow> findSuspects(const Network& rows, bool eitherOrder);

}  // namespace edgesift
