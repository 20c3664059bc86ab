#pragma once

#include "app/screens/common.hpp"
#include "meatslicer/view/ui/card.hpp"
#include "meatslicer/words/figures.hpp"

#include <functional>

namespace meatslicer::app::manual {

/// A picture with words beside it.
struct Entry {
    /// A sprite.
    std::string picture;
    std::string name;
    std::string text;
    /// Small print after the name.
    std::string note{};
    /// A second paragraph in fainter ink, left out where there is no room.
    std::string aside{};
    platform::Color color = palette::ink;
    /// Ticks it off as part of the player's build, with this, or else the note, beside the tick.
    std::optional<std::string> held{};
    /// A second sprite, drawn over the picture.
    std::string inlay{};
    /// Walks on the spot, in place of a picture.
    const sim::EnemyRow* creature = nullptr;
    /// A recipe's, in place of a picture.
    std::optional<view::Card> emblem{};
};

/// In the order that they are bound.
enum class Chapter { basics, mode, zones, surprises, stock, recipes };

struct Page {
    /// One word, for the strip of pages.
    std::string tab;
    std::string title;
    std::string lead;
    std::vector<Entry> entries;
    int columns = 2;
    double picture_size = 40;
    /// Draws a diagram, and cuts the room that it took from the area.
    std::function<void(Context&, Rect&)> diagram{};
    Chapter chapter = Chapter::mode;
};

using Pages = std::vector<Page>;

/// What the pages are written from. There is no player at the title.
struct Sources {
    const sim::Content& content;
    const sim::Player* player;
    const platform::Sprites& sprites;
};

Page controls_page();
/// For a butcher whose row lists them.
Page guns_page(const Sources& sources, const sim::ButcherRow& butcher);
Page loop_page(const Sources& sources);
Page pressure_page(const Sources& sources);
Page party_page(const Sources& sources);
/// Weapons, perks, items, actives, enemies and bosses.
void add_catalogues(Pages& pages, const Sources& sources);
/// The enemies that are `extra`, zone by zone, and then the affixes.
void add_livestock(Pages& pages, const sim::Content& content);
void add_recipe_pages(Pages& pages, const Sources& sources);
/// The items and perks that only a mode with extras has.
void add_extra_stock(Pages& pages, const Sources& sources);
void add_mode_pages(Pages& pages, const Sources& sources, const sim::ModeRow& mode);

struct MapSample {
    std::string_view name;
    sim::RoomType type;
    bool cleared = false;
    bool current = false;
    core::Vec2 extent = core::canvas_size;
};
/// A strip that names some of the sector map's marks, cut from the top of the area.
void draw_map_legend(Ui& ui, Rect& area, std::initializer_list<MapSample> samples);

/// Puts the pages from `first` on in a chapter.
void bind(Pages& pages, std::size_t first, Chapter chapter);
/// Spreads a page's entries evenly over as many pages as they need at `most` a page.
void add_split(Pages& pages, const Page& whole, std::size_t most);
Entry draft_entry(const sim::ModeRow& mode);
Entry dash_entry(const sim::ModeRow& mode);
Entry supply_entry(const sim::Content& content, const sim::ModeRow& mode, sim::PickupKind kind);
Entry boss_entry(const sim::BossRow& boss, std::string_view when);

} // namespace meatslicer::app::manual
