#pragma once

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/hud/hud.hpp"
#include "meatslicer/view/ui/layout.hpp"

namespace meatslicer::view::hud {

MEATSLICER_ENUM(Panel, vitals, arms, tray, map, run_data, kit, timers, badges, readout)

/// How far each panel has faded to show what is under it, from 0 to 1.
using Fades = core::EnumMap<Panel, double>;

/// What every part of the HUD draws from.
struct Frame {
    Ui& ui;
    const sim::World& world;
    const sim::Content& content;
    const HudOptions& options;
    Fades& fades;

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

void draw_vitals(const Frame& frame);
void draw_arms(const Frame& frame);
/// The holstered special has ammo again.
void draw_swap_hint(const Frame& frame);
void draw_tray(const Frame& frame);
/// The active, scraps, armor and the keycard.
void draw_kit(const Frame& frame);
void draw_timers(const Frame& frame);
void draw_stamina(const Frame& frame);

void draw_map(const Frame& frame);
void draw_compass(const Frame& frame);

void draw_run_data(const Frame& frame);
/// The marks on this run, and the clock of a timed one.
void draw_badges(const Frame& frame);
void draw_work_order(const Frame& frame);
void draw_developer_readout(const Frame& frame);

/// `lagging` is the share of its health that the boss had a moment ago.
void draw_boss_bar(const Frame& frame, double lagging);
void draw_prices(const Frame& frame);
/// The pickup whose card is due, if any.
const sim::Pickup* nearest_offer(const sim::World& world);
/// It keeps clear of every offer and price, and of `toasts` where it can.
void draw_offer_card(const Frame& frame, const sim::Pickup& pickup, std::span<const core::Rect> toasts);

} // namespace meatslicer::view::hud
