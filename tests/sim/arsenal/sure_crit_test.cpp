#include "sim/arsenal/trial.hpp"

namespace meatslicer::test::arsenal {
namespace {

/// The first hit of one pull. `sure` holds while the trigger is pulled, and has run out by the time a throw lands.
sim::Event first_hit(std::string_view weapon, bool sure, double crit_chance) {
    Trial trial({.weapon = weapon, .enemies = {dummy(70, 12)}});
    trial.aim_at(70);
    trial.stat(Stat::crit_chance) = crit_chance;
    trial.player().timers[sim::Timer::sure_crits] = sure ? 10 : 0;
    trial.attack();
    trial.player().timers[sim::Timer::sure_crits] = 0;
    trial.settle();
    return trial.events(EventKind::hit).at(0);
}

} // namespace

TEST_CASE("A sure crit is one crit, and is shown as one, with every weapon") {
    for (const sim::WeaponRow& weapon : stock().weapons) {
        CAPTURE(weapon.id);
        const sim::Event plain = first_hit(weapon.id, false, 0);
        CHECK_FALSE(plain.critical);
        for (const double crit_chance : {0.0, 1.0}) {
            const sim::Event sure = first_hit(weapon.id, true, crit_chance);
            CHECK(sure.critical);
            CHECK(sure.amount == Approx(plain.amount * 2));
        }
    }
}

} // namespace meatslicer::test::arsenal
