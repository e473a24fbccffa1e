// Numbered solutions. Script sees a solution as its list: columns from 1, top row first.
// A function that gives undefined has done some of the work and wants to be called again.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <array>
#include <memory>
#include <span>
#include <string>

#include "kernel/solutions/catalogue.hpp"
#include "kernel/solutions/symmetry.hpp"

namespace queens {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(List);
EMSCRIPTEN_DECLARE_VAL_TYPE(Lists);
EMSCRIPTEN_DECLARE_VAL_TYPE(PendingLists);
EMSCRIPTEN_DECLARE_VAL_TYPE(PendingNumber);
EMSCRIPTEN_DECLARE_VAL_TYPE(PendingCensus);

// Kept for the life of the instance: all sixteen together hold under 2 MB.
Catalogue& catalogue(int size) {
  static std::array<std::unique_ptr<Catalogue>, kMaxListedSize> catalogues;
  auto& entry = catalogues.at(size - 1);
  if (!entry) entry = std::make_unique<Catalogue>(size);
  return *entry;
}

Listing listing(bool unique) { return unique ? Listing::kUnique : Listing::kAll; }

Result<Solution> read(const List& list) {
  return solution_from_list(emscripten::vecFromJSArray<int>(list));
}

val write(std::span<const Solution> solutions) {
  val lists = val::array();
  for (const Solution& solution : solutions) {
    val list = val::array();
    for (int row = 0; row < solution.size; ++row)
      list.call<void>("push", solution.columns[row] + 1);
    lists.call<void>("push", list);
  }
  return lists;
}

PendingCensus census(int size) {
  const auto found = catalogue(size).census();
  if (!found) return PendingCensus(val::undefined());
  val families = val::array();
  for (const Count count : found->families) families.call<void>("push", val(count));
  val result = val::object();
  result.set("all", found->all);
  result.set("unique", found->unique);
  result.set("families", families);
  return PendingCensus(result);
}

PendingLists page(int size, bool unique, unsigned first, unsigned count) {
  const auto found = catalogue(size).page(listing(unique), first, count);
  return PendingLists(found ? write(*found) : val::undefined());
}

PendingNumber number_of(const List& list, bool unique) {
  const Solution solution = *read(list);
  const auto found = catalogue(solution.size).number_of(listing(unique), solution);
  return PendingNumber(found ? val(static_cast<unsigned>(*found)) : val::undefined());
}

// Empty for a solution. The other functions that take a list need it to be one.
std::string fault(const List& list) {
  const Result<Solution> solution = read(list);
  return solution ? "" : solution.error().message;
}

}  // namespace

EMSCRIPTEN_BINDINGS(solutions) {
  using emscripten::function;
  using emscripten::register_type;

  register_type<List>("readonly number[]");
  register_type<Lists>("number[][]");
  register_type<PendingLists>("number[][] | undefined");
  register_type<PendingNumber>("number | undefined");
  register_type<PendingCensus>("{ all: bigint, unique: bigint, families: bigint[] } | undefined");

  function("solutionCensus(size)", &census);
  function("solutionPage(size, unique, first, count)", &page);
  function("solutionNumber(list, unique)", &number_of);
  function("solutionProgress(size)", +[](int size) { return catalogue(size).progress(); });
  function("solutionFault(list)", &fault);
  function(
      "solutionRelatives(list)",
      +[](const List& list) { return Lists(write(relatives(*read(list)))); });
}

}  // namespace queens
