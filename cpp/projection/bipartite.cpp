#include "projection/bipartite.hpp"

#include <algorithm>

namespace edgesift {

Bipartite::Bipartite(const Network& network, Side side, std::span<const Index> order) {
  const std::vector<Index>& memberEnd = side == Side::source ? network.source : network.target;
  const std::vector<Index>& itemEnd = side == Side::source ? network.target : network.source;
  const auto nodeAt = [order](Index at) { return order.empty() ? at : order[at]; };
  const Lists<Index> membersOf(network.nodes, network.edges(), [&](Index edge, auto add) {
    if (network.weight[edge] > 0) add(itemEnd[edge], memberEnd[edge]);
  });

  std::vector<Index> member(network.nodes, none);
  for (const Index node : membersOf.all()) member[node] = 0;
  for (Index at = 0; at < network.nodes; ++at) {
    if (member[nodeAt(at)] == none) continue;
    member[nodeAt(at)] = members();
    memberNodes.push_back(nodeAt(at));
  }

  const Lists<Index> byDegree(members() + 1, network.nodes, [&](Index at, auto add) {
    if (const Index degree = membersOf.size(nodeAt(at)); degree > 0) add(std::min(degree, members()), nodeAt(at));
  });
  itemNodes.assign(byDegree.all().begin(), byDegree.all().end());
  for (const Index node : itemNodes) itemDegree.push_back(membersOf.size(node));
  itemClasses = degreeClasses(itemDegree);
  itemsOf = Lists<Index>(members(), items(), [&](Index item, auto add) {
    for (const Index node : membersOf[itemNodes[item]]) add(member[node], item);
  });
}

std::vector<DegreeClass> degreeClasses(std::span<const Index> degrees) {
  std::vector<Index> sizes(degrees.empty() ? 0 : std::ranges::max(degrees) + 1);
  for (const Index degree : degrees) ++sizes[degree];
  std::vector<DegreeClass> classes;
  for (Index degree = 0; degree < sizes.size(); ++degree) {
    if (sizes[degree] > 0) classes.push_back({.degree = degree, .size = sizes[degree]});
  }
  return classes;
}

}  // namespace edgesift
