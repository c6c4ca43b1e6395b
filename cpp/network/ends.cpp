#include "network/ends.hpp"

#include "base/blocks.hpp"
#include "base/simd.hpp"

namespace edgesift {
namespace {

void add(End& end, double weight) {
  // Volatile keeps this a load of one double. A wider one would stall on the last edge's stores, in a sorted list.
  const double heaviest = *static_cast<const volatile double*>(&end.heaviest);
  end.rest += simd::min(heaviest, weight);
  end.heaviest = simd::max(heaviest, weight);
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
