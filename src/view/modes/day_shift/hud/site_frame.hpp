#pragma once

#include "view/effects/drawing.hpp"
#include "view/hud/parts.hpp"
#include "view/modes/day_shift/hud/memory.hpp"
#include "view/world/things/thing_art.hpp"

// What every part of a site's HUD draws from, and the parts themselves.
namespace meatslicer::view::site_hud {

using sim::day_shift::Job;
using sim::day_shift::Tool;

MEATSLICER_ENUM(Part, status, gauge, plan, belt, card, boss, combo, notes, report, sign, lessons)
using Fades = core::EnumMap<Part, double>;

/// What lettering means. Each has a colour for steel and another for paper.
MEATSLICER_ENUM(Tone, plain, faint, money, good, bad, cool)

/// Of the panels along the top of the screen. The badges are between the gauge and the plan.
inline constexpr Rect status_place{2, 2, 338, 46};
inline constexpr Rect gauge_place{342, 2, 618, 46};
inline constexpr Rect badges_place{622, 2, 818, 46};
inline constexpr Rect plan_place{822, 2, 958, 96};
inline constexpr double belt_height = 62;

/// So few things are each pointed out.
inline constexpr int last_few = 8;

/// For how long a futile blow is answered with a better tool.
inline constexpr double advice_seconds = 3.5;
/// However long a report is, it is printed by then.
inline constexpr double report_printing_seconds = 3;

struct SiteFrame : hud::HudFrame {
    const Memory& memory;
    Fades& part_fades;
    const sim::DayShiftState& state = sim::day_shift::state_of(world);
    const sim::day_shift::DayShiftRules& rules = content.rules.day_shift;
    const sim::SiteRow& site = sim::day_shift::site_of(world, content);
    Job job = sim::day_shift::job_of(world, content);

    bool is(HudLook look) const { return options.look == look; }
    /// The lowest that anything may reach, above a screen's own controls if it has any.
    double foot() const { return options.foot_is_taken ? places::bottom_left.top - 2 : places::bottom_left.bottom; }
    Vec2 butcher() const { return on_screen(core::lerp(player.previous, player.position, options.fraction)); }
    /// Of a thing's floor, or of the surface that it stands on.
    Vec2 foot_of(const sim::Body& body) const {
        return on_screen(core::lerp(body.previous, body.position, options.fraction) - Vec2{0, body.perch.height});
    }
    /// From 0 to 1, highest as the heart beats, and scaled by the player's taste for flashes.
    double throb() const;

    hud::Placed place(Part part, const Rect& box, hud::Standing standing = hud::Standing::gauge) const {
        return HudFrame::place(part_fades[part], box, standing);
    }
    /// The paper of a tag, which thins with its panel.
    void tag(const Rect& box) const;
    /// Steel, the work order's paper, or in the minimal look only a shade.
    void backing(const Rect& box) const;
    /// For lettering on that backing.
    Color colour(Tone tone) const;
    TextStyle ink(Face face, Tone tone, Align align = Align::left) const {
        return {face, colour(tone), align, !is(HudLook::work_order) && (plain() || thinned > 0)};
    }
};

/// For lettering straight on the site.
constexpr TextStyle bare(Face face, Color colour, Align align = Align::left) {
    return {face, colour, align, true};
}

/// A soft dark patch, since a site is too busy for bare lettering alone.
void draw_shade(Painter& painter, const Rect& box, double darkness = 0.6);

/// From 0 to 1 and back, as something that is shown for `lifetime` seconds comes and goes.
inline double presence(double age, double lifetime) {
    constexpr double fade_seconds = 0.25;
    return eased(std::min(age, lifetime - age), fade_seconds);
}

template <class Enum>
std::string sign_of(Enum subject) {
    return "shift_hud/" + std::string(core::name_of(subject));
}
std::string icon_of(Tool tool);

/// What takes it out directly, which a pad lacks.
std::optional<platform::Control> key_of(const Buttons& buttons, Tool tool);
/// "F–J": the letters on the drawer in hand.
std::string letters_in_hand(const SiteFrame& frame);

/// Controls and what they do.
struct Cue {
    std::vector<std::optional<platform::Control>> controls;
    std::string words;
    Color colour = palette::bone;
    /// Shown before the controls.
    std::optional<Stick> stick{};
};
double width_of(const SiteFrame& frame, std::span<const Cue> cues);
/// Side by side, from the left of `row`.
void draw_cues(const SiteFrame& frame, Rect row, std::span<const Cue> cues);

/// The thing under the pointer, or else the one that a blow would meet. Null for none.
const sim::Body* thing_under_aim(const SiteFrame& frame);

void draw_veins(const SiteFrame& frame);
void draw_status(const SiteFrame& frame);
/// The rage, the audit's brief, or how far the job has come.
void draw_gauge(const SiteFrame& frame);
void draw_site_readout(const SiteFrame& frame);
/// `aimed` may be null.
void draw_belt(const SiteFrame& frame, const sim::Body* aimed);
void draw_thing_card(const SiteFrame& frame, const sim::Body& thing);
void draw_boss(const SiteFrame& frame);
void draw_combo(const SiteFrame& frame);
/// The office's nuisances and the vacuum's doings.
void draw_notes(const SiteFrame& frame);
void draw_report(const SiteFrame& frame);
/// At the butcher's feet.
void draw_prompts(const SiteFrame& frame);
/// They keep clear of whatever has been drawn before them.
void draw_pointers(const SiteFrame& frame);
/// The opening, the snap, each new client, the last seconds and the whistle.
void draw_banners(const SiteFrame& frame);

} // namespace meatslicer::view::site_hud
