#pragma once

#include "storage/json/node.hpp"

namespace meatslicer::storage {

/// A copy of a member, or null. A migration passes on what a damaged file lacks, and leaves the reader to refuse it.
inline Node member(const Node& object, std::string_view name) {
    const Node* found = object.find(name);
    return found != nullptr ? *found : Node();
}

} // namespace meatslicer::storage
