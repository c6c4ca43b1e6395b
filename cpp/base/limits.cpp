#include "base/limits.hpp"

#include "base/digits.hpp"
#include "base/error.hpp"

namespace edgesift::limits {

void refuse(double size, double limit, const char* what) {
  throw Error("too-large", "This takes " + grouped(size) + " " + what + "; the limit is " + grouped(limit) + ".");
}

}  // namespace edgesift::limits
