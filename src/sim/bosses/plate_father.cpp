#include "meatslicer/sim/bosses/plate_father.hpp"

#include "sim/bosses/boss_turn.hpp"
#include "sim/validity/checker.hpp"

namespace meatslicer::sim {
namespace {

using plate_father::Chasing;
using plate_father::State;
using plate_father::Stoking;

void shed_plates(BossTurn& boss, const PlateFatherKit& kit, PlateFatherMind& mind) {
    const double lost = 1 - boss.body.hp / boss.body.max_hp + 1e-9;
    while (mind.plates_broken < kit.plates && lost >= kit.plate_health * (mind.plates_broken + 1)) {
        ++mind.plates_broken;
        mind.staggered += kit.stagger_time;
        boss.emit(EventKind::boss_plate_broke, BossMove::slam, mind.plates_broken);
    }
    boss.body.exposure = mind.plates_broken < kit.plates ? kit.plated_exposure : 1;
}

State lay_fires(BossTurn& boss, const PlateFatherKit& kit) {
    const int total = boss.count(kit.fires.count);
    double turn = boss.tick.random().between(0, core::tau);
    for (const FireCircle& circle : kit.fire_circles) {
        for (int index = 0; index < total && boss.fight.tier >= circle.from_tier; ++index) {
            boss.place(kit.fires, boss.body.position + heading(turn + core::tau * index / total) * circle.distance);
        }
        turn += total > 0 ? core::pi / total : 0;
    }
    const double warning = boss.value(kit.fires.warning);
    boss.tell(BossMove::fires, warning);
    return warning > 0 ? State{Stoking{warning}} : Chasing{};
}

void stoke_fires(BossTurn& boss, PlateFatherMind& mind) {
    if (auto* stoking = std::get_if<Stoking>(&mind.state); stoking != nullptr && runs_out(stoking->left)) {
        boss.attack(BossMove::fires);
        mind.state = Chasing{};
    }
}

void stagger(BossTurn& boss, PlateFatherMind& mind) {
    count_down(mind.staggered);
    boss.stand();
    // The blow that he was winding up waits for him, and so does its tell.
    if (boss.fight.tell && boss.fight.tell->move == BossMove::ring) {
        boss.fight.tell->left = boss.fight.next_attack + dt;
    }
}

void attack_when_due(BossTurn& boss, const PlateFatherKit& kit, PlateFatherMind& mind) {
    double& timer = boss.fight.next_attack;
    // Fires bring their own tell.
    if (!(mind.fires_next ? runs_out(timer) : boss.wait_for(timer, BossMove::ring))) {
        return;
    }
    boss.restart_attack_timer();
    if (mind.fires_next) {
        mind.state = lay_fires(boss, kit);
    } else {
        boss.fire(kit.ring);
        boss.attack(BossMove::ring);
    }
    mind.fires_next = !mind.fires_next;
}

} // namespace

void PlateFatherKit::think(BossTurn& boss, Mind& mind) const {
    shed_plates(boss, *this, mind);
    stoke_fires(boss, mind);
    if (mind.staggered > 0) {
        stagger(boss, mind);
        return;
    }
    attack_when_due(boss, *this, mind);
    if (std::holds_alternative<Stoking>(mind.state)) {
        boss.stand();
    } else {
        boss.chase();
    }
}

void PlateFatherKit::begin(Enemy& body, Mind&) const {
    body.exposure = plates > 0 ? plated_exposure : 1;
}

Forecast PlateFatherKit::forecast(const Mind&, BossMove move) const {
    return {.salvos = {move == BossMove::ring ? &ring : nullptr}};
}

double PlateFatherKit::next_phase(const Mind& mind) const {
    return mind.plates_broken < plates ? 1 - plate_health * plates : 0;
}

void PlateFatherKit::check(Checker& checker) const {
    constexpr int most_plates = 64;
    checker.between(plates, 0, most_plates, "plates");
    checker.require(plated_exposure > 0, "plated_exposure", "must be above 0");
}

bool PlateFatherKit::fits(const Mind& mind) const {
    return mind.plates_broken >= 0 && mind.plates_broken <= plates;
}

} // namespace meatslicer::sim
