#pragma once

#include "storage/json/node.hpp"
#include "storage/reflect/catalogue.hpp"

#include <optional>
#include <string>
#include <string_view>

// The compact form of snapshots and inputs: values in field order, with the names stated once, in a layout. A reader
// needs only the layout that was stored with the bytes, so it does not matter how the structs have changed since.
namespace meatslicer::storage {

Node layout_of(const Type& type);

std::string pack(Value value, const Catalogue& catalogue);

/// The same tree that `to_node` gave for the value. Throws Error, naming `source`.
Node unpack(std::string_view bytes, const Node& layout, const std::string& source);

struct Difference {
    std::string field;
    std::string recorded;
    std::string played;
};

/// The first place where the trees disagree. A member that only one of them has does not count.
std::optional<Difference> first_difference(const Node& recorded, const Node& played);

} // namespace meatslicer::storage
