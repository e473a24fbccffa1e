#include "kernel/count/estimate.hpp"

#include "kernel/count/halves/estimate.hpp"

namespace queens {

double expected_work(const Plan& plan, std::size_t memory) {
  return halves::expected_work(plan, memory);
}

double expected_work(const Plan& plan, std::size_t memory, UnitIndex unit) {
  return halves::expected_work(plan, memory, unit);
}

}  // namespace queens
