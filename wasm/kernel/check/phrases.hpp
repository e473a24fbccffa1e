// Why a given position cannot be used.
#pragma once

#include "kernel/message.hpp"

namespace queens::phrases {

// The first value is what is in doubt.
inline constexpr Phrase<Message> kGivenInDoubt{
    "givenInDoubt", "{0} Write it as FEN, as squares, or as a grid of Q, # and dots."};

// The values are two squares.
inline constexpr Phrase<Text, Text> kGivenShareRow{
    "givenShareRow", "No answer could pass, as {0} and {1} share a row."};
inline constexpr Phrase<Text, Text> kGivenShareColumn{
    "givenShareColumn", "No answer could pass, as {0} and {1} share a column."};
inline constexpr Phrase<Text, Text> kGivenShareDiagonal{
    "givenShareDiagonal", "No answer could pass, as {0} and {1} share a diagonal."};

}  // namespace queens::phrases
