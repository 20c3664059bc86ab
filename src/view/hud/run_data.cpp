// The state of the run and the room, in each of the HUD's looks.
#include "meatslicer/view/ui/wording.hpp"
#include "view/hud/parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using platform::Color;

void draw_figure(Ui& ui, Rect cell, std::string_view caption, std::string_view figure, Color color) {
    ui.text(cut_top(cell, 14), caption, {Face::small, palette::ash});
    ui.text(cell, figure, {ui.fitting_face(figure, cell.width(), {Face::label, Face::small}), color});
}

std::string next_job(const sim::World& world, const sim::Content& content) {
    const sim::Room& room = world.room();
    if (world.boss) {
        return "Kill " + content[world.boss->boss].name;
    }
    if (!room.cleared) {
        return fmt::format("Wave {} of {}: {} left", std::max(1, world.visit.waves_sent),
                           std::max(1, world.visit.wave_count), world.enemies.size());
    }
    if (std::string job = view_of(world, content).next_job(world); !job.empty()) {
        return job;
    }
    const bool boss_dead = std::ranges::any_of(
        world.rooms, [](const sim::Room& each) { return each.type == sim::RoomType::boss && each.cleared; });
    return boss_dead ? "Take the stairs" : "Find the boss";
}

} // namespace

void draw_run_data(const HudFrame& frame) {
    Ui& ui = frame.ui;
    const sim::World& world = frame.world;
    const Rect box{644, bottom_row, 956, bottom_row + row_height};
    const auto placed = frame.place(Panel::run_data, box);
    frame.back(box);
    Rect rest = padded(box, 8, 4);
    draw_figure(ui, cut_left(rest, 40, 7), "FLOOR", fmt::to_string(world.floor), palette::bone);
    draw_figure(ui, cut_left(rest, 48, 1), "KILLS", compact(world.log.kills), palette::bone);
    draw_figure(ui, cut_left(rest, 52, 2), "SCORE", compact(world.score), palette::brass);
    draw_figure(ui, cut_left(rest, 48, 5), "STREAK", fmt::to_string(world.streak),
                world.streak > 0 ? palette::fresh : palette::bone);

    const sim::Span range = frame.content.rules.pressure.range;
    const double share = std::clamp((world.pressure - range.low) / (range.high - range.low), 0.0, 1.0);
    const Color color = platform::mix(palette::brass, palette::alarm, share);
    Rect caption = cut_top(rest, 14);
    // With its sign the dial reads as a setting. A bare 0 would read as the pressure.
    if (world.setup.dial != 0) {
        ui.text(cut_right(caption, 26), with_sign(world.setup.dial), {Face::small, palette::bone, Align::right});
    }
    ui.text(caption, "PRESSURE", {Face::small, palette::ash});
    ui.text(cut_left(rest, 38, 2), fmt::format("{:.0f}%", world.pressure * 100), {Face::label, color});
    ui.bar(padded(rest, 0, 6), share, color);
}

void draw_badges(const HudFrame& frame) {
    Ui& ui = frame.ui;
    const sim::World& world = frame.world;
    Rect area{528, top_row, 827, top_row + row_height};
    const auto placed = frame.place(Panel::badges, area);
    if (sim::mode_of(world, frame.content).timed) {
        const Rect clock = cut_left(area, 92, 2);
        frame.back(clock);
        const std::string time = race_time(world.won_at > 0 ? world.won_at : world.play_ticks);
        const Rect inside = padded(clock, 10);
        ui.text(inside, time,
                frame.style(ui.fitting_face(time, inside.width(), {Face::heading, Face::label, Face::small}),
                            palette::bone));
    }

    Rect row = cut_top(area, 14, 1);
    const auto badge = [&](bool shown, std::string_view words, Color color) {
        const double width = ui.fonts().width(words, Face::small) + 10;
        if (shown && width > row.width() && area.height() > 0) {
            row = cut_top(area, 14, 1);
        }
        if (shown && width <= row.width()) {
            const Rect box = cut_right(row, width, 2);
            ui.painter().fill(box, color);
            ui.text(box, words, {Face::small, palette::night, Align::centre});
        }
    };
    badge(frame.options.practice, "PRACTICE", palette::brass);
    badge(frame.options.assisted, "ASSISTED", palette::frost);
    badge(frame.options.modded, "MODDED", palette::teal);
    badge(world.setup.nightmare, "NIGHTMARE", palette::alarm);
    badge(world.won_at > 0 && world.play_ticks > world.won_at, "OVERTIME", palette::alarm);
    badge(frame.player.draft.owed > 0 && world.phase == sim::Phase::playing,
          fmt::format("DRAFTS OWED: {}", frame.player.draft.owed), palette::fresh);
    if (world.setup.twist) {
        badge(true, frame.content[world.setup.twist].name, palette::bone);
    }
    badge(frame.options.auto_draft, "AUTO-DRAFT", palette::ash);
    badge(frame.options.muted, "MUTED", palette::ash);
}

