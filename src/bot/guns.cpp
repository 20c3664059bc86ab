#include "bot/guns.hpp"

#include "bot/gunnery.hpp"
#include "meatslicer/sim/fire.hpp"
#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/queries.hpp"

#include <algorithm>

namespace meatslicer::bot {
namespace {

/// Another gun has to be this much better to be worth drawing.
constexpr double worth_drawing = 1.35;
constexpr double worth_out_of_reach = 0.05;
/// A weapon that slows him down, at arm's length.
constexpr double worth_of_melee = 0.3;
constexpr double worth_unloaded = 0.6;
constexpr double worth_of_last_rounds = 0.45;
constexpr double low_magazine = 0.6;

/// What one pull would take off the enemies that have been noticed. Overkill counts for nothing.
double harm_of_pull(const Observation& seen, const sim::WeaponRow& row, const sim::Enemy& target) {
    const double damage = row.damage * row.count * seen.player.stat(sim::Stat::damage);
    const Vec2 from = seen.player.position;
    const Vec2 beyond = target.position + (target.position - from);
    double harm = std::min(damage, target.hp);
    int spills = row.overspill.most > 0 ? row.overspill.most : sim::max_enemies;
    int passes = row.pierces_all ? sim::max_enemies : row.pierce;
    for (const sim::Enemy& other : seen.world.enemies) {
        if (&other == &target || !seen.notices(other.age)) {
            continue;
        }
        if (within(other.position, target.position, row.overspill.radius) && spills-- > 0) {
            harm += std::min(damage * row.overspill.share, other.hp);
        } else if (within(other.position, nearest_on_segment(from, beyond, other.position),
                          other.radius + row.radius) &&
                   passes-- > 0) {
            harm += std::min(damage, other.hp);
        }
    }
    return harm;
}

/// A reload's share included.
double seconds_a_pull(const sim::WeaponRow& row, const sim::Gun& gun) {
    if (row.magazine <= 1) {
        return std::max(row.interval, row.handling.reload);
    }
    const bool rummages = gun.reserve < 1 && row.handling.pocket_rounds > 0;
    return row.interval +
           (rummages ? row.handling.pocket_reload / row.handling.pocket_rounds : row.handling.reload / row.magazine);
}

double worth_against(const Observation& seen, const sim::Gun& gun, const sim::Enemy& target) {
    const sim::Player& player = seen.player;
    if (!gun.found || !sim::has_rounds(seen.content, player, gun) ||
        sim::shrugs_off(seen.content, target, player.source(sim::DamageKind::weapon, gun.weapon))) {
        return 0;
    }
    const sim::WeaponRow& row = seen.content[gun.weapon];
    const double reach = sim::weapon_reach(player, seen.content, gun.weapon) + target.radius;
    const double fullness = sim::reserve_share(seen.world, seen.content, player, gun);
    const bool is_unloaded = gun.loaded == 0 && row.magazine > 1;
    return harm_of_pull(seen, row, target) / seconds_a_pull(row, gun) *
           (within(player.position, target.position, reach) ? 1 : worth_out_of_reach) *
           (row.pace > 0 ? worth_of_melee : 1) * (is_unloaded ? worth_unloaded : 1) *
           (target.boss ? 1 : core::lerp(worth_of_last_rounds, 1, fullness));
}

int best_gun(const Observation& seen, const sim::Enemy& target) {
    const sim::Bandolier& bandolier = seen.player.arms.bandolier;
    int best = bandolier.in_hand;
    double most = worth_drawing * worth_against(seen, bandolier.held(), target);
    for (int slot = 0; slot < std::ssize(bandolier.guns); ++slot) {
        if (const double worth = worth_against(seen, bandolier.guns[slot], target); worth > most) {
            most = worth;
            best = slot;
        }
    }
    return best;
}

/// Each that wants a reload in turn, and then the one that should have the next box.
int gun_to_tend(const Observation& seen) {
    const sim::Bandolier& bandolier = seen.player.arms.bandolier;
    const auto wants_reload = [&](const sim::Gun& gun) { return gun.found && sim::can_reload(seen.content, gun); };
    if (wants_reload(bandolier.held())) {
        return bandolier.in_hand;
    }
    if (const auto gun = std::ranges::find_if(bandolier.guns, wants_reload); gun != bandolier.guns.end()) {
        return static_cast<int>(gun - bandolier.guns.begin());
    }
    return sim::neediest_gun(seen.world, seen.content, seen.player);
}

} // namespace

void work_guns(const Observation& seen, const sim::Enemy* target, sim::Input& input) {
    if (!sim::keeps_guns(seen.player)) {
        return;
    }
    const sim::Gun& held = seen.player.arms.bandolier.held();
    const int slot = target != nullptr ? best_gun(seen, *target) : gun_to_tend(seen);
    const bool keeps_it = slot == seen.player.arms.bandolier.in_hand;
    input.gun = keeps_it ? 0 : slot + 1;
    input.fire = target != nullptr && is_in_reach(seen, *target) && has_line(seen, seen.player.position, *target);
    input.swap = target == nullptr ||
                 (keeps_it && !input.fire && held.loaded < low_magazine * seen.content[held.weapon].magazine);
}

bool wants_gun_ammo(const Observation& seen, const sim::Pickup& ammo) {
    constexpr double low_enough_to_buy = 0.2;
    constexpr double low_enough_to_fetch = 0.75;
    const sim::Player& player = seen.player;
    const sim::Gun& neediest = player.arms.bandolier.guns[sim::neediest_gun(seen.world, seen.content, player)];
    return ammo.weapon || sim::reserve_share(seen.world, seen.content, player, neediest) <
                              (ammo.price > 0 ? low_enough_to_buy : low_enough_to_fetch);
}

bool is_out_of_ammo(const sim::Player& player) {
    return sim::keeps_guns(player) ? player.arms.bandolier.held().reserve < 1 : player.arms.ammo <= 0;
}

} // namespace meatslicer::bot
