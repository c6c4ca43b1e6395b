#pragma once

#include <string>
#include <vector>

#include "network/interner.hpp"

namespace edgesift {

/// Numbers labels that come from outside a table, in order of first appearance.
struct Numbering {
  Interner interner;
  std::vector<Index> numbers;  ///< One for each label that was added; `none` for an empty one.

  /// Adds labels that each have a NUL after them, as the bytes of `Labels` do. O(bytes).
  void add(std::string packed);
};

}  // namespace edgesift
