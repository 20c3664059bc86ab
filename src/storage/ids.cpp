#include "meatslicer/storage/ids.hpp"

#include "meatslicer/core/fields.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/node.hpp"
#include "storage/json/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>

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

const Choice* near_miss(const std::string& typed, std::span<const Choice> choices) {
    const Choice* nearest = nullptr;
    std::size_t least = typed.size() / 3 + 2;
    for (const Choice& choice : choices) {
        const std::string_view id = choice.id.substr(0, longest_guess);
        const bool part_of_it = typed.size() >= 4 && id.find(typed) != std::string_view::npos;
        const std::size_t distance = std::min(edit_distance(typed, id), part_of_it ? 2 : longest_guess);
        if (distance < least && distance < typed.size()) {
            least = distance;
            nearest = &choice;
        }
    }
    return nearest;
}

std::string hint(std::string_view typed, std::span<const Choice> choices) {
    if (const Choice* meant = near_miss(to_id(typed.substr(0, longest_guess)), choices)) {
        return fmt::format("; did you mean {}?", quote(meant->id));
    }
    std::string listed;
    if (choices.size() <= most_listed) {
        for (const Choice& choice : choices) {
            listed += (listed.empty() ? "; choose from " : ", ") + printable(choice.id.substr(0, longest_guess));
        }
    }
    return listed;
}

} // namespace

std::string to_id(std::string_view typed) {
    std::string id;
    bool gap = false;
    for (const char letter : typed) {
        const char lower = lower_case(letter);
        if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9')) {
            id += gap && !id.empty() ? "_" : "";
            id += lower;
            gap = false;
        } else if (letter == ' ' || letter == '_' || letter == '-') {
            gap = true;
        }
    }
    return id;
}

int choose(std::string_view kind, std::string_view typed, std::span<const Choice> choices) {
    auto found = std::find_if(choices.begin(), choices.end(), [&](const Choice& choice) { return choice.id == typed; });
    if (found == choices.end()) {
        const std::string id = to_id(typed);
        found = std::find_if(choices.begin(), choices.end(), [&](const Choice& choice) {
            return !id.empty() && (same_name(choice.id, id) || same_name(to_id(choice.name), id));
        });
    }
    if (found == choices.end()) {
        throw Error(fmt::format("unknown {} {}{}", kind, quote(typed), hint(typed, choices)));
    }
    return static_cast<int>(found - choices.begin());
}

int choose_name(std::string_view kind, std::string_view typed, std::string_view names) {
    std::vector<Choice> choices;
    while (!names.empty()) {
        choices.push_back({core::take_name(names), {}});
    }
    return choose(kind, typed, choices);
}

} // namespace meatslicer::storage
