#include "meatslicer/storage/ids.hpp"

#include "meatslicer/core/fields.hpp"
#include "meatslicer/core/text.hpp"
#include "meatslicer/storage/error.hpp"
#include "storage/json/node.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>
#include <utility>

namespace meatslicer::storage {
namespace {

constexpr std::size_t longest_guess = 64;
constexpr std::size_t most_listed = 12;

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> above = row;
    for (std::size_t down = 1; down <= from.size(); ++down) {
        const std::vector<std::size_t> two_above = std::move(above);
        above = row;
        row[0] = down;
        for (std::size_t across = 1; across <= to.size(); ++across) {
            const std::size_t change = from[down - 1] == to[across - 1] ? 0 : 1;
            row[across] = std::min({above[across] + 1, row[across - 1] + 1, above[across - 1] + change});
            if (down > 1 && across > 1 && from[down - 1] == to[across - 2] && from[down - 2] == to[across - 1]) {
                row[across] = std::min(row[across], two_above[across - 2] + 1);
            }
        }
    }
    return row.back();
}

std::string hint(std::string_view typed, std::span<const Choice> choices) {
    if (const Choice* meant = near_miss(typed, choices)) {
        return fmt::format("; did you mean {}?", quote(meant->id));
    }
    std::string listed;
    if (choices.size() <= most_listed) {
        for (const Choice& choice : choices) {
            listed += (listed.empty() ? "; choose from " : ", ") + core::printable(choice.id.substr(0, longest_guess));
        }
    }
    return listed;
}

} // namespace

std::string to_id(std::string_view typed) {
    std::string id;
    bool gap = false;
    const std::string plain = core::folded(typed);
    for (std::string_view rest = plain; !rest.empty();) {
        const char32_t letter = core::take_letter(rest);
        const bool of_another_script = letter > U'~' && letter != U'’';
        if ((letter >= U'a' && letter <= U'z') || (letter >= U'0' && letter <= U'9') || of_another_script) {
            id += std::exchange(gap, false) && !id.empty() ? "_" : "";
            id += core::to_utf8(letter);
        } else if (letter == U' ' || letter == U'_' || letter == U'-') {
            gap = true;
        }
    }
    return id;
}

std::optional<int> find_choice(std::string_view typed, std::span<const Choice> choices) {
    auto found = std::ranges::find(choices, typed, &Choice::id);
    const std::string id = found == choices.end() ? to_id(typed) : "";
    // The closest kind of match wins, so that one row's name never hides another's id.
    const auto look = [&](auto matches) {
        found = found == choices.end() && !id.empty() ? std::ranges::find_if(choices, matches) : found;
    };
    look([&](const Choice& choice) { return choice.id == id; });
    look([&](const Choice& choice) { return same_name(choice.id, id); });
    look([&](const Choice& choice) { return same_name(to_id(choice.name), id); });
    return found == choices.end() ? std::nullopt : std::optional(static_cast<int>(found - choices.begin()));
}

const Choice* near_miss(std::string_view typed, std::span<const Choice> choices) {
    const std::string wanted = to_id(core::clipped(typed, longest_guess));
    const Choice* nearest = nullptr;
    std::size_t least = wanted.size() / 3 + 2;
    for (const Choice& choice : choices) {
        const std::string_view id = choice.id.substr(0, longest_guess);
        const bool part_of_it = wanted.size() >= 4 && id.find(wanted) != std::string_view::npos;
        const std::size_t distance = std::min(edit_distance(wanted, id), part_of_it ? 2 : longest_guess);
        if (distance < least && distance < wanted.size()) {
            least = distance;
            nearest = &choice;
        }
    }
    return nearest;
}

int choose(std::string_view kind, std::string_view typed, std::span<const Choice> choices) {
    if (const std::optional<int> found = find_choice(typed, choices)) {
        return *found;
    }
    throw Error(fmt::format("unknown {} {}{}", kind, quote(typed), hint(typed, choices)));
}

std::optional<std::string> seed_fault(std::string_view seed) {
    if (seed.empty() || seed.size() > longest_seed) {
        return fmt::format("a seed is from 1 to {} bytes of text", longest_seed);
    }
    if (seed != core::printable(seed)) {
        return "a seed is UTF-8 text, with no tab, line break or other control character";
    }
    if (seed.starts_with(' ') || seed.ends_with(' ')) {
        return "a seed does not begin or end with a space";
    }
    return std::nullopt;
}

int choose_name(std::string_view kind, std::string_view typed, std::string_view names) {
    std::vector<Choice> choices;
    while (!names.empty()) {
        choices.push_back({core::take_name(names), {}});
    }
    return choose(kind, typed, choices);
}

} // namespace meatslicer::storage
