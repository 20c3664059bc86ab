// The newest items, down the left wall on either side of its door.
#include "meatslicer/view/ui/card.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/hud/parts.hpp"

#include <fmt/format.h>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using Items = std::span<const sim::OwnedItem>;

constexpr std::size_t columns = 2;
constexpr std::size_t most_shown = 24;
constexpr double icon_size = 22;
constexpr double margin = 2;

/// The first tier goes without saying.
std::string numeral_of(const sim::OwnedItem& owned) {
    return owned.tier > 1 ? numeral(owned.tier) : "";
}

Items row_at(Items items, std::size_t first) {
    return items.subspan(first, std::min(columns, items.size() - first));
}

double height_of(Items row) {
    const bool numbered = std::ranges::any_of(row, [](const auto& owned) { return !numeral_of(owned).empty(); });
    return icon_size + (numbered ? count_height : 1);
}

/// How many of the first fit in that height.
std::size_t fitting(Items items, double height) {
    std::size_t count = 0;
    for (height -= 2 * margin; count < items.size(); count += row_at(items, count).size()) {
        height -= height_of(row_at(items, count));
        if (height < 0) {
            break;
        }
    }
    return count;
}

void draw_stretch(const HudFrame& frame, Panel panel, Rect box, Items items, std::size_t left_out) {
    if (items.empty()) {
        return;
    }
    box.bottom = box.top + 2 * margin + (left_out > 0 ? count_height - margin : 0);
    for (std::size_t first = 0; first < items.size(); first += columns) {
        box.bottom += height_of(row_at(items, first));
    }
    const auto placed = frame.place(panel, box);
    frame.back({box.left - 4, box.top, box.right, box.bottom + (left_out > 0 ? margin : 0)});
    Rect rest = padded(box, 1, margin);
    for (std::size_t first = 0; first < items.size(); first += columns) {
        Rect row = cut_top(rest, height_of(row_at(items, first)));
        for (const sim::OwnedItem& owned : row_at(items, first)) {
            const sim::ItemRow& item = frame.content[owned.item];
            draw_slot(frame.ui,
                      Rect::sized(cut_left(row, icon_size).left, row.top, icon_size, icon_size + count_height),
                      "item/" + item.id, numeral_of(owned), band_color(item.band));
        }
    }
    if (left_out > 0) {
        frame.ui.text(cut_top(rest, count_height), fmt::format("+{}", left_out),
                      {Face::small, palette::ash, Align::centre});
    }
}

} // namespace

void draw_tray(const HudFrame& frame) {
    const Items held = frame.player.items;
    Items shown = held.last(std::min(held.size(), most_shown));
    std::size_t above_door = 0;
    // Numerals make rows taller, so the oldest may have to give way.
    for (;; shown = shown.subspan(1)) {
        above_door = fitting(shown, places::upper_left.height());
        if (above_door + fitting(shown.subspan(above_door), places::lower_left.height() - count_height) ==
            shown.size()) {
            break;
        }
    }
    draw_stretch(frame, Panel::upper_tray, places::upper_left, shown.first(above_door), 0);
    draw_stretch(frame, Panel::lower_tray, places::lower_left, shown.subspan(above_door), held.size() - shown.size());
}

} // namespace meatslicer::view::hud
