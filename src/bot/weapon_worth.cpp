#include "bot/weapon_worth.hpp"

#include "meatslicer/sim/recipes.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::bot {
namespace {

using sim::Delivery;

constexpr double worth_a_swap = 1.15;
/// A weapon that has yet to draw blood in this run is worth trying for its own sake, and a cut is a prize.
constexpr double novelty = 2.2;
constexpr double prestige = 1.2;
constexpr sim::Span tastes{0.65, 1.5};

/// Between its damage a second and its damage for a box of ammo, and less when it is nearly empty.
double firepower(const sim::WeaponRow& row, double ammo) {
    const double pull = row.damage * row.count;
    const double ammo_a_pull = row.drain > 0 ? row.drain * row.interval : 1;
    const double fullness = std::min(1.0, ammo / std::max(1, row.magazine));
    return std::sqrt(pull / row.interval * pull * row.refill / ammo_a_pull) * (1 + fullness);
}

/// What its figures leave out: how many it hits at once, how seldom it misses, and how near it makes you stand.
double handiness(const sim::WeaponRow& row) {
    constexpr double for_a_trick = 1.2;
    constexpr double for_a_crowd = 1.8;
    constexpr double for_seeking = 1.5;
    const bool hits_a_crowd =
        row.delivery == Delivery::bomb || row.pierces_all || row.bounces > 0 || row.delivery == Delivery::grind;
    return (row.trick.kind != sim::TrickKind::none ? for_a_trick : 1) * (hits_a_crowd ? for_a_crowd : 1) *
           (row.homing > 0 ? for_seeking : 1);
}

/// Where there are cuts to find, the bot has favourites as a person does, and other ones in each run.
double worth_of(const Observation& seen, sim::WeaponRef weapon, double ammo) {
    const sim::WeaponRow& row = seen.content[weapon];
    if (!sim::mode_of(seen.world, seen.content).has_extras) {
        return firepower(row, ammo);
    }
    const sim::RecipeRef cut = sim::cut_that_makes(seen.content, weapon);
    const sim::WeaponRef family = cut ? seen.content[cut].weapon : weapon;
    core::Random whim = core::Random::derive(seen.world.seed, "bot's taste", {family.index});
    const bool is_tried = std::ranges::count(seen.world.log.by_weapon, weapon, &sim::WeaponTally::weapon) > 0;
    return firepower(row, ammo) * handiness(row) * tastes.draw(whim) * (is_tried ? 1 : novelty) * (cut ? prestige : 1);
}

/// As the cut that its card promises, if there is one.
double worth_once_taken(const Observation& seen, const sim::Pickup& pickup) {
    for (const sim::RecipeRef cut :
         sim::completed_by(seen.world, seen.content, seen.player, {.weapon = pickup.weapon})) {
        if (const sim::RecipeRow& row = seen.content[cut]; row.weapon == pickup.weapon) {
            return worth_of(seen, row.becomes, seen.content[row.becomes].magazine);
        }
    }
    return worth_of(seen, pickup.weapon, pickup.amount);
}

} // namespace

double weapon_appetite(const Observation& seen, const sim::Pickup& pickup) {
    const sim::Arms& arms = seen.player.arms;
    const double worth = worth_once_taken(seen, pickup);
    const bool is_wanted = !arms.special || sim::refills(seen.content, seen.player, pickup.weapon) ||
                           worth > worth_a_swap * worth_of(seen, arms.special, arms.ammo);
    return is_wanted ? worth : 0;
}

} // namespace meatslicer::bot
