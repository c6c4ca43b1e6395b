#include "network/survey.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "base/blocks.hpp"

namespace edgesift {
namespace {

// The top halves of doubles of 0 or more are in the order of their values, below those of all others.
std::uint32_t topHalf(double value) { return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(value) >> 32); }
double fromTopHalf(std::uint32_t bits) { return std::bit_cast<double>(std::uint64_t{bits} << 32); }

struct Extremes {
  Index highestNode = 0;
  Index leastDifference = none;
  std::uint32_t lightest = topHalf(HUGE_VAL);
  std::uint32_t heaviest = 0;
};

}  // namespace

Survey survey(const Network& network) {
  Extremes all;
  forEachBlock(network.edges(), [&](Index begin, Index end) {
    Extremes found = all;
    for (Index edge = begin; edge < end; ++edge) {
      const Index higher = std::max(network.source[edge], network.target[edge]);
      found.highestNode = std::max(found.highestNode, higher);
      found.leastDifference = std::min(found.leastDifference, network.source[edge] ^ network.target[edge]);
      found.lightest = std::min(found.lightest, topHalf(network.weight[edge]));
      found.heaviest = std::max(found.heaviest, topHalf(network.weight[edge]));
    }
    all = found;
  });
  return {.knownEnds =
              network.edges() == 0 || all.highestNode<network.nodes, .hasLoops = all.leastDifference == 0,
                                                      .lightest = fromTopHalf(all.lightest), .heaviest = all.heaviest>
                                          topHalf(HUGE_VAL)
                  ? NAN
                  : fromTopHalf(all.heaviest)};
}

}  // namespace edgesift
