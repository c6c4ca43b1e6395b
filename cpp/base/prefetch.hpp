#pragma once

namespace edgesift {

/// Brings a byte into the cache. WebAssembly has no instruction for that, but a read that nothing waits for does it.
inline void prefetch(const void* address) { static_cast<void>(+*static_cast<const volatile char*>(address)); }

}  // namespace edgesift
