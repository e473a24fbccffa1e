// What the checker found, in words.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/notation/reading.hpp"
#include "kernel/solver/checker.hpp"

namespace queens {

enum class FindingKind : std::uint8_t { kWrong, kRepeated, kMissing };

constexpr std::array kFindingKinds{FindingKind::kWrong, FindingKind::kRepeated,
                                   FindingKind::kMissing};

struct Finding {
  std::size_t number = 0;  // From 1: among the text's boards, or among the solutions or families.
  int line = 0;            // 0 if it is missing.
  std::string remark;  // What is wrong, what it repeats, or the missing board as the text has them.
  std::optional<Position> position;  // Unless the board could not be laid out.
};

std::size_t count_findings(const ListReport& report, FindingKind kind);
Finding finding_at(const Reading& reading, const ListReport& report, FindingKind kind,
                   std::size_t index);

struct BoardReport {
  int size = 0;
  std::string flaw;  // Empty for a solution.
  Count clashes = 0;
  std::vector<std::string> named_clashes;  // All of them, or the first.
};

void write_board_report(const BoardReport& report,
                        const std::function<void(std::string_view)>& write_line);

// The verdict and then every finding, as `queens check` prints them. Each line ends in \n.
void write_report(const Reading& reading, const ListReport& report,
                  const std::function<void(std::string_view)>& write_line);

}  // namespace queens
