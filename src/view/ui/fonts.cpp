#include "meatslicer/view/ui/fonts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace meatslicer::view {
namespace {

using core::Vec2;

constexpr std::array<double, core::enum_count<Face>()> line_heights{14, 17, 17, 20, 28, 44, 84, 16};
constexpr char32_t unknown_letter = U'?';
constexpr char32_t no_break_space = 0xa0;
constexpr std::string_view ellipsis = "…";

bool has_only_capitals(Face face) {
    return face >= Face::label && face <= Face::banner;
}

char32_t capital_of(char32_t letter) {
    const bool lower = (letter >= U'a' && letter <= U'z') || (letter >= U'à' && letter <= U'þ' && letter != U'÷');
    return lower ? letter - (U'a' - U'A') : letter;
}

/// At 1x a glyph must land on whole pixels to stay sharp.
Vec2 snapped(Vec2 point, double resolution) {
    return {std::round(point.x * resolution) / resolution, std::round(point.y * resolution) / resolution};
}

} // namespace

char32_t take_letter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xc2 || lead > 0xf4) {
        return unknown_letter;
    }
    const int following = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    char32_t letter = lead & (0x3f >> following);
    for (int index = 0; index < following; ++index) {
        if (text.empty() || (text.front() & 0xc0) != 0x80) {
            return unknown_letter;
        }
        letter = letter << 6 | (text.front() & 0x3f);
        text.remove_prefix(1);
    }
    return letter;
}

Fonts::Fonts(const platform::Sprites& sprites) {
    for (std::size_t index = 0; index < faces_.size(); ++index) {
        Typeface& typeface = faces_[index];
        const std::string_view face = core::name_of(static_cast<Face>(index));
        const std::string prefix = fmt::format("type/{}/", face);
        for (const std::string& name : sprites.names_starting(prefix)) {
            unsigned code = 0;
            std::from_chars(name.data() + prefix.size(), name.data() + name.size(), code, 16);
            Glyph& glyph = code < typeface.latin.size() ? typeface.latin[code] : typeface.symbols[code];
            glyph.fill = sprites.get(name);
            glyph.edge = sprites.find(fmt::format("type/{}_edge/{:x}", face, code)).value_or(platform::Sprite{});
            glyph.advance = sprites.advance(glyph.fill);
        }
        typeface.latin[no_break_space] = typeface.latin[U' '];
        typeface.capital_height = -sprites.bounds(sprites.get(prefix + "48")).top;
    }
}

const Fonts::Glyph& Fonts::glyph(char32_t letter, Face face) const {
    const Typeface& typeface = faces_[static_cast<std::size_t>(face)];
    const char32_t wanted = has_only_capitals(face) ? capital_of(letter) : letter;
    if (wanted < typeface.latin.size() && typeface.latin[wanted].fill) {
        return typeface.latin[wanted];
    }
    const auto found = typeface.symbols.find(wanted);
    return found != typeface.symbols.end() ? found->second : typeface.latin[unknown_letter];
}

double Fonts::width(std::string_view text, Face face) const {
    double total = 0;
    while (!text.empty()) {
        total += glyph(take_letter(text), face).advance;
    }
    return total;
}

bool Fonts::can_draw(std::string_view text, Face face) const {
    while (!text.empty()) {
        const char32_t letter = take_letter(text);
        if (letter != unknown_letter && &glyph(letter, face) == &glyph(unknown_letter, face)) {
            return false;
        }
    }
    return true;
}

double Fonts::line_height(Face face) const {
    return line_heights[static_cast<std::size_t>(face)];
}

double Fonts::capital_height(Face face) const {
    return faces_[static_cast<std::size_t>(face)].capital_height;
}

std::size_t Fonts::fitting_bytes(std::string_view text, Face face, double width) const {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t before = text.size() - rest.size();
        width -= glyph(take_letter(rest), face).advance;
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
            const std::size_t space = paragraph.rfind(' ', length);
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
    const double before = style.align == Align::left     ? 0
                          : style.align == Align::centre ? width(text, style.face) / 2
                                                         : width(text, style.face);
    const Vec2 start = snapped({at.x - before, at.y + capital_height(style.face) / 2}, painter.resolution());
    const auto stamp = [&](platform::Sprite Glyph::*layer, Vec2 pen, platform::Color color) {
        for (std::string_view rest = text; !rest.empty();) {
            const char32_t letter = take_letter(rest);
            const Glyph& shape = glyph(letter, style.face);
            if (letter != U' ') {
                painter.sprite(shape.*layer, pen, {.tint = color});
            }
            pen.x += shape.advance;
        }
    };
    if (style.outlined) {
        const platform::Color dark = palette::night.faded(style.color.alpha / 255.0);
        if (glyph(U'H', style.face).edge) {
            stamp(&Glyph::edge, start, dark);
        } else {
            // The large faces have no baked edge, and cast a shadow instead.
            const double drop = std::ceil(capital_height(style.face) / 16);
            stamp(&Glyph::fill, start + Vec2{drop, drop}, dark);
        }
    }
    stamp(&Glyph::fill, start, style.color);
}

} // namespace meatslicer::view
