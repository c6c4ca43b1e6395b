#pragma once

#include <fast_float/fast_float.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/simd.hpp"
#include "network/network.hpp"
#include "read/splitter.hpp"

namespace edgesift {

/// The number in trimmed text whose decimal mark is '.' or ',', or NaN. Thousands may be grouped, by the other mark,
/// an apostrophe or a space.
double parseNumber(std::string_view text, char decimal);

/// The number in trimmed text as programs write it, with a decimal point and no groups, or NaN.
double parsePlainNumber(std::string_view text);

/// Whether trimmed text is a number with either decimal mark.
bool isNumber(std::string_view text);

/// The value of one to eight digits, which most weights are. They are checked and added up in one word, with no branch
/// on their number. Eight bytes must be readable at the start of `cell`.
inline std::optional<std::uint32_t> shortCount(std::string_view cell) {
  if (cell.size() - 1 >= 8) return std::nullopt;
  constexpr std::uint64_t zeros = 0x3030303030303030;
  const std::uint64_t digits = ((simd::load<std::uint64_t>(cell.data()) ^ zeros) << 8 * (8 - cell.size())) ^ zeros;
  if (!fast_float::is_made_of_eight_digits_fast(digits)) return std::nullopt;
  return fast_float::parse_eight_digits_unrolled(digits);
}

/// Reads weights whose decimal mark is decided for the whole column: by the first one that can be read only one way.
class WeightColumn {
 public:
  /// `decimal` is 0 if unknown. Tables with semicolons come from places where 1.200 may well be 1200.
  WeightColumn(char decimal, bool pointMayGroup) : decimal_(decimal), pointMayGroup_(pointMayGroup) {}

  /// The weight that will stand at `index`, or NaN. It holds only after `settle`. Eight bytes must be readable at the
  /// start of `cell`, and `line` is 0 outside a file.
  double read(const std::string_view& cell, Index index, std::uint32_t line) {
    const std::optional<std::uint32_t> count = shortCount(cell);
    return count ? *count : readSpelling(cell, index, line);
  }

  /// Corrects the weights that could be read both ways. Throws `bad-weight` if nothing has decided them.
  void settle(std::span<double> weights);

  [[nodiscard]] char decimal() const { return decimal_ == 0 ? '.' : decimal_; }

 private:
  // By reference, since in WebAssembly a view by value is copied through memory.
  double readSpelling(const std::string_view& cell, Index index, std::uint32_t line);
  [[gnu::noinline]] double readUndecided(std::string_view cell, Index index, std::uint32_t line);

  char decimal_;
  bool pointMayGroup_;
  /// Weights such as 1,234, by their mark, read for now as 1234.
  std::vector<Index> withPoint_;
  std::vector<Index> withComma_;
  std::optional<Error> doubt_;
};

}  // namespace edgesift
