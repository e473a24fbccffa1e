// Drawing into the current Dear ImGui window, and a record of what each frame showed.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>
#include <vector>

#include "lab/look.hpp"

namespace queens::lab {

// In device pixels, from the canvas's top left.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  ImVec2 min() const { return {x, y}; }
  ImVec2 max() const { return {x + width, y + height}; }
  // The point at given shares of the width and the height.
  ImVec2 at(float across, float down) const { return {x + across * width, y + down * height}; }
  bool hovered() const;
  bool clicked() const { return hovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left); }

  // These remove a strip from one side, and return it.
  Box cut_top(float length);
  Box cut_bottom(float length);
  Box cut_left(float length);
  Box cut_right(float length);

  // One cell of a grid laid over the box.
  Box cell(int row, int rows, int column = 0, int columns = 1) const;
  Box inset(float across, float down) const;
  // The left part, for a bar.
  Box share(double share) const;
};

enum class Align : std::uint8_t { kLeft, kCenter, kRight };

void fill(const Box& box, ImU32 color, float rounding = 0);
// One line of text, centred on the box's height.
void write(const Box& box, const std::string& text, Font font, ImU32 color,
           Align align = Align::kLeft);
float text_width(const std::string& text, Font font);
// An axis label or a note.
void caption(const Box& box, const std::string& text, Align align = Align::kLeft);
// Cuts a title and its explanation from the top of a box.
void heading(Box& box, const std::string& title, const std::string& note);

// A control, figure or chart of the last frame. A canvas has no elements, so this is how a script
// finds where to click and reads what was computed.
struct Shown {
  std::string name;
  std::string text;
  Box box;
};

std::vector<Shown>& shown();
inline void record(const std::string& name, const std::string& text, const Box& box) {
  shown().push_back({name, text, box});
}

// 1234567 as "1,234,567".
std::string grouped(std::uint64_t number);
// 1234567 as "1.23 million".
std::string rounded(double number);
// The same, but with two digits of a number below 10: "0.35".
std::string rate(double number);
// "850 ms", "12.3 s", "4 min 05 s" or "2 h 10 min".
std::string duration(double seconds);

}  // namespace queens::lab
