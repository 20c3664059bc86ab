#pragma once

#include "meatslicer/app/flow.hpp"
#include "meatslicer/app/screens.hpp"
#include "meatslicer/view/ui/card.hpp"
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/menu.hpp"
#include "meatslicer/view/ui/wording.hpp"

#include <fmt/format.h>

// What the menu screens share.
namespace meatslicer::app {

using core::Rect;
using core::Vec2;
using platform::Key;
using platform::PadButton;
using view::Align;
using view::Face;
using view::Menu;
using view::MenuSound;
using view::Surface;
using view::Ui;
namespace palette = view::palette;

using view::cut_bottom;
using view::cut_left;
using view::cut_right;
using view::cut_top;
using view::grid_cell;
using view::padded;

/// Opens on `mode`.
ScreenPtr make_mode_choice(const Context& context, sim::ModeRef mode);
ScreenPtr make_seed_entry();
ScreenPtr make_options(int tab = 0);
ScreenPtr make_rebinding();
ScreenPtr make_records(Context& context, int tab = 0);
/// Descent's pages, then those that `mode` adds. It opens on `page`, counted from 0, and ticks off what `player` holds.
ScreenPtr make_manual(Context& context, sim::ModeRef mode, int page = 0, int player = 0);
/// Open at the first page whose title starts so.
ScreenPtr make_manual_at(Context& context, sim::ModeRef mode, std::string_view title);

inline constexpr int descent_manual_pages = 12;

inline constexpr view::SliderRange dead_zone_range{0.05, 0.6, 0.01};

void draw_title_scene(Ui& ui, double seconds);
/// The run on screen, or else the title's scene, darkened for a menu to stand on.
void draw_backdrop(Context& context);
/// A steel sheet on chains with a sign across its top edge. Returns the room inside.
Rect draw_sheet(Ui& ui, const Rect& box, std::string_view title);
/// Hangs from the top of the canvas.
void draw_chain(Ui& ui, Vec2 lower_end);
/// The needle's `share` runs from 0 to 1.
void draw_gauge(Ui& ui, Vec2 centre, double share);

struct Figure {
    std::string caption;
    std::string value;
    /// A best that was set with an assist.
    bool assisted = false;
};
/// A row of large figures under small captions.
void draw_figures(Ui& ui, const Rect& row, std::span<const Figure> figures, view::Ground ground = view::Ground::paper);

/// The track that is playing, as one control 88 high. `step` skips tracks on top of what is done to the control.
void work_jukebox(Context& context, Menu& menu, const Rect& box, int step = 0);

/// What is bound to an action on the device in hand: one control, or none.
std::vector<platform::Control> bound_to(const Context& context, Action action);
/// The same, for an action that is to be worked from a menu.
std::vector<platform::Control> bound_in_menus(const Context& context, Action action);
/// Says that a mode allows no partners.
std::string for_one_note(const sim::ModeRow& mode);
void copy_seed(Context& context, const std::string& seed);
/// "practice, chosen seed", or nothing.
std::string marks_of(const storage::RunFlags& flags);

/// The mode's best score or time, marked if it was assisted, or nothing before its first run.
std::string best_of(const Context& context, const sim::ModeRow& mode);

/// The name of the row with this id, which a record may have outlived.
template <class Row>
std::string name_for(const sim::Content& content, std::string_view id) {
    const sim::Ref<Row> ref = content.find<Row>(id);
    return ref ? content[ref].name : view::as_words(id);
}

} // namespace meatslicer::app
