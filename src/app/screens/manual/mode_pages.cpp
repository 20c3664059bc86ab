// What a mode adds after Descent's pages.
#include "app/screens/manual/page.hpp"

#include "meatslicer/sim/describe.hpp"
#include "meatslicer/view/actors/actors.hpp"

#include <algorithm>
#include <fmt/ranges.h>

namespace meatslicer::app::manual {
namespace {

using sim::PickupKind;

Entry draft_entry(const sim::ModeRow& mode) {
    std::vector<std::string> strengths;
    for (const sim::PerkStrength& strength : mode.perk_strengths) {
        strengths.push_back(fmt::format("{} ×{}", strength.name, strength.stacks));
    }
    return {"pickup/reroll", "Drafts",
            fmt::format("They wait until the room is clear. Perks come in strengths: {}.", fmt::join(strengths, ", "))};
}

Entry dash_entry(const sim::ModeRow& mode) {
    return {"perk/quickening/large", "Dash and sprint",
            fmt::format("A dash gives {:g} s of immunity. Hold it to sprint at ×{:g}, for {:g} s of stamina.",
                        mode.dash_immunity, mode.sprint.speed, mode.sprint.lasts)};
}

Entry boss_fight_entry(const sim::Content& content, const sim::ModeRow& mode) {
    return {view::portrait_of(content.bosses.front()), "Bosses",
            fmt::format("{}{}",
                        mode.boss_pace > 0 ? "They brace against a quick kill, but a stronger build still wins sooner."
                                           : "One guards the stairs of each floor.",
                        mode.boss_resupply > 0 ? " Ammo lands when you run low." : "")};
}

void draw_contract_legend(Context& context, Rect& area) {
    draw_map_legend(context.ui, area,
                    {{"The Counter", sim::RoomType::counter},
                     {"The Block", sim::RoomType::block},
                     {"Elite room", sim::RoomType::elite},
                     {"Secret room", sim::RoomType::secret}});
}

Page contract_rules(const sim::Content& content, const sim::ModeRow& mode) {
    std::vector<int> locked_floors;
    for (const sim::FloorRule& rule : mode.floors) {
        if (rule.keycard != sim::Keycard::none) {
            locked_floors.push_back(rule.floor);
        }
    }
    const sim::ContractRules& rules = content.rules.contract;
    return {
        "Contract",
        mode.name,
        mode.text,
        {dash_entry(mode),
         draft_entry(mode),
         {"ui/figure/parcel", "Choices",
          "Take one of an item room's two. Elite rooms pay better. Doors show what lies behind them."},
         {"pickup/scrap", "The Counter", "Enemies drop scraps. Spend them here on items, hearts, ammo or a reroll."},
         {"room/chopping_block", "The Block",
          fmt::format("One of two rare items, for {} of your heart containers. They do not come back.",
                      rules.block_containers)},
         {"ui/figure/skull", "Going down",
          "Each floor toughens enemies and quickens their shots. On deep floors a hit costs you more."},
         {"pickup/keycard_blue", "Keycards",
          fmt::format("The boss's door needs a card, and the compass points the way. Floors {}.",
                      fmt::join(locked_floors, ", "))},
         {"pickup/soul_sphere", "Secrets",
          "Each floor hides a room. Search a wall that looks wrong, or blast it. Secrets count toward your rank."},
         boss_fight_entry(content, mode)},
        3,
        84,
        draw_contract_legend};
}

void draw_line_of_bosses(Ui& ui, const sim::Content& content, Rect& area) {
    constexpr int columns = 5;
    constexpr int rows = 2;
    const Rect wall = cut_top(area, 284, 6);
    ui.panel(wall, Surface::well);
    for (int index = 0; index < std::min(columns * rows, static_cast<int>(content.bosses.size())); ++index) {
        const sim::BossRow& boss = content.bosses[index];
        Rect cell = grid_cell(wall.inset(6), columns, rows, index);
        ui.text(cut_bottom(cell, 22), boss.name, {Face::label, palette::bone, Align::centre});
        ui.painter().ring(cell.centre(), 0, cell.height() / 2, palette::blood.faded(0.5), palette::blood.faded(0));
        ui.picture_within(view::portrait_of(boss), cell);
    }
}

Page gauntlet_rules(const sim::Content& content, const sim::ModeRow& mode) {
    return {"Gauntlet",
            mode.name,
            mode.text,
            {{"ui/figure/skull", "The clock",
              fmt::format("Kill {} bosses in a row. Your best is your fastest win; menus and drafts stop the clock.",
                          mode.final_floor)},
             {"ui/figure/parcel", "Between fights",
              fmt::format("Choose an item and a weapon, and gain {} levels.", content.rules.contract.gauntlet_levels)},
             dash_entry(mode),
             draft_entry(mode)},
            2,
            84,
            [&content](Context& context, Rect& area) { draw_line_of_bosses(context.ui, content, area); }};
}

Page staff(const platform::Sprites& sprites, const sim::Content& content, const sim::ModeRow& mode) {
    Page page{"Staff", "The staff", "Each butcher starts with a special weapon and one rule of their own.", {}, 2, 150};
    for (const sim::ButcherRow& row : content.butchers) {
        page.entries.push_back({.picture = view::portrait_of(sprites, row),
                                .name = row.name,
                                .text = view::listed(sim::describe(content, row.effects, row.grant)),
                                .note = row.weapon ? content[row.weapon].name : "",
                                .aside = row.text});
    }
    if (mode.final_boss) {
        page.entries.push_back(boss_entry(content[mode.final_boss], fmt::format("Floor {}", mode.final_floor)));
    }
    if (mode.has_overtime) {
        page.entries.push_back({"room/hatch_shaft", "Overtime",
                                "After the win you may go on. Every further floor brings:\n" +
                                    view::listed(sim::describe(content, mode.overtime_effects, {}))});
    }
    return page;
}

Page supplies(const sim::Content& content) {
    Page page{"Supplies",
              "Supplies and machinery",
              "Secret rooms hold the power-ups. The machinery hurts whoever is in it.",
              {},
              3,
              80};
    for (const PickupKind kind : {PickupKind::reroll, PickupKind::armor, PickupKind::armor_shard, PickupKind::backpack,
                                  PickupKind::soul_sphere, PickupKind::berserk, PickupKind::invulnerability}) {
        page.entries.push_back(supply_entry(content, kind));
    }
    const sim::ContractRules& rules = content.rules.contract;
    page.entries.insert(
        page.entries.end(),
        {{"room/pillar", "Pillars", "They stop bodies and shots, yours and theirs."},
         {"room/block_0", "Blocks and pits", "Enemies find their way around both. Shots fly over a pit."},
         {"room/belt_0", "Belts", "They carry whatever stands on them."},
         {.picture = "room/grinder",
          .name = "Grinders",
          .text = "Keep out, and knock enemies in.",
          .inlay = "room/grinder_teeth"},
         {"room/barrel", "Barrels",
          fmt::format("A hit lights the fuse: {:g} damage within {:g} px.", rules.barrel_damage,
                      rules.barrel_radius)}});
    return page;
}

Page twists(const sim::Content& content) {
    Page page{"Twists",
              "Daily twists",
              "The date, in UTC, picks the seed, the butcher and one of these. Only the day's first try is scored.",
              {},
              2,
              0};
    for (const sim::TwistRow& row : content.twists) {
        page.entries.push_back(
            {"", row.name, view::listed(sim::describe(content, row.effects, row.grant)), "", row.text});
    }
    return page;
}

} // namespace

void add_mode_pages(Pages& pages, const Sources& sources, const sim::ModeRow& mode) {
    const sim::Content& content = sources.content;
    if (mode.plan == sim::FloorPlan::contract) {
        pages.push_back(contract_rules(content, mode));
        pages.push_back(supplies(content));
    } else if (mode.plan == sim::FloorPlan::gauntlet) {
        pages.push_back(gauntlet_rules(content, mode));
    }
    if (mode.picks_butcher || mode.daily) {
        add_split(pages, staff(sources.sprites, content, mode), 6);
    }
    if (mode.daily) {
        add_split(pages, twists(content), 18);
    }
}

} // namespace meatslicer::app::manual
