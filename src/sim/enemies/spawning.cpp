#include "sim/bosses/bosses.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/zones/freezing.hpp"

namespace meatslicer::sim {
namespace {

constexpr int brood_limit = 40;
/// What joins a fight later than this pays nothing, so that a brood or a boss cannot be kept as a farm.
constexpr double paid_fight_time = 120;

int head_count(const Tick& tick) {
    const std::vector<Enemy>& enemies = tick.world.enemies;
    const auto alive = std::count_if(enemies.begin(), enemies.end(), [](const Enemy& enemy) { return enemy.hp > 0; });
    return static_cast<int>(alive + std::ssize(tick.spawns));
}

Enemy& join(Tick& tick, const Enemy& newcomer) {
    // With room for all, no later arrival moves this one.
    tick.world.enemies.reserve(max_enemies);
    Enemy& enemy = tick.world.enemies.emplace_back(newcomer);
    make_whole(tick.world.room(), enemy);
    const Player& nearest = nearest_player(tick.world, enemy.position);
    enemy.facing = normalized(nearest.position - enemy.position);
    enemy.target = enemy.type && has_senses(tick.content[enemy.type]) ? nobody : nearest.index;
    return enemy;
}

} // namespace

void make_whole(const Room& room, Enemy& enemy) {
    // Whatever the tables multiply out to, an enemy is alive and fits in a room.
    constexpr double least_hp = 0.01;
    enemy.hp = enemy.max_hp = std::max(least_hp, enemy.max_hp);
    enemy.radius = std::clamp(enemy.radius, 1.0, largest_enemy_radius);
    enemy.previous = enemy.position = settle(room, enemy.position, enemy.radius);
}

void make_elite(Enemy& enemy, const ScalingRules& scaling) {
    enemy.elite = true;
    enemy.max_hp *= scaling.elite_health;
    enemy.speed *= scaling.elite_speed;
    enemy.radius *= scaling.elite_radius;
    enemy.touch += scaling.elite_touch;
}

Enemy* spawn_now(Tick& tick, const Spawn& spawn) {
    World& world = tick.world;
    if (std::ssize(world.enemies) >= max_enemies) {
        return nullptr;
    }
    const EnemyRow& row = tick.content[spawn.type];
    const ScalingRules& scaling = tick.rules.scaling;
    const double depth = world.floor - 1;
    const double power = power_score(world, tick.content);

    Enemy enemy{.id = world.new_id(),
                .type = spawn.type,
                .position = spawn.position,
                .radius = row.radius,
                .touch = row.touch,
                .worthless = spawn.worthless,
                .sigil = spawn.sigil};
    enemy.max_hp = row.hp * (1 + scaling.health_per_floor * depth) * (1 + scaling.health_per_power * power) *
                   world.pressure * tick.world.stat(WorldStat::enemy_health);
    enemy.speed = row.speed * (1 + scaling.speed_per_floor * depth + scaling.speed_per_power * power) * world.pressure *
                  tick.world.stat(WorldStat::enemy_speed) * (1 + tick.random().spread(scaling.speed_spread));
    if (spawn.elite) {
        make_elite(enemy, scaling);
    }

    enemy.move_cooldown = row.first_delay.draw(tick.random());
    enemy.weave = tick.random().between(0, core::tau);
    Enemy& joined = join(tick, enemy);
    if (const auto arrive = conduct_of(row.behaviour).arrive; arrive == nullptr || !arrive(tick, joined, row)) {
        tick.emit(event_about(EventKind::enemy_appeared, joined));
    }
    if (spawn.frozen > 0) {
        freeze_solid(tick, joined, spawn.frozen);
    }
    return &joined;
}

Enemy* spawn_boss(Tick& tick, BossRef boss) {
    if (tick.world.boss || std::ssize(tick.world.enemies) >= max_enemies) {
        return nullptr;
    }
    return &join(tick, begin_boss_fight(tick.world, tick.content, boss));
}

void summon(Tick& tick, const Spawn& spawn) {
    if (head_count(tick) < tick.rules.waves.crowd_limit) {
        Spawn queued = spawn;
        queued.worthless = spawn.worthless ||
                           (tick.world.visit.time > paid_fight_time && mode_of(tick.world, tick.content).has_extras);
        tick.spawns.push(queued);
    }
}

void bear_young(Tick& tick, const Enemy& parent, int count) {
    const EnemyRow& row = tick.content[parent.type];
    for (; count > 0 && row.young; --count) {
        if (row.behaviour != Behaviour::brood || head_count(tick) < brood_limit) {
            summon(tick, {.type = row.young,
                          .position = parent.position + random_heading(tick.random()) * parent.radius,
                          .worthless = parent.worthless});
        }
    }
}

void bring_in_spawns(Tick& tick) {
    for (Riser& riser : tick.world.risers) {
        if (runs_out(riser.time)) {
            summon(tick, {riser.type, riser.position, riser.elite, tick.rules.waves.sigil, true});
        }
    }
    std::erase_if(tick.world.risers, [](const Riser& riser) { return riser.time <= 0; });
    for (const Spawn& spawn : tick.spawns) {
        spawn_now(tick, spawn);
    }
    tick.spawns.clear();
}

} // namespace meatslicer::sim
