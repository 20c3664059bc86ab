#include "sim/bosses/bosses.hpp"

#include "meatslicer/sim/bosses/forecasts.hpp"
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
    return 1 +
           static_cast<int>(std::ranges::count_if(std::span(content.bosses).first(boss.index), &BossRow::in_rotation));
}

Escalation escalation_of(const BossFight& fight) {
    return {fight.cycle, fight.tier, fight.enraged};
}

Forecast forecast_of(const World& world, const Content& content) {
    if (!world.boss || !world.boss->tell) {
        return {};
    }
    const BossMove move = world.boss->tell->move;
    return with_kit(content, *world.boss, [&](const auto& kit, const auto& mind) { return kit.forecast(mind, move); });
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
    fight.revised = mode_of(world, content).has_extras;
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
    std::visit([&]<class Kit>(const Kit& kit) { kit.begin(body, fight.mind.emplace<typename Kit::Mind>()); },
               row.kit_if(fight.revised));
    return body;
}

void run_boss(Tick& tick, Enemy& body) {
    BossFight& fight = *tick.world.boss;
    const BossRow& row = tick.content[fight.boss];
    if (fight.tell && runs_out(fight.tell->left)) {
        fight.tell.reset();
    }
    const bool enrages_now = !fight.enraged && body.hp < body.max_hp * row.enrage_below;
    fight.enraged = fight.enraged || enrages_now;
    BossTurn boss{{tick, body, Muzzle::centre, escalation_of(fight)}, fight, row};
    if (enrages_now) {
        boss.emit(EventKind::boss_enraged);
    }
    with_kit(tick.content, fight, [&](const auto& kit, auto& mind) { kit.think(boss, mind); });
}

std::vector<Spread> told_volleys(const World& world, const Content& content) {
    const Forecast forecast = forecast_of(world, content);
    std::vector<Spread> spreads;
    for (const Salvo* salvo : forecast.salvos) {
        if (salvo == nullptr) {
            continue;
        }
        for (const Volley& volley : *salvo) {
            if (Spread spread = escalation_of(*world.boss).spread_of(volley); spread.count > 0) {
                spread.aim_is_fixed = forecast.aim_is_fixed;
                spread.ring_is_aimed = spread.is_ring && forecast.rings_are_aimed;
                spread.first += spread.ring_is_aimed ? escalation_of(*world.boss).turn_from_gap(volley) : 0;
                spreads.push_back(spread);
            }
        }
    }
    return spreads;
}

std::optional<LineCall> told_line(const World& world, const Content& content) {
    return forecast_of(world, content).line;
}

std::optional<NooseCall> told_noose(const World& world, const Content& content) {
    return forecast_of(world, content).noose;
}

const RoutinePlace* routine_place(const BossFight& fight) {
    const auto place_of = [](const auto& mind) -> const RoutinePlace* {
        if constexpr (requires { mind.place; }) {
            return &mind.place;
        } else {
            return nullptr;
        }
    };
    return std::visit(place_of, fight.mind);
}

const BossPattern* routine_pattern(const Content& content, const BossFight& fight) {
    return with_kit(content, fight, [](const auto& kit, [[maybe_unused]] const auto& mind) -> const BossPattern* {
        if constexpr (requires { kit.routine; }) {
            return &pattern_at(kit.routine, mind.place);
        } else {
            return nullptr;
        }
    });
}

} // namespace meatslicer::sim
