#include "meatslicer/sim/bosses/judas_goat.hpp"

#include "sim/bosses/routine.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/zones/stampede.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

/// The cattle come from the further wall, so that they are seen coming. No bell rings for a lane with no way out.
void ring_up(BossTurn& boss, const Drove& drove, GoatTrick trick) {
    const Room& room = boss.tick.world.room();
    const Vec2 offset = boss.target.position - room.bounds.centre();
    const Side along = offset.x > 0 ? Side::west : Side::east;
    const Side across = offset.y > 0 ? Side::north : Side::south;
    const Lane lane = lane_through(room, trick == GoatTrick::drove ? along : across, boss.target.position, drove.width);
    if (leaves_way_out(boss.tick, lane, drove.warning)) {
        call_stampede(boss.tick, lane, drove, attacker_for(boss.body, HarmKind::stampede));
    }
}

void go_under_hooves(BossTurn& boss, const JudasGoatKit& kit, JudasGoatMind& mind) {
    for (const Stampede& stampede : boss.tick.world.stampedes) {
        if (stampede.id > mind.trampled_by && boss.body.stance != Stance::gone &&
            stampede.tramples(boss.body.position, boss.body.radius / 2)) {
            mind.trampled_by = stampede.id;
            stagger(boss, kit.routine, mind.place, kit.trampled_time);
            boss.emit(EventKind::boss_plate_broke, BossMove::slam);
        }
    }
}

} // namespace

void JudasGoatKit::think(BossTurn& boss, Mind& mind) const {
    if (const std::optional<GoatTrick> trick = trick_of<GoatTrick>(play_routine(boss, routine, mind.place).struck)) {
        ring_up(boss, drove, *trick);
    }
    go_under_hooves(boss, *this, mind);
}

void JudasGoatKit::check(Checker& checker) const {
    RoutineKit::check(checker);
    drove.check(checker);
}

} // namespace meatslicer::sim
