#include "meatslicer/sim/scenario.hpp"

#include "meatslicer/sim/affixes.hpp"
#include "meatslicer/sim/floor/generate.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/recipes.hpp"
#include "meatslicer/sim/staging.hpp"
#include "sim/camera.hpp"
#include "sim/zones/hooks.hpp"

namespace meatslicer::sim {
namespace {

void equip(World& world, const Content& content, const ScenarioPlayer& wanted) {
    Player& player = world.players.front();
    for (const OwnedItem& owned : wanted.items) {
        for (int tier = 0; tier < std::min(owned.tier, content[owned.item].cap); ++tier) {
            add_item(world, content, player, owned.item);
        }
    }
    for (const PerkRef perk : wanted.perks) {
        add_perk(world, content, player, {perk});
        ++player.level;
    }
    if (wanted.active) {
        give_active(player, content, wanted.active);
    }
    if (wanted.weapon) {
        give_weapon(player, content, wanted.weapon);
    }
    Events unseen;
    make_recipes(world, content, player, unseen);
    player.arms.endless_ammo = wanted.infinite_ammo;
    player.hp = std::clamp(wanted.hp.value_or(player.hp), 1, player.max_hp);
    player.previous = player.position =
        world.room().bounds.inset(content.rules.player.radius).clamp({wanted.x, wanted.y});
}

void populate(World& world, const Content& content, const Scenario& scenario) {
    for (const ScenarioEnemy& wanted : scenario.enemies) {
        const EnemyRef type{std::max(0, wanted.type.index)};
        const bool elite = wanted.elite || wanted.affix || wanted.second_affix;
        if (Enemy* enemy = add_enemy(world, content, type, {wanted.x, wanted.y}, elite)) {
            add_affix(*enemy, wanted.affix);
            add_affix(*enemy, wanted.second_affix);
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
                .use = wanted.use && first_tick,
                .gun = first_tick ? wanted.gun : 0};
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
    if (scenario.zone) {
        world.zone = scenario.zone;
        world.room().theme = content[scenario.zone].theme;
    }
    world.rooms = {
        {.theme = world.room().theme, .bounds = content.rules.shapes[RoomShape::full_hall].bounds, .visited = true}};
    world.visit.staged = true;
    world.rule = NoRuleState{};
    world.pressure = scenario.pressure;
    world.mode = fresh_state(mode_of(world, content));
    world.players.front().timers[Timer::immunity] = 0;
    equip(world, content, scenario.player);
    populate(world, content, scenario);
    centre_camera(world);
    if (scenario.zone) {
        Events unseen;
        Tick tick(world, content, unseen);
        fit_out_for_rule(content[scenario.zone], world.rooms, tick.random());
        begin_rule(tick);
    }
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
                step(result.world, content, {input_for(wanted, tick == 0)}, events);
                follow(result.enemies, result.world);
            }
        }
    }
    for (std::size_t index = 0; index < at_start.size(); ++index) {
        result.damage_dealt += std::max(0.0, at_start[index].hp - result.enemies[index].hp);
    }
    return result;
}

} // namespace meatslicer::sim
