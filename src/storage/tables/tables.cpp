#include "storage/tables/tables.hpp"

#include "meatslicer/core/text.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/reflect/convert.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <map>
#include <utility>

namespace meatslicer::storage {
namespace {

constexpr std::size_t most_rows = 2'000;
constexpr std::size_t longest_id = 64;
constexpr std::string_view id_letters = "abcdefghijklmnopqrstuvwxyz0123456789_";
constexpr std::size_t longest_name = 64;
constexpr std::size_t longest_text = 600;

/// Names and flavour go on one line of a panel or a page.
void check_words(const Node& root, const Node& row) {
    for (const auto& [key, longest] : {std::pair("name", longest_name), std::pair("text", longest_text)}) {
        const Node* words = row.find(key);
        if (words != nullptr && words->text != core::printable(words->text)) {
            throw Error(fault_at(root, *words, "holds a line break or another control character"));
        }
        if (words != nullptr && words->text.size() > longest) {
            throw Error(fault_at(root, *words, fmt::format("longer than the limit of {} bytes", longest)));
        }
    }
    if (const Node* name = row.find("name"); name != nullptr && name->kind == Node::Kind::text && name->text.empty()) {
        throw Error(fault_at(root, *name, "is empty"));
    }
}

void check_rows(const Node& root, const Node& table) {
    check_row_count(root, table);
    std::map<std::string_view, int> lines;
    for (const Node& row : table.children) {
        check_words(root, row);
        const Node* id = row.find("id");
        if (id == nullptr) {
            throw Error(fault_at(root, row, "a row needs an \"id\""));
        }
        if (id->text.empty() || id->text != to_id(id->text) ||
            id->text.find_first_not_of(id_letters) != std::string::npos || id->text.size() > longest_id) {
            throw Error(fault_at(
                root, *id, fmt::format("an id is up to {} of a-z, 0-9 and _, found {}", longest_id, describe(*id))));
        }
        if (const auto [earlier, fresh] = lines.emplace(id->text, id->line); !fresh) {
            throw Error(fault_at(root, *id, fmt::format("{} is already on line {}", describe(*id), earlier->second)));
        }
    }
}

/// Takes "weapons" or "[3]" or ".interval" off the front of `path`, if the node has such a child.
const Node* descend(const Node& node, std::string_view& path) {
    const std::string_view step = path.substr(0, path.find_first_of(".[", 1));
    const Node* child = node.find(step.substr(step.starts_with('.') ? 1 : 0));
    if (std::size_t index = 0; step.starts_with('[') && node.kind == Node::Kind::list) {
        std::from_chars(step.data() + 1, step.data() + step.size(), index);
        child = index < node.children.size() ? &node.children[index] : nullptr;
    }
    if (child != nullptr) {
        path.remove_prefix(step.size());
    }
    return child;
}

} // namespace

void check_row_count(const Node& root, const Node& table) {
    if (table.children.size() > most_rows) {
        throw Error(fault_at(
            root, table.children[most_rows],
            fmt::format("this row takes {} past the limit of {} rows, the game's own included", table.key, most_rows)));
    }
}

void reject(const Node& root, const sim::Fault& fault) {
    const Node* nearest = &root;
    std::string_view rest = fault.path;
    while (const Node* child = rest.empty() ? nullptr : descend(*nearest, rest)) {
        nearest = child;
    }
    rest.remove_prefix(rest.starts_with('.') ? 1 : 0);
    const std::string cause = rest.empty() ? fault.cause : fmt::format("{}: {}", rest, fault.cause);
    throw Error(fault_at(root, *nearest, core::printable(cause)));
}

sim::Content read_tables(const Node& tables, bool skip_unknown_keys) {
    // Rows name each other, so one pass finds the ids and a second follows the references.
    sim::Content named;
    read_value(tables, value_of(named), {.skip_unknown_keys = skip_unknown_keys});
    for (const Field& field : type_of<sim::Content>().fields) {
        if (const Node* table = tables.find(field.name); table != nullptr && is_table(*field.type)) {
            check_rows(tables, *table);
        }
    }
    const Catalogue catalogue(value_of(named));
    sim::Content content;
    read_value(tables, value_of(content), {.catalogue = &catalogue, .skip_unknown_keys = skip_unknown_keys});
    if (const std::optional<sim::Fault> fault = sim::find_fault(content)) {
        reject(tables, *fault);
    }
    return content;
}

} // namespace meatslicer::storage
