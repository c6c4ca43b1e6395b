#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/order.hpp"
#include "stats/four_complex.hpp"
#include "stats/mass.hpp"

namespace edgesift::stats {

/// The sum of independent trials that come in classes of equal chance: the Poisson binomial distribution.
///
/// A tail is not approximated. The chances are tilted until the mean lies at the point in question, and the generating
/// function is then inverted by a finite Fourier sum, whose aliasing is below 1e-13 of the result however far out the
/// tail is. It takes O(classes) for each of a few dozen frequencies, where a convolution would take O(trials × sum).
class BernoulliSum {
 public:
  /// The number of trials in each class, 1 or more.
  explicit BernoulliSum(std::span<const std::uint32_t> sizes);

  /// ln P(X >= x), given each class's chance.
  double logUpper(std::span<const Chance> chances, double x);
  /// ln P(X <= x)
  double logLower(std::span<const Chance> chances, double x);

 private:
  struct Moments {
    double mean = 0;
    double variance = 0;
  };

  /// Successes, or failures.
  struct Outcome {
    std::vector<double> chance;
    double mean = 0;
    double possible = 0;
  };

  /// Classes of one size. Powers are shared, as in a² b⁵ c⁶ = (abc)² (bc)³ c.
  struct Run {
    std::uint32_t begin;
    std::uint32_t end;
    std::uint32_t step;     ///< From the size of the run before.
    FourComplex product{};  ///< Of one factor for each class from here on.
  };

  void load(std::span<const Chance> chances);
  void countFailures();
  double logAtLeast(double x);
  Moments tilt(double by);
  Scaled farTail(double x);
  [[nodiscard]] double logGenerating(double by) const;
  FourComplex generatingAt(const FourComplex& z);
  double invert(double x, double by, double period, double variance);

  std::vector<Keyed> bySize_;
  std::vector<Run> runs_;
  /// For each bit from the highest, the runs whose step has it: all the powers then share their squarings.
  std::vector<std::vector<std::uint32_t>> withBit_;
  double trials_ = 0;
  double couples_ = 0;  ///< Of the trials that are multiplied two at a time.

  // The vectors are by rising size, padded to an even number with a class of no trials.
  std::vector<double> size_;
  std::vector<double> tilted_;
  Outcome counted_;
  Outcome other_;
  double variance_ = 0;
};

}  // namespace edgesift::stats
