#pragma once

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/hud/hud.hpp"
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/world/camera.hpp"
#include "view/modes/mode_view.hpp"

namespace meatslicer::view::hud {

MEATSLICER_ENUM(Panel, vitals, arms, tray, map, run_data, kit, timers, badges, readout)

/// How far each panel has faded to show what is under it, from 0 to 1.
using Fades = core::EnumMap<Panel, double>;

/// What every part of the HUD draws from.
struct HudFrame {
    Ui& ui;
    const sim::World& world;
    const sim::Content& content;
    const HudOptions& options;
    Fades& fades;
    /// Whose gauges and offers are shown.
    const sim::Player& player = world.players.front();
    const ModeView& mode = view_of(world, content);

    /// On a whole pixel, so that lettering stays sharp.
    core::Vec2 on_screen(core::Vec2 in_room) const {
        const core::Vec2 at = in_room - camera_at(world, options.fraction);
        return {std::round(at.x), std::round(at.y)};
    }

    /// Applies the HUD's opacity, and thins it while anything that matters is under `box`.
    platform::Painter::Scope place(Panel panel, const core::Rect& box) const;
    /// Steel behind a panel, in the looks that have it.
    void back(const core::Rect& box) const;
    bool plain() const { return options.look == HudLook::minimal || options.look == HudLook::work_order; }
    TextStyle style(Face face, platform::Color color, Align align = Align::left) const {
        return {face, color, align, plain()};
    }
};

// The wall band is 48 deep, and its doors are centred.
inline constexpr double top_row = 2;
inline constexpr double bottom_row = 594;
inline constexpr double row_height = 44;
inline constexpr double below_side_doors = 372;

void draw_vitals(const HudFrame& frame);
void draw_arms(const HudFrame& frame);
/// The holstered special has ammo again.
void draw_swap_hint(const HudFrame& frame);
void draw_tray(const HudFrame& frame);
/// The active, then whatever the mode adds.
void draw_kit(const HudFrame& frame);
void draw_timers(const HudFrame& frame);
void draw_stamina(const HudFrame& frame);
// Each cuts its place from the area. A timer with no time left takes none.
void draw_count(const HudFrame& frame, core::Rect& row, std::string_view icon, int count, platform::Color color);
void draw_timer(const HudFrame& frame, core::Rect& column, std::string_view icon, double left);

void draw_map(const HudFrame& frame);

void draw_run_data(const HudFrame& frame);
/// The marks on this run, and the clock of a timed one.
void draw_badges(const HudFrame& frame);
void draw_work_order(const HudFrame& frame);
void draw_developer_readout(const HudFrame& frame);

/// `lagging` is the share of its health that the boss had a moment ago.
void draw_boss_bar(const HudFrame& frame, double lagging);
void draw_prices(const HudFrame& frame);
/// The pickup whose card is due, if any.
const sim::Pickup* nearest_offer(const sim::World& world, const sim::Player& player);
/// It keeps clear of every offer and price, and of `toasts` where it can.
void draw_offer_card(const HudFrame& frame, const sim::Pickup& pickup, std::span<const core::Rect> toasts);

} // namespace meatslicer::view::hud
