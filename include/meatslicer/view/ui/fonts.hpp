#pragma once

#include "meatslicer/core/fields.hpp"
#include "meatslicer/platform/painter.hpp"
#include "meatslicer/view/ui/palette.hpp"

#include <array>
#include <map>
#include <string>
#include <string_view>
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

/// Measures and draws UTF-8 from the baked glyphs. A letter that no face has, or a broken byte, is drawn as "?".
class Fonts {
public:
    explicit Fonts(const platform::Sprites& sprites);

    double width(std::string_view text, Face face) const;
    /// Whether the face has every letter.
    bool can_draw(std::string_view text, Face face) const;
    double line_height(Face face) const;
    double capital_height(Face face) const;

    /// Breaks at spaces and newlines, and inside a word only when that word is wider than `width`.
    std::vector<std::string_view> wrap(std::string_view text, Face face, double width) const;
    /// As much as fits, ending in an ellipsis when something was cut.
    std::string shortened(std::string_view text, Face face, double width) const;

    /// One line. `at.x` is its left end, middle or right end, and `at.y` is halfway up its capitals.
    void draw(platform::Painter& painter, std::string_view text, core::Vec2 at, const TextStyle& style = {}) const;

private:
    struct Glyph {
        platform::Sprite fill;
        platform::Sprite edge;
        double advance = 0;
    };
    struct Typeface {
        std::array<Glyph, 256> latin;
        std::map<char32_t, Glyph> symbols;
        double capital_height = 0;
    };

    const Glyph& glyph(char32_t letter, Face face) const;
    /// How many bytes from the start of `text` fit.
    std::size_t fitting_bytes(std::string_view text, Face face, double width) const;

    std::array<Typeface, core::enum_count<Face>()> faces_;
};

/// Removes the first letter from UTF-8 text, which must not be empty, and returns it.
char32_t take_letter(std::string_view& text);

} // namespace meatslicer::view
