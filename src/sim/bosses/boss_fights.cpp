#include "sim/bosses/boss_fights.hpp"

#include "meatslicer/sim/queries.hpp"
#include "sim/bosses/bosses.hpp"
#include "sim/pickups/drops.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace meatslicer::sim {
namespace {

constexpr double box_from_centre = 140;

/// A phase begins strictly below its share of health.
constexpr double just_past = 1e-6;

double damage_to_next_phase(const Content& content, const BossFight& fight, const Enemy& boss) {
    const double of_kit =
        with_kit(content, fight, [](const auto& kit, const auto& mind) { return kit.next_phase(mind); });
    const double share = std::max(of_kit, fight.enraged ? 0 : content[fight.boss].enrage_below) - just_past;
    return share > 0 ? std::max(0.0, boss.hp - boss.max_hp * share) : std::numeric_limits<double>::infinity();
}

/// A boss may lose `age / pace` of its health freely. Past that, each further sliver of a hit counts for what was free
/// over what is lost, so steady damage that would have killed in T seconds kills in the geometric mean of T and the
/// pace.
double braced(const Enemy& boss, double pace, double amount) {
    const double lost = boss.max_hp - boss.hp;
    const double allowed = boss.max_hp * std::max(dt, boss.age) / pace;
    const double freely = std::clamp(allowed - lost, 0.0, amount);
    const double from = lost + freely;
    return freely == amount ? amount : std::sqrt(from * from + 2 * allowed * (amount - freely)) - lost;
}

} // namespace

double damage_to_boss(const Tick& tick, const Enemy& boss, double amount) {
    const ModeRow& mode = mode_of(tick.world, tick.content);
    if (mode.boss_pace > 0) {
        amount = braced(boss, mode.boss_pace, amount);
    }
    if (const std::optional<BossFight>& fight = tick.world.boss; fight && mode.phases_hold && !boss.pinned) {
        amount = std::min(amount, damage_to_next_phase(tick.content, *fight, boss));
    }
    return amount;
}

void resupply_boss_fight(Tick& tick) {
    const World& world = tick.world;
    const double interval = mode_of(world, tick.content).boss_resupply;
    const Enemy* boss = interval > 0 ? boss_body(world) : nullptr;
    const auto is_low = [&](const Player* player) {
        const Arms& arms = player->arms;
        if (arms.bandolier.is_worn()) {
            const Gun& gun = arms.bandolier.held();
            return !arms.endless_ammo && gun.loaded + gun.reserve < tick.content[gun.weapon].refill;
        }
        return arms.special && !arms.endless_ammo && arms.ammo < tick.content[arms.special].refill;
    };
    if (boss == nullptr || std::ranges::none_of(tick.players, is_low)) {
        return;
    }
    const bool is_due = std::floor(boss->age / interval) > std::floor(std::max(0.0, boss->age - dt) / interval);
    if (is_due && std::ranges::count(world.room().pickups, PickupKind::ammo, &Pickup::kind) == 0) {
        set_out(tick, {.kind = PickupKind::ammo},
                normalized(world.room().bounds.centre() - boss->position) * box_from_centre);
    }
}

} // namespace meatslicer::sim
