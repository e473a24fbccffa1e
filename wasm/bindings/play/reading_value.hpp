// How a text was read, as a script value.
#pragma once

#include <emscripten/val.h>

#include <cstddef>

#include "bindings/message_value.hpp"
#include "bindings/values.hpp"
#include "kernel/notation/reading.hpp"

namespace queens::script {

EMSCRIPTEN_DECLARE_VAL_TYPE(Options);
EMSCRIPTEN_DECLARE_VAL_TYPE(Questions);

// A browser has less memory to give than a machine has.
constexpr std::size_t kMaxScriptTextBytes = 32'000'000;

ReadOptions options_from(const Options& options);
Questions questions_of(const Reading& reading);

}  // namespace queens::script
