// The state of the run and the room, in each of the HUD's looks.
#include "meatslicer/view/ui/wording.hpp"
#include "view/hud/parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using platform::Color;

/// Dark ink needs more of its backing than bright lettering does.
constexpr double faded_paper_opacity = 0.6;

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

void draw_figure(const HudFrame& frame, Rect cell, std::string_view caption, std::string_view figure, Color color) {
    Ui& ui = frame.ui;
    ui.text(cut_top(cell, 14), caption, frame.style(Face::small, palette::ash));
    ui.text(cell, figure, frame.style(ui.fitting_face(figure, cell.width(), {Face::label, Face::small}), color));
}

void draw_run_data(const HudFrame& frame, Rect band) {
    constexpr double least_width = 216;
    constexpr double floor_width = 47;
    constexpr double kills_width = 49;
    if (band.width() < least_width) {
        return;
    }
    Ui& ui = frame.ui;
    const sim::World& world = frame.world;
    const bool has_kills = band.width() >= least_width + kills_width;
    const bool has_floor = band.width() >= least_width + kills_width + floor_width;
    const Rect box = has_floor ? cut_right(band, least_width + kills_width + floor_width) : band;
    const auto placed = frame.place(Panel::run_data, box);
    frame.back(box);
    Rect rest = padded(box, 8, 4);
    if (has_floor) {
        draw_figure(frame, cut_left(rest, floor_width - 7, 7), "FLOOR", fmt::to_string(world.floor), palette::bone);
    }
    if (has_kills) {
        draw_figure(frame, cut_left(rest, kills_width - 1, 1), "KILLS", compact(world.log.kills), palette::bone);
    }
    draw_figure(frame, cut_left(rest, 52, 2), "SCORE", compact(world.score), palette::brass);
    draw_figure(frame, cut_left(rest, 48, 5), "STREAK", fmt::to_string(world.streak),
                world.streak > 0 ? palette::fresh : palette::bone);

    const sim::Span range = frame.content.rules.pressure.range;
    const double share = std::clamp((world.pressure - range.low) / (range.high - range.low), 0.0, 1.0);
    const Color color = platform::mix(palette::brass, palette::alarm, share);
    Rect caption = cut_top(rest, 14);
    // With its sign the dial reads as a setting. A bare 0 would read as the pressure.
    if (world.setup.dial != 0) {
        ui.text(cut_right(caption, 26), with_sign(world.setup.dial),
                frame.style(Face::small, palette::bone, Align::right));
    }
    ui.text(caption, "PRESSURE", frame.style(Face::small, palette::ash));
    ui.text(cut_left(rest, 38, 2), fmt::format("{:.0f}%", world.pressure * 100), frame.style(Face::label, color));
    ui.bar(padded(rest, 0, 6), share, color);
}

void draw_badges(const HudFrame& frame, Rect area) {
    Ui& ui = frame.ui;
    const sim::World& world = frame.world;
    struct Badge {
        Rect box;
        std::string words;
        Color color;
    };
    std::vector<Badge> badges;
    Rect row = cut_top(area, 14, 1);
    Rect extent{row.right, row.top, row.right, row.top};
    const auto badge = [&](bool shown, const std::string& words, Color color) {
        const double width = ui.fonts().width(words, Face::small) + 10;
        if (shown && width > row.width() && area.height() > 0) {
            row = cut_top(area, 14, 1);
        }
        if (shown && width <= row.width()) {
            badges.push_back({cut_right(row, width, 2), words, color});
            extent = {std::min(extent.left, row.right), extent.top, extent.right, row.bottom};
        }
    };
    badge(frame.options.practice, "PRACTICE", palette::brass);
    badge(frame.options.assisted, "ASSISTED", palette::frost);
    badge(frame.options.modded, "MODDED", palette::teal);
    badge(world.setup.nightmare, "NIGHTMARE", palette::alarm);
    // A site runs on for a moment after a win, and has no Overtime.
    badge(world.won_at > 0 && world.play_ticks > world.won_at && !sim::mode_of(world, frame.content).has_sites(),
          "OVERTIME", palette::alarm);
    badge(!world.is_shared() && frame.player.draft.owed > 0 && world.phase == sim::Phase::playing,
          fmt::format("DRAFTS OWED: {}", frame.player.draft.owed), palette::fresh);
    if (world.setup.twist) {
        badge(true, frame.content[world.setup.twist].name, palette::bone);
    }
    badge(frame.options.auto_draft, "AUTO-DRAFT", palette::ash);
    badge(frame.options.muted, "MUTED", palette::ash);

    const auto placed = frame.place(Panel::badges, extent);
    for (const Badge& each : badges) {
        ui.painter().fill(each.box, each.color);
        ui.text(each.box, each.words, {Face::small, palette::night, Align::centre});
    }
}

