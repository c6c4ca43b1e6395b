#pragma once

#include <deque>
#include <vector>

#include "bindings/convert.hpp"
#include "write/columns.hpp"
#include "write/output.hpp"

namespace edgesift::bindings {

/// What every writer is asked for: `{ network, kept, all, columns, emit }`.
class WriteRequest {
 public:
  explicit WriteRequest(const val& request);

  Selection selection;
  Output output;

 private:
  WriteRequest(const val& request, Index edges);

  std::deque<std::vector<double>> values_;
};

}  // namespace edgesift::bindings
