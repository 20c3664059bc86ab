#include "storage/reflect/catalogue.hpp"

#include <algorithm>
#include <stdexcept>

namespace meatslicer::storage {

const Field* find_field(const Type& record, std::string_view name) {
    const auto found = std::find_if(record.fields.begin(), record.fields.end(),
                                    [&](const Field& field) { return field.name == name; });
    return found == record.fields.end() ? nullptr : &*found;
}

std::vector<Choice> choices_of(const Type& type) {
    std::vector<Choice> choices;
    choices.reserve(type.fields.size());
    for (const Field& field : type.fields) {
        choices.push_back({field.name, {}});
    }
    return choices;
}

std::string row_kind(const Type& row) {
    return row.name.substr(0, row.name.rfind("_row"));
}

bool is_table(const Type& type) {
    if (type.kind != Type::Kind::list || type.element().kind != Type::Kind::record) {
        return false;
    }
    const Field* id = find_field(type.element(), "id");
    return id != nullptr && id->type->kind == Type::Kind::text;
}

Catalogue::Catalogue(Value tables) {
    for (const Field& field : tables.type.fields) {
        if (!is_table(*field.type)) {
            continue;
        }
        const Type& row = field.type->element();
        const Field& id = *find_field(row, "id");
        const Field* name = find_field(row, "name");
        Table& table = tables_.emplace_back(Table{&row, row_kind(row)});
        const Value list = tables.member(field);
        for (std::int64_t index = 0; index < list.number(); ++index) {
            const Value entry = list.element(index);
            table.rows.push_back({entry.member(id).text(), entry.member(name != nullptr ? *name : id).text()});
        }
    }
}

const Catalogue::Table& Catalogue::table_of(const Type& reference) const {
    const Type* row = &reference.element();
    const auto found =
        std::find_if(tables_.begin(), tables_.end(), [&](const Table& table) { return table.row == row; });
    if (found == tables_.end()) {
        throw std::logic_error("no table holds rows of " + row->name);
    }
    return *found;
}

std::string_view Catalogue::id_of(Value reference) const {
    const std::int64_t row = reference.number();
    return row < 0 ? std::string_view() : table_of(reference.type).rows.at(static_cast<std::size_t>(row)).id;
}

} // namespace meatslicer::storage
