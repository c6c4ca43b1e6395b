#pragma once

namespace edgesift::stats {

/// Four complex numbers, worked on together.
struct FourComplex {
  using Four = double __attribute__((ext_vector_type(4), aligned(8)));

  Four re = 1;
  Four im = 0;

  [[gnu::always_inline]] FourComplex operator*(const FourComplex& by) const {
    return {.re = re * by.re - im * by.im, .im = re * by.im + im * by.re};
  }
  [[nodiscard]] double norm(int lane) const { return re[lane] * re[lane] + im[lane] * im[lane]; }
};

}  // namespace edgesift::stats
