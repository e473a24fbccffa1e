// How the kernel refuses bad input. It is built without exceptions, so a refusal is a value.
#pragma once

#include <string>
#include <utility>
#include <variant>

#include "kernel/message.hpp"

namespace queens {

// Names the cause, in English that is fit to show to a user.
struct Error {
  Error(std::string text) : message(std::move(text)) {}
  // For a cause that the page may show.
  Error(Message cause) : message(english(cause)), facts(std::move(cause)) {}

  std::string message;
  Message facts;
};

template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::move(value)) {}
  Result(Error error) : state_(std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() { return std::get<0>(state_); }
  const T& operator*() const { return std::get<0>(state_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, Error> state_;
};

}  // namespace queens
