// The kernel's messages as script values. web/runtime/message.ts describes them.
#pragma once

#include <emscripten/val.h>

#include "kernel/result.hpp"

namespace queens {

// Script's Message, or undefined. message_value.cpp registers its type.
EMSCRIPTEN_DECLARE_VAL_TYPE(MaybeMessage);

#define QUEENS_MESSAGE_TYPE "{ kind: string, values: unknown[], english: string }"
#define QUEENS_REFUSAL_TYPE "{ refusal: " QUEENS_MESSAGE_TYPE " }"

// Undefined for an empty one.
MaybeMessage write_message(const Message& message);
MaybeMessage write_message(const Error& error);

// What a function returns in place of its result.
emscripten::val refusal(const Error& error);

}  // namespace queens
