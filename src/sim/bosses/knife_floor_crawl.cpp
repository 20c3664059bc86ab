#include "meatslicer/sim/bosses/knife_floor_crawl.hpp"

#include "sim/bosses/boss_turn.hpp"
#include "sim/enemies/threats.hpp"

namespace meatslicer::sim {
namespace knife_floor_crawl {

namespace {

void choose_attack(BossTurn& boss, const KnifeFloorCrawlKit& kit, KnifeFloorCrawlMind& mind) {
    const double chance = boss.fight.enraged ? kit.enraged_dash_chance : boss.value(kit.dash_chance);
    boss.tell(BossMove::knives, boss.fight.next_attack);
    if (boss.tick.random().chance(chance)) {
        mind.dashes_left = boss.count(kit.dashes);
        boss.tell_dash(kit.dash, boss.fight.next_attack);
    }
}

void mark_knives(BossTurn& boss, const KnifeFloorCrawlKit& kit) {
    Hazard first = boss.mark_at(kit.knives, boss.target.position);
    first.follow_time = boss.value(kit.follow_time);
    first.follow_speed = kit.follow_speed;
    place_hazard(boss.tick, first);
    boss.scatter_around_target(kit.knives, boss.count(kit.knives.count) - 1);
    boss.attack(BossMove::knives);
    if (boss.has_reached(kit.fan)) {
        boss.fire(kit.fan);
        boss.attack(BossMove::fan);
    }
}

State start_dash(BossTurn& boss, const KnifeFloorCrawlKit& kit, KnifeFloorCrawlMind& mind) {
    --mind.dashes_left;
    if (boss.fight.tier >= kit.trail_from_tier) {
        boss.place(kit.knives, boss.body.position);
    }
    boss.start_dash(kit.dash, boss.body.facing);
    boss.attack(BossMove::charge);
    return boss.is_dashing() ? State{Dashing{}} : Chasing{};
}

/// The cooldown runs on through the dashes, but keeps its last moments for the next tell.
void run_cooldown_until_tell(BossTurn& boss) {
    if (boss.fight.next_attack > boss.row.tell_time + 2 * dt) {
        count_down(boss.fight.next_attack);
    }
}

} // namespace

State act(BossTurn& boss, const KnifeFloorCrawlKit& kit, KnifeFloorCrawlMind& mind, Chasing) {
    const Cooldown cooldown = boss.run_down(boss.fight.next_attack);
    if (cooldown == Cooldown::telling) {
        choose_attack(boss, kit, mind);
    }
    if (cooldown != Cooldown::due) {
        boss.chase();
        return Chasing{};
    }
    boss.restart_attack_timer();
    mark_knives(boss, kit);
    return mind.dashes_left > 0 ? start_dash(boss, kit, mind) : Chasing{};
}

State act(BossTurn& boss, const KnifeFloorCrawlKit& kit, KnifeFloorCrawlMind& mind, Dashing) {
    run_cooldown_until_tell(boss);
    boss.run_dash();
    if (boss.is_dashing()) {
        return Dashing{};
    }
    if (mind.dashes_left <= 0) {
        return Chasing{};
    }
    boss.tell_dash(kit.dash, kit.crouch_time);
    return kit.crouch_time > 0 ? State{Crouching{kit.crouch_time}} : Chasing{};
}

State act(BossTurn& boss, const KnifeFloorCrawlKit& kit, KnifeFloorCrawlMind& mind, Crouching crouching) {
    run_cooldown_until_tell(boss);
    return runs_out(crouching.left) ? start_dash(boss, kit, mind) : crouching;
}

} // namespace knife_floor_crawl

void KnifeFloorCrawlKit::think(BossTurn& boss, Mind& mind) const {
    run_state(boss, *this, mind);
}

Forecast KnifeFloorCrawlKit::forecast(const Mind& mind, BossMove) const {
    return {.salvos = {std::holds_alternative<knife_floor_crawl::Crouching>(mind.state) ? nullptr : &fan}};
}

} // namespace meatslicer::sim
