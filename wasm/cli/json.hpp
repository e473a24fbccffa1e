// What --json prints: one flat object on one line.
#pragma once

#include <string>

#include "kernel/ledger/ledger.hpp"

namespace queens {

// Keys and texts are the command's own words, never a user's, and need no escapes.
class Json {
 public:
  template <typename Number>
  Json& number(const char* key, Number value) {
    return raw(key, std::to_string(value));
  }
  Json& text(const char* key, const std::string& value) { return raw(key, '"' + value + '"'); }
  // As a string, since most readers of JSON round numbers above 2^53.
  Json& count(const char* key, Count value) { return text(key, std::to_string(value)); }
  Json& flag(const char* key, bool value) { return raw(key, value ? "true" : "false"); }
  Json& raw(const char* key, const std::string& value);
  Json& append(const Json& other);

  std::string line() const { return "{" + fields_.substr(1) + "}\n"; }

 private:
  std::string fields_;  // Each with a comma before it.
};

// What is counted.
Json json_of(const Plan& plan, Shard shard);
Json json_of(const Position& position);

// That, how far it has got, and the total if there is one.
Json json_of(const Ledger& ledger);

}  // namespace queens
