#include "storage/tables/extends.hpp"

#include "meatslicer/storage/error.hpp"
#include "storage/reflect/catalogue.hpp"
#include "storage/tables/merge.hpp"
#include "storage/tables/tables.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace meatslicer::storage {
namespace {

/// Without a limit, a small file could fill the memory with copies of one large row.
constexpr std::size_t most_mebibytes_copied = 64;

/// Roughly, but the same on every system.
std::size_t bytes_in(const Node& node) {
    constexpr std::size_t bytes_per_value = 128;
    std::size_t bytes = bytes_per_value + node.key.size() + node.text.size();
    for (const Node& child : node.children) {
        bytes += bytes_in(child);
    }
    return bytes;
}

} // namespace

void inherit(Node& table, const Extension& extension, const Type& row_type) {
    Node copy = table.children[extension.parent];
    // A row with no id must still be refused for that.
    copy.erase("id");
    merge_row(table.key, copy, table.children[extension.row], row_type);
    copy.erase("extends");
    table.children[extension.row] = std::move(copy);
}

void check_extends_spelling(const Node& root, const Node& row, const Type& row_type) {
    std::vector<Choice> keys = choices_of(row_type);
    keys.push_back({"extends", {}});
    for (const Node& member : row.children) {
        if (!find_choice(member.key, keys) && near_miss(member.key, keys) == &keys.back()) {
            throw Error(
                fault_at(root, member, fmt::format("unknown key {}; did you mean \"extends\"?", quote(member.key))));
        }
    }
}

void Extender::extend_if_ready(std::size_t row) {
    const std::optional<int> parent = find_choice(extends_key(row)->text, rows_of(table_));
    if (parent && extends_key(*parent) == nullptr) {
        extend(row, *parent);
    }
}

std::vector<Extension> Extender::extend_all() {
    for (std::size_t first = 0; first < table_.children.size(); ++first) {
        std::vector<std::size_t> chain{first};
        while (const Node* key = extends_key(chain.back())) {
            const std::size_t parent = parent_of(chain.back());
            if (parent == chain.back()) {
                throw Error(fault_at(tables_, *key, "a row cannot extend itself"));
            }
            if (std::ranges::find(chain, parent) != chain.end()) {
                throw Error(
                    fault_at(tables_, *key,
                             fmt::format("{} leads back to this row, and rows cannot extend each other in a circle",
                                         describe(*key))));
            }
            chain.push_back(parent);
        }
        for (std::size_t link = chain.size() - 1; link > 0; --link) {
            extend(chain[link - 1], chain[link]);
        }
    }
    return done_;
}

const Node* Extender::extends_key(std::size_t row) const {
    const Node* key = table_.children[row].find("extends");
    if (key != nullptr && key->kind != Node::Kind::text) {
        throw Error(fault_at(tables_, *key, "expected the id of a row in quotes, found " + describe(*key)));
    }
    return key;
}

std::size_t Extender::parent_of(std::size_t row) const {
    const Node& key = *extends_key(row);
    std::vector<Choice> rows = rows_of(table_);
    if (const std::optional<int> parent = find_choice(key.text, rows)) {
        return *parent;
    }
    // A new row's id is often close to its parent's, but it is never the one that was meant.
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
    try {
        return choose(row_kind(row_type_), key.text, rows); // Only for its message, since nothing matches.
    } catch (const Error& unknown) {
        throw Error(fault_at(tables_, key, unknown.what()));
    }
}

void Extender::extend(std::size_t row, std::size_t parent) {
    bytes_copied_ += bytes_in(table_.children[parent]);
    if (bytes_copied_ > most_mebibytes_copied << 20U) {
        throw Error(
            fault_at(tables_, *extends_key(row),
                     fmt::format("this file's rows copy more than the limit of {} MiB", most_mebibytes_copied)));
    }
    Extension& extension = done_.emplace_back(Extension{.row = row, .parent = parent});
    inherit(table_, extension, row_type_);
    extension.changes_kind = !same_kind(table_.key, table_.children[row], table_.children[parent]);
}

} // namespace meatslicer::storage