void draw_work_order(const HudFrame& frame) {
    Ui& ui = frame.ui;
    const sim::World& world = frame.world;
    const Rect box{644, 562, 956, 652};
    const auto placed = frame.place(Panel::run_data, box);
    ui.panel(box, Surface::receipt);
    Rect rest = padded(box, 12, 9);
    const auto line = [&](std::string_view left, std::string_view right, Color color) {
        const Rect row = cut_top(rest, 16);
        ui.outside_text(row, left, {Face::receipt, color});
        ui.text(row, right, {Face::receipt, color, Align::right});
    };
    const auto cleared =
        std::ranges::count_if(world.rooms, [](const sim::Room& room) { return room.visited && room.cleared; });
    line(fmt::format("WORK ORDER {:02}", world.floor), fmt::format("Rooms done {}", cleared), palette::ink);
    line("> " + next_job(world, frame.content), "", palette::red_ink);
    line("Kills " + compact(world.log.kills), "Score " + compact(world.score), palette::ink);
    line(fmt::format("Pressure {:.0f}% ({})", world.pressure * 100, with_sign(world.setup.dial)),
         fmt::format("Streak {}", world.streak), palette::ink);
}

void draw_developer_readout(const HudFrame& frame) {
    const sim::World& world = frame.world;
    const sim::Room& room = world.room();
    const std::array<std::pair<std::string_view, std::string>, 11> rows{{
        {"tick", fmt::to_string(world.tick)},
        {"room", fmt::format("{} {},{}", core::name_of(room.type), room.x, room.y)},
        {"at", fmt::format("{:.0f},{:.0f}", frame.player.position.x, frame.player.position.y)},
        {"wave", fmt::format("{}/{}", world.visit.waves_sent, world.visit.wave_count)},
        {"enemies", fmt::to_string(world.enemies.size())},
        {"shots", fmt::format("{}+{}", world.shots.size(), world.shards.size())},
        {"hostile", fmt::format("{}+{}", world.hostile_shots.size(), world.hazards.size())},
        {"power", fmt::format("{:.1f}", sim::power_score(world, frame.content))},
        {"damage", fmt::format("x{:.4g}", sim::damage_multiplier(world, frame.content, frame.player))},
        {"rate", fmt::format("x{:.4g}", sim::fire_rate_multiplier(world, frame.content, frame.player))},
        {"pressure", fmt::format("{:.4f}", world.pressure)},
    }};
    constexpr double line_height = 15;
    const Rect box{736, bottom_row - 14 - line_height * rows.size(), 910, bottom_row - 4};
    const auto placed = frame.place(Panel::readout, box);
    frame.ui.painter().fill(box, palette::night.faded(0.7));
    Rect rest = box.inset(5);
    for (const auto& [name, value] : rows) {
        const Rect row = cut_top(rest, line_height);
        frame.ui.text(row, name, {Face::receipt, palette::ash});
        frame.ui.text(row, value, {Face::receipt, palette::fresh, Align::right});
    }
}

void draw_boss_bar(const HudFrame& frame, double lagging) {
    const sim::Enemy* body = sim::boss_body(frame.world);
    if (body == nullptr) {
        return;
    }
    Ui& ui = frame.ui;
    const bool enraged = frame.world.boss->enraged;
    const bool guarded = body->exposure < 1;
    const Rect box{320, bottom_row, 640, bottom_row + row_height};
    ui.panel(box, Surface::plate);
    Rect rest = padded(box, 8, 5);
    Rect caption = cut_top(rest, 18, 2);
    ui.picture("ui/skull", cut_left(caption, 14, 5).centre(), {.tint = enraged ? palette::alarm : platform::white});
    // Rounded up, so that a live boss never reads 0, but not for the last bit of a division.
    const std::string state = guarded ? "ARMORED"
                              : enraged
                                  ? "ENRAGED"
                                  : fmt::format("{:.0f}%", std::ceil(100 * (body->hp / body->max_hp) * (1 - 1e-12)));
    ui.text(cut_right(caption, 64), state,
            {Face::small,
             guarded   ? palette::frost
             : enraged ? palette::alarm
                       : palette::ash,
             Align::right});
    ui.text(caption, frame.content[body->boss].name, {Face::label, palette::bone});

    const double share = std::clamp(body->hp / body->max_hp, 0.0, 1.0);
    ui.bar(rest, share, guarded ? palette::ash : enraged ? platform::rgb(0xff5a28) : palette::blood);
    const Rect inside = rest.inset(1);
    ui.painter().fill({core::lerp(inside.left, inside.right, share), inside.top,
                       core::lerp(inside.left, inside.right, std::clamp(lagging, share, 1.0)), inside.bottom},
                      palette::bone);
}

} // namespace meatslicer::view::hud
