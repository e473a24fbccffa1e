#include "kernel/gpu/planner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace queens::gpu {
namespace {

constexpr double kRoundSeconds = 0.04;

// One thread of the join finds at most a pair for each probe in a task, and a pair weighs at
// most 8. Up to here that fits 32 bits.
constexpr double kMostKeys = 1 << 28;

}  // namespace

Planner::Planner(Limits limits, std::uint32_t seed)
    : limits_(limits),
      most_keys_(static_cast<std::size_t>(std::min(limits.buffer_bytes / sizeof(Key), kMostKeys)) /
                 kStripKeys * kStripKeys),
      rng_(seed),
      rounds_(kRoundSeconds, 0),
      pieces_(limits.piece_seconds, 0) {}

void Planner::begin(const Plan& plan, std::span<const UnitRange> ranges,
                    std::optional<std::uint64_t> draw) {
  if (std::exchange(size_, plan.size()) != plan.size()) {
    rounds_ = {kRoundSeconds, static_cast<double>(most_keys_)};
    pieces_ = {limits_.piece_seconds, static_cast<double>(most_keys_)};
  }
  backlog_.emplace(plan, ranges, draw ? sample_of(plan, ranges, *draw) : Sample{});
  pending_.clear();
  result_ = {std::vector<Count>(ranges.size())};
}

std::optional<Round> Planner::next_round(double now) {
  // The GPU must have the next rounds while one is read back, however long that takes.
  const double enough = 3 + std::min(std::round(limits_.idle_delay / kRoundSeconds), 8.0);
  if (!backlog_ || static_cast<double>(pending_.size()) >= enough) return std::nullopt;
  Load load = backlog_->take(rounds_.cost(), pieces_.cost());
  if (load.pieces.empty()) return std::nullopt;
  const Word stamp = rng_.bits() | 1;
  Round round = lay_out(size_, load.pieces, stamp, room_);
  Word groups = 0;
  for (const auto& [x, y, z] : round.grids) groups += x * y * z;
  pending_.push_back({std::move(load), stamp, groups, room_, now, pending_.size()});
  return round;
}

std::optional<Error> Planner::finish_round(std::span<const Word> report, double now) {
  const PendingRound round = std::move(pending_.front());
  pending_.pop_front();
  Report head{};
  std::memcpy(&head, report.data(), sizeof head);
  if (head.stamp != round.stamp || head.groups_done.value != round.groups) {
    return Error{"it handed back work that it had not finished"};
  }

  bool fitted = true;
  double fullness = 0;
  for (const int buffer : {0, 1}) {
    const std::uint64_t needed = head.keys_needed[buffer].value;
    fitted &= needed <= round.room[buffer];
    fullness = std::max(fullness, static_cast<double>(needed) / static_cast<double>(most_keys_));
    // Rounds may double in size, so there is room for twice the last.
    room_[buffer] = std::clamp<std::uint64_t>(std::bit_ceil(2 * needed), room_[buffer], most_keys_);
  }
  if (fullness > 1 && round.load.cost <= kLeastCost) return Error{"its memory overflowed"};
  if (fitted || fullness > 1) {
    // A round's time is its share of the wait for itself and the rounds ahead of it.
    const double waited = std::max(0.0, now - round.submitted - limits_.idle_delay);
    const double seconds = waited / static_cast<double>(round.ahead + 1);
    for (Budget* budget : {&rounds_, &pieces_}) budget->record(round.load.cost, seconds, fullness);
  }
  if (!fitted) {
    // By now the buffers are larger, or the rounds smaller.
    if (backlog_) backlog_->put_back(round.load.pieces);
    return std::nullopt;
  }

  report = report.subspan(sizeof(Report) / sizeof(Word));
  for (const BatchPiece& piece : round.load.pieces) {
    Total total{};
    std::memcpy(&total, report.data(), sizeof total);
    report = report.subspan(sizeof total / sizeof(Word));
    const Count found = Count{total.high.value} << 32 | total.low.value;
    result_.subtotals[piece.range] += found;
    if (piece.sampled) result_.sampled += found;
  }
  work_.pieces += static_cast<double>(round.load.pieces.size());
  work_.keys += head.keys_needed[1].value;
  work_.tiles += head.tiles_built.value;
  work_.probes += static_cast<double>(head.strips_tested.value) * kStripKeys;
  return std::nullopt;
}

}  // namespace queens::gpu
