#include "sim/bosses/boss_fights.hpp"

#include "meatslicer/sim/queries.hpp"
#include "sim/pickups/drops.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace meatslicer::sim {
namespace {

constexpr double box_from_centre = 140;

/// A phase begins strictly below its share of health.
constexpr double just_past = 1e-6;

/// The share of health at which a kit's own next phase begins, or zero.
template <class Kit>
double next_phase(const Kit&, const typename Kit::Mind&) {
    return 0;
}

double next_phase(const VealMotherKit& kit, const VealMotherMind& mind) {
    return mind.escorts_after == 0 ? kit.escorts_below : 0;
}

double next_phase(const PlateFatherKit& kit, const PlateFatherMind& mind) {
    return mind.plates_broken < kit.plates ? 1 - kit.plate_health * kit.plates : 0;
}

double next_phase(const ForemanKit& kit, const ForemanMind& mind) {
    const auto next = static_cast<std::size_t>(mind.shift) + 1;
    return next < kit.shifts.size() ? kit.shifts[next].below : 0;
}

double damage_to_next_phase(const BossFight& fight, const BossRow& row, const Enemy& boss) {
    const auto of_kit = [&]<class Kit>(const Kit& kit) {
        return next_phase(kit, std::get<typename Kit::Mind>(fight.mind));
    };
    const double share = std::max(std::visit(of_kit, row.kit), fight.enraged ? 0 : row.enrage_below) - just_past;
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
        amount = std::min(amount, damage_to_next_phase(*fight, tick.content[boss.boss], boss));
    }
    return amount;
}

void resupply_boss_fight(Tick& tick) {
    const World& world = tick.world;
    const double interval = mode_of(world, tick.content).boss_resupply;
    const Enemy* boss = interval > 0 ? boss_body(world) : nullptr;
    const auto is_low = [&](const Player* player) {
        const Arms& arms = player->arms;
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
