#pragma once

#include "storage/json/node.hpp"
#include "storage/reflect/type.hpp"

#include <cstddef>
#include <vector>

// A row with `"extends": "id"` starts as a copy of that row. The key is gone before the tables are read.
namespace meatslicer::storage {

/// A row and the one that it extends, by their places in the table.
struct Extension {
    std::size_t row = 0;
    std::size_t parent = 0;
    /// Whether the row has another delivery, effect, behaviour or kit than its parent.
    bool changes_kind = false;
};

/// Makes the row a copy of its parent, with its own keys merged over that.
void inherit(Node& table, const Extension& extension, const Type& row_type);

/// Throws Error at a key such as "extend". The reader cannot suggest the right one, since no struct has it.
void check_extends_spelling(const Node& root, const Node& row, const Type& row_type);

/// Resolves the `extends` keys that one file has put in a table. Throws Error.
class Extender {
public:
    Extender(const Node& tables, Node& table, const Type& row_type)
        : tables_(tables), table_(table), row_type_(row_type) {}

    /// Extends a row now, before later rows change its parent, unless that parent is still to come.
    void extend_if_ready(std::size_t row);
    /// Extends every row that is left. Returns all that were extended, each after its parent.
    std::vector<Extension> extend_all();

private:
    /// Null if the row extends nothing, or is done.
    const Node* extends_key(std::size_t row) const;
    std::size_t parent_of(std::size_t row) const;
    void extend(std::size_t row, std::size_t parent);

    const Node& tables_;
    Node& table_;
    const Type& row_type_;
    std::vector<Extension> done_;
    std::size_t bytes_copied_ = 0;
};

} // namespace meatslicer::storage
