// Any bytes are refused with a cause, or give a ledger that all its users can work with.
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/ledger/dispatcher.hpp"
#include "kernel/ledger/merge.hpp"
#include "kernel/ledger/result_file.hpp"
#include "kernel/ledger/table.hpp"
#include "tests/fuzz/require.hpp"

namespace queens {
namespace {

constexpr std::size_t kLengthOffset = 27;
constexpr std::size_t kWordBytes = 4;

Ledger counted(const Plan& plan, Shard shard, UnitIndex units) {
  Counter counter(plan);
  Dispatcher dispatcher{Ledger(plan, shard)};
  const Batch batch = dispatcher.take(Engine::kCpu, units);
  require(dispatcher.finish(batch.id, count_ranges(counter, plan, batch.ranges), 0.5));
  return dispatcher.ledger();
}

const std::vector<Ledger>& samples() {
  static const std::vector<Ledger> ledgers = {
      counted(Plan::total(6), {}, 100),
      counted(Plan::total(11), {1, 2}, 1),
      counted(Plan::total(8, PlanName::kHalves1), {2, 3}, 3),
      counted(Plan::table(5, 2), {}, 100),
      counted(Plan::table(6, 1), {1, 2}, 2),
      counted(Plan::completions(5, allowed_squares({5, {}, {}})), {}, 4)};
  return ledgers;
}

void put_word(std::string& bytes, std::size_t offset, std::size_t word) {
  for (std::size_t i = 0; i < kWordBytes; ++i) bytes[offset + i] = static_cast<char>(word >> 8 * i);
}

// Chance never gets past a checksum. So the input is also taken as edits to a good file, three
// bytes each, after which its length and checksum are put right.
std::string edited(const Ledger& sample, std::string_view edits) {
  std::string bytes = write_result_file(sample);
  for (; edits.size() >= 3; edits.remove_prefix(3)) {
    const std::size_t at = static_cast<std::uint8_t>(edits[0]) % bytes.size();
    const auto how = static_cast<std::uint8_t>(edits[1]);
    if (how < 240) {
      bytes[at] = edits[2];
    } else if (how < 248) {
      bytes.insert(at, how - 239, edits[2]);
    } else if (at > kLengthOffset + 2 * kWordBytes) {
      bytes.erase(at, how - 247);
    }
  }
  put_word(bytes, kLengthOffset, bytes.size());
  const std::size_t sealed = bytes.size() - kWordBytes;
  put_word(bytes, sealed, crc32(std::string_view(bytes).substr(0, sealed)));
  return bytes;
}

void try_file(const std::string& bytes, const Ledger& sample) {
  const Result<Ledger> ledger = read_result_file(bytes);
  if (!ledger) return require(!ledger.error().message.empty());
  const Result<Ledger> again = read_result_file(write_result_file(*ledger));
  require(again && *again == *ledger);
  require(ledger->progress().done <= ledger->progress().units);
  if (!ledger->cells.empty()) require(!Table(*ledger).csv().empty());

  const std::array<NamedLedger, 2> twice{{{"a", *ledger}, {"b", *ledger}}};
  const Result<Merged> same = merge(twice);
  require(same && same->ledger.subtotal() == ledger->subtotal());
  const std::array<NamedLedger, 2> mixed{{{"a", *ledger}, {"b", sample}}};
  const Result<Merged> merged = merge(mixed);
  require(merged || !merged.error().message.empty());

  Dispatcher dispatcher(*ledger);
  dispatcher.void_gpu_work();
  require((dispatcher.take(Engine::kCpu, 5).units == 0) == dispatcher.progress().finished());
}

}  // namespace
}  // namespace queens

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string input(data, data + size);
  const queens::Ledger& sample = queens::samples()[data[0] % queens::samples().size()];
  queens::try_file(input, sample);
  queens::try_file(queens::edited(sample, input.substr(1)), sample);
  return 0;
}