Rect draw_order_paper(const HudFrame& frame, const Rect& box) {
    // It is torn off on the side of the floor, and runs on past the edge of the screen.
    const bool hangs = box.top < whole_canvas.centre().y;
    const Rect paper{box.left, box.top - (hangs ? 16 : 2), box.right, box.bottom + (hangs ? 2 : 16)};
    frame.ui.panel(paper, Surface::receipt, platform::white.faded(core::lerp(1, faded_paper_opacity, frame.thinned)));
    return {box.left + 10, box.top + (hangs ? 0 : 4), box.right - 10, core::canvas_size.y};
}

void draw_order_line(const HudFrame& frame, Rect& lines, std::string_view left, std::string_view right, Color color) {
    Ui& ui = frame.ui;
    Rect row = cut_top(lines, 13);
    ui.text(cut_right(row, ui.fonts().width(right, Face::receipt), 8), right, {Face::receipt, palette::ink});
    ui.outside_text(row, left, {Face::receipt, color});
}

void draw_work_order(const HudFrame& frame, const Rect& box) {
    const sim::World& world = frame.world;
    const auto placed = frame.place(Panel::run_data, box);
    Rect rest = draw_order_paper(frame, box);
    const auto line = [&](std::string_view left, std::string_view right, Color color) {
        draw_order_line(frame, rest, left, right, color);
    };
    const std::string pressure =
        fmt::format("Pressure {:.0f}% ({})", world.pressure * 100, with_sign(world.setup.dial));
    if (box.width() < places::bottom_right.width()) {
        line("> " + next_job(world, frame.content), "", palette::red_ink);
        line("Score " + compact(world.score), fmt::format("Streak {}", world.streak), palette::ink);
        line(pressure, "", palette::ink);
        return;
    }
    const auto cleared =
        std::ranges::count_if(world.rooms, [](const sim::Room& room) { return room.visited && room.cleared; });
    line("> " + next_job(world, frame.content), fmt::format("WORK ORDER {:02}", world.floor), palette::red_ink);
    line(fmt::format("Rooms done {}  Kills {}", cleared, compact(world.log.kills)), "Score " + compact(world.score),
         palette::ink);
    line(pressure, fmt::format("Streak {}", world.streak), palette::ink);
}

void draw_developer_readout(const HudFrame& frame) {
    const sim::World& world = frame.world;
    const sim::Room& room = world.room();
    const Readout rows{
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
    };
    draw_readout(frame, {716, places::bottom_right.top - 4}, rows);
}

void draw_readout(const HudFrame& frame, core::Vec2 corner, const Readout& rows) {
    constexpr double line_height = 15;
    constexpr double width = 174;
    const Rect box{corner.x, corner.y - 10 - line_height * static_cast<double>(rows.size()), corner.x + width,
                   corner.y};
    const auto placed = frame.place(Panel::readout, box);
    frame.ui.painter().fill(box, palette::night.faded(0.7));
    Rect rest = box.inset(5);
    for (const auto& [name, value] : rows) {
        const Rect row = cut_top(rest, line_height);
        frame.ui.text(row, name, {Face::receipt, palette::ash});
        frame.ui.text(row, value, {Face::receipt, palette::fresh, Align::right});
    }
}

} // namespace meatslicer::view::hud
