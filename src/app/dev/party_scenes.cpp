#include "app/dev/party_scenes.hpp"

#include "app/dev/staged_worlds.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/recipes.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/warnings.hpp"

#include <algorithm>
#include <array>

namespace meatslicer::app {
namespace {

using core::Vec2;
using sim::Content;
using sim::RoomType;
using sim::World;

constexpr double endless_hp = 1e15;

sim::ZoneRef zone_named(const Content& content, std::string_view id) {
    return content.find<sim::ZoneRow>(id);
}

void put(const World& world, const Content& content, sim::Player& player, Vec2 place) {
    player.position = player.previous = sim::safe_spot(world.room(), place, content.rules.player.radius);
}

void spread_out(World& world, const Content& content) {
    for (sim::Player& player : world.players) {
        const Vec2 way = core::heading(core::pi + core::tau * player.index / std::ssize(world.players));
        put(world, content, player, world.room().bounds.centre() + way * 150);
    }
}

/// As much as a run to the last floor brings, and different for each.
void give_late_builds(World& world, const Content& content) {
    constexpr int late_items = 32;
    constexpr int late_perks = 20;
    constexpr int late_level = 28;
    constexpr std::array<std::string_view, sim::max_players> weapons{"ribcage_repeater", "bile_blunderbuss",
                                                                     "sawblade_launcher", "marrow_scatter"};
    core::Random random = core::Random::derive(world.seed, "late builds");
    sim::Events unseen;
    for (sim::Player& player : world.players) {
        if (const auto weapon = content.find<sim::WeaponRow>(weapons[player.index])) {
            sim::give_weapon(player, content, weapon);
        }
        for (const sim::WeaponRef gun : content[sim::butcher_of(world, player)].guns) {
            sim::give_weapon(player, content, gun);
        }
        for (int draw = 0; draw < late_items && !content.items.empty(); ++draw) {
            sim::add_item(world, content, player, {random.below(content.items.size())});
        }
        for (int draw = 0; draw < late_perks && !content.perks.empty(); ++draw) {
            sim::add_perk(world, content, player, {{random.below(content.perks.size())}});
        }
        sim::make_recipes(world, content, player, unseen);
        player.arms.endless_ammo = true;
        player.level = late_level;
    }
}

World late_party(const Content& content, RoomType type, std::string_view zone) {
    World world = stage_party(content, sim::max_players, type, zone_named(content, zone));
    give_late_builds(world, content);
    spread_out(world, content);
    return world;
}

} // namespace

World stage_party_crowd(const Content& content) {
    constexpr int columns = 12;
    constexpr int rows = 6;
    World world = late_party(content, RoomType::combat, "smokehouse");
    std::vector<sim::EnemyRef> kinds;
    for (const sim::EnemyRow& row : content.enemies) {
        // A bomb would not last.
        if ((!row.zone || row.zone == world.zone) && sim::role_of(row.behaviour) != sim::Role::bomb) {
            kinds.push_back(content.ref_to(row));
        }
    }
    const core::Rect area = world.room().bounds.inset(40);
    for (int index = 0; index < columns * rows && !kinds.empty(); ++index) {
        const int row = index / columns;
        const Vec2 at{area.left + area.width() * (index % columns) / (columns - 1),
                      area.top + area.height() * row / (rows - 1)};
        // Every other one only chases, as in a real wave.
        const sim::EnemyRef kind = index % 2 == 0 ? kinds.front() : kinds[index / 2 % kinds.size()];
        if (sim::Enemy* enemy = sim::add_enemy(world, content, kind, at)) {
            enemy->hp = enemy->max_hp = endless_hp;
        }
    }
    return world;
}

World stage_party_boss(const Content& content) {
    World world = late_party(content, RoomType::boss, "the_gut");
    for (sim::Enemy& enemy : world.enemies) {
        enemy.hp = enemy.max_hp = endless_hp;
    }
    return world;
}

World stage_pair(const Content& content) {
    World world = stage_party(content, 2, RoomType::combat, zone_named(content, "stockyard"));
    world.setup.partners = {world.setup.butcher};
    sim::derive_stats(world, content);
    spread_out(world, content);
    return world;
}

World stage_ghost(const Content& content) {
    World world = stage_party(content, 3, RoomType::combat, zone_named(content, "cold_store"));
    spread_out(world, content);
    put(world, content, world.players.front(), world.room().bounds.centre() + Vec2{-90, -130});
    sim::Player& fallen = world.players[1];
    fallen.hp = fallen.shield = 0;
    put(world, content, fallen, world.players.front().position + Vec2{content.rules.party.revival_reach * 0.9, 0});
    return world;
}

World stage_party_items(const Content& content) {
    World world = stage_party(content, sim::max_players, RoomType::item);
    for (const sim::Pickup& pickup : world.room().pickups) {
        if (pickup.item && pickup.owner != sim::nobody) {
            const Vec2 inward = core::normalized(world.room().bounds.centre() - pickup.position);
            put(world, content, world.players[pickup.owner], pickup.position + inward * 64);
        }
    }
    return world;
}

World stage_departure(const Content& content) {
    World world = stage_party(content, sim::max_players, RoomType::item, zone_named(content, "kill_floor"));
    spread_out(world, content);
    for (const sim::Side side : core::all_of<sim::Side>()) {
        if (world.room().doors[side].visible()) {
            const Vec2 door = sim::door_position(world.room().bounds, side);
            const Vec2 inward = -sim::outward(side);
            const double wait = content.rules.party.door_wait;
            put(world, content, world.players[0], door + inward * 30);
            put(world, content, world.players[1], door + inward * 50 + core::right_of(inward) * 70);
            world.visit.departure = {.place = door, .left = wait * 0.8, .length = wait};
            break;
        }
    }
    return world;
}

} // namespace meatslicer::app
