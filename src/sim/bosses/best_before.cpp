#include "meatslicer/sim/bosses/best_before.hpp"

#include "meatslicer/sim/floor/footing.hpp"
#include "sim/bodies/bodies.hpp"
#include "sim/bosses/routine.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/validity/checker.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr double strongest_draught = 600;
constexpr double draught_on_ice = 1.4;
/// He draws nobody nearer to his hide than this.
constexpr double trunks_length = 80;
constexpr int most_leftovers = 8;
/// Leftovers land on an arc about him, this far apart, and this share of the way to his target.
constexpr double leftover_gap = 0.75;
constexpr double leftover_share = 0.6;
constexpr Span leftover_distance{130, 240};
/// How long running into cover leaves him winded.
constexpr double daze = 1.2;

void shake_out_leftovers(BossTurn& boss, const BestBeforeKit& kit) {
    const Room& room = boss.tick.world.room();
    const double reach = std::clamp(distance(boss.body.position, boss.target.position) * leftover_share,
                                    leftover_distance.low, leftover_distance.high);
    // Any who are still about count against the new ones.
    const int count = kit.leftovers - static_cast<int>(boss.tick.world.enemies.size()) / 2;
    for (int index = 0; index < count && kit.leftover; ++index) {
        const Vec2 way = rotated(boss.toward_target(), (index - (count - 1) / 2.0) * leftover_gap);
        summon(boss.tick, {.type = kit.leftover,
                           .position = room.bounds.clamp(boss.body.position + way * reach),
                           .frozen = kit.shelf_life});
    }
}

void ice_the_floor(Room& room, const BestBeforeKit& kit) {
    std::erase_if(room.slicks, [](const Slick& slick) { return slick.melts_in.has_value(); });
    room.slicks.push_back({room.bounds, kit.ice_grip, kit.ice_pace, kit.ice_time});
}

double draught_of(const BestBeforeKit& kit, const RoutinePlace& place) {
    const std::optional<MammothTrick> trick = trick_of<MammothTrick>(&pattern_at(kit.routine, place).steps[place.step]);
    if (trick == MammothTrick::inhale && std::holds_alternative<zone_boss::Telling>(place.state)) {
        return -kit.draught;
    }
    return trick == MammothTrick::gale && std::holds_alternative<zone_boss::Attacking>(place.state) ? kit.draught : 0;
}

/// Going round it would take him off the track that was shown.
bool runs_into_something(const BossTurn& boss) {
    bool is_met = false;
    const Bodies& bodies = boss.tick.world.room().bodies;
    for_each_body_in(bodies, {boss.body.position, boss.body.radius}, [&](int index) {
        is_met = is_met || dot(bodies.list[index].position - boss.body.position, boss.fight.dash) > 0;
    });
    return boss.is_dashing() && is_met;
}

void feel_the_cold(BossTurn& boss, const BestBeforeKit& kit, BestBeforeMind& mind) {
    Enemy& body = boss.body;
    const bool is_changing = std::holds_alternative<zone_boss::ChangingPhase>(mind.place.state);
    count_down(mind.steaming);
    count_down(mind.frozen, is_changing ? mind.frozen : dt);
    if (body.frost >= 1 && mind.steaming == 0 && !is_changing) {
        mind.frozen = kit.frozen_time;
        mind.steaming = kit.frozen_time + kit.steaming_time;
        stagger(boss, kit.routine, mind.place, kit.frozen_time);
        boss.tick.emit(
            {.kind = EventKind::rule_acted, .position = body.position, .radius = body.radius, .deed = ice_freeze});
    }
    body.frost = body.frost >= 1 ? 0 : body.frost;
    if (mind.frozen > 0) {
        body.exposure = kit.frozen_exposure;
        body.touch_cooldown = std::max(body.touch_cooldown, 2 * dt);
    }
}

} // namespace

Vec2 draught_at(const World& world, Vec2 point) {
    const auto* mind = world.boss ? std::get_if<BestBeforeMind>(&world.boss->mind) : nullptr;
    const Enemy* body = mind != nullptr && mind->draught != 0 ? boss_body(world) : nullptr;
    if (body == nullptr || (mind->draught < 0 && within(point, body->position, body->radius + trunks_length))) {
        return {};
    }
    return normalized(point - body->position) *
           (mind->draught * (world.room().grip_at(point) < 1 ? draught_on_ice : 1));
}

void BestBeforeKit::think(BossTurn& boss, Mind& mind) const {
    World& world = boss.tick.world;
    const std::optional<MammothTrick> trick = trick_of<MammothTrick>(play_routine(boss, routine, mind.place).struck);
    if (trick == MammothTrick::leftovers) {
        shake_out_leftovers(boss, *this);
    } else if (trick == MammothTrick::ice_age) {
        ice_the_floor(world.room(), *this);
    }
    if (runs_into_something(boss)) {
        hit_bodies(boss.tick, {boss.body.position, boss.body.radius}, {boss.body.max_hp, {DamageKind::machinery}});
        boss.attack(BossMove::slam);
        stagger(boss, routine, mind.place, daze);
    }
    feel_the_cold(boss, *this, mind);
    mind.draught = draught_of(*this, mind.place);
    for (Player* player : boss.tick.players) {
        if (const Vec2 wind = draught_at(world, player->position); wind != Vec2{}) {
            player->position = slide(world.room(), player->position, wind * dt, boss.tick.rules.player.radius);
        }
    }
}

void BestBeforeKit::check(Checker& checker) const {
    RoutineKit::check(checker);
    checker.between(draught, 0, strongest_draught, "draught");
    checker.between(leftovers, 0, most_leftovers, "leftovers");
    checker.between(ice_grip, 0, 1, "ice_grip");
    checker.between(ice_pace, 0, fastest_slick, "ice_pace");
    checker.positive(frozen_exposure, "frozen_exposure");
}

} // namespace meatslicer::sim
