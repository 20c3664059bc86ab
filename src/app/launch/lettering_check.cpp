#include "lettering_check.hpp"

#include <fmt/format.h>
#include <utility>

namespace meatslicer::app {

void LetteringCheck::check_tables(const sim::Content& content) {
    core::for_each_field(content, [this](std::string_view table, const auto& rows) {
        if constexpr (requires { rows.front().text; }) {
            for (const auto& row : rows) {
                std::string words = row.text;
                if constexpr (requires { row.name; }) {
                    words.insert(0, row.name);
                }
                if (const std::optional<char32_t> letter = fonts_.first_missing(words)) {
                    report(*letter, fmt::format("of \"{}\" in a mod's {}.json", row.id, table));
                }
            }
        }
    });
}

void LetteringCheck::check_drawn() {
    if (const std::optional<char32_t> letter = fonts_.drawn_missing(); letter && !has_reported_) {
        report(*letter, "on this screen");
    }
}

void LetteringCheck::report(char32_t letter, const std::string& place) {
    if (!std::exchange(has_reported_, true)) {
        user_.notify(fmt::format("No font has the letter U+{:04X} {}, so that glyph is missing. A mod can bring a font "
                                 "for it, in its fonts folder.",
                                 static_cast<unsigned>(letter), place));
    }
}

} // namespace meatslicer::app
