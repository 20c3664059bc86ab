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

/// The modes that are played on floors. It opens on `mode`, or else on the first.
ScreenPtr make_mode_choice(const Context& context, sim::ModeRef mode);
ScreenPtr make_build_pause(const Context& context);
ScreenPtr make_receipt_screen(const Context& context);
ScreenPtr make_seed_entry();
ScreenPtr make_options(int tab = 0);
ScreenPtr make_rebinding();
ScreenPtr make_records(Context& context, int tab = 0);
/// Descent's pages, then those that `mode` adds. It opens on `page`, counted from 0, and ticks off what `player` holds.
ScreenPtr make_manual(Context& context, sim::ModeRef mode, int page = 0, int player = 0);
/// Open at the first page whose title starts so.
ScreenPtr make_manual_at(Context& context, sim::ModeRef mode, std::string_view title);

inline constexpr int descent_manual_pages = 12;

inline constexpr std::array walking_actions{Action::move_up, Action::move_left, Action::move_down, Action::move_right};
inline constexpr std::array cycling_actions{Action::previous_gun, Action::next_gun};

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
/// The same, for each of several.
std::vector<platform::Control> bound_to(const Context& context, std::span<const Action> actions);
/// The same, for an action that is to be worked from a menu.
std::vector<platform::Control> bound_in_menus(const Context& context, Action action);
/// Says that a mode allows no partners.
std::string for_one_note(const sim::ModeRow& mode);
void copy_seed(Context& context, const std::string& seed);
/// "practice, chosen seed", or nothing.
std::string marks_of(const storage::RunFlags& flags);

std::vector<sim::ModeRef> modes_on_floors(const sim::Content& content);
std::vector<sim::ModeRef> modes_on_sites(const sim::Content& content);

/// A tab for each of `modes`, or for as many around the open one as there is room for. True when `open` changed.
bool choose_mode(Menu& menu, const Rect& row, const sim::Content& content, std::span<const sim::ModeRef> modes,
                 sim::ModeRef& open);

/// A record's best score or time, and empty before there is one.
Figure best_in(const storage::ModeRecord& record, const sim::ModeRow& mode);
/// The same for one who plays alone, marked if it was assisted. `site` is an id, for a mode that has sites.
std::string best_of(const Context& context, const sim::ModeRow& mode, const std::string& site = {});
/// "Floor 3", or the name of its site.
std::string place_of(const sim::Content& content, const storage::RunSummary& run);
/// Its score, in its mode's unit. A job's may be a debt.
std::string score_of(const sim::Content& content, const storage::RunSummary& run);

/// The name of the row with this id, which a record may have outlived.
template <class Row>
std::string name_for(const sim::Content& content, std::string_view id) {
    const sim::Ref<Row> ref = content.find<Row>(id);
    return ref ? content[ref].name : view::as_words(id);
}

} // namespace meatslicer::app
