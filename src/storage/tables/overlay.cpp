#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/json.hpp"
#include "storage/reflect/convert.hpp"
#include "storage/tables/tables.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

/// A fault in a changed value should be reported in the mod's file.
void take_place_of(Node& base, const Node& patch) {
    base.file = patch.file;
    base.line = patch.line;
    base.index = patch.index;
}

/// Objects merge key by key; anything else is replaced whole.
void merge(Node& base, const Node& patch, const Type& type) {
    if (patch.kind == Node::Kind::object && base.kind == Node::Kind::list && is_tuple(type)) {
        base.kind = Node::Kind::object;
        for (Node& member : base.children) {
            member.key = type.fields.at(member.index).name;
        }
    }
    if (patch.kind != Node::Kind::object || base.kind != Node::Kind::object) {
        const std::string key = base.key;
        base = patch;
        base.key = key;
        return;
    }
    take_place_of(base, patch);
    const Type& record = type.kind == Type::Kind::optional ? type.element() : type;
    if (record.kind == Type::Kind::variant && !patch.children.empty() && !base.find(patch.children.front().key)) {
        base.children.clear();
    }
    for (const Node& member : patch.children) {
        Node* old = base.find(member.key);
        const Field* field = old != nullptr ? find_field(record, old->key) : nullptr;
        if (field != nullptr) {
            merge(*old, member, *field->type);
        } else {
            base.set(member.key, member);
        }
    }
}

std::vector<Choice> rows_of(const Node& table) {
    std::vector<Choice> rows;
    for (const Node& row : table.children) {
        rows.push_back({row.find("id")->text, {}});
    }
    return rows;
}

/// The row of `table` that a mod's row changes, or a new one.
Node& row_for(Node& table, const Node& row, const Node& root, const Type& row_type) {
    const Node* id = row.find("id");
    if (id == nullptr || id->kind != Node::Kind::text) {
        throw Error(fault_at(root, row, "a row is an object with an \"id\" in quotes"));
    }
    const Node* name = row.find("name");
    const std::string plain = to_id(id->text);
    const auto known = std::ranges::find_if(
        table.children, [&](const Node& other) { return same_name(other.find("id")->text, plain); });
    if (known != table.children.end()) {
        const std::string& known_id = known->find("id")->text;
        const Node* known_name = known->find("name");
        if (known_id != plain && name != nullptr && known_name != nullptr && name->text != known_name->text) {
            throw Error(fault_at(
                root, *id,
                fmt::format("{0} is too like {1}: write {1} to change that row, or choose another id for a new one",
                            quote(id->text), quote(known_id))));
        }
        return *known;
    }
    // Without a name it is more likely a slip in an old id than a new row.
    if (find_field(row_type, "name") != nullptr && name == nullptr) {
        try {
            return table.children[choose("id", id->text, rows_of(table))];
        } catch (const Error& unknown) {
            throw Error(fault_at(root, *id, fmt::format("{} (a new row needs a \"name\")", unknown.what())));
        }
    }
    Node& added = table.add(Node::object());
    added.add("id", *id).text = plain;
    return added;
}

void merge_rows(const Node& tables, Node& table, const Node& root, const Type& row_type) {
    const Node& patch = root.children.front();
    if (patch.kind != Node::Kind::list) {
        throw Error(fault_at(root, patch, "expected a list of rows, found " + describe(patch)));
    }
    std::map<std::string, int> lines;
    for (const Node& row : patch.children) {
        Node& base = row_for(table, row, root, row_type);
        const std::string id = base.find("id")->text;
        if (const auto [earlier, fresh] = lines.emplace(id, row.line); !fresh) {
            throw Error(fault_at(root, row, fmt::format("{} is already on line {}", quote(id), earlier->second)));
        }
        merge(base, row, row_type);
        base.find("id")->text = id;
        check_row_count(tables, table);
    }
}

const Field& table_named(const fs::path& file) {
    const std::vector<Field>& fields = type_of<sim::Content>().fields;
    try {
        return fields[choose("table", shown(file.stem()), choices_of(type_of<sim::Content>()))];
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", shown(file), error.what()));
    }
}

} // namespace

void lay_tables_over(Node& tables, std::span<const fs::path> files) {
    std::map<Node*, std::size_t> rows_before;
    for (const fs::path& file : files) {
        const Field& field = table_named(file);
        Node root = Node::object();
        const Node& patch = root.add(field.name, read_json(file));
        Node& table = *tables.find(field.name);
        if (is_table(*field.type)) {
            rows_before.emplace(&table, table.children.size());
            merge_rows(tables, table, root, field.type->element());
        } else {
            merge(table, patch, *field.type);
        }
    }
    // Only now is it known which of the new rows the mod's other files name.
    for (const auto& [table, first_new] : rows_before) {
        for (Node& row : std::span(table->children).subspan(first_new)) {
            complete_new_row(tables, *table, row);
        }
    }
}

} // namespace meatslicer::storage
