#include "app/dev/staged_worlds.hpp"

#include "app/modes/mode_screens.hpp"
#include "app/run/aim.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <stdexcept>

namespace meatslicer::app {
namespace {

using sim::Content;
using sim::World;

constexpr int middle_floor = 5;
constexpr int seeds_tried = 400;

/// Part of the way through a run: a special, an active and a handful of items and perks.
void equip(World& world, const Content& content, sim::Player& player, core::Random& random) {
    sim::give_weapon(player, content, {std::min(1 + player.index, static_cast<int>(content.weapons.size()) - 1)});
    const bool has_extras = sim::mode_of(world, content).has_extras;
    for (int draw = 0; draw < 9 && !content.items.empty() && !content.perks.empty(); ++draw) {
        const sim::ItemRef item{random.below(content.items.size())};
        const sim::PerkRef perk{random.below(content.perks.size())};
        if (content[item].band != sim::Band::legendary && (has_extras || !content[item].extra)) {
            sim::add_item(world, content, player, item);
        }
        if (has_extras || !content[perk].extra) {
            sim::add_perk(world, content, player, {perk});
        }
    }
    if (!content.actives.empty()) {
        sim::give_active(player, content, {player.index % static_cast<int>(content.actives.size())});
    }
}

/// Tries seeds until `choose` names a room of the floor, and walks in. `choose` may change the world.
World enter_chosen_room(const Content& content, sim::RunSetup setup,
                        const std::function<const sim::Room*(World&)>& choose, sim::ZoneRef zone = {}) {
    setup.god = true;
    for (int attempt = 0; attempt < seeds_tried; ++attempt) {
        setup.seed = "SCENE" + std::to_string(attempt);
        World world = sim::start_run(content, setup);
        sim::Events unseen;
        if (zone) {
            // Whichever floor of the zone's act has its boss.
            const sim::ModeRow& mode = sim::mode_of(world, content);
            const int floors_left = mode.final_floor - (content[zone].act - 1) * mode.act_length;
            sim::warp_to_zone(world, content, zone, std::max(1, std::min(mode.act_length, floors_left)), unseen);
        }
        if (const sim::Room* room = choose(world)) {
            core::Random random = core::Random::derive(world.seed, "scene");
            for (sim::Player& player : world.players) {
                equip(world, content, player, random);
            }
            sim::warp_to_room(world, content, static_cast<int>(room - world.rooms.data()), unseen);
            return world;
        }
    }
    throw std::runtime_error("these tables make no room for that scene");
}

/// The first that `claim` accepts. `claim` may change the room.
World enter_room(const Content& content, const sim::RunSetup& setup, const std::function<bool(sim::Room&)>& claim,
                 sim::ZoneRef zone = {}) {
    return enter_chosen_room(
        content, setup,
        [&](World& world) {
            const auto room = std::ranges::find_if(world.rooms, claim);
            return room != world.rooms.end() ? &*room : nullptr;
        },
        zone);
}

/// Whoever stands in a secret room has broken in.
void open_walls(World& world) {
    for (sim::Door& door : world.room().doors.values) {
        door.hidden = door.hidden && world.room().type != sim::RoomType::secret;
    }
}

sim::Scenario empty_hall() {
    return {.player = {.infinite_ammo = true, .god = true}};
}

/// Stands and shoots until `done`, for at most three minutes of game time.
void fight_until(World& world, const Content& content, const std::function<bool()>& done) {
    sim::Events unseen;
    for (int tick = 0; tick < 180 * sim::ticks_per_second && !done(); ++tick) {
        sim::step(world, content, {sentry_input(world, content)}, unseen);
    }
}

World stage_draft(const Content& content, World world) {
    fight_until(world, content,
                [&] { return sim::mode_of(world, content).drafts_wait ? world.room().cleared : world.log.kills > 2; });
    world.players.front().rerolls = 2;
    // The mode and the build scale XP, so a level's worth may not make a level.
    for (int helping = 0; helping < 100 && world.players.front().draft.owed == 0; ++helping) {
        sim::give_xp(world, content, world.players.front(), sim::xp_needed(content, world.players.front().level));
    }
    sim::Events unseen;
    sim::step(world, content, {}, unseen);
    return world;
}

World stage_boss_room(const Content& content, const sim::RunSetup& setup) {
    return enter_room(content, setup, [](const sim::Room& room) { return room.type == sim::RoomType::boss; });
}

/// A real last stand, so that the report has real figures.
World stage_death(const Content& content) {
    World world = stage_theme(content, sim::Theme::abattoir);
    fight_until(world, content, [&] { return world.room().cleared; });
    sim::Events unseen;
    const auto lair = std::ranges::find(world.rooms, sim::RoomType::boss, &sim::Room::type);
    sim::warp_to_room(world, content, static_cast<int>(lair - world.rooms.begin()), unseen);
    world.setup.god = false;
    world.players.front().arms.special_in_hand = false;
    fight_until(world, content, [&] { return world.over(); });
    return world;
}

} // namespace

World stage_victory(const Content& content, sim::ButcherRef butcher) {
    const sim::ModeRef mode = showcase_mode(content);
    World world = stage_boss_room(
        content, {.mode = mode, .butcher = butcher, .start_floor = mode ? std::max(1, content[mode].final_floor) : 1});
    fight_until(world, content, [&] {
        for (sim::Enemy& enemy : world.enemies) {
            enemy.hp = std::min(enemy.hp, 1.0);
        }
        return world.phase == sim::Phase::victory;
    });
    return world;
}

World stage_theme(const Content& content, sim::Theme theme) {
    const int place = static_cast<int>(theme);
    World world = enter_room(content, {.start_floor = middle_floor + place % sim::common_themes}, [=](sim::Room& room) {
        // No room outside a zone draws a zone's theme.
        room.theme = place < sim::common_themes ? room.theme : theme;
        return room.type == sim::RoomType::combat && room.theme == theme &&
               (room.shape == sim::RoomShape::full_hall || room.shape == sim::RoomShape::pit);
    });
    world.players.front().position = core::lerp(world.players.front().position, world.room().bounds.centre(), 0.5);
    return world;
}

World stage_boss(const Content& content, sim::BossRef boss, double hp_fraction) {
    sim::Scenario scenario = empty_hall();
    scenario.floor = boss.index + 1;
    scenario.player.x = 360;
    scenario.player.y = 470;
    scenario.boss = {hp_fraction, boss};
    const auto home = std::ranges::find(content.zones, boss, &sim::ZoneRow::boss);
    const auto mode = std::ranges::find_if(content.modes, [](const sim::ModeRow& row) { return row.act_length > 0; });
    if (home != content.zones.end() && mode != content.modes.end()) {
        scenario.mode = content.ref_to(*mode);
        scenario.zone = content.ref_to(*home);
        scenario.floor = std::clamp(home->act * mode->act_length, 1, sim::max_floor);
    }
    World world = sim::stage(content, scenario);
    world.room().type = sim::RoomType::boss;
    if (!scenario.zone) {
        world.room().theme = static_cast<sim::Theme>(boss.index % sim::common_themes);
    }
    return world;
}

World stage_weapon(const Content& content, sim::WeaponRef weapon) {
    sim::Scenario scenario = empty_hall();
    scenario.player.x = 380;
    scenario.player.weapon = weapon;
    for (const sim::ButcherRow& row : content.butchers) {
        if (std::ranges::count(row.guns, weapon) > 0) {
            scenario.mode = showcase_mode(content);
            scenario.butcher = content.ref_to(row);
        }
    }
    const double reach = std::clamp(
        sim::weapon_reach(sim::stage(content, scenario).players.front(), content, weapon) * 0.8, 80.0, 240.0);
    for (const core::Vec2 place : {core::Vec2{0, 0}, {30, -55}, {30, 55}, {90, 0}}) {
        scenario.enemies.push_back(
            {.x = scenario.player.x + reach + place.x, .y = 320 + place.y, .hp = 5000, .pinned = true});
    }
    return sim::stage(content, scenario);
}

World stage_build(const Content& content, std::span<const sim::Stat> stats) {
    sim::Scenario scenario = empty_hall();
    scenario.player.x = 200;
    scenario.player.weapon = {std::min(1, static_cast<int>(content.weapons.size()) - 1)};
    for (const sim::Stat stat : stats) {
        const auto purity = [stat](const sim::ItemRow& row) {
            const auto giving = std::ranges::count(row.effects, stat, &sim::Effect::stat);
            return static_cast<double>(giving) / static_cast<double>(row.effects.size() + 1);
        };
        if (const auto item = std::ranges::max_element(content.items, {}, purity); item != content.items.end()) {
            scenario.player.items.push_back({content.ref_to(*item), 1});
        }
    }
    scenario.enemies.push_back({.x = 600, .hp = 1e6, .pinned = true});
    return sim::stage(content, scenario);
}

World stage_room(const Content& content, sim::RoomType type, sim::ButcherRef butcher) {
    World world = enter_room(content, {.mode = showcase_mode(content), .butcher = butcher, .start_floor = middle_floor},
                             [type](const sim::Room& room) { return room.type == type; });
    world.purse = 30;
    open_walls(world);
    return world;
}

World stage_visit(const Content& content, int floor, sim::RoomType type, const std::function<bool(World&)>& claim) {
    World world = enter_chosen_room(content, {.mode = showcase_mode(content), .start_floor = floor}, [&](World& fresh) {
        const auto room = std::ranges::find(fresh.rooms, type, &sim::Room::type);
        return room != fresh.rooms.end() && claim(fresh) ? &*room : nullptr;
    });
    open_walls(world);
    return world;
}

World stage_hatches(const Content& content) {
    const sim::ModeRef mode = showcase_mode(content);
    World world = enter_room(content, {.mode = mode, .start_floor = std::max(1, content[mode].act_length)},
                             [](const sim::Room& room) { return room.type == sim::RoomType::boss; });
    for (sim::Enemy& boss : world.enemies) {
        boss.bleed = {1, boss.hp, {sim::DamageKind::bleed}};
        boss.age = content[mode].boss_pace;
        boss.pinned = true;
        boss.hp /= sim::ticks_per_second;
    }
    return world;
}

World stage_arrival(const Content& content) {
    return sim::start_run(content, {.seed = "SCENE", .mode = showcase_mode(content)});
}

World stage_layout(const Content& content, sim::LayoutRef layout) {
    const sim::LayoutRow& row = content[layout];
    const auto claim = [&](sim::Room& room) {
        if (room.type == sim::RoomType::combat) {
            room.shape = row.shape;
            room.bounds = content.rules.shapes[row.shape].bounds;
            room.slicks.clear();
            sim::furnish(room, row, showcase_machines(content));
        }
        return room.type == sim::RoomType::combat;
    };
    const auto claim_in_zone = [&](sim::Room& room) {
        const bool claimed = claim(room);
        core::Random random;
        if (claimed) {
            std::visit([&](const auto& rule) { rule.fit_out(room, random); }, content[row.zone].rule);
        }
        return claimed;
    };
    const sim::RunSetup setup{.mode = showcase_mode(content), .start_floor = row.zone ? 1 : middle_floor};
    return row.zone ? enter_room(content, setup, claim_in_zone, row.zone) : enter_room(content, setup, claim);
}

World stage_zone(const Content& content, sim::ZoneRef zone, sim::RoomType type) {
    const auto claim = [type](const sim::Room& room) {
        return room.type == type && room.shape == sim::RoomShape::full_hall;
    };
    World world = enter_room(content, {.mode = showcase_mode(content)}, claim, zone);
    sim::Player& player = world.players.front();
    player.position = sim::safe_spot(world.room(), core::lerp(player.position, world.room().bounds.centre(), 0.5),
                                     content.rules.player.radius);
    return world;
}

World stage_party(const Content& content, int players, sim::RoomType type, sim::ZoneRef zone) {
    const int butchers = static_cast<int>(content.butchers.size());
    sim::RunSetup setup{.mode = showcase_mode(content), .butcher = {0}, .start_floor = zone ? 1 : middle_floor};
    for (int player = 1; player < players; ++player) {
        // The last butcher keeps guns, which a full party should show.
        setup.partners.push_back({player + 1 == sim::max_players ? butchers - 1 : player % butchers});
    }
    const auto claim = [type](const sim::Room& room) {
        return room.type == type && (type != sim::RoomType::combat || room.shape == sim::RoomShape::full_hall);
    };
    return enter_room(content, setup, claim, zone);
}

World stage_great_hall(const Content& content) {
    constexpr int bays = 3;
    const sim::RunSetup setup{.mode = showcase_mode(content),
                              .partners = {{static_cast<int>(content.butchers.size()) - 1}},
                              .start_floor = middle_floor};
    return enter_room(content, setup, [&](sim::Room& room) {
        if (room.type != sim::RoomType::combat) {
            return false;
        }
        room.bounds = core::Rect::spanning({}, core::canvas_size * 2).inset(sim::wall_depth);
        std::vector<sim::LayoutPiece> pieces;
        std::vector<core::Vec2> crates;
        for (int bay = 0; bay < bays * bays; ++bay) {
            const int row = bay / bays;
            const core::Vec2 at = room.bounds.centre() + core::Vec2{(bay % bays - 1) * 520.0, (row - 1) * 340.0};
            pieces.push_back({sim::PieceKind::pillar, core::Rect::around(at, {32, 32})});
            pieces.push_back({sim::PieceKind::barrel, core::Rect::around(at + core::Vec2{130, 70}, {19, 19})});
            crates.push_back(at + core::Vec2{-140, 90});
        }
        sim::furnish(room, pieces, showcase_machines(content));
        for (const core::Vec2 at : crates) {
            room.bodies.add({.position = at, .half = {22, 22}, .mass = 25, .hp = 120});
        }
        return true;
    });
}

World stage_bestiary(const Content& content, sim::ZoneRef zone) {
    constexpr int columns = 6;
    sim::Scenario scenario = empty_hall();
    scenario.player.x = 840;
    scenario.player.y = 540;
    scenario.zone = zone;
    int place = 0;
    for (const sim::EnemyRow& kind : content.enemies) {
        if (kind.zone != zone || place == 2 * columns) {
            continue;
        }
        const int row = place / columns;
        for (const bool elite : {false, true}) {
            scenario.enemies.push_back({content.ref_to(kind), 150.0 + 130 * (place % columns),
                                        150.0 + 210 * row + (elite ? 90 : 0), elite, 5000, true});
        }
        ++place;
    }
    return sim::stage(content, scenario);
}

World stage_affixes(const Content& content) {
    constexpr int columns = 4;
    sim::Scenario scenario = empty_hall();
    scenario.player.y = 560;
    for (int place = 0; place < std::min(static_cast<int>(content.affixes.size()), 2 * columns); ++place) {
        const int row = place / columns;
        scenario.enemies.push_back(
            {.x = 165.0 + 210 * (place % columns), .y = 190.0 + 200 * row, .hp = 5000, .affix = {place}});
    }
    return sim::stage(content, scenario);
}

World stage_enemy(const Content& content, sim::EnemyRef enemy) {
    sim::Scenario scenario = empty_hall();
    scenario.player.x = 300;
    scenario.zone = content[enemy].zone;
    scenario.enemies = {{enemy, 640, 220, false, 5000}, {enemy, 660, 440, true, 5000}};
    return sim::stage(content, scenario);
}

World stage_warnings(const Content& content) {
    using sim::HarmKind;
    // So long that they seem to stand still.
    constexpr double warning = 100;
    sim::Scenario scenario = empty_hall();
    scenario.player.x = 860;
    scenario.player.y = 540;
    World world = sim::stage(content, scenario);
    constexpr auto columns = std::to_array<std::pair<HarmKind, double>>({{HarmKind::knives, 34},
                                                                         {HarmKind::fire, 32},
                                                                         {HarmKind::pool, 46},
                                                                         {HarmKind::blast, 58},
                                                                         {HarmKind::barrel, 70},
                                                                         {HarmKind::beam, 13}});
    for (int row = 0; row < 3; ++row) {
        const double left = warning * std::array{0.8, 0.3, 0.0}[row];
        core::Vec2 at{70, 160.0 + 150 * row};
        for (const auto& [harm, radius] : columns) {
            at.x += radius + 22;
            world.hazards.push_back({.attacker = {harm},
                                     .position = at,
                                     .previous = at,
                                     .radius = radius,
                                     .warning = left,
                                     .full_warning = warning,
                                     .life = warning,
                                     .age = warning - left,
                                     .length = 190,
                                     .spin = 1e-3});
            at.x += radius;
        }
    }
    return world;
}

World stage_maxed_boss(const Content& content, sim::BossRef boss) {
    constexpr double endless_hp = 1e15;
    sim::Scenario scenario = empty_hall();
    scenario.player.x = 260;
    scenario.player.y = 440;
    scenario.player.weapon = {std::min(1, static_cast<int>(content.weapons.size()) - 1)};
    for (const sim::ItemRow& row : content.items) {
        if (row.band != sim::Band::legendary) {
            scenario.player.items.push_back({content.ref_to(row), row.cap});
        }
    }
    scenario.boss = {1, boss};
    World world = sim::stage(content, scenario);
    world.room().type = sim::RoomType::boss;
    world.enemies.front().hp = world.enemies.front().max_hp = endless_hp;
    return world;
}

World stage_pickups(const Content& content) {
    constexpr int columns = 6;
    sim::Scenario scenario = empty_hall();
    scenario.player.y = 540;
    scenario.mode = showcase_mode(content);
    World world = sim::stage(content, scenario);
    for (const sim::PickupKind kind : core::all_of<sim::PickupKind>()) {
        const int index = static_cast<int>(kind);
        const int row = index / columns;
        const core::Vec2 place{180.0 + 120 * (index % columns), 170.0 + 120 * row};
        sim::add_pickup(world, {.kind = kind,
                                .position = place,
                                .previous = place,
                                .origin = place,
                                .amount = 1,
                                .item = {kind == sim::PickupKind::item ? 0 : -1},
                                .weapon = {kind == sim::PickupKind::weapon ? 1 : -1},
                                .active = {kind == sim::PickupKind::active ? 0 : -1},
                                .key = sim::is_key(kind) ? sim::Key::blue : sim::Key::none});
    }
    return world;
}

World stage_backdrop(const Content& content, Backdrop backdrop) {
    switch (backdrop) {
    case Backdrop::draft: return stage_draft(content, stage_theme(content, sim::Theme::abattoir));
    case Backdrop::draft_with_strengths: return stage_draft(content, stage_room(content, sim::RoomType::item));
    case Backdrop::boss: return stage_boss_room(content, {});
    case Backdrop::dead: return stage_death(content);
    case Backdrop::victory: return stage_victory(content);
    default: break;
    }
    World world = stage_theme(content, sim::Theme::abattoir);
    if (backdrop == Backdrop::full_build) {
        for (const sim::ItemRow& item : content.items) {
            sim::add_item(world, content, world.players.front(), content.ref_to(item));
        }
        for (const sim::PerkRow& perk : content.perks) {
            sim::add_perk(world, content, world.players.front(), {content.ref_to(perk)});
        }
    }
    return world;
}

} // namespace meatslicer::app
