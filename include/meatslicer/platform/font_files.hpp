#pragma once

#include <compare>
#include <filesystem>
#include <memory>
#include <optional>

namespace meatslicer::platform {

/// One letter of one font, as it is to be drawn.
struct Glyph {
    int font = 0;
    char32_t letter = 0;
    /// The font's size in canvas pixels.
    int size = 0;
    /// The percentage of its natural width.
    int width = 100;
    /// The rim around the letter, in place of the letter.
    bool edge = false;

    friend auto operator<=>(const Glyph&, const Glyph&) = default;
};

/// In shares of the font's size.
struct LetterMetrics {
    double advance = 0;
    double height = 0;
};

struct GlyphPicture;

/// The open fonts. It needs no window.
class FontFiles {
public:
    FontFiles();
    ~FontFiles();

    /// The font's number. Throws std::runtime_error naming the file and the cause.
    int open(const std::filesystem::path& file);
    /// None if the font lacks the letter.
    std::optional<LetterMetrics> measure(int font, char32_t letter) const;
    /// At `resolution` real pixels to a canvas pixel.
    GlyphPicture paint(const Glyph& glyph, double resolution) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace meatslicer::platform
