// A class's marks: a row for each file, aligned or as CSV.
#pragma once

#include <string>
#include <vector>

#include "kernel/check/verdict.hpp"
#include "kernel/result.hpp"

namespace queens {

// What follows the file's name in its row. It is small, so the verdict need not be kept.
using MarkCells = std::vector<std::string>;
MarkCells cells_for(const Verdict& verdict);
MarkCells cells_for(const Error& unreadable);

class MarkSheet {
 public:
  MarkSheet();
  void add(std::string file, MarkCells cells);

  // In both, a name or a remark stays text, whatever characters it has.
  std::string csv() const;
  std::string aligned() const;

 private:
  std::vector<std::vector<std::string>> rows_;  // The headings first.
};

// With ? for each control character, which could forge a row or command the terminal.
std::string printable(std::string line);

}  // namespace queens
