// Divides a text's pairs or chess squares into boards.
#pragma once

#include <functional>
#include <string_view>

#include "kernel/notation/item_boards.hpp"

namespace queens::notation {

// A source goes through the text each time that it is called, so no item is kept. With each item
// it gives the part of the text that names it, and its line.
using ItemVisitor = std::function<void(const Item&, std::string_view written, int line)>;
using ItemSource = std::function<void(const ItemVisitor&)>;

void read_items(Attempt& attempt, Notation notation, const ItemSource& source,
                bool indexed = false);

}  // namespace queens::notation
