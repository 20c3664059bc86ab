#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/json.hpp"
#include "storage/reflect/convert.hpp"
#include "storage/tables/extends.hpp"
#include "storage/tables/merge.hpp"
#include "storage/tables/tables.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <iterator>
#include <map>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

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
    if (find_field(row_type, "name") != nullptr && name == nullptr && row.find("extends") == nullptr) {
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

/// Returns the rows that extend another, each after its parent.
std::vector<Extension> merge_rows(const Node& tables, Node& table, const Node& root, const Type& row_type) {
    const Node& patch = root.children.front();
    if (patch.kind != Node::Kind::list) {
        throw Error(fault_at(root, patch, "expected a list of rows, found " + describe(patch)));
    }
    std::map<std::string, int> lines;
    Extender extender(tables, table, row_type);
    for (const Node& row : patch.children) {
        check_extends_spelling(root, row, row_type);
        const std::size_t rows_before = table.children.size();
        Node& base = row_for(table, row, root, row_type);
        const std::string id = base.find("id")->text;
        if (const auto [earlier, fresh] = lines.emplace(id, row.line); !fresh) {
            throw Error(fault_at(root, row, fmt::format("{} is already on line {}", quote(id), earlier->second)));
        }
        const Node* extends = row.find("extends");
        if (extends != nullptr && table.children.size() == rows_before) {
            throw Error(fault_at(root, *extends,
                                 fmt::format("{} already exists, and only a new row can extend another", quote(id))));
        }
        merge_row(table.key, base, row, row_type);
        base.find("id")->text = id;
        check_row_count(tables, table);
        if (extends != nullptr) {
            extender.extend_if_ready(rows_before);
        }
    }
    return extender.extend_all();
}

/// What one mod has added to one table.
struct Additions {
    const Type* row_type = nullptr;
    std::size_t first_row = 0;
    std::vector<Extension> extensions;
};

void complete_new_rows(const Node& tables, Node& table, const Additions& added) {
    for (std::size_t row = added.first_row; row < table.children.size(); ++row) {
        if (std::ranges::find(added.extensions, row, &Extension::row) == added.extensions.end()) {
            complete_new_row(tables, table, table.children[row]);
        }
    }
    for (const Extension& extension : added.extensions) {
        if (extension.parent >= added.first_row) {
            inherit(table, extension, *added.row_type); // Again, for what the parent has just borrowed.
        }
        // A copy keeps its parent's zeros, unless it works in another way and so needs other figures.
        if (extension.changes_kind) {
            complete_new_row(tables, table, table.children[extension.row]);
        }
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
    std::map<Node*, Additions> additions;
    for (const fs::path& file : files) {
        const Field& field = table_named(file);
        Node root = Node::object();
        const Node& patch = root.add(field.name, read_json(file));
        Node& table = *tables.find(field.name);
        if (is_table(*field.type)) {
            const Type& row_type = field.type->element();
            Additions& added = additions.emplace(&table, Additions{&row_type, table.children.size(), {}}).first->second;
            std::ranges::copy(merge_rows(tables, table, root, row_type), std::back_inserter(added.extensions));
        } else {
            merge(table, patch, *field.type);
        }
    }
    // Only now is it known which of the new rows the mod's other files name.
    for (const auto& [table, added] : additions) {
        complete_new_rows(tables, *table, added);
    }
}

} // namespace meatslicer::storage
