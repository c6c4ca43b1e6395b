#include "network/ends.hpp"

#include "base/blocks.hpp"
#include "base/simd.hpp"

namespace edgesift {
namespace {

void add(End& end, double weight) {
  end.rest += simd::min(end.heaviest, weight);
  end.heaviest = simd::max(end.heaviest, weight);
  end.degree += 1;
}

}  // namespace

Ends::Ends(const Network& network) : firstIn_(network.firstIn()), ends_(firstIn_ + network.nodes) {
  forEachIndex(network.edges(), [&, ends = ends_.data(), firstIn = firstIn_](Index edge) {
    const Index out = network.source[edge];
    const Index in = firstIn + network.target[edge];
    const double weight = network.weight[edge];
    add(ends[out], weight);
    if (in != out) add(ends[in], weight);
  });
  forEachLoop(network, [&](Index edge) { loops_.push_back(edge); });
}

}  // namespace edgesift
