#include "bot/gunnery.hpp"

#include "bot/office.hpp"
#include "bot/quirks.hpp"
#include "meatslicer/sim/affixes.hpp"
#include "meatslicer/sim/fire.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/parasites.hpp"
#include "meatslicer/sim/plant_enemies.hpp"
#include "meatslicer/sim/zones/in_force.hpp"

namespace meatslicer::bot {
namespace {

using sim::Delivery;
using sim::TrickKind;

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

/// Only shots are stopped by cover. The modes without extras were measured with a bot that knows this only of lobs.
bool passes_cover(const Observation& seen, const sim::WeaponRow& row) {
    const bool knows_blows = sim::mode_of(seen.world, seen.content).has_extras;
    return is_lobbed(row) || (knows_blows && row.delivery != Delivery::shot);
}

/// Of its reach. A blow that throws something on is still at its best up close.
double standoff_share_of(const sim::WeaponRow& row) {
    constexpr double close = 0.3;
    return row.trick.kind == TrickKind::wave || row.trick.kind == TrickKind::quake ? close : standoff_share;
}

/// Traps go to either side in turn, so that their wire lies across the target.
Vec2 straddle(const Observation& seen, const sim::WeaponRow& row, Vec2 way) {
    constexpr double half_span = 60;
    const double side = seen.player.arms.pulls % 2 == 0 ? 1 : -1;
    return row.trick.kind == TrickKind::wire ? right_of(normalized(way)) * (side * half_span) : Vec2{};
}

/// Some weapons are worth firing before there is a clear shot.
bool is_worth_readying(const Observation& seen, const sim::Enemy& target) {
    constexpr double soon_in_reach = 1.5;
    const sim::Trick& trick = in_hand(seen).trick;
    const bool is_near = within(seen.player.position, target.position, soon_in_reach * reach_in_hand(seen));
    switch (trick.kind) {
    case TrickKind::spin_up: return is_near && seen.player.arms.spin > 0;
    case TrickKind::bubble: return is_near;
    case TrickKind::ride: return true;
    case TrickKind::suction:
        return !target.boss && within(seen.player.position, target.position, in_hand(seen).reach + trick.radius);
    default: return false;
    }
}

bool is_bristling(const Observation& seen, const sim::Enemy& enemy) {
    return std::ranges::any_of(sim::affixes_of(enemy), [&](const sim::Affix& affix) {
        const sim::AffixRow& row = seen.content[affix.row];
        return row.kind == sim::AffixKind::spite && seen.notices(sim::bristling(row, affix) * sim::bristle_time);
    });
}

/// A Skimmer that has been seen to gape.
bool would_swallow(const Observation& seen, const sim::Enemy& enemy) {
    return in_hand(seen).delivery == Delivery::shot && sim::is_gaping(seen.content, enemy) &&
           seen.notices(enemy.stance_length - enemy.stance_time);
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
    if (enemy.frozen.is_solid()) {
        return cover + (enemy.frozen.is_skidding() ? behind_cover : supporter);
    }
    if (is_bristling(seen, enemy) || would_swallow(seen, enemy) || sim::is_warded(seen.world, seen.content, enemy)) {
        return cover + behind_cover;
    }
    if (sim::is_glaring(seen.content, enemy) && seen.notices(enemy.stance_length - enemy.stance_time)) {
        return cover + supporter;
    }
    // The end of a worm grows no new head.
    if (seen.content[enemy.type].behaviour == sim::Behaviour::trail) {
        return cover + (std::ranges::count(seen.world.enemies, enemy.id, &sim::Enemy::partner) > 0 ? guarded : 0);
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
        constexpr double tagged = 260;
        const double score = gap - (quirk_singles_out(seen, enemy) || is_up_for_promotion(seen, enemy) ? tagged : 0) -
                             (gap < biting_distance ? first_of_all : priority(seen, enemy));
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
    const double usual = target.radius + std::min(has_guard ? flanking_distance
                                                            : quirk_standoff(seen, target).value_or(longest_standoff),
                                                  reach_in_hand(seen) * standoff_share_of(in_hand(seen)));
    const sim::AffixRow* wrap = sim::affix_of_kind(seen.content, target, sim::AffixKind::wrap);
    const double smoke = target.type ? sim::smoke_radius(target, seen.content[target.type]) : 0;
    const double shelter = wrap != nullptr ? wrap->radius : smoke;
    return wrap != nullptr || smoke > 0 ? std::min(usual, shelter * standoff_share) : usual;
}

bool is_in_reach(const Observation& seen, const sim::Enemy& target) {
    return within(seen.player.position, target.position, reach_in_hand(seen) + target.radius);
}

bool has_line(const Observation& seen, Vec2 from, const sim::Enemy& target) {
    return passes_cover(seen, in_hand(seen)) || !sim::obstruction(seen.world, seen.content, from, target.position);
}

Vec2 aim_at(const Observation& seen, const sim::Enemy& target) {
    const sim::WeaponRow& row = in_hand(seen);
    const Vec2 way = target.position - seen.player.position;
    double flight = is_lobbed(row) ? lob_time : 0;
    if (row.delivery == Delivery::shot && row.trick.kind != TrickKind::follow) {
        flight = length(way) / std::max(1.0, row.speed * seen.player.stat(sim::Stat::shot_speed));
    }
    return target.position + seen_velocity(target) * std::min(flight, longest_lead) -
           right_of(normalized(way)) * row.offset + straddle(seen, row, way);
}

bool should_fire(const Observation& seen, const sim::Enemy& target) {
    if (is_bristling(seen, target) || would_swallow(seen, target) || quirk_holds_fire(seen)) {
        return false;
    }
    return !seen.player.arms.special_in_hand || is_worth_readying(seen, target) ||
           (is_in_reach(seen, target) && has_line(seen, seen.player.position, target));
}

bool should_swap(const Observation& seen, const sim::Enemy& target) {
    constexpr double reserve = 0.5;
    constexpr int stragglers = 2;
    const sim::Arms& arms = seen.player.arms;
    if (!arms.special || arms.ammo <= 0) {
        return false;
    }
    const bool is_useless =
        sim::shrugs_off(seen.content, target, seen.player.source(sim::DamageKind::weapon, arms.special));
    if (is_useless || arms.endless_ammo) {
        return is_useless == arms.special_in_hand;
    }
    // The last of the ammo is kept for crowds, elites and bosses.
    const bool saves_ammo = !seen.world.boss && !target.elite && std::ssize(seen.world.enemies) <= stragglers &&
                            arms.ammo < reserve * seen.content[arms.special].magazine;
    return saves_ammo == arms.special_in_hand || quirk_rewards_swap(seen, target);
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
