#include "read/numbering.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/blocks.hpp"

namespace edgesift {

void Numbering::add(std::string packed) {
  const std::size_t size = packed.size();
  packed.append(sizeof(std::uint64_t), '\0');  // The interner reads whole words.
  std::array<std::string_view, blockSize> batch;
  for (std::size_t at = 0; at < size;) {
    std::size_t count = 0;
    for (; count < batch.size() && at < size; at += batch[count++].size() + 1) batch[count] = &packed[at];
    numbers.resize(numbers.size() + count);
    interner.intern(std::span(batch).first(count), std::span(numbers).last(count));
  }
}

}  // namespace edgesift
