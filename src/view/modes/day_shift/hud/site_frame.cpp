#include "view/modes/day_shift/hud/site_frame.hpp"

#include <fmt/format.h>

namespace meatslicer::view::site_hud {
namespace {

constexpr double control_gap = 2;
constexpr double words_gap = 3;
constexpr double cue_gap = 14;

} // namespace

double SiteFrame::throb() const {
    constexpr double rise = 0.15;
    const double phase = memory.beats - std::floor(memory.beats);
    return options.comfort.flashes *
           (phase < rise ? smoothed(phase / rise) : 1 - eased_out((phase - rise) / (1 - rise)));
}

void SiteFrame::tag(const Rect& box) const {
    // Dark ink needs most of its paper.
    ui.panel(box, Surface::tag, platform::white.faded(core::lerp(1, 0.6, thinned)));
}

void SiteFrame::backing(const Rect& box) const {
    if (is(HudLook::work_order)) {
        tag(box);
    } else if (is(HudLook::minimal)) {
        draw_shade(ui.painter(), box, core::lerp(0.68, 0.2, thinned));
    } else {
        plate(box);
    }
}

Color SiteFrame::colour(Tone tone) const {
    constexpr core::EnumMap<Tone, Color> on_steel{
        {palette::bone, palette::ash, palette::brass, palette::fresh, palette::alarm, palette::frost}};
    constexpr core::EnumMap<Tone, Color> on_paper{
        {palette::ink, palette::faint_ink, palette::gold_ink, palette::green_ink, palette::red_ink, palette::teal_ink}};
    return is(HudLook::work_order) ? on_paper[tone] : on_steel[tone];
}

std::string icon_of(Tool tool) {
    return fmt::format("tool/{}/icon", core::name_of(tool));
}

std::optional<platform::Control> key_of(const Buttons& buttons, Tool tool) {
    const auto slot = static_cast<std::size_t>(tool);
    return slot < buttons.slots.size() ? buttons.slots[slot] : std::nullopt;
}

void draw_shade(Painter& painter, const Rect& box, double darkness) {
    constexpr double feather = 10;
    const Color dark = palette::night.faded(darkness);
    const Rect solid = box.inset(feather / 3);
    painter.fill(solid, dark);
    const std::array<Vec2, 4> corners{
        {{solid.right, solid.top}, {solid.right, solid.bottom}, {solid.left, solid.bottom}, {solid.left, solid.top}}};
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const auto index = static_cast<std::size_t>(side);
        const Vec2 from = corners[(index + 3) % 4];
        const Vec2 to = corners[index];
        const Vec2 out = sim::outward(side) * feather;
        painter.quad({from, dark}, {to, dark}, {to + out, dark.faded(0)}, {from + out, dark.faded(0)});
        painter.ring(to, 0, feather, dark, dark.faded(0), Blend::alpha, core::angle_of(out), core::pi / 2);
    }
}

std::string letters_in_hand(const SiteFrame& frame) {
    const auto letters = sim::day_shift::letters_of(frame.state.audit.cabinets[frame.state.worker.drawer.value_or(0)]);
    return fmt::format("{}–{}", letters.first, letters.last);
}

double width_of(const SiteFrame& frame, std::span<const Cue> cues) {
    double width = -cue_gap;
    for (const Cue& cue : cues) {
        width += cue.stick ? Prompts::height + control_gap : 0;
        for (const std::optional<platform::Control>& control : cue.controls) {
            width += control ? hud::prompt_width(frame, control) + control_gap : 0;
        }
        width += words_gap + frame.ui.fonts().width(cue.words, Face::strong) + cue_gap;
    }
    return width;
}

void draw_cues(const SiteFrame& frame, Rect row, std::span<const Cue> cues) {
    Ui& ui = frame.ui;
    ui.claim(row, Worth::lettering);
    for (const Cue& cue : cues) {
        if (cue.stick) {
            ui.prompts().draw_stick(ui.painter(), *cue.stick, cut_left(row, Prompts::height, control_gap).centre());
        }
        for (const std::optional<platform::Control>& control : cue.controls) {
            if (control) {
                hud::draw_prompt(frame, control,
                                 cut_left(row, hud::prompt_width(frame, control), control_gap).centre());
            }
        }
        row.left += words_gap;
        ui.text(cut_left(row, ui.fonts().width(cue.words, Face::strong), cue_gap), cue.words,
                bare(Face::strong, cue.colour));
    }
}

} // namespace meatslicer::view::site_hud
