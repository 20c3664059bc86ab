#pragma once

#include "meatslicer/storage/ids.hpp"
#include "storage/reflect/type.hpp"

#include <string>
#include <vector>

namespace meatslicer::storage {

/// The ids of every table, which turn references into text and back. It points into the tables that it was made from.
class Catalogue {
public:
    struct Table {
        const Type* row = nullptr;
        std::string kind;
        std::vector<Choice> rows;
    };

    Catalogue() = default;
    /// Takes each member of the record that is a list of rows with an `id`.
    explicit Catalogue(Value tables);

    const Table& table_of(const Type& reference) const;
    /// Empty if it names nothing.
    std::string_view id_of(Value reference) const;

private:
    std::vector<Table> tables_;
};

/// The member of a record with this exact name, or null.
const Field* find_field(const Type& record, std::string_view name);

/// The names of its fields.
std::vector<Choice> choices_of(const Type& type);

/// What one row of a table is called: "item".
std::string row_kind(const Type& row);

/// Whether this is a list of rows that have an `id`.
bool is_table(const Type& type);

} // namespace meatslicer::storage
