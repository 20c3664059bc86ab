#pragma once

#include "meatslicer/storage/ids.hpp"
#include "storage/json/node.hpp"
#include "storage/reflect/type.hpp"

namespace meatslicer::storage {

/// Objects merge key by key; anything else is replaced whole.
void merge(Node& base, const Node& patch, const Type& type);
/// The same for a row of `table`, where new art also puts aside what went with the old.
void merge_row(std::string_view table, Node& base, const Node& patch, const Type& type);

/// The id of each row, pointing into the table.
std::vector<Choice> rows_of(const Node& table);

} // namespace meatslicer::storage
