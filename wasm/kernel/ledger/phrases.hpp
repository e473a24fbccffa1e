// What the ledger says of shards, result files and merges.
#pragma once

#include "kernel/message.hpp"

namespace queens::phrases {

// Why a shard is refused.
inline constexpr Phrase<> kShardForm{"shardForm",
                                     "A shard is written I/K, such as 3/12 for part 3 of 12."};
inline constexpr Phrase<> kBackwardRange{"backwardRange",
                                         "A range of parts goes upwards, as 1-5/40 does."};
inline constexpr Phrase<Number> kTooManyParts{"tooManyParts", "A count has from 1 to {0} parts."};
inline constexpr Phrase<Number, Number> kNoSuchPart{
    "noSuchPart", "There is no part {0}: parts are numbered from 1 to {1}."};

// Why a file is refused.
inline constexpr Phrase<Text, Message> kInFile{"inFile", "{0}: {1}"};
inline constexpr Phrase<> kEmptyFile{"emptyFile", "It is empty."};
inline constexpr Phrase<> kTextModeTransfer{
    "textModeTransfer",
    "It was damaged by a transfer in text mode. Copy it again as a binary file."};
inline constexpr Phrase<> kNotResultFile{"notResultFile",
                                         "It is not a Peaceful Queens result file."};
inline constexpr Phrase<Number> kCutOff{"cutOff", "It is cut off after {0} bytes."};
inline constexpr Phrase<> kBadChecksum{"badChecksum",
                                       "It is damaged: its checksum does not match."};
inline constexpr Phrase<> kUnfitContents{"unfitContents",
                                         "It is damaged: what it holds does not fit its plan."};
inline constexpr Phrase<Number> kNewerFormat{
    "newerFormat", "It has format version {0}, which needs a newer Peaceful Queens."};
inline constexpr Phrase<Text> kNewerPlan{
    "newerPlan",
    "Its units are numbered by the plan \"{0}\", which needs a newer Peaceful Queens."};

// Why two files do not merge. A subtotal is text, as it may be too large for script's numbers.
inline constexpr Phrase<Text, Text, Number, Text, Text> kDisputedBlock{
    "disputedBlock",
    "{0} and {1} disagree on block {2}: {3} against {4}. `queens verify` tells which is wrong."};
inline constexpr Phrase<Text, Text> kOverlappingTables{
    "overlappingTables",
    "{0} and {1} share only some of their work, which a table cannot count once. Leave one out."};
inline constexpr Phrase<Text, Text> kDisputedRows{
    "disputedRows", "{0} and {1} disagree on the table's rows. Count them again."};
inline constexpr Phrase<Text, Text> kDisputedRowsOfParts{
    "disputedRowsOfParts",
    "{0} and {1}, each with its fellow parts, disagree on the table's rows. Count them again."};

// Why a total cannot be right.
inline constexpr Phrase<Text> kOtherPublished{"otherPublished", "The published total is {0}."};
inline constexpr Phrase<Number> kNoMultiple{"noMultiple",
                                            "The total of this size must be a multiple of {0}."};

// What a merge lacks.
inline constexpr Phrase<Number, Number> kMissingUnits{"missingUnits", "Missing: {0} of {1} units."};
inline constexpr Phrase<Message> kMissingParts{"missingParts", "Missing: {0}."};
inline constexpr Phrase<Message> kUnfinishedParts{"unfinishedParts", "Unfinished: {0}."};
inline constexpr Phrase<Message, Message> kMissingAndUnfinished{"missingAndUnfinished",
                                                                "Missing: {0}. Unfinished: {1}."};
inline constexpr Phrase<Number, Number> kOnePart{"onePart", "part {0} of {1}"};
inline constexpr Phrase<List, Number> kSomeParts{"someParts", "parts {0} of {1}"};
inline constexpr Phrase<List, Number, Number> kManyParts{"manyParts",
                                                         "parts {0} and {1} more of {2}"};
inline constexpr Phrase<Number, Number> kStretchOfParts{"stretchOfParts", "{0}-{1}"};

}  // namespace queens::phrases
