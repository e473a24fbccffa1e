// Goes through a text line by line, keeping nothing for each.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace queens::notation {

struct TextLine {
  int number = 0;
  std::string_view text;
  int passed = 0;  // The lines just before it that are blank or left out.

  std::string_view label() const;  // "Solution 3:", "3.", "board =", or empty.
  std::string_view body() const;   // The rest.
};

class Lines {
 public:
  // A view of `text`, in which a bracketed list that runs over several lines is joined into one.
  explicit Lines(std::string& text);

  int count() const { return count_; }
  std::size_t bytes() const { return text_.size(); }
  Lines without(const std::vector<bool>& numbers) const;

  // Visits the lines that are not blank. A very long one comes in pieces with the same number.
  void for_each(const std::function<void(const TextLine&)>& visit) const;

 private:
  std::string_view text_;
  int count_;
  const std::vector<bool>* left_out_ = nullptr;
};

// Finds "n = 8", "size: 8" and "8x8" and blanks them. Returns the size if they name just one,
// else 0.
int take_stated_size(std::string& text);

// Whether a line that holds no board says anything, unlike a rule or a lone bracket.
bool says_something(const TextLine& line);

}  // namespace queens::notation
