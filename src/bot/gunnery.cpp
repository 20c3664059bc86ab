#include "bot/gunnery.hpp"

#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::bot {
namespace {

using sim::Delivery;

constexpr double longest_standoff = 230;
constexpr double standoff_share = 0.75;
constexpr double longest_lead = 0.5;
constexpr double lob_time = 0.4;

const sim::WeaponRow& in_hand(const Glance& glance) {
    return glance.content[sim::weapon_in_hand(glance.world, glance.content)];
}

double reach_in_hand(const Glance& glance) {
    return sim::weapon_reach(glance.world, glance.content, sim::weapon_in_hand(glance.world, glance.content));
}

bool is_lobbed(const sim::WeaponRow& row) {
    return row.delivery == Delivery::bomb || row.delivery == Delivery::trap || row.delivery == Delivery::jar;
}

/// In pixels: how much further off an enemy may be and still come first.
double priority(const Glance& glance, const sim::Enemy& enemy) {
    constexpr double behind_cover = -250;
    constexpr double guarded = -120;
    constexpr double supporter = 130;
    constexpr double shooter = 50;
    const double cover = has_line(glance, glance.player.position, enemy) ? 0 : behind_cover;
    if (!enemy.type) {
        return cover + (enemy.exposure < 1 ? guarded : 0);
    }
    switch (glance.content[enemy.type].behaviour) {
    case sim::Behaviour::guard: return cover + guarded;
    case sim::Behaviour::sing:
    case sim::Behaviour::brood: return cover + supporter;
    case sim::Behaviour::spit:
    case sim::Behaviour::cense:
    case sim::Behaviour::explode: return cover + shooter;
    default: return cover;
    }
}

int enemies_within(const Glance& glance, double radius) {
    constexpr int boss_counts_as = 3;
    int count = 0;
    for (const sim::Enemy& enemy : glance.world.enemies) {
        if (glance.notices(enemy.age) && within(enemy.position, glance.player.position, radius + enemy.radius)) {
            count += enemy.boss ? boss_counts_as : 1;
        }
    }
    return count;
}

} // namespace

const sim::Enemy* pick_target(const Glance& glance) {
    const sim::Enemy* target = nullptr;
    double least = 0;
    for (const sim::Enemy& enemy : glance.world.enemies) {
        if (!glance.notices(enemy.age) || enemy.stance == sim::Stance::gone) {
            continue;
        }
        const double gap = distance(enemy.position, glance.player.position) - enemy.radius;
        // Whatever is about to bite comes before any plan.
        constexpr double biting_distance = 70;
        constexpr double first_of_all = 1000;
        const double score = gap - (gap < biting_distance ? first_of_all : priority(glance, enemy));
        if (target == nullptr || score < least) {
            target = &enemy;
            least = score;
        }
    }
    return target;
}

double fighting_distance(const Glance& glance, const sim::Enemy& target) {
    constexpr double flanking_distance = 65;
    const bool has_guard = target.type && glance.content[target.type].behaviour == sim::Behaviour::guard;
    return target.radius +
           std::min(has_guard ? flanking_distance : longest_standoff, reach_in_hand(glance) * standoff_share);
}

bool is_in_reach(const Glance& glance, const sim::Enemy& target) {
    return within(glance.player.position, target.position, reach_in_hand(glance) + target.radius);
}

bool has_line(const Glance& glance, Vec2 from, const sim::Enemy& target) {
    return glance.room.props.empty() || is_lobbed(in_hand(glance)) ||
           !sim::obstruction(glance.room, from, target.position);
}

Vec2 aim_at(const Glance& glance, const sim::Enemy& target) {
    const sim::WeaponRow& row = in_hand(glance);
    const Vec2 way = target.position - glance.player.position;
    double flight = is_lobbed(row) ? lob_time : 0;
    if (row.delivery == Delivery::shot) {
        flight = length(way) / std::max(1.0, row.speed * glance.world.stat(sim::Stat::shot_speed));
    }
    return target.position + seen_velocity(target) * std::min(flight, longest_lead) -
           right_of(normalized(way)) * row.offset;
}

bool should_fire(const Glance& glance, const sim::Enemy& target) {
    return !glance.player.arms.special_in_hand ||
           (is_in_reach(glance, target) && has_line(glance, glance.player.position, target));
}

bool should_swap(const Glance& glance, const sim::Enemy& target) {
    constexpr double reserve = 0.5;
    constexpr int stragglers = 2;
    const sim::Arms& arms = glance.player.arms;
    if (!arms.special || arms.ammo <= 0 || arms.endless_ammo) {
        return false;
    }
    // The last of the ammo is kept for crowds, elites and bosses.
    const bool saves_ammo = !glance.world.boss && !target.elite && std::ssize(glance.world.enemies) <= stragglers &&
                            arms.ammo < reserve * glance.content[arms.special].magazine;
    return saves_ammo == arms.special_in_hand;
}

bool should_use_active(const Glance& glance, bool cornered) {
    constexpr int crowd = 3;
    constexpr int hail = 8;
    const sim::Arms& arms = glance.player.arms;
    if (!arms.active || arms.active_charges < glance.content[arms.active].cost) {
        return false;
    }
    const sim::ActiveRow& row = glance.content[arms.active];
    switch (row.effect) {
    case sim::ActiveEffect::transfusion:
        return glance.player.hp + row.count <= glance.player.max_hp || glance.health() <= 0.5;
    case sim::ActiveEffect::nova:
    case sim::ActiveEffect::storm: return enemies_within(glance, row.radius) >= crowd;
    case sim::ActiveEffect::panic:
    case sim::ActiveEffect::bell: return cornered;
    case sim::ActiveEffect::coin: return cornered && std::ssize(glance.world.hostile_shots) >= hail;
    case sim::ActiveEffect::reroll: return false;
    default: return enemies_within(glance, longest_standoff) >= crowd;
    }
}

} // namespace meatslicer::bot
