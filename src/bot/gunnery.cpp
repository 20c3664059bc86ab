#include "bot/gunnery.hpp"

#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::bot {
namespace {

using sim::Delivery;

constexpr double longest_standoff = 230;
constexpr double standoff_share = 0.75;
constexpr double longest_lead = 0.5;
constexpr double lob_time = 0.4;

const sim::WeaponRow& in_hand(const Observation& seen) {
    return seen.content[sim::weapon_in_hand(seen.player, seen.content)];
}

double reach_in_hand(const Observation& seen) {
    return sim::weapon_reach(seen.player, seen.content, sim::weapon_in_hand(seen.player, seen.content));
}

bool is_lobbed(const sim::WeaponRow& row) {
    return row.delivery == Delivery::bomb || row.delivery == Delivery::trap || row.delivery == Delivery::jar;
}

/// In pixels: how much further off an enemy may be and still come first.
double priority(const Observation& seen, const sim::Enemy& enemy) {
    constexpr double behind_cover = -250;
    constexpr double guarded = -120;
    constexpr double supporter = 130;
    constexpr double shooter = 50;
    const double cover = has_line(seen, seen.player.position, enemy) ? 0 : behind_cover;
    if (!enemy.type) {
        return cover + (enemy.exposure < 1 ? guarded : 0);
    }
    if (enemy.exposure != 1 || enemy.shell > 0) {
        return cover + (enemy.exposure > 1 ? supporter : guarded);
    }
    switch (sim::role_of(seen.content[enemy.type].behaviour)) {
    case sim::Role::guard: return cover + guarded;
    case sim::Role::supporter: return cover + supporter;
    case sim::Role::shooter:
    case sim::Role::bomb: return cover + shooter;
    case sim::Role::chaser: break;
    }
    return cover;
}

int enemies_within(const Observation& seen, double radius) {
    constexpr int boss_counts_as = 3;
    int count = 0;
    for (const sim::Enemy& enemy : seen.world.enemies) {
        if (seen.notices(enemy.age) && within(enemy.position, seen.player.position, radius + enemy.radius)) {
            count += enemy.boss ? boss_counts_as : 1;
        }
    }
    return count;
}

} // namespace

const sim::Enemy* pick_target(const Observation& seen) {
    const sim::Enemy* target = nullptr;
    double least = 0;
    for (const sim::Enemy& enemy : seen.world.enemies) {
        if (!seen.notices(enemy.age) || enemy.stance == sim::Stance::gone) {
            continue;
        }
        const double gap = distance(enemy.position, seen.player.position) - enemy.radius;
        // Whatever is about to bite comes before any plan.
        constexpr double biting_distance = 70;
        constexpr double first_of_all = 1000;
        const double score = gap - (gap < biting_distance ? first_of_all : priority(seen, enemy));
        if (target == nullptr || score < least) {
            target = &enemy;
            least = score;
        }
    }
    return target;
}

double fighting_distance(const Observation& seen, const sim::Enemy& target) {
    constexpr double flanking_distance = 65;
    const bool has_guard = seen.plays(target, sim::Role::guard);
    return target.radius +
           std::min(has_guard ? flanking_distance : longest_standoff, reach_in_hand(seen) * standoff_share);
}

bool is_in_reach(const Observation& seen, const sim::Enemy& target) {
    return within(seen.player.position, target.position, reach_in_hand(seen) + target.radius);
}

bool has_line(const Observation& seen, Vec2 from, const sim::Enemy& target) {
    return seen.room.is_bare() || is_lobbed(in_hand(seen)) || !sim::obstruction(seen.room, from, target.position);
}

Vec2 aim_at(const Observation& seen, const sim::Enemy& target) {
    const sim::WeaponRow& row = in_hand(seen);
    const Vec2 way = target.position - seen.player.position;
    double flight = is_lobbed(row) ? lob_time : 0;
    if (row.delivery == Delivery::shot) {
        flight = length(way) / std::max(1.0, row.speed * seen.player.stat(sim::Stat::shot_speed));
    }
    return target.position + seen_velocity(target) * std::min(flight, longest_lead) -
           right_of(normalized(way)) * row.offset;
}

bool should_fire(const Observation& seen, const sim::Enemy& target) {
    return !seen.player.arms.special_in_hand ||
           (is_in_reach(seen, target) && has_line(seen, seen.player.position, target));
}

bool should_swap(const Observation& seen, const sim::Enemy& target) {
    constexpr double reserve = 0.5;
    constexpr int stragglers = 2;
    const sim::Arms& arms = seen.player.arms;
    if (!arms.special || arms.ammo <= 0 || arms.endless_ammo) {
        return false;
    }
    // The last of the ammo is kept for crowds, elites and bosses.
    const bool saves_ammo = !seen.world.boss && !target.elite && std::ssize(seen.world.enemies) <= stragglers &&
                            arms.ammo < reserve * seen.content[arms.special].magazine;
    return saves_ammo == arms.special_in_hand;
}

bool should_use_active(const Observation& seen, bool cornered) {
    constexpr int crowd = 3;
    constexpr int hail = 8;
    const sim::Arms& arms = seen.player.arms;
    if (!arms.active || arms.active_charges < seen.content[arms.active].cost) {
        return false;
    }
    const sim::ActiveRow& row = seen.content[arms.active];
    switch (row.effect) {
    case sim::ActiveEffect::transfusion:
        return seen.player.hp + row.count <= seen.player.max_hp || seen.health() <= 0.5;
    case sim::ActiveEffect::nova:
    case sim::ActiveEffect::storm: return enemies_within(seen, row.radius) >= crowd;
    case sim::ActiveEffect::panic:
    case sim::ActiveEffect::bell: return cornered;
    case sim::ActiveEffect::coin: return cornered && std::ssize(seen.world.hostile_shots) >= hail;
    case sim::ActiveEffect::reroll: return false;
    default: return enemies_within(seen, longest_standoff) >= crowd;
    }
}

} // namespace meatslicer::bot
