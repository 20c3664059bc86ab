#pragma once

#include "storage/json/node.hpp"
#include "storage/reflect/catalogue.hpp"

#include <string>
#include <vector>

namespace meatslicer::storage {

struct ReadOptions {
    /// Null leaves references unread, for the pass that finds the ids.
    const Catalogue* catalogue = nullptr;
    /// For files that another release may have written. In what people write, an unknown key is a slip.
    bool skip_unknown_keys = false;
    /// If given, faults go here and reading goes on: a bad value keeps its default, or the nearest in range.
    std::vector<std::string>* faults = nullptr;
};

/// Fills `value` from the node, checking every type, range, name and id. What the node leaves out stays as it is.
/// Throws Error.
void read_value(const Node& root, Value value, const ReadOptions& options);

Node to_node(Value value, const Catalogue& catalogue = {});

/// The range of a number, given the one that its field lists or inherits.
Range range_of(const Type& number, const std::optional<Range>& listed);

/// Whether a record is all numbers, as a point is, so that `[x, y]` may stand for it.
bool is_tuple(const Type& type);

/// Whether a list holds pairs of a row and a count, so that `{"ember_jar": 2}` may stand for it.
bool is_tally(const Type& type);

} // namespace meatslicer::storage
