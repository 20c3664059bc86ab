#pragma once

#include "meatslicer/core/containers.hpp"
#include "meatslicer/core/fields.hpp"
#include "meatslicer/platform/painter.hpp"
#include "meatslicer/view/ui/palette.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace meatslicer::view {

/// small, body, strong: Inter at 11, 13 and bold 13. label, heading, title, banner: Bebas Neue, capitals only, at 19,
/// 27, 44 and 88. receipt: Courier Prime at 13, every letter 8 wide.
MEATSLICER_ENUM(Face, small, body, strong, label, heading, title, banner, receipt)

enum class Align { left, centre, right };

struct TextStyle {
    Face face = Face::body;
    platform::Color color = palette::bone;
    Align align = Align::left;
    /// A dark edge, for text over the arena or a picture.
    bool outlined = false;
};

/// Measures and draws UTF-8 text. A letter that a face lacks is borrowed from Noto Sans, or else from a mod's font.
class Fonts {
public:
    explicit Fonts(const platform::Sprites& sprites);

    double width(std::string_view text, Face face) const;
    /// The first letter that no font has.
    std::optional<char32_t> first_missing(std::string_view text, Face face = Face::body) const;
    /// The first such letter that has been drawn.
    std::optional<char32_t> drawn_missing() const { return drawn_missing_; }
    double line_height(Face face) const;
    double capital_height(Face face) const;

    /// Breaks at spaces and newlines, and inside a word only when that word is wider than `width`. A figure stays
    /// with the word after it.
    std::vector<std::string_view> wrap(std::string_view text, Face face, double width) const;
    /// As much as fits, ending in an ellipsis when something was cut.
    std::string shortened(std::string_view text, Face face, double width) const;

    /// One line. `at.x` is its left end, middle or right end, and `at.y` is halfway up its capitals.
    void draw(platform::Painter& painter, std::string_view text, core::Vec2 at, const TextStyle& style = {}) const;

private:
    struct Letter {
        platform::Glyph glyph;
        /// In whole pixels, and as the font has it.
        double advance = 0;
        double exact_advance = 0;
        bool is_missing = false;
    };

    /// How many of a face's fonts are ours.
    static constexpr std::size_t own_fonts = 3;

    struct Typeface {
        /// In the order that they are asked for a letter.
        std::vector<int> fonts;
        mutable std::unordered_map<char32_t, Letter> letters;
        double capital_height = 0;
    };

    std::optional<Letter> look_up(char32_t code, Face face) const;
    const Letter& letter(char32_t code, Face face) const;
    /// How many bytes from the start of `text` fit.
    std::size_t fitting_bytes(std::string_view text, Face face, double width) const;

    const platform::FontFiles& files_;
    core::EnumMap<Face, Typeface> faces_;
    mutable std::optional<char32_t> drawn_missing_;
};

} // namespace meatslicer::view
