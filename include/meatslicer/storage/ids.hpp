#pragma once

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

/// "Dead Man's Clock" becomes "dead_mans_clock".
std::string to_id(std::string_view typed);

/// The index of the choice that was meant, in any letter case and with spaces or underscores. Throws Error, such as
/// `unknown item "ember jra"; did you mean "ember_jar"?`, where `kind` is "item".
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

} // namespace meatslicer::storage
