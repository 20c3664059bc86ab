#include "meatslicer/sim/scenario.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/staging.hpp"

namespace meatslicer::sim {
namespace {

void equip(World& world, const Content& content, const ScenarioPlayer& wanted) {
    Player& player = world.player;
    for (const OwnedItem& owned : wanted.items) {
        for (int tier = 0; tier < std::min(owned.tier, content[owned.item].cap); ++tier) {
            give_item(world, content, owned.item);
        }
    }
    for (const PerkRef perk : wanted.perks) {
        give_perk(world, content, {perk});
        ++player.level;
    }
    if (wanted.active) {
        give_active(world, content, wanted.active);
    }
    if (wanted.weapon) {
        give_weapon(world, content, wanted.weapon);
    }
    player.arms.endless_ammo = wanted.infinite_ammo;
    player.hp = std::clamp(wanted.hp.value_or(player.hp), 1, player.max_hp);
    player.previous = player.position =
        world.room().bounds.inset(content.rules.player.radius).clamp({wanted.x, wanted.y});
}

void populate(World& world, const Content& content, const Scenario& scenario) {
    for (const ScenarioEnemy& wanted : scenario.enemies) {
        const EnemyRef type{std::max(0, wanted.type.index)};
        if (Enemy* enemy = add_enemy(world, content, type, {wanted.x, wanted.y}, wanted.elite)) {
            enemy->hp = enemy->max_hp = wanted.hp.value_or(enemy->max_hp);
            enemy->pinned = wanted.pinned;
        }
    }
    if (scenario.boss) {
        const BossRef type = scenario.boss->type ? scenario.boss->type : boss_of_floor(world, content, world.floor);
        if (Enemy* boss = add_boss(world, content, type)) {
            boss->hp = boss->max_hp * scenario.boss->hp_fraction;
        }
    }
}

Input input_for(const ScenarioStep& wanted, bool first_tick) {
    Input input{.fire = wanted.fire,
                .dash = wanted.dash && first_tick,
                .swap = wanted.swap && first_tick,
                .use = wanted.use && first_tick};
    input.set_move(length_squared(wanted.move) > 1 ? normalized(wanted.move) : wanted.move);
    input.set_aim(wanted.aim);
    return input;
}

/// Keeps each listed enemy as it was last seen.
void follow(std::vector<Enemy>& listed, const World& world) {
    for (Enemy& enemy : listed) {
        if (const Enemy* now = find_enemy(world, enemy.id)) {
            enemy = *now;
        } else {
            enemy.hp = 0;
        }
    }
}

} // namespace

World stage(const Content& content, const Scenario& scenario) {
    World world = start_run(content, {.seed = scenario.seed,
                                      .mode = scenario.mode,
                                      .butcher = scenario.butcher,
                                      .dial = scenario.dial,
                                      .start_floor = scenario.floor,
                                      .god = scenario.player.god});
    world.rooms = {
        {.theme = world.room().theme, .bounds = content.rules.shapes[RoomShape::full_hall].bounds, .visited = true}};
    world.visit.staged = true;
    world.pressure = scenario.pressure;
    world.player.timers[Timer::immunity] = 0;
    equip(world, content, scenario.player);
    populate(world, content, scenario);
    return world;
}

ScenarioResult run_scenario(const Content& content, const Scenario& scenario) {
    ScenarioResult result{stage(content, scenario)};
    result.enemies = result.world.enemies;
    const std::vector<Enemy> at_start = result.enemies;
    Events events;
    for (int round = 0; round < scenario.repeat; ++round) {
        for (const ScenarioStep& wanted : scenario.input) {
            for (int tick = 0; tick < wanted.ticks; ++tick) {
                step(result.world, content, input_for(wanted, tick == 0), events);
                follow(result.enemies, result.world);
            }
        }
    }
    for (std::size_t index = 0; index < at_start.size(); ++index) {
        result.damage_dealt += std::max(0.0, at_start[index].hp - result.enemies[index].hp);
    }
    return result;
}

World stage_benchmark(const Content& content, Benchmark benchmark) {
    constexpr int columns = 12;
    constexpr int rows = 6;
    Scenario scenario{.seed = "bench", .floor = 9};
    scenario.player = {.weapon = content.find<WeaponRow>("ribcage_repeater"), .infinite_ammo = true, .god = true};
    for (const ItemRow& row : content.items) {
        if (row.band != Band::legendary) {
            scenario.player.items.push_back({content.ref_to(row), benchmark == Benchmark::maxed ? row.cap : 1});
        }
    }
    const Rect area = content.rules.shapes[RoomShape::full_hall].bounds.inset(40);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            scenario.enemies.push_back({.type = content.find<EnemyRow>("shambler"),
                                        .x = area.left + area.width() * column / (columns - 1),
                                        .y = area.top + area.height() * row / (rows - 1),
                                        .hp = 1e9});
        }
    }
    return stage(content, scenario);
}

Input benchmark_input(const World& world) {
    constexpr double aim_distance = 300;
    Input input{.fire = true};
    input.set_aim(world.player.position + core::heading(static_cast<double>(world.tick) * dt) * aim_distance);
    return input;
}

} // namespace meatslicer::sim
