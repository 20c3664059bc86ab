#include "app/modes/contract/screens.hpp"

#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/words/describe.hpp"

#include <algorithm>
#include <fmt/ranges.h>

namespace meatslicer::app {
namespace {

using namespace manual;
using sim::PickupKind;

Entry boss_fight_entry(const sim::Content& content, const sim::ModeRow& mode) {
    return {view::portrait_of(content.bosses.front()), "Bosses",
            fmt::format("{}{}",
                        mode.boss_pace > 0 ? "They brace against a quick kill, but a stronger build still wins sooner."
                                           : "One guards the stairs of each floor.",
                        mode.boss_resupply > 0 ? " Ammo lands when you run low." : "")};
}

void draw_contract_legend(Context& context, Rect& area) {
    draw_map_legend(
        context.ui, area,
        {{"The Counter", sim::RoomType::counter},
         {"The Block", sim::RoomType::block},
         {"Elite room", sim::RoomType::elite},
         {"Secret room", sim::RoomType::secret},
         {"Event", sim::RoomType::event},
         {"Large room", sim::RoomType::combat, false, false, {2 * core::canvas_size.x, core::canvas_size.y}}});
}

Page contract_rules(const sim::Content& content, const sim::ModeRow& mode) {
    std::vector<int> locked_floors;
    for (const sim::FloorRule& rule : mode.floors) {
        if (rule.keycard != sim::Key::none) {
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
         {"ui/figure/skull", "Going down", "Each act brings cleverer enemies, in larger groups, and quicker shots."},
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

Page supplies(const sim::Content& content, const sim::ModeRow& mode) {
    Page page{"Supplies",
              "Supplies and machinery",
              "Secret rooms hold the power-ups. The machinery hurts whoever is in it.",
              {},
              3,
              80};
    for (const PickupKind kind : {PickupKind::reroll, PickupKind::armor, PickupKind::armor_shard, PickupKind::backpack,
                                  PickupKind::soul_sphere, PickupKind::berserk, PickupKind::invulnerability}) {
        page.entries.push_back(supply_entry(content, mode, kind));
    }
    const sim::ContractRules& rules = content.rules.contract;
    page.entries.insert(
        page.entries.end(),
        {{"room/pillar", "Cover and pits", "Cover stops bodies and shots, yours and theirs. Shots fly over a pit."},
         {"room/breakable/wood/whole", "Things to break",
          "Shoot them, or shoulder through. One that glints holds something."},
         {"room/belt_0", "Belts", "They carry whatever stands on them."},
         {.picture = "room/grinder",
          .name = "Grinders",
          .text = "Keep out, and knock enemies in.",
          .inlay = "room/grinder_teeth"},
         {"room/barrel", "Barrels",
          fmt::format("Push them about. A hit lights the fuse: {:g} damage within {}.", rules.barrel_damage,
                      words::paces(rules.barrel_radius))}});
    return page;
}

Page events(const sim::Content& content) {
    Page page{
        "Events",
        "Events",
        "Behind a blue sign. Nothing happens until you stand by it and press Search, and no price is your last HP.",
        {},
        2,
        84};
    for (const sim::EncounterRow& row : content.events) {
        page.entries.push_back({.picture = fmt::format("event/{}/large", core::name_of(row.kind)),
                                .name = row.name,
                                .text = words::describe(content, content.ref_to(row)),
                                .aside = row.text});
    }
    return page;
}

Page secrets(const sim::Content& content) {
    Page page{"Secrets",
              "Secret rooms",
              "A crack, footprints, a peephole, lamplight or flies give the wall away. Any of these may be behind it.",
              {},
              2,
              156};
    for (const sim::SecretRow& row : content.secrets) {
        std::vector<std::string> goods;
        for (const sim::SecretGoods& each : row.goods) {
            std::string name(core::name_of(each.kind));
            std::ranges::replace(name, '_', ' ');
            name += each.price_share > 0 ? " for sale" : "";
            if (std::ranges::count(goods, name) == 0) {
                goods.push_back(name);
            }
        }
        page.entries.push_back({.picture = fmt::format("secret/{}", core::name_of(row.look)),
                                .name = row.name,
                                .text = view::listed(goods),
                                .aside = row.text});
    }
    return page;
}

} // namespace

void ContractScreens::add_pages(Pages& pages, const sim::Content& content, const sim::ModeRow& mode) const {
    pages.push_back(contract_rules(content, mode));
    pages.push_back(supplies(content, mode));
    if (mode.has_extras) {
        const std::size_t first = pages.size();
        add_split(pages, events(content), 8);
        add_split(pages, secrets(content), 8);
        bind(pages, first, Chapter::surprises);
    }
}

std::vector<MenuScene> ContractScreens::scenes() const {
    return {{"draft_contract", Backdrop::draft_with_strengths, make_draft},
            mode_choice_scene("contract"),
            mode_choice_scene("daily_cut"),
            manual_scene("contract", "contract", 0),
            manual_scene("supplies", "contract", 1),
            manual_scene("zone_bosses", "contract", "Bosses of the zones"),
            manual_scene("events", "contract", "Events"),
            manual_scene("more_events", "contract", "Events, 2"),
            manual_scene("secrets", "contract", "Secret rooms"),
            manual_scene("staff", "contract", "The staff"),
            manual_scene("guns", "contract", "The Inspector"),
            manual_scene("zones", "contract", "The zones"),
            manual_scene("livestock", "contract", "Livestock"),
            manual_scene("elites", "contract", "Elites"),
            manual_scene("extra_items", "contract", "Extra items"),
            manual_scene("extra_perks", "contract", "Extra perks"),
            manual_scene("twists", "daily_cut", "Daily twists")};
}

} // namespace meatslicer::app
