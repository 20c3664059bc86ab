#include "storage/tables/merge.hpp"

#include "storage/reflect/convert.hpp"
#include "storage/tables/art_names.hpp"

#include <algorithm>

namespace meatslicer::storage {
namespace {

/// A fault in a changed value should be reported in the mod's file.
void take_place_of(Node& base, const Node& patch) {
    base.file = patch.file;
    base.line = patch.line;
    base.index = patch.index;
}

const Field* field_for(const Type& record, const Node& member) {
    const auto found =
        std::ranges::find_if(record.fields, [&](const Field& field) { return same_name(field.name, member.key); });
    return found == record.fields.end() ? nullptr : &*found;
}

} // namespace

void merge(Node& base, const Node& patch, const Type& type) {
    if (patch.kind == Node::Kind::object && base.kind == Node::Kind::list && is_tuple(type) &&
        base.children.size() == type.fields.size()) {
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
        const Field* field = old != nullptr ? field_for(record, *old) : nullptr;
        if (field != nullptr) {
            merge(*old, member, *field->type);
        } else {
            base.set(member.key, member);
        }
    }
}

void merge_row(std::string_view table, Node& base, const Node& patch, const Type& type) {
    drop_replaced_art(table, base, patch);
    // A mod that changes a boss's kit means it for every mode.
    if (table == "bosses" && patch.find("kit") != nullptr) {
        base.erase("revised_kit");
    }
    merge(base, patch, type);
}

std::vector<Choice> rows_of(const Node& table) {
    std::vector<Choice> rows;
    for (const Node& row : table.children) {
        const Node* id = row.find("id");
        rows.push_back({id != nullptr ? std::string_view(id->text) : std::string_view(), {}});
    }
    return rows;
}

} // namespace meatslicer::storage
