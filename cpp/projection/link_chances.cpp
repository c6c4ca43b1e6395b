#include "projection/link_chances.hpp"

#include <algorithm>
#include <cstddef>

#include "projection/logistic_fit.hpp"

namespace edgesift {
namespace {

/// The most links that `count` members could have between them.
double capacity(std::span<const DegreeClass> items, Index count) {
  double links = 0;
  for (const auto [degree, size] : items) links += static_cast<double>(size) * std::min(degree, count);
  return links;
}

/// Fills the rows of the members that rank after the `above` largest, and among the `through` largest. Items of degree
/// `through` or more have them all, those of degree `above` or less have none, and the rest are fitted.
void fillBand(std::span<const DegreeClass> members, std::span<const DegreeClass> items, Index above, Index through,
              std::span<stats::Chance> rows) {
  const auto firstFree =
      static_cast<std::size_t>(std::ranges::upper_bound(items, above, {}, &DegreeClass::degree) - items.begin());
  const auto firstFull =
      static_cast<std::size_t>(std::ranges::lower_bound(items, through, {}, &DegreeClass::degree) - items.begin());
  std::vector<DegreeClass> freeItems(items.begin() + static_cast<std::ptrdiff_t>(firstFree),
                                     items.begin() + static_cast<std::ptrdiff_t>(firstFull));
  std::vector<DegreeClass> freeMembers(members.begin(), members.end());
  for (DegreeClass& item : freeItems) item.degree -= above;
  for (const DegreeClass& full : items.subspan(firstFull)) {
    for (DegreeClass& member : freeMembers) member.degree -= full.size;
  }

  const std::vector<stats::Chance> fitted =
      freeItems.empty() ? std::vector<stats::Chance>() : fitLogistic(freeMembers, freeItems);
  for (std::size_t row = 0; row < members.size(); ++row) {
    const std::span<stats::Chance> cells = rows.subspan(row * items.size(), items.size());
    std::ranges::fill(cells.first(firstFree), stats::Chance{.p = 0, .q = 1});
    std::ranges::copy(std::span(fitted).subspan(row * freeItems.size(), freeItems.size()),
                      cells.subspan(firstFree).begin());
    std::ranges::fill(cells.subspan(firstFull), stats::Chance{.p = 1, .q = 0});
  }
}

}  // namespace

[[gnu::cold]] std::vector<stats::Chance> linkChances(std::span<const DegreeClass> members,
                                                     std::span<const DegreeClass> items) {
  // A fit would run off to infinity at a forced cell. Those occur where the largest members have all the links that
  // they could (Gale 1957; Ryser 1957), which cuts the matrix into bands that are fitted apart.
  std::vector<stats::Chance> chances(members.size() * items.size());
  std::size_t bandEnd = members.size();
  Index above = 0;
  Index count = 0;
  double links = 0;
  for (std::size_t row = members.size(); row-- > 0;) {
    count += members[row].size;
    links += static_cast<double>(members[row].size) * members[row].degree;
    if (links < capacity(items, count)) continue;
    fillBand(members.subspan(row, bandEnd - row), items, above, count, std::span(chances).subspan(row * items.size()));
    bandEnd = row;
    above = count;
  }
  return chances;
}

}  // namespace edgesift
