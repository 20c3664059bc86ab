#include "meatslicer/sim/bosses/the_pitmaster.hpp"

#include "sim/bosses/routine.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/grease.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr double pouring_speed = 1100;
constexpr int most_spokes = 12;
/// From his middle to where his spokes begin, beyond his own radius.
constexpr double hub_gap = 40;
constexpr double crash_reach = 12;

void pour_spokes(BossTurn& boss, const PitmasterKit& kit) {
    constexpr double length = 520;
    const int count = std::min(most_spokes, boss.count(kit.spokes));
    for (int spoke = 0; spoke < count; ++spoke) {
        const Vec2 way = rotated(boss.body.facing, core::tau * spoke / count);
        const Vec2 hub = boss.body.position + way * (boss.body.radius + hub_gap);
        if (boss.tick.world.room().bounds.contains(hub)) {
            spill_line(boss.tick, hub, hub + way * length, pouring_speed);
            boss.lob(kit.coal, hub);
        }
    }
}

/// The coal falls on his own side, so that the far side is the last to burn.
void pour_hoop(BossTurn& boss, const PitmasterKit& kit) {
    const Vec2 centre = boss.target.position;
    const Vec2 near_side = boss.toward_target() * -kit.hoop_radius;
    const int count = static_cast<int>(core::tau * kit.hoop_radius / patch_pitch);
    for (int index = 0; index < count; ++index) {
        spill(boss.tick, centre + rotated(near_side, core::tau * index / count),
              {.delay = std::min(index, count - index) * patch_pitch / pouring_speed});
    }
    boss.lob(kit.coal, centre + near_side);
}

/// One runs under the target. They are lit to either side by turns.
void pour_bars(BossTurn& boss, const PitmasterKit& kit, Vec2 along) {
    constexpr int bars_each_way = 8;
    const Rect floor = boss.tick.world.room().bounds.inset(patch_radius);
    const Vec2 across = right_of(along);
    const double half_length = (along.x != 0 ? floor.width() : floor.height()) / 2;
    const Vec2 first = floor.centre() + across * dot(floor.clamp(boss.target.position) - floor.centre(), across);
    for (int bar = -bars_each_way; bar <= bars_each_way; ++bar) {
        const Vec2 middle = first + across * (bar * kit.bar_gap);
        const Vec2 half = along * (bar % 2 == 0 ? half_length : -half_length);
        if (floor.inset(-1).contains(middle)) {
            spill_line(boss.tick, middle - half, middle + half, pouring_speed);
            boss.lob(kit.coal, middle - half * 0.4);
        }
    }
}

void do_trick(BossTurn& boss, const PitmasterKit& kit, PitmasterMind& mind, PitmasterTrick trick) {
    switch (trick) {
    case PitmasterTrick::spokes: pour_spokes(boss, kit); break;
    case PitmasterTrick::hoop: pour_hoop(boss, kit); break;
    case PitmasterTrick::bars: pour_bars(boss, kit, {1, 0}); break;
    case PitmasterTrick::cross_bars: pour_bars(boss, kit, {0, 1}); break;
    case PitmasterTrick::leaks:
    case PitmasterTrick::blazes: mind.trail = trick; break;
    }
}

/// He knocks over whatever he runs into, so a brazier behind his target lights his own puddle.
void leave_trail(BossTurn& boss, PitmasterMind& mind) {
    const Enemy& body = boss.body;
    const bool is_alight = mind.trail == PitmasterTrick::blazes;
    spill(boss.tick, body.position,
          {.lit_by = is_alight ? std::optional(attacker_for(body, HarmKind::fire)) : std::nullopt});
    if (!is_alight && !boss.is_dashing()) {
        spill_puddle(boss.tick, body.position, body.radius + crash_reach);
    }
    hit_bodies(boss.tick, {body.position, body.radius + crash_reach},
               hostile_blow(boss.tick, {body.touch, body.position, attacker_for(body, HarmKind::touch)}));
    if (!boss.is_dashing()) {
        mind.trail.reset();
    }
}

void boil_over(BossTurn& boss, const PitmasterKit& kit, PitmasterMind& mind) {
    const World& world = boss.tick.world;
    Enemy& body = boss.body;
    const auto is_anothers = [&](const GreasePatch& patch) {
        return patch.burns(world.grease.blaze) && !patch.attacker.boss;
    };
    if (runs_out(mind.vented) && body.stance != Stance::gone &&
        patch_under(world, {body.position, body.radius / 2}, is_anothers) != nullptr) {
        mind.vented = kit.vent_time;
        mind.trail.reset();
        stagger(boss, kit.routine, mind.place, kit.blown_time);
        boss.emit(EventKind::boss_plate_broke, BossMove::slam);
        deal_damage(boss.tick, Victim::enemy(static_cast<int>(&body - world.enemies.data())),
                    {body.max_hp * kit.blown_share, {DamageKind::machinery}});
    }
}

} // namespace

void PitmasterKit::think(BossTurn& boss, Mind& mind) const {
    if (const auto trick = trick_of<PitmasterTrick>(play_routine(boss, routine, mind.place).struck)) {
        do_trick(boss, *this, mind, *trick);
    }
    if (mind.trail) {
        leave_trail(boss, mind);
    }
    boil_over(boss, *this, mind);
}

void PitmasterKit::check(Checker& checker) const {
    RoutineKit::check(checker);
    checker.between(hoop_radius, 0, 1000, "hoop_radius");
    checker.between(bar_gap, 0, 4000, "bar_gap");
    checker.between(blown_share, 0, 1, "blown_share");
}

} // namespace meatslicer::sim
