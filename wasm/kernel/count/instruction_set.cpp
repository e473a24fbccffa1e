#include "kernel/count/instruction_set.hpp"

#include "kernel/count/targets.hpp"
// The next line must come after that one.
#include <hwy/targets.h>

namespace queens {
namespace {

// One bit for each. Highway's own test is in a shared library, which would have to travel with the
// command.
std::int64_t runnable_targets() {
#if HWY_ARCH_X86
  const bool sse4 = __builtin_cpu_supports("x86-64-v2") && __builtin_cpu_supports("aes") &&
                    __builtin_cpu_supports("pclmul");
  const bool avx2 = sse4 && __builtin_cpu_supports("x86-64-v3");
  const bool avx3 = avx2 && __builtin_cpu_supports("x86-64-v4");
  const bool ice_lake =
      avx3 && __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
      __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bitalg") &&
      __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("gfni") &&
      __builtin_cpu_supports("vaes") && __builtin_cpu_supports("vpclmulqdq");
  return HWY_TARGETS & (HWY_ENABLED_BASELINE | (sse4 ? HWY_SSE4 : 0) | (avx2 ? HWY_AVX2 : 0) |
                        (avx3 ? HWY_AVX3 : 0) | (ice_lake ? HWY_AVX3_DL : 0));
#else
  return HWY_TARGETS & HWY_ENABLED_BASELINE;
#endif
}

// Highway gives better targets lower bits.
std::int64_t best_of(std::int64_t targets) { return targets & -targets; }

std::int64_t& choice() {
  static std::int64_t target = best_of(runnable_targets());
  return target;
}

}  // namespace

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (std::int64_t rest = runnable_targets(); rest != 0; rest ^= best_of(rest)) {
    names.emplace_back(hwy::TargetName(best_of(rest)));
  }
  return names;
}

bool use_instruction_set(const std::string& name) {
  for (std::int64_t rest = runnable_targets(); rest != 0; rest ^= best_of(rest)) {
    if (name != hwy::TargetName(best_of(rest))) continue;
    choice() = best_of(rest);
    return true;
  }
  return false;
}

std::int64_t chosen_target() { return choice(); }

}  // namespace queens
