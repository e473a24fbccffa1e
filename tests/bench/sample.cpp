// sample N MEGABYTES UNITS [ROWS]: counts that many units, spread over a board too large to count
// in full, or over its table of so many rows. It prints the sum of their subtotals, and on standard
// error how their time compares with the model.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "kernel/count/counter.hpp"
#include "kernel/count/estimate.hpp"

int main(int argc, char** argv) try {
  using namespace queens;
  const int size = argc == 4 || argc == 5 ? std::stoi(argv[1]) : 0;
  const int rows = argc == 5 ? std::stoi(argv[4]) : 0;
  if (size < 1 || size > kMaxCountSize || rows < 0 || rows > std::min(size, kMaxTableRows)) {
    std::cerr << "Usage: sample N MEGABYTES UNITS [ROWS], with 0 megabytes for ample memory\n";
    return 2;
  }
  const Plan plan = rows == 0 ? Plan::total(size) : Plan::table(size, rows);
  const std::size_t asked = std::stoull(argv[2]) * 1'000'000;
  const std::size_t memory = asked != 0 ? asked : ample_memory(plan);
  Counter counter(plan, memory);
  std::vector<Count> cells(plan.cells());
  Count sum = 0;
  double work = 0;
  const auto start = std::chrono::steady_clock::now();
  for (std::uint64_t i = 0; i < std::stoull(argv[3]); ++i) {
    const auto unit = static_cast<UnitIndex>((i * 2654435761 + 12345) % plan.units());
    sum += counter.count(unit, cells);
    work += expected_work(plan, memory, unit);
  }
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  std::cout << sum << '\n';
  std::cerr << time.count() * 1e9 / work << " ns for each unit of work, which makes "
            << time.count() / work * expected_work(plan, memory) / 3600 << " core-hours in all\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
