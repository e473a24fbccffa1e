// All that the reader of positions says.
#pragma once

#include "kernel/message.hpp"

namespace queens::phrases {

// How a text was read.
inline constexpr Phrase<Message, Number> kReadAs{"readAs", "Read as {0}. The board is {1} by {1}."};
inline constexpr Phrase<Message, Number, Number> kReadSkippingLine{
    "readSkippingLine", "Read as {0}. The board is {1} by {1}. Skipped as text: line {2}."};
inline constexpr Phrase<Message, Number, List> kReadSkippingLines{
    "readSkippingLines", "Read as {0}. The board is {1} by {1}. Skipped as text: lines {2}."};
inline constexpr Phrase<Message, Number, List, Number> kReadSkippingMany{
    "readSkippingMany",
    "Read as {0}. The board is {1} by {1}. Skipped as text: lines {2} and {3} more."};

// The ways to read one, for {0} above.
inline constexpr Phrase<> kAsFen{"asFen", "FEN, with the top row first"};
inline constexpr Phrase<> kAsGrid{"asGrid", "a grid"};
inline constexpr Phrase<Message> kAsGridWithQueens{"asGridWithQueens",
                                                   "a grid, with {0} for a queen"};
inline constexpr Phrase<Message> kAsGridWithBlocks{"asGridWithBlocks",
                                                   "a grid, with {0} for a blocked square"};
inline constexpr Phrase<> kTheMark{"theMark", "the mark"};
inline constexpr Phrase<> kAsSquares{"asSquares", "chess squares, with a1 at the bottom left"};
inline constexpr Phrase<Number> kAsColumns{"asColumns", "a column for each row, counted from {0}"};
inline constexpr Phrase<Number> kAsRows{"asRows", "a row for each column, counted from {0}"};
inline constexpr Phrase<Number> kAsRowPairs{"asRowPairs", "row and column pairs, counted from {0}"};
inline constexpr Phrase<Number> kAsColumnPairs{"asColumnPairs",
                                               "column and row pairs, counted from {0}"};
inline constexpr Phrase<Message> kWithoutFirst{"withoutFirst",
                                               "{0}, leaving out the first number of each list"};
inline constexpr Phrase<Message> kWithoutLast{"withoutLast",
                                              "{0}, leaving out the last number of each list"};
inline constexpr Phrase<Message, Message> kInTwoWays{"inTwoWays", "{0}, and as {1}"};

// Doubts.
inline constexpr Phrase<> kMarkInDoubt{"markInDoubt",
                                       "The mark may be a queen or a blocked square."};
inline constexpr Phrase<Text> kSymbolInDoubt{"symbolInDoubt",
                                             "{0} may be a queen or a blocked square."};
inline constexpr Phrase<> kZeroInDoubt{
    "zeroInDoubt",
    "The numbers may be counted from 0, or from 1 with 0 for a row that has no queen."};
inline constexpr Phrase<Number> kNeitherEdge{
    "neitherEdge", "The numbers may be counted from 0 or from 1: they include neither 0 nor {0}."};
inline constexpr Phrase<Number> kBothEdges{
    "bothEdges", "The numbers may be counted from 0 or from 1: they include both 0 and {0}."};
inline constexpr Phrase<Number> kUnlikeTheRest{
    "unlikeTheRest", "Line {0} may be a board or text: it is not written like the other boards."};
inline constexpr Phrase<Number> kOtherLength{
    "otherLength",
    "Line {0} may be a board or text: it stands where a board would, but has another length."};
inline constexpr Phrase<Number> kMayBeRuler{
    "mayBeRuler", "Line {0} may be a board or text: it could number the columns."};
inline constexpr Phrase<Number> kLabelAlone{
    "labelAlone", "Line {0} may be a board or text: it has a board's label, but no list."};

// Why a whole text is refused.
inline constexpr Phrase<> kNoPosition{"noPosition",
                                      "No position was found. Write a list (2 4 1 3), squares (b4 "
                                      "d5), pairs, FEN or a grid of Q and dots."};
inline constexpr Phrase<> kNotUtf8{"notUtf8",
                                   "This is not UTF-8 text. Save it as plain text in UTF-8."};
inline constexpr Phrase<Number> kTextTooLarge{"textTooLarge",
                                              "The text is larger than the limit of {0} MB."};
inline constexpr Phrase<Number> kBoardTooLarge{"boardTooLarge",
                                               "The board is larger than the limit of {0} by {0}."};
inline constexpr Phrase<Number> kPositionTooLarge{
    "positionTooLarge", "With fixed queens or blocked squares, the size must be from 1 to {0}."};
inline constexpr Phrase<> kTooManyBoards{"tooManyBoards",
                                         "The text has more than 3,000,000 boards."};
inline constexpr Phrase<Number> kTooManyTinyBoards{
    "tooManyTinyBoards", "The text has more than 400,000 boards of {0} by {0}."};
inline constexpr Phrase<> kNoSize{"noSize",
                                  "The text does not show the size of the board. Give the size."};
inline constexpr Phrase<> kSeveralSizes{
    "severalSizes", "The text names several sizes. Give it the boards of one size."};
inline constexpr Phrase<Number, Number> kOtherSizeStated{
    "otherSizeStated", "The text says that the board is {0} by {0}, not {1} by {1}."};
inline constexpr Phrase<> kNoQueenInGrid{
    "noQueenInGrid", "No queen was found in the grid. Draw each as one symbol, such as Q."};
inline constexpr Phrase<> kOtherNumbersBeside{"otherNumbersBeside",
                                              "The lists may hold other numbers beside the boards. "
                                              "Give the size, or print the boards alone."};
inline constexpr Phrase<> kListsOrRows{
    "listsOrRows",
    "The lines may be lists or the rows of grids. Print a grid's rows alone, in 0 and 1."};
inline constexpr Phrase<> kShortLists{
    "shortLists",
    "The lists are short, and may be the parts of one. Print each board on one line."};
inline constexpr Phrase<Number, Number> kLowNumbers{
    "lowNumbers",
    "The list has {0 number}, but none is above {1}. If it is one board, give the size."};
inline constexpr Phrase<> kSquaresOrVariables{
    "squaresOrVariables", "The names may be squares or variables. Print each board as a list."};
inline constexpr Phrase<Number, Message> kOnLine{"onLine", "Line {0}: {1}."};

// What is wrong on one line, for {1} above. A faulty board has one of these too.
inline constexpr Phrase<Number> kOverTheLimit{
    "overTheLimit", "the board would be larger than the limit of {0} by {0}"};
inline constexpr Phrase<Number> kOnlyCheckable{
    "onlyCheckable",
    "the board would be larger than the limit of {0} by {0}. A larger one can only be checked"};
inline constexpr Phrase<Number> kFarTooShort{
    "farTooShort", "the boards are far too short for the size of {0} by {0}"};
inline constexpr Phrase<> kNoWholeBoard{
    "noWholeBoard", "this is no whole board, and most of the text's numbers are on none"};
inline constexpr Phrase<> kSecondBoard{
    "secondBoard", "a second board starts here, but only one position can be used"};
inline constexpr Phrase<> kOtherNotation{
    "otherNotation", "this board is not written like the others. Use one notation for all"};
inline constexpr Phrase<Number, Number> kFenHeight{"fenHeight", "the board has {0 row}, not {1}"};
inline constexpr Phrase<Number, Text, Number> kFenWidth{"fenWidth",
                                                        "row {0}, {1}, does not have {2 square}"};
inline constexpr Phrase<Text> kOtherPiece{"otherPiece", "{0} is a chess piece other than a queen"};
inline constexpr Phrase<> kFenSymbols{"fenSymbols",
                                      "FEN is written with Q, #, digits and slashes only"};
inline constexpr Phrase<Number, Number, Number> kGridShape{
    "gridShape", "the grid has {0 row} of {1 square}, and should be {2} by {2}"};
inline constexpr Phrase<Number, Number, Number> kGridRowWidth{
    "gridRowWidth", "row {0} has {1 square}, the others {2}"};
inline constexpr Phrase<> kNeedsEmptySymbol{"needsEmptySymbol",
                                            "empty squares need a symbol, such as a dot"};
inline constexpr Phrase<> kSideBySideOrNot{
    "sideBySideOrNot", "the boards may stand side by side, or one on each line"};
inline constexpr Phrase<> kBoardWithoutRows{"boardWithoutRows",
                                            "one of the boards is [], with no rows"};
inline constexpr Phrase<> kZeroOrOne{"zeroOrOne", "the queen may be 0 or 1. Print 1 for a queen"};
inline constexpr Phrase<Text> kUnknownSymbol{"unknownSymbol",
                                             "{0} is not a queen, an empty square or #"};
inline constexpr Phrase<Text> kNotANumber{"notANumber",
                                          "{0} is not the number of a row or a column"};
inline constexpr Phrase<Text> kNotASquare{"notASquare", "{0} is not a square such as b4"};
inline constexpr Phrase<Number> kNotAPair{"notAPair",
                                          "a row and a column were expected, not {0 number}"};
inline constexpr Phrase<> kNotOneList{"notOneList", "the numbers are not written as one list"};
inline constexpr Phrase<Text, Number> kOffTheBoard{"offTheBoard",
                                                   "{0} is off the board, which is {1} by {1}"};
inline constexpr Phrase<Text> kNamedTwice{"namedTwice", "{0} is named twice"};
inline constexpr Phrase<Number, Number> kListTooLong{
    "listTooLong", "the list has {0 number}, too many for a board of {1} by {1}"};
inline constexpr Phrase<Number, Number> kEntryTooLarge{
    "entryTooLarge",
    "{0} is too large for a list of {1 number}. If these are the first rows, give the size"};

}  // namespace queens::phrases
