#include "sim/bosses/bosses.hpp"

#include "sim/bosses/boss_turn.hpp"

#include <algorithm>
#include <variant>

namespace meatslicer::sim {
namespace {

constexpr int floors_per_cycle = 3;
constexpr Vec2 entrance_from_centre{0, -100};

int cycle_of(int floor) {
    return (floor - 1) / floors_per_cycle;
}

int first_floor_of(const Content& content, BossRef boss) {
    const auto in_rotation = [](const BossRow& row) { return !row.finale; };
    return 1 +
           static_cast<int>(std::count_if(content.bosses.begin(), content.bosses.begin() + boss.index, in_rotation));
}

template <class Kit>
BossMind fresh_mind(const Kit&, Enemy&) {
    return typename Kit::Mind{};
}

BossMind fresh_mind(const HookChoirKit& kit, Enemy&) {
    HookChoirMind mind;
    mind.next_fan = kit.first_fan;
    return mind;
}

BossMind fresh_mind(const PlateFatherKit& kit, Enemy& body) {
    body.exposure = kit.plates > 0 ? kit.plated_exposure : 1;
    return PlateFatherMind{};
}

} // namespace

Enemy begin_boss_fight(World& world, const Content& content, BossRef boss) {
    const BossRow& row = content[boss];
    const ScalingRules& scaling = content.rules.scaling;
    const double power = power_score(world, content);

    BossFight& fight = world.boss.emplace();
    fight.body = world.new_id();
    fight.boss = boss;
    fight.cycle = cycle_of(world.floor);
    fight.tier = std::max(0, fight.cycle - cycle_of(first_floor_of(content, boss))) +
                 static_cast<int>(world.stat(WorldStat::boss_tier));
    fight.next_attack = row.first_attack;
    fight.next_summons = row.first_summons;

    Enemy body;
    body.id = fight.body;
    body.boss = boss;
    body.position = body.previous = world.room().bounds.centre() + entrance_from_centre;
    body.facing = normalized(nearest_player(world, body.position).position - body.position);
    body.radius = row.radius;
    body.touch = row.touch;
    body.max_hp = row.hp * (1 + row.health_per_floor * (world.floor - 1)) * (1 + scaling.health_per_power * power) *
                  world.pressure * world.stat(WorldStat::boss_health);
    body.hp = body.max_hp;
    body.speed = row.speed * (1 + row.speed_per_cycle * fight.cycle + scaling.speed_per_power * power) * world.pressure;
    fight.mind = std::visit([&](const auto& kit) { return fresh_mind(kit, body); }, row.kit);
    return body;
}

void run_boss(Tick& tick, Enemy& body) {
    BossFight& fight = *tick.world.boss;
    BossTurn boss{tick, body, fight, tick.content[fight.boss]};
    if (fight.tell && runs_out(fight.tell->left)) {
        fight.tell.reset();
    }
    if (!fight.enraged && body.hp < body.max_hp * boss.row.enrage_below) {
        fight.enraged = true;
        boss.emit(EventKind::boss_enraged);
    }
    std::visit([&]<class Kit>(const Kit& kit) { think(boss, kit, std::get<typename Kit::Mind>(fight.mind)); },
               boss.row.kit);
}

} // namespace meatslicer::sim
