// The pages that teach: the controls, the loop and pressure.
#include "app/screens/manual/page.hpp"

#include "app/screens/manual/controls_table.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/hud/room_marks.hpp"

#include <cmath>

namespace meatslicer::app::manual {
namespace {

constexpr core::EnumMap<Action, std::string_view> action_lessons{{
    "",
    "",
    "",
    "",
    "Hold it. A beam charges, and fires on release.",
    "A hop the way you walk, then a moment of slowness.",
    "Sidearm or special. The Inspector reloads.",
    "Once its lamps are all lit.",
    "Opens a cracked wall, in some modes.",
    "Takes a random perk at each level.",
    "Your build, the jukebox and this manual.",
    "Silence, from anywhere.",
    "Skips the music, from anywhere.",
}};

void draw_controls(Context& context, Rect& area) {
    Ui& ui = context.ui;
    ControlsTable table(context, area);
    table.add_walking("Walk over a thing to take it, and into a door to leave.");
    table.add_aiming("Lobbed weapons land where you point.");
    for (const Action action : core::all_of<Action>()) {
        if (!action_lessons[action].empty()) {
            table.add(title_of(action), std::array{action}, action_lessons[action]);
        }
    }

    area.top += 12;
    const auto reminders = [&](std::string_view title, std::initializer_list<view::Hint> hints) {
        Rect rest = cut_top(area, 38);
        ui.text(padded(cut_left(rest, 150), 8), title, {Face::label, palette::red_ink});
        ui.hints(rest, {hints.begin(), hints.size()}, Align::left, palette::ink);
    };
    reminders("In a draft", {{{Key::digit_1, Key::digit_2, Key::digit_3}, "Take a card"},
                             {{Key::digit_4, Key::space}, "Random Cut"},
                             {{Key::r}, "Reroll"},
                             {{Key::tab}, "See the room"}});
    reminders("Anywhere",
              {{{Key::f11}, "Fullscreen"}, {{Key::f12}, "Screenshot"}, {{Key::f3}, "Frame times and hit circles"}});
    reminders("In practice", {{{Key::f5}, "Quick-save"}, {{Key::f9}, "Quick-load"}});
}

void draw_descent_legend(Context& context, Rect& area) {
    draw_map_legend(context.ui, area,
                    {{"You are here", sim::RoomType::start, true, true},
                     {"Cleared", sim::RoomType::combat, true},
                     {"Uncleared", sim::RoomType::combat},
                     {"Item room", sim::RoomType::item},
                     {"Boss", sim::RoomType::boss}});
}

void draw_dial_table(Ui& ui, const sim::Content& content, Rect& area) {
    Rect band = cut_top(area, 150, 4);
    draw_gauge(ui, cut_left(band, 150, 20).centre(), 0.5);
    const std::vector<sim::DialAnchor>& anchors = content.rules.pressure.anchors;
    const auto row = [&](std::string_view title, const view::TextStyle& style, const auto& cell_text) {
        Rect rest = cut_top(band, 45);
        ui.painter().fill(cut_top(band, 1), palette::faint_ink.faded(0.5));
        ui.text(cut_left(rest, 210), title, {Face::label, style.color});
        for (int index = 0; index < std::ssize(anchors); ++index) {
            ui.text(grid_cell(rest, static_cast<int>(anchors.size()), 1, index), cell_text(anchors[index]), style);
        }
    };
    const view::TextStyle figure{Face::strong, palette::ink, Align::centre};
    row("The dial on the title", {Face::heading, palette::red_ink, Align::centre},
        [](const sim::DialAnchor& anchor) { return view::with_sign(anchor.dial); });
    row("Rise for a flawless room", figure, [](const sim::DialAnchor& anchor) { return words::percent(anchor.rise); });
    row("Relief for a hit", figure, [](const sim::DialAnchor& anchor) { return words::percent(anchor.relief); });
}

} // namespace

void draw_map_legend(Ui& ui, Rect& area, std::initializer_list<MapSample> samples) {
    const Rect plate = cut_top(area, 44, 10);
    ui.panel(plate, Surface::plate);
    Rect rest = padded(plate, 16);
    ui.text(cut_left(rest, 120), "Sector map", {Face::label, palette::brass});
    const double width = std::floor(rest.width() / static_cast<double>(samples.size()));
    for (const MapSample& sample : samples) {
        Rect cell = cut_left(rest, width);
        const Rect mark = padded(cut_left(cell, 24, 8), 0, 13);
        view::draw_room_mark(ui, mark, sample.type, sample.cleared, sample.current);
        view::draw_size_mark(ui, mark, sample.extent, sample.current);
        ui.text(cell, sample.name);
    }
}

Page controls_page() {
    return {.tab = "Controls",
            .title = "Controls",
            .lead = "As they are bound now, for keyboard and pad. Change them under Options.",
            .diagram = draw_controls};
}

Page loop_page(const Sources& sources) {
    const sim::Content& content = sources.content;
    const sim::Rules& rules = content.rules;
    return {
        .tab = "Descent",
        .title = "The descent",
        .lead = "Clear rooms, find the item, kill the boss, take the stairs. There is no bottom, and death keeps only "
                "your score.",
        .entries =
            {
                {.name = "Fight",
                 .text = fmt::format("Doors lock until the last wave is dead. A deep floor sends {} waves a room.",
                                     rules.waves.waves.size()),
                 .creature = &content.enemies.front()},
                {"room/pedestal", "Loot",
                 fmt::format("Every floor has an item room, with a {} chance of a weapon too.",
                             words::percent(rules.drops.item_room_weapon))},
                {view::portrait_of(content.bosses.front()), "Descend",
                 "The boss is in the farthest room. It leaves an item, a weapon and the stairs."},
                {"ui/figure/heart", "Health",
                 fmt::format(
                     "You start with {} HP, at 2 a heart. You are safe for {} after a hit, and for {} after a door.",
                     rules.player.max_hp, words::seconds(content.stats[sim::Stat::hurt_immunity].base),
                     words::seconds(rules.player.entry_immunity))},
                {"ui/figure/shield", "Shields",
                 "Cyan hearts are lost before red ones, and partly grow back on each new floor."},
                {"ui/figure/plating", "Thick skin",
                 fmt::format("Some items give a chance to shrug off a hit, up to {}.",
                             words::percent(content.stats[sim::Stat::armor].cap))},
                supply_entry(content, content.modes.front(), sim::PickupKind::gem),
                supply_entry(content, content.modes.front(), sim::PickupKind::heart),
                supply_entry(content, content.modes.front(), sim::PickupKind::ammo),
            },
        .columns = 3,
        .picture_size = 84,
        .diagram = draw_descent_legend};
}

Page pressure_page(const Sources& sources) {
    const sim::Content& content = sources.content;
    const sim::PressureRules& pressure = content.rules.pressure;
    const sim::ScalingRules& scaling = content.rules.scaling;
    const sim::ScoreRules& score = content.rules.score;
    return {
        .tab = "Pressure",
        .title = "Pressure",
        .lead = fmt::format("Pressure runs from {} to {}. It multiplies the HP and speed of new enemies, and every "
                            "point that you score.",
                            words::percent(pressure.range.low), words::percent(pressure.range.high)),
        .entries =
            {
                {"ui/figure/heart", "Going up",
                 "Clear a room without losing red HP. Your streak counts such rooms in a row."},
                {"ui/figure/hollow", "Coming down",
                 fmt::format(
                     "Take a hit: the harder, the more. It also leaks below {} health, or after {} in one fight.",
                     words::percent(pressure.low_health), words::seconds(pressure.stall_time))},
                {"ui/figure/skull", "Power",
                 fmt::format("Levels and items add to your power. Enemies gain {} HP for each point of it, and {} for "
                             "each floor.",
                             words::percent(scaling.health_per_power), words::percent(scaling.health_per_floor))},
                {"pickup/big_gem", "Score",
                 fmt::format("{:g} a kill, {:g} an elite, {:g} a room, {:g} a descent and {:g} or more a boss, all "
                             "times pressure.",
                             score.kill, score.elite, score.room, score.descent, score.boss + score.boss_bonus.at(1))},
                {"ui/figure/medal", "Rank",
                 "The receipt grades a run from S to D: mostly by accuracy, partly by flawless rooms."},
                {"ui/figure/parcel", "Marks",
                 "Assists and chosen seeds are marked in the records. Practice runs are left out of them."},
            },
        .picture_size = 84,
        .diagram = [&content](Context& context, Rect& area) { draw_dial_table(context.ui, content, area); }};
}

} // namespace meatslicer::app::manual
