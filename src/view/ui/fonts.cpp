#include "meatslicer/view/ui/fonts.hpp"

#include "meatslicer/core/text.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using core::take_letter;
using core::Vec2;

struct Design {
    std::string_view file;
    int size = 0;
    double line_height = 0;
    double tracking = 0;
    bool only_capitals = false;
    /// The large faces cast a shadow instead.
    bool has_edge = false;
    /// The percentage of their width that borrowed letters keep, to sit well beside the face's own.
    int borrowed_width = 100;
};

constexpr std::string_view inter = "Inter-Medium.otf";
constexpr std::string_view inter_bold = "Inter-Bold.otf";
constexpr std::string_view bebas = "BebasNeue-Bold.otf";
/// It has every Latin, Greek and Cyrillic letter.
constexpr std::string_view noto = "NotoSans-Bold.ttf";
constexpr int condensed = 66;

constexpr core::EnumMap<Face, Design> designs{{{
    {inter, 11, 14, 0.1, false, true},
    {inter, 13, 17, 0, false, true},
    {inter_bold, 13, 17, 0, false, true},
    {bebas, 19, 20, 0.6, true, true, condensed},
    {bebas, 27, 28, 0.8, true, false, condensed},
    {bebas, 44, 44, 1, true, false, condensed},
    {bebas, 88, 84, 2, true, false, condensed},
    {"CourierPrime-Bold.otf", 13, 16},
}}};

constexpr std::string_view ellipsis = "…";

/// The last space up to `limit`. One that parts a figure from what it counts is used only when there is no other.
std::size_t last_break(std::string_view text, std::size_t limit) {
    constexpr std::string_view figure_endings = "0123456789%";
    const std::size_t last = text.rfind(' ', limit);
    for (std::size_t space = last; space != std::string_view::npos && space > 0; space = text.rfind(' ', space - 1)) {
        if (figure_endings.find(text[space - 1]) == std::string_view::npos) {
            return space;
        }
    }
    return last;
}

/// At 1x a glyph must land on whole pixels to stay sharp.
Vec2 snapped(Vec2 point, double resolution) {
    return {std::round(point.x * resolution) / resolution, std::round(point.y * resolution) / resolution};
}

} // namespace

Fonts::Fonts(const platform::Sprites& sprites) : files_(sprites.fonts()) {
    for (const Face face : core::all_of<Face>()) {
        const Design& design = designs[face];
        Typeface& typeface = faces_[face];
        // Of our own fonts only Inter has the arrows.
        typeface.fonts = {sprites.font(design.file), sprites.font(noto), sprites.font(inter_bold)};
        typeface.fonts.insert(typeface.fonts.end(), sprites.added_fonts().begin(), sprites.added_fonts().end());
        const double height = files_.measure(typeface.fonts.front(), U'H').value_or(platform::LetterMetrics{}).height;
        typeface.capital_height = std::round(height * design.size);
    }
}

std::optional<Fonts::Letter> Fonts::look_up(char32_t code, Face face) const {
    const Design& design = designs[face];
    const std::vector<int>& fonts = faces_[face].fonts;
    const char32_t shown = core::is_control(code) ? U' ' : design.only_capitals ? core::capital_of(code) : code;
    for (const char32_t wanted : {shown, code}) {
        for (std::size_t place = 0; place < fonts.size(); ++place) {
            if (const std::optional<platform::LetterMetrics> metrics = files_.measure(fonts[place], wanted)) {
                const bool is_added = place >= own_fonts;
                const int width = place == 0 || is_added ? 100 : design.borrowed_width;
                const double tracking = metrics->advance > 0 ? design.tracking : 0;
                const double advance = metrics->advance * design.size * width / 100 + tracking;
                return Letter{{fonts[place], wanted, design.size, width}, std::round(advance), advance};
            }
        }
    }
    return std::nullopt;
}

const Fonts::Letter& Fonts::letter(char32_t code, Face face) const {
    const auto [place, is_new] = faces_[face].letters.try_emplace(code);
    if (is_new) {
        const std::optional<Letter> found = look_up(code, face);
        place->second = found ? *found : look_up(core::broken_letter, face).value_or(Letter{});
        place->second.is_missing = !found;
    }
    return place->second;
}

double Fonts::width(std::string_view text, Face face) const {
    double total = 0;
    while (!text.empty()) {
        total += letter(take_letter(text), face).advance;
    }
    return total;
}

std::optional<char32_t> Fonts::first_missing(std::string_view text, Face face) const {
    while (!text.empty()) {
        if (const char32_t code = take_letter(text); letter(code, face).is_missing) {
            return code;
        }
    }
    return std::nullopt;
}

double Fonts::line_height(Face face) const {
    return designs[face].line_height;
}

double Fonts::capital_height(Face face) const {
    return faces_[face].capital_height;
}

std::size_t Fonts::fitting_bytes(std::string_view text, Face face, double width) const {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t before = text.size() - rest.size();
        width -= letter(take_letter(rest), face).advance;
        if (width < 0) {
            return before;
        }
    }
    return text.size();
}

std::vector<std::string_view> Fonts::wrap(std::string_view text, Face face, double width) const {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        std::size_t length = fitting_bytes(paragraph, face, width);
        if (length < paragraph.size()) {
            const std::size_t space = last_break(paragraph, length);
            std::string_view after_first = paragraph;
            take_letter(after_first);
            length = space != std::string_view::npos ? space : std::max(length, paragraph.size() - after_first.size());
        }
        lines.push_back(text.substr(0, length));
        text.remove_prefix(length);
        if (text.starts_with(' ') || text.starts_with('\n')) {
            text.remove_prefix(1);
        }
    }
    return lines;
}

std::string Fonts::shortened(std::string_view text, Face face, double width) const {
    if (fitting_bytes(text, face, width) == text.size()) {
        return std::string(text);
    }
    const std::size_t kept = fitting_bytes(text, face, width - this->width(ellipsis, face));
    return fmt::format("{}{}", text.substr(0, kept), ellipsis);
}

void Fonts::draw(platform::Painter& painter, std::string_view text, Vec2 at, const TextStyle& style) const {
    double total = 0;
    double exact_total = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t code = take_letter(rest);
        const Letter& shape = letter(code, style.face);
        total += shape.advance;
        exact_total += shape.exact_advance;
        drawn_missing_ = shape.is_missing ? drawn_missing_.value_or(code) : drawn_missing_;
    }
    // Both tiers share the layout of whole pixels. HD has finer ones, and spreads the letters evenly over that width.
    const bool is_fine = painter.resolution() > 1 && exact_total > 0;
    const double before = style.align == Align::left ? 0 : style.align == Align::centre ? total / 2 : total;
    const Vec2 start = snapped({at.x - before, at.y + capital_height(style.face) / 2}, painter.resolution());
    const auto stamp = [&](bool edge, Vec2 pen, platform::Color color) {
        for (std::string_view rest = text; !rest.empty();) {
            const Letter& shape = letter(take_letter(rest), style.face);
            platform::Glyph glyph = shape.glyph;
            glyph.edge = edge;
            painter.glyph(glyph, pen, color);
            pen.x += is_fine ? shape.exact_advance * total / exact_total : shape.advance;
        }
    };
    if (style.outlined) {
        const bool has_edge = designs[style.face].has_edge;
        const double drop = has_edge ? 0 : std::ceil(capital_height(style.face) / 16);
        stamp(has_edge, start + Vec2{drop, drop}, palette::night.faded(style.color.alpha / 255.0));
    }
    stamp(false, start, style.color);
}

} // namespace meatslicer::view
