#include "kernel/count/algorithm.hpp"

#include "kernel/count/halves/counter.hpp"
#include "kernel/count/halves/estimate.hpp"

namespace queens {

constinit const Algorithm kByHalves{
    .name = PlanName::kHalves1,
    .make_counter = [](const Plan& plan, std::size_t memory,
                       Route route) -> std::unique_ptr<UnitCounter> {
      return std::make_unique<halves::Counter>(plan, memory, route);
    },
    .passes_self_check = halves::passes_self_check,
    .estimate_seconds = halves::estimate_seconds};

const Algorithm& algorithm_of(const Plan& /*plan*/) { return kByHalves; }

}  // namespace queens
