#include "kernel/notation/symbols.hpp"

#include <array>
#include <charconv>
#include <cstddef>
#include <optional>

#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

struct Lookalikes {
  std::string_view plain;
  std::string_view fancy;
};

// In a grid, o is the darker of two kinds of square.
constexpr std::array<Lookalikes, 15> kLookalikes{{
    {"Q", "♛♕👑👸"},
    {".", "·•∙⋅・□▢◻☐⬜░○◦🟨⚪"},
    {"o", "■▪◼⬛▒▓█🟫"},
    {"*", "●★"},
    {"x", "×✕✖✗✘❌"},
    {"-", "‐‑‒–—−─━═"},
    {"->", "→⇒"},
    {"|", "│┃║"},
    {"+", "┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╭╮╯╰"},
    {"\"", "“”„‘’‚«»"},
    {",", "、،"},
    {"...", "…"},
    {" ", "\u00A0\u2002\u2003\u2007\u2009\u202F\u3000"},
    {"\n", "\u0085\u2028\u2029"},
    {"", "\uFEFF\u200B\u200C\u200D\u2060\u00AD\uFE0E\uFE0F\xE2\x80\x8E\xE2\x80\x8F"},
}};

// A character beyond ASCII, in its plain form if it has one.
std::string plain_form(std::string_view character) {
  if (character.size() == 1) return std::string(character);
  for (const std::string_view zero : {"٠", "۰", "०"}) {  // Arabic, Persian and Devanagari digits.
    const int digit = character.back() - zero.back();
    if (character.starts_with(zero.substr(0, zero.size() - 1)) && digit >= 0 && digit <= 9) {
      return {static_cast<char>('0' + digit)};
    }
  }
  if (character.size() == 3 && character >= "！" &&
      character <= "～") {  // Full-width forms of ASCII.
    return {static_cast<char>(' ' + (character[1] & 1) * 64 + (character[2] & 63))};
  }
  for (const auto& [plain, fancy] : kLookalikes) {
    if (fancy.find(character) != std::string_view::npos) return std::string(plain);
  }
  return std::string(character);
}

// Takes "3.0" or "1.2e+01" off the front and returns its digits, if it is a whole number.
std::string take_decimal(std::string_view& text) {
  std::string_view rest = text.substr(0, 64);
  const std::size_t window = rest.size();
  const std::string_view whole = take_while(rest, is_digit);
  if (!starts_with_any(rest, ".eE")) return {};
  std::string digits(whole);
  std::size_t point = digits.size();
  if (rest.size() > 1 && rest[0] == '.' && is_digit(rest[1])) {
    rest.remove_prefix(1);
    digits += take_while(rest, is_digit);
  }
  const bool exponent =
      rest.size() > 3 && is_one_of(rest.substr(0, 3), {"e+0"}) && is_digit(rest[3]);
  if (!exponent && digits.size() == point) return {};
  if (exponent) {
    point += rest[3] - '0';
    rest.remove_prefix(4);
  }
  const bool ends = rest.empty() || !(is_letter_or_digit(rest.front()) || rest.front() == '.');
  if (!ends || digits.find_first_not_of('0', point) != std::string::npos) return {};
  digits.resize(point, '0');
  text.remove_prefix(window - rest.size());
  return digits;
}

// Takes a web address off the front, and returns the position that it holds, if any: the value of
// `fen` or `position`, or the end of the path.
std::optional<std::string> take_address(std::string_view& text) {
  std::string_view rest = text.substr(0, 4096);
  const auto host =
      take_while(rest, [](char c) { return is_letter_or_digit(c) || among(".-", c); });
  const bool named = has(host, '.') && is_letter(host.back()) && !has_any(host, "Q");
  if (!rest.starts_with("://") && !(named && rest.starts_with('/'))) return std::nullopt;
  std::string_view path = take_while(rest, [](char c) { return c > ' ' && c != '"'; });
  text.remove_prefix(host.size() + path.size());
  std::string plain;
  for (; !path.empty(); path.remove_prefix(1)) {
    unsigned char code = path.front() == '+' ? ' ' : path.front();
    if (code == '%' && path.size() > 2) {
      std::from_chars(&path[1], &path[2] + 1, code, 16);
      path.remove_prefix(2);
    }
    plain += code < ' ' ? ' ' : static_cast<char>(code);
  }
  for (const std::string_view key : {"fen=", "position="}) {
    const std::size_t at = plain.find(key);
    if (at == std::string::npos) continue;
    return plain.substr(at + key.size(), plain.find('&', at) - at - key.size());
  }
  plain.resize(std::min(plain.size(), plain.find_first_of("_ ?")));
  plain.erase(0, plain.find('/', plain.find_last_not_of("0123456789/QqKkRrBbNnPp") + 1));
  return has_any(plain, "Qq") || std::ranges::count(plain, '/') > 3 ? plain : "";
}

// Takes NumPy's "np.int64(3)" off the front, and returns the 3.
std::string_view take_wrapped_number(std::string_view& text) {
  if (!text.starts_with("np.")) return {};
  std::string_view rest = text.substr(3);
  take_while(rest, is_letter_or_digit);
  if (!rest.starts_with('(')) return {};
  rest.remove_prefix(1);
  const auto number = take_while(rest, [](char c) { return is_digit(c) || among("-.", c); });
  if (number.empty() || !rest.starts_with(')')) return {};
  text = rest.substr(1);
  return number;
}

bool ends_in_separator(const std::string& text) {
  return text.empty() || among(" \t\n,;|([{\"-", text.back());
}

}  // namespace

std::string with_plain_symbols(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const char c = text.front();
    if (static_cast<unsigned char>(c) >= 0x80) {
      plain += plain_form(take_character(text));
      continue;
    }
    if (const std::string_view number = c == 'n' ? take_wrapped_number(text) : "";
        !number.empty()) {
      plain += number;
      continue;
    }
    if (is_letter(c) && (plain.empty() || among(" \t\n\"(<", plain.back()))) {
      if (const auto position = take_address(text)) {
        plain += *position;
        continue;
      }
    }
    if (is_digit(c) && ends_in_separator(plain)) {
      const std::string whole = take_decimal(text);
      plain += whole;
      if (!whole.empty()) continue;
    }
    text.remove_prefix(1);
    if (c == '\x1b' && text.starts_with('[')) {
      take_while(text, [](char code) { return !is_letter(code) && code != '\n'; });
      if (text.starts_with('m')) text.remove_prefix(1);
    } else if (c == '\r') {
      take_while(text, [](char next) { return next == '\r'; });
      if (!text.starts_with('\n')) plain += '\n';
    } else if (c == '\'' || c == '`') {
      plain += '"';
    } else {
      plain += c < ' ' && c != '\n' && c != '\t' ? ' ' : c;
    }
  }
  return plain;
}

}  // namespace queens::notation
