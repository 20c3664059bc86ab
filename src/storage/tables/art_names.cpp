#include "storage/tables/art_names.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/ids.hpp"
#include "storage/tables/tables.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace meatslicer::storage {
namespace {

struct ArtKey {
    std::string_view table;
    std::string_view key;
    /// A key that comes with this one, from the stock row of the same name, if a row leaves it out.
    std::string_view companion = {};
    /// A key that a stock row may give in place of this one.
    std::string_view alternative = {};
    /// The row that lends ahead of the first of its kind, and to kinds that have no lender.
    std::string_view usual_lender = {};
    bool lent_by_kind = true;
};

// A weapon has both voices, so that a mod can add or remove its drain without losing either.
constexpr auto art_keys = std::to_array<ArtKey>({
    {.table = "enemies", .key = "art", .companion = "art_radius"},
    {.table = "enemies", .key = "voice"},
    {.table = "weapons", .key = "art", .companion = "shot_art", .usual_lender = "ribcage_repeater"},
    {.table = "weapons", .key = "shot_art"},
    {.table = "weapons", .key = "voice", .alternative = "held_voice"},
    {.table = "weapons", .key = "held_voice", .alternative = "voice", .usual_lender = "the_cauterizer"},
    {.table = "bosses", .key = "voice", .lent_by_kind = false},
    {.table = "zones", .key = "voice", .lent_by_kind = false},
});

constexpr double least_art_radius = 1;
constexpr double most_art_radius = 1000;

std::string_view text_of(const Node& row, std::string_view key) {
    const Node* member = row.find(key);
    return member != nullptr ? std::string_view(member->text) : std::string_view();
}

bool is_usable_radius(const Node& radius) {
    return radius.is_number() && radius.real >= least_art_radius && radius.real <= most_art_radius;
}

/// The stock rows that give one key.
class Lenders {
public:
    Lenders(const Node& stock, const ArtKey& art) : art_(art) {
        for (const Node& row : stock.find(art.table)->children) {
            if (const std::string_view name = text_of(row, art.key); !name.empty()) {
                rows_.push_back(&row);
                if (std::ranges::find(names_, name, &Choice::id) == names_.end()) {
                    names_.push_back({name, {}});
                }
            }
        }
    }

    std::span<const Choice> names() const { return names_; }

    /// The stock row that has this name and the key that comes with it, or null.
    const Node* companion_lender(std::string_view name) const {
        const auto found = std::ranges::find_if(rows_, [&](const Node* row) {
            return text_of(*row, art_.key) == name && row->find(art_.companion) != nullptr;
        });
        return found == rows_.end() ? nullptr : *found;
    }

    void lend(Node& row) const {
        Node* name = row.find(art_.key);
        if (const std::optional<int> known = name != nullptr ? find_choice(name->text, names_) : std::nullopt) {
            name->text = names_[*known].id;
            lend_companion(row, companion_lender(name->text));
        } else if (const Node* lender = most_like(row)) {
            if (name != nullptr && !art_.companion.empty()) {
                row.erase(art_.companion); // It went with art that does not exist.
            }
            row.set(art_.key, *lender->find(art_.key));
            // A companion that is a name has lenders of its own: a new gun's shot is not the repeater's.
            if (art_.companion == "art_radius") {
                lend_companion(row, lender->find(art_.companion) != nullptr ? lender
                                                                            : companion_lender(text_of(row, art_.key)));
            }
        }
    }

private:
    void lend_companion(Node& row, const Node* lender) const {
        if (!art_.companion.empty() && lender != nullptr && row.find(art_.companion) == nullptr) {
            row.add(*lender->find(art_.companion));
        }
    }

    const Node* most_like(const Node& row) const {
        const auto likeness = [&](const Node* lender) {
            const std::string_view id = text_of(*lender, "id");
            const bool alike = !art_.lent_by_kind || same_kind(art_.table, *lender, row);
            // A stored row pairs with today's of the same id, but not for a name that was lent to another kind.
            const bool itself = id == text_of(row, "id") && (alike || id == text_of(*lender, art_.key));
            return std::array{itself, alike, id == art_.usual_lender};
        };
        const auto best = std::ranges::max_element(rows_, {}, likeness);
        return best == rows_.end() ? nullptr : *best;
    }

    const ArtKey& art_;
    std::vector<const Node*> rows_;
    std::vector<Choice> names_;
};

void check_name(const Node& tables, const Node& name, const Node& stock, const ArtKey& art) {
    if (name.kind != Node::Kind::text) {
        throw Error(fault_at(tables, name, "expected a name in quotes, found " + describe(name)));
    }
    try {
        choose(art.key, name.text, Lenders(stock, art).names());
    } catch (const Error& unknown) {
        const bool misplaced =
            !art.alternative.empty() && find_choice(name.text, Lenders(stock, {art.table, art.alternative}).names());
        throw Error(fault_at(tables, name,
                             misplaced ? fmt::format("{} is a {}, not a {}", describe(name), art.alternative, art.key)
                                       : unknown.what()));
    }
}

void check_radii(const Node& tables) {
    for (const Node& row : tables.find("enemies")->children) {
        if (const Node* radius = row.find("art_radius"); radius != nullptr && !is_usable_radius(*radius)) {
            throw Error(fault_at(
                tables, *radius,
                fmt::format("expected {} to {}, found {}", least_art_radius, most_art_radius, describe(*radius))));
        }
    }
}

} // namespace

bool names_art(std::string_view table, std::string_view key) {
    return std::ranges::any_of(
        art_keys, [&](const ArtKey& art) { return art.table == table && (art.key == key || art.companion == key); });
}

void require_art(const Node& stock) {
    check_radii(stock);
    for (const ArtKey& art : art_keys) {
        const Lenders lenders(stock, art);
        const bool comes_with_art = std::ranges::any_of(
            art_keys, [&](const ArtKey& other) { return other.table == art.table && other.companion == art.key; });
        for (const Node& row : stock.find(art.table)->children) {
            const std::string_view name = text_of(row, art.key);
            std::string_view missing;
            if (name.empty() && !comes_with_art && text_of(row, art.alternative).empty()) {
                missing = art.key;
            } else if (!art.companion.empty() && lenders.companion_lender(name) == nullptr) {
                missing = art.companion;
            }
            if (!missing.empty()) {
                throw Error(fault_at(stock, row, fmt::format("one of the game's own rows needs {}", quote(missing))));
            }
        }
    }
}

void check_art(const Node& tables, const Node& stock) {
    check_radii(tables);
    for (const ArtKey& art : art_keys) {
        for (const Node& row : tables.find(art.table)->children) {
            if (const Node* name = row.find(art.key)) {
                check_name(tables, *name, stock, art);
            }
        }
    }
}

void lend_art(Node& tables, const Node& stock) {
    for (const ArtKey& art : art_keys) {
        Node* table = tables.find(art.table);
        if (table == nullptr) {
            continue;
        }
        const Lenders lenders(stock, art);
        for (Node& row : table->children) {
            if (row.kind != Node::Kind::object) {
                continue; // The reader will refuse it.
            }
            if (const Node* radius = row.find("art_radius");
                radius != nullptr && art.companion == "art_radius" && !is_usable_radius(*radius)) {
                row.erase("art_radius");
            }
            lenders.lend(row);
        }
    }
}

void drop_replaced_art(std::string_view table, Node& row, const Node& patch) {
    for (const ArtKey& art : art_keys) {
        if (art.table == table && !art.companion.empty() && patch.find(art.key) != nullptr) {
            row.erase(art.companion);
        }
    }
}

} // namespace meatslicer::storage
