// Working memory of a fixed size.
#pragma once

#if defined(__linux__)
#include <sys/mman.h>
#endif

#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>

namespace queens {

// Vector loops may read and write this many elements past the end of their data.
constexpr std::size_t kOverrun = 64;

// Large lists are read at random, which costs less when their pages are few.
inline void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#if defined(__linux__)
  constexpr std::size_t kHugePage = 2 << 20;
  if (std::align(kHugePage, kHugePage, start, bytes) == nullptr) return;
  madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE);
#endif
}

// It is left uninitialised, so pages that a count never reaches cost no memory.
template <typename T>
class Buffer {
 public:
  explicit Buffer(std::size_t capacity)
      : data_(static_cast<T*>(::operator new((capacity + kOverrun) * sizeof(T), kCacheLine))),
        capacity_(capacity) {
    ask_for_huge_pages(data_.get(), capacity * sizeof(T));
  }

  T* data() const { return data_.get(); }
  std::size_t capacity() const { return capacity_; }

 private:
  static_assert(std::is_trivial_v<T>);
  static constexpr std::align_val_t kCacheLine{64};
  struct Free {
    void operator()(T* data) const { ::operator delete(data, kCacheLine); }
  };

  std::unique_ptr<T, Free> data_;
  std::size_t capacity_;
};

}  // namespace queens
