#include "kernel/count/estimate.hpp"

#include "kernel/count/colours/estimate.hpp"
#include "kernel/count/halves/estimate.hpp"

namespace queens {

double expected_work(const Plan& plan, std::size_t memory) {
  return plan.name() == PlanName::kColours1 ? colours::expected_work(plan.size(), memory)
                                            : halves::expected_work(plan, memory);
}

double expected_work(const Plan& plan, std::size_t memory, UnitIndex unit) {
  return plan.name() == PlanName::kColours1 ? colours::expected_work(plan.size(), memory, unit)
                                            : halves::expected_work(plan, memory, unit);
}

}  // namespace queens
