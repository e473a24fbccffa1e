#include "lab/paint.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstdio>

namespace queens::lab {
namespace {

template <typename... Values>
std::string print(const char* format, Values... values) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), format, values...);
  return text.data();
}

}  // namespace

bool Box::hovered() const {
  return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(min(), max());
}

Box Box::cut_top(float length) {
  y += length;
  height -= length;
  return {x, y - length, width, length};
}

Box Box::cut_bottom(float length) {
  height -= length;
  return {x, y + height, width, length};
}

Box Box::cut_left(float length) {
  x += length;
  width -= length;
  return {x - length, y, length, height};
}

Box Box::cut_right(float length) {
  width -= length;
  return {x + width, y, length, height};
}

Box Box::cell(int row, int rows, int column, int columns) const {
  const auto edge = [](float start, float length, int index, int parts) {
    return std::round(start + length * static_cast<float>(index) / static_cast<float>(parts));
  };
  const float left = edge(x, width, column, columns);
  const float top = edge(y, height, row, rows);
  return {left, top, edge(x, width, column + 1, columns) - left,
          edge(y, height, row + 1, rows) - top};
}

Box Box::inset(float across, float down) const {
  return {x + across, y + down, width - 2 * across, height - 2 * down};
}

Box Box::share(double share) const {
  return {x, y, std::ceil(width * static_cast<float>(std::clamp(share, 0.0, 1.0))), height};
}

void fill(const Box& box, ImU32 color, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(box.min(), box.max(), color, rounding);
}

float text_width(const std::string& text, Font font) {
  const Look& look = Look::current();
  return look.font(font)->CalcTextSizeA(look.font_size(font), FLT_MAX, 0, text.c_str()).x;
}

void write(const Box& box, const std::string& text, Font font, ImU32 color, Align align) {
  const Look& look = Look::current();
  const float size = look.font_size(font);
  const float spare = box.width - text_width(text, font);
  const ImVec2 at{std::round(box.x + spare * static_cast<float>(align) / 2),
                  std::round(box.y + (box.height - size) / 2)};
  ImGui::GetWindowDrawList()->AddText(look.font(font), size, at, color, text.c_str());
}

void caption(const Box& box, const std::string& text, Align align) {
  write(box, text, Font::kSmall, colors().muted, align);
}

void heading(Box& box, const std::string& title, const std::string& note) {
  write(box.cut_top(em(1.2F)), title, Font::kBold, colors().ink);
  caption(box.cut_top(em(1)), note);
  box.cut_top(em(0.4F));
}

std::vector<Shown>& shown() {
  static std::vector<Shown> items;
  return items;
}

std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (auto end = std::ssize(digits) - 3; end > 0; end -= 3) digits.insert(end, ",");
  return digits;
}

std::string rounded(double number) {
  if (number < 999'500) return grouped(std::llround(number));
  if (number < 999.5e6) return print("%.3g million", number / 1e6);
  return print("%.3g billion", number / 1e9);
}

std::string rate(double number) { return number < 10 ? print("%.2g", number) : rounded(number); }

std::string duration(double seconds) {
  constexpr double kDay = 86'400;
  constexpr double kYear = 365.25 * kDay;
  if (seconds >= 2 * kYear) return rounded(seconds / kYear) + " years";
  if (seconds >= 4 * kDay) return rounded(seconds / kDay) + " days";
  const int whole = static_cast<int>(seconds);
  if (seconds < 1) return print("%.0f ms", seconds * 1000);
  if (seconds < 60) return print("%.1f s", seconds);
  if (seconds < 3600) return print("%d min %02d s", whole / 60, whole % 60);
  return print("%d h %02d min", whole / 3600, whole / 60 % 60);
}

}  // namespace queens::lab
