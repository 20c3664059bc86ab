// The six tools, and how each suits what is under the aim.
#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/day_shift/hud/site_frame.hpp"

#include <fmt/format.h>

namespace meatslicer::view::site_hud {
namespace {

using sim::day_shift::Rating;

constexpr double slot_width = 54;
constexpr double margin = 4;
/// For how long the minimal look shows the whole belt after a change of tool.
constexpr double open_seconds = 2;

Tone tone_of(Rating rating) {
    constexpr core::EnumMap<Rating, Tone> tones{
        {Tone::bad, Tone::faint, Tone::plain, Tone::money, Tone::good, Tone::cool}};
    return tones[rating];
}

/// Shrunk if it is wider than `room`, as a key with a long name may be.
void draw_key(const SiteFrame& frame, const std::optional<platform::Control>& control, Vec2 corner, double room,
              Align align) {
    const double width = hud::prompt_width(frame, control);
    const double size = std::min(1.0, room / std::max(width, 1.0));
    const auto shrunk = frame.ui.painter().zoom(corner, size);
    hud::draw_prompt(frame, control, corner + Vec2{align == Align::left ? width : -width, Prompts::height} / 2);
}

void draw_rating(const SiteFrame& frame, const Rect& box, Tool tool, sim::Material material) {
    const Rating rating = frame.rules.tools[tool].ratings[material];
    const std::string words = frame.is(HudLook::developer)
                                  ? fmt::format("{:.3g}", sim::day_shift::blow_of(frame.content, tool, material))
                              : rating == Rating::ok ? "OK"
                                                     : as_words(core::name_of(rating));
    if (tool == sim::day_shift::best_tool(frame.content, material)) {
        const Color field = frame.colour(tone_of(rating));
        frame.ui.painter().fill(box, field);
        frame.ui.outside_text(
            box, words, {Face::small, frame.is(HudLook::work_order) ? palette::bone : palette::night, Align::centre});
    } else {
        if (tool == frame.state.worker.tool) {
            // Red would be lost on the red of the tool in hand.
            frame.ui.painter().fill(box, frame.is(HudLook::work_order) ? palette::bone : palette::night);
        }
        frame.ui.outside_text(box, words, frame.ink(Face::small, tone_of(rating), Align::centre));
    }
}

void draw_slot(const SiteFrame& frame, Rect box, Tool tool, std::optional<sim::Material> material) {
    Ui& ui = frame.ui;
    const Buttons& buttons = frame.buttons();
    const Memory::Futility& futility = frame.memory.futility;
    const bool is_in_hand = tool == frame.state.worker.tool;
    const bool is_advised = tool == futility.better && futility.age < advice_seconds;
    if (is_in_hand) {
        ui.painter().fill(box, palette::blood.shaded(0.75).faded(frame.plain() ? 0.45 : 1));
        ui.outline(box, frame.colour(Tone::plain));
    }
    if (is_advised) {
        ui.outline(box, frame.colour(Tone::good), 2);
        ui.picture("ui/compass", {box.centre().x, box.top - 16 - 6 * pulse(futility.age, 2)},
                   {.angle = core::pi / 2, .tint = palette::fresh});
    }
    Rect rest = box.inset(1);
    const Rect strip = cut_bottom(rest, 13);
    const bool is_useless = material && frame.rules.tools[tool].ratings[*material] == Rating::useless;
    const double hop = is_in_hand ? 6 * (1 - eased(frame.memory.tool_age, 0.25)) : 0;
    ui.picture_within(icon_of(tool), moved(material ? rest : box, {buttons.on_pad ? 0.0 : 4.0, -hop}), 1,
                      is_useless ? palette::soot : platform::white);
    if (material) {
        draw_rating(frame, strip, tool, *material);
    }
    draw_key(frame, key_of(buttons, tool), {box.left + 1, box.top - 10}, slot_width - 8, Align::left);
    if (tool == frame.state.worker.last_tool && !is_in_hand) {
        // Lower and smaller than the tools' own keys, so as not to be read as one of them.
        const Vec2 corner{box.right - 2, strip.top - 16};
        const auto shrunk = ui.painter().zoom(corner, 0.8);
        draw_key(frame, buttons.swap, corner, slot_width / 2, Align::right);
    }
}

} // namespace

void draw_belt(const SiteFrame& frame, const sim::Body* aimed) {
    const Memory& memory = frame.memory;
    const bool is_advising = memory.futility.age < advice_seconds;
    std::optional<sim::Material> material;
    if (is_advising) {
        material = memory.futility.material;
    } else if (aimed != nullptr && !frame.content[aimed->thing].swings) {
        material = aimed->material;
    }
    const bool is_open = !frame.is(HudLook::minimal) || is_advising || memory.tool_age < open_seconds;
    const double half_width = margin + slot_width * (is_open ? core::enum_count<Tool>() : 1) / 2;
    const double middle = whole_canvas.centre().x;
    const Rect box{middle - half_width, frame.foot() - belt_height, middle + half_width, frame.foot()};
    const auto placed = frame.place(Part::belt, {box.left, box.top - 6, box.right, box.bottom});
    frame.backing(box);
    Rect rest = box.inset(margin);
    for (const Tool tool : core::all_of<Tool>()) {
        if (is_open || tool == frame.state.worker.tool) {
            draw_slot(frame, cut_left(rest, slot_width), tool, material);
        }
    }
    if (frame.buttons().on_pad) {
        const double top = box.centre().y - Prompts::height / 2;
        draw_key(frame, frame.buttons().previous, {box.left - 2, top}, slot_width / 2, Align::right);
        draw_key(frame, frame.buttons().next, {box.right + 2, top}, slot_width / 2, Align::left);
    }
}

} // namespace meatslicer::view::site_hud
