#pragma once

#include "meatslicer/core/fields.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::storage {

/// One thing that a person may name, by its id or by its display name.
struct Choice {
    std::string_view id;
    std::string_view name;
};

/// "Dead Man's Clock" becomes "dead_mans_clock". Letters of other scripts stay, in lower case.
std::string to_id(std::string_view typed);

/// The index of the choice that was meant, in any letter case and with spaces or underscores.
std::optional<int> find_choice(std::string_view typed, std::span<const Choice> choices);
/// The choice that a slip of the hand would explain, or null.
const Choice* near_miss(std::string_view typed, std::span<const Choice> choices);
/// As `find_choice`, but throws Error: `unknown item "ember jra"; did you mean "ember_jar"?`, where `kind` is "item".
int choose(std::string_view kind, std::string_view typed, std::span<const Choice> choices);

/// The same, among rows that have an `id` and a `name`.
template <class Rows>
int choose_row(std::string_view kind, std::string_view typed, const Rows& rows) {
    std::vector<Choice> choices;
    for (const auto& row : rows) {
        choices.push_back({row.id, row.name});
    }
    return choose(kind, typed, choices);
}

/// The same, among a list such as `enum_names` gives: "easy, normal, hard".
int choose_name(std::string_view kind, std::string_view typed, std::string_view names);

/// Whether a list such as "a, b, c" holds exactly this name.
constexpr bool lists_name(std::string_view names, std::string_view name) {
    while (!names.empty()) {
        if (core::take_name(names) == name) {
            return true;
        }
    }
    return false;
}

inline constexpr std::size_t longest_seed = 200;
/// Why this cannot be a seed. The rule lets through only what can be shown, copied and typed again.
std::optional<std::string> seed_fault(std::string_view seed);

} // namespace meatslicer::storage
