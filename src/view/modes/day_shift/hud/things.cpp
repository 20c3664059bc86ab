// What is being broken: the card of the thing under the aim, the boss's bar and the combo.
#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/day_shift/hud/site_frame.hpp"

#include <fmt/format.h>

#include <tuple>

namespace meatslicer::view::site_hud {
namespace {

constexpr double card_width = 196;

const sim::Body* thing_under_pointer(const SiteFrame& frame) {
    // No picture reaches further than this above its floor.
    constexpr double tallest = 140;
    const Sprites& sprites = frame.ui.sprites();
    const sim::Bodies& bodies = frame.world.room().bodies;
    const Vec2 point = frame.player.aim_point;
    const auto rank = [](const sim::Body& body) { return std::tuple(body.perch.height, body.position.y); };
    const sim::Body* foremost = nullptr;
    bodies.near({point.x, point.y, point.x, point.y + tallest}, [&](int index) {
        const sim::Body& body = bodies.list[index];
        if (!body.thing || (foremost != nullptr && rank(body) < rank(*foremost))) {
            return;
        }
        const std::optional<Sprite> sprite = sprites.find(picture_of(frame.content[body.thing]));
        const Rect picture = sprite ? sprites.bounds(*sprite) : Rect::around({}, body.half);
        if (picture.contains(point - body.position + Vec2{0, body.perch.height})) {
            foremost = &body;
        }
    });
    return foremost;
}

std::string details_of(const SiteFrame& frame, const sim::Body& body) {
    const sim::ThingRow& thing = frame.content[body.thing];
    if (frame.is(HudLook::developer)) {
        return fmt::format("{} {:.0f} hp {:.3g} kg", core::name_of(body.material), body.hp, body.mass);
    }
    return thing.swings ? "Will not break" : as_words(core::name_of(body.material));
}

/// As a printer would put it.
std::string_view complaint_at(double health) {
    constexpr auto complaints =
        std::to_array<std::string_view>({"CALL AN ENGINEER", "CYAN IS LOW", "CLOSE DOOR B", "PAPER JAM"});
    return health >= 1 ? "READY" : staged(complaints, health);
}

/// As Personnel would.
std::string_view charge_for(int combo) {
    constexpr auto charges = std::to_array<std::pair<int, std::string_view>>({{6, "Careless"},
                                                                              {12, "Unprofessional"},
                                                                              {20, "Misconduct"},
                                                                              {35, "Gross misconduct"},
                                                                              {60, "A police matter"}});
    const auto charge = std::ranges::find_if(charges, [combo](const auto& each) { return combo < each.first; });
    return charge != charges.end() ? charge->second : "Restructuring";
}

} // namespace

const sim::Body* thing_under_aim(const SiteFrame& frame) {
    const sim::day_shift::Targets targets =
        sim::day_shift::targets_of(frame.world, frame.content, frame.state.worker.tool, frame.player.aim_point);
    const sim::Body* target = targets.empty() ? nullptr : &frame.world.room().bodies.list[targets[0]];
    target = target != nullptr && target->thing ? target : nullptr;
    // A stick gives a direction, and no exact place.
    if (frame.buttons().on_pad && target != nullptr) {
        return target;
    }
    const sim::Body* pointed_at = thing_under_pointer(frame);
    return pointed_at != nullptr ? pointed_at : target;
}

void draw_thing_card(const SiteFrame& frame, const sim::Body& thing) {
    Ui& ui = frame.ui;
    const sim::ThingRow& row = frame.content[thing.thing];
    const bool is_brief = frame.is(HudLook::minimal);
    const Rect box{places::bottom_right.right - card_width, frame.foot() - places::bottom_right.height(),
                   places::bottom_right.right, frame.foot()};
    const auto placed = frame.place(Part::card, box);
    frame.backing(box);
    Rect rest = padded(box, 7, 4);
    if (!is_brief && !frame.is(HudLook::developer)) {
        ui.picture_within(picture_of(row), cut_left(rest, 36, 6));
    }
    const Align align = is_brief ? Align::right : Align::left;
    const Face face = frame.is(HudLook::work_order) ? Face::receipt : Face::label;
    ui.outside_text(cut_top(rest, 18), row.name, frame.ink(face, Tone::plain, align));
    if (const double health = health_of(frame.content, thing); health < 1 && !is_brief) {
        ui.bar({rest.left, rest.bottom - 3, rest.right, rest.bottom + 1}, health, palette::blood);
    }
    rest.bottom -= 3;
    const std::string price = row.price > 0 ? pounds(row.price) : "";
    ui.text(cut_right(rest, ui.fonts().width(price, Face::strong), price.empty() ? 0 : 6), price,
            frame.ink(Face::strong, Tone::money));
    ui.outside_text(rest, details_of(frame, thing), frame.ink(Face::small, Tone::faint, align));
}

void draw_boss(const SiteFrame& frame) {
    const sim::Body* body = frame.world.room().bodies.find(frame.memory.boss.body);
    if (body == nullptr) {
        return;
    }
    Ui& ui = frame.ui;
    const Rect box{gauge_place.left, gauge_place.bottom + 4, gauge_place.right, gauge_place.bottom + 42};
    const auto placed = frame.place(Part::boss, box, hud::Standing::news);
    frame.plate(box);
    Rect rest = padded(box, 8, 4);
    Rect caption = cut_top(rest, 18, 1);
    const double health = health_of(frame.content, *body);
    const std::string_view complaint = complaint_at(health);
    ui.picture("ui/skull", cut_left(caption, 14, 5).centre());
    ui.text(cut_right(caption, ui.fonts().width(complaint, Face::receipt), 4), complaint,
            {Face::receipt, health < 1 ? palette::alarm : palette::fresh});
    ui.outside_text(caption, frame.content[body->thing].name, frame.style(Face::label, palette::bone));
    hud::draw_health_bar(ui, rest, health, frame.memory.boss.lagging, palette::blood);
}

void draw_combo(const SiteFrame& frame) {
    constexpr int least_shown = 3;
    constexpr double lingers = 0.7;
    constexpr double hottest = 35;
    const Memory::Combo& combo = frame.memory.combo;
    if (combo.count < least_shown || combo.since_it_ended > lingers) {
        return;
    }
    Ui& ui = frame.ui;
    const bool is_brief = frame.is(HudLook::minimal);
    const std::string figure = "×" + compact(std::int64_t{combo.count});
    const Face face = is_brief ? Face::heading : Face::title;
    const std::string_view charge = is_brief ? "" : charge_for(combo.count);
    const double width = std::max(ui.fonts().width(figure, face), ui.fonts().width(charge, Face::label)) + 16;
    const Rect box = Rect::sized(plan_place.right - width, plan_place.bottom + 4, width, is_brief ? 40 : 76);
    const auto placed = frame.place(Part::combo, box);
    const auto leaving = ui.painter().fade(1 - combo.since_it_ended / lingers);
    frame.backing(box);
    const Color colour =
        frame.state.wreckage.combo > 0
            ? platform::mix(frame.colour(Tone::money), frame.colour(Tone::bad), saturate(combo.count / hottest))
            : frame.colour(Tone::faint);
    Rect rest = padded(box, 7, 5);
    ui.bar(cut_bottom(rest, 5, 1), frame.state.wreckage.combo_left / std::max(frame.rules.combo.lasts, sim::dt),
           colour);
    if (!is_brief) {
        ui.text(cut_bottom(rest, 20), charge, frame.ink(Face::label, Tone::plain, Align::right));
    }
    const auto jolted =
        ui.painter().zoom({rest.right, rest.centre().y}, 1 + 0.3 * (1 - eased(combo.since_it_grew, 0.2)));
    ui.text(rest, figure, {face, colour, Align::right, !frame.is(HudLook::work_order)});
}

} // namespace meatslicer::view::site_hud
