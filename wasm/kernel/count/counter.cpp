#include "kernel/count/counter.hpp"

#include "kernel/count/halves/counter.hpp"

namespace queens {

std::size_t counter_memory(const Plan& plan) { return halves::default_memory(plan.size()); }

std::size_t ample_memory(const Plan& plan) { return halves::ample_memory(plan.size()); }

}  // namespace queens
