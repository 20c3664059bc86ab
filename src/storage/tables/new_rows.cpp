// A zero for a gun's speed or a nova's radius makes a row that loads and does nothing. So a mod's new row borrows
// such keys, if it leaves them out, from the first stock row that works the same way.
#include "storage/tables/tables.hpp"

#include "meatslicer/storage/ids.hpp"
#include "storage/tables/art_names.hpp"

#include <algorithm>
#include <array>

namespace meatslicer::storage {
namespace {

struct Loan {
    std::string_view table;
    /// The key that says how a row works, and its value when it is left out.
    std::string_view kind_key;
    std::string_view usual_kind;
    std::string_view keys;
    /// Lent as well by a row that is `extra`.
    std::string_view further_keys = {};
};

constexpr auto loans = std::to_array<Loan>({
    {"weapons", "delivery", "shot", "damage, magazine, refill, speed, life, reach, radius, spread"},
    {"actives", "effect", "nova", "text, damage, radius, duration, speed, count, share"},
    {"enemies", "behaviour", "chase",
     "hp, speed, weight, distance, range, wind_up, move, shot_speed, angle, turn_rate, share, heal_share, young",
     "push, second_push, first_delay, interval_spread, elite_move, young_on_death, salvo, second_salvo, marks, beams, "
     "dash, recovery"},
    {"affixes", "kind", "wrap", "text, radius, share, count, angle, turn_rate, interval, time, salvo, marks"},
    {"bosses", "kit", "bone_saw", "hp, speed, interval, kit"},
});

std::string_view kind_of(const Node& row, const Loan& loan) {
    const Node* kind = row.find(loan.kind_key);
    if (kind == nullptr) {
        return loan.usual_kind;
    }
    return kind->children.empty() ? kind->text : kind->children.front().key;
}

/// Whether any key but a row's own id or name holds this id.
bool mentions(const Node& node, std::string_view id) {
    const bool names_it = node.kind == Node::Kind::text && !same_name(node.key, "id") && !same_name(node.key, "name") &&
                          same_name(node.text, id);
    return names_it || std::ranges::any_of(node.children, [id](const Node& child) { return mentions(child, id); });
}

/// Where a zero is what the row means.
bool does_without(const Node& tables, const Node& row, const Loan& loan, std::string_view key) {
    const std::string& id = row.find("id")->text;
    if (key == "magazine") {
        return mentions(*tables.find("rules"), id); // It is the sidearm.
    }
    if (key == "weight") {
        return mentions(*tables.find("enemies"), id) || mentions(*tables.find("bosses"), id); // Another brings it.
    }
    if (key == "speed" && loan.table != "weapons") {
        return row.find("hp") != nullptr && (row.find("weight") != nullptr || row.find("kit") != nullptr); // A turret.
    }
    const std::string_view kind = kind_of(row, loan);
    return same_name(kind, loan.usual_kind) && (key == "spread" || key == "angle" || key == "turn_rate");
}

} // namespace

bool is_borrowed(std::string_view table, std::string_view key) {
    const auto* loan = std::ranges::find(loans, table, &Loan::table);
    return names_art(table, key) ||
           (loan != loans.end() && (lists_name(loan->keys, key) || lists_name(loan->further_keys, key)));
}

bool same_kind(std::string_view table, const Node& first, const Node& second) {
    const auto* loan = std::ranges::find(loans, table, &Loan::table);
    return loan == loans.end() || same_name(kind_of(first, *loan), kind_of(second, *loan));
}

void complete_new_row(const Node& tables, const Node& table, Node& row) {
    const auto* loan = std::ranges::find(loans, table.key, &Loan::table);
    if (loan == loans.end()) {
        return;
    }
    const auto lender = std::ranges::find_if(table.children, [&](const Node& other) {
        const bool is_sidearm = table.key == "weapons" && other.find("magazine") == nullptr;
        return !is_sidearm && same_name(kind_of(other, *loan), kind_of(row, *loan));
    });
    if (lender == table.children.end() || &*lender == &row) {
        return;
    }
    const Node as_written = row;
    for (const Node& member : lender->children) {
        const bool is_lent = lists_name(loan->keys, member.key) ||
                             (lender->find("extra") != nullptr && lists_name(loan->further_keys, member.key));
        if (is_lent && row.find(member.key) == nullptr && !does_without(tables, as_written, *loan, member.key)) {
            row.add(member);
        }
    }
}

} // namespace meatslicer::storage
