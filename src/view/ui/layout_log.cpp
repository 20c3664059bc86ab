#include "meatslicer/view/ui/layout_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace meatslicer::view {
namespace {

using core::Rect;

/// Glyphs are placed to the nearest pixel.
constexpr double slack = 0.51;

bool encloses(const Rect& outer, const Rect& inner) {
    const Rect roomy = outer.inset(-slack);
    return roomy.contains({inner.left, inner.top}) && roomy.contains({inner.right, inner.bottom});
}

bool is_icon(std::string_view sprite) {
    return std::ranges::any_of(std::array{"item/", "perk/", "active/", "weapon/", "pickup/"},
                               [sprite](const char* kind) { return sprite.starts_with(kind); });
}

} // namespace

std::vector<std::string> LayoutLog::faults() const {
    const Rect canvas{0, 0, core::canvas_size.x, core::canvas_size.y};
    std::vector<std::string> found;
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        if (!encloses(text->box, text->extent) || !encloses(canvas, text->extent)) {
            found.push_back(fmt::format("\"{}\" overflows its box", text->text));
        }
        if (!text->legible) {
            found.push_back(fmt::format("\"{}\" has a letter with no glyph", text->text));
        }
        for (const Picture& picture : pictures) {
            if (is_icon(picture.sprite) && text->extent.inset(1 + slack).overlaps(picture.extent)) {
                found.push_back(fmt::format("\"{}\" lies on {}", text->text, picture.sprite));
            }
        }
        for (auto other = texts.begin(); other != text; ++other) {
            if (text->extent.inset(slack).overlaps(other->extent)) {
                found.push_back(fmt::format("\"{}\" overlaps \"{}\"", text->text, other->text));
            }
        }
    }
    for (auto widget = widgets.begin(); widget != widgets.end(); ++widget) {
        for (auto other = widgets.begin(); other != widget; ++other) {
            if (widget->id == other->id || widget->box.inset(slack).overlaps(other->box)) {
                found.push_back(fmt::format("control \"{}\" clashes with \"{}\"", widget->id, other->id));
            }
        }
    }
    return found;
}

bool LayoutLog::shows(std::string_view words) const {
    return std::any_of(texts.begin(), texts.end(),
                       [words](const Text& text) { return text.text.find(words) != std::string::npos; });
}

} // namespace meatslicer::view
