#include "bot/quirks.hpp"

#include "meatslicer/sim/quirks/quirks.hpp"

#include <algorithm>
#include <array>

namespace meatslicer::bot {
namespace {

using sim::Quirk;

sim::QuirkFigures figures(const Observation& seen, Quirk quirk) {
    return sim::figures_of(seen.content, seen.player, quirk);
}

bool is_rested(const Observation& seen, Quirk quirk) {
    return sim::knows(seen.player, quirk) && seen.player.quirks.rests[quirk] == 0;
}

double gap_to_nearest_enemy(const Observation& seen, Vec2 place) {
    double least = core::canvas_size.x;
    for (const sim::Enemy& enemy : seen.world.enemies) {
        least = seen.notices(enemy.age) ? std::min(least, distance(enemy.position, place) - enemy.radius) : least;
    }
    return least;
}

bool sees_shot_within(const Observation& seen, double reach) {
    return std::ranges::any_of(seen.world.hostile_shots, [&](const sim::HostileShot& shot) {
        return seen.notices(shot.age) && within(shot.position, seen.player.position, reach);
    });
}

bool knows_close_dash(const sim::Player& player) {
    constexpr std::array close_work{Quirk::boning_knife, Quirk::parting_gift, Quirk::steel_toecap, Quirk::elastic_gut};
    return std::ranges::any_of(close_work, [&](Quirk quirk) { return sim::knows(player, quirk); });
}

/// How many of the player's quirks would strike this enemy in a dash to there.
int blows_of_dash(const Observation& seen, const sim::Enemy& enemy, Vec2 end) {
    const Vec2 start = seen.player.position;
    const auto reaches = [&](Quirk quirk, Vec2 place) {
        return sim::knows(seen.player, quirk) &&
               within(enemy.position, place, enemy.radius + figures(seen, quirk).radius);
    };
    const Vec2 abreast = nearest_on_segment(start, end, enemy.position);
    const Vec2 toe = end + normalized(end - start) * (figures(seen, Quirk::steel_toecap).radius / 2);
    const std::array blows{reaches(Quirk::boning_knife, abreast), reaches(Quirk::elastic_gut, abreast),
                           reaches(Quirk::parting_gift, start), reaches(Quirk::steel_toecap, toe),
                           is_rested(seen, Quirk::cold_shoulder) && reaches(Quirk::cold_shoulder, end)};
    return static_cast<int>(std::ranges::count(blows, true));
}

/// A boss is too dear to walk up to.
std::optional<Vec2> throat_to_bite(const Observation& seen) {
    constexpr double worth_the_walk = 190;
    for (const sim::Enemy& enemy : seen.world.enemies) {
        if (!enemy.boss && !enemy.elite && seen.notices(enemy.age) && sim::is_ripe(seen.content, seen.player, enemy) &&
            within(enemy.position, seen.player.position, worth_the_walk)) {
            return enemy.position;
        }
    }
    return std::nullopt;
}

bool quirk_rewards_standing(const Observation& seen) {
    return sim::knows(seen.player, Quirk::dug_in) ||
           (sim::knows(seen.player, Quirk::closing_time) &&
            seen.player.quirks.stores[Quirk::closing_time] < figures(seen, Quirk::closing_time).time);
}

} // namespace

double worth_of_quirk(const sim::Player& player, Quirk quirk) {
    switch (quirk) {
    case Quirk::acid_reflux:
    case Quirk::effigy:
    case Quirk::wishbone:
    case Quirk::apprentice: return 0.35;
    case Quirk::closing_time:
    case Quirk::pet_leech:
    case Quirk::doggy_bag:
    case Quirk::blowfly:
    case Quirk::hush_money:
    case Quirk::dumpling: return 0.2;
    case Quirk::pound_of_flesh: return player.max_hp > 8 ? 0.08 : 0;
    case Quirk::opening_cut:
    case Quirk::maggot_farm:
    case Quirk::hiccups: return 0.035;
    case Quirk::loose_teeth:
    case Quirk::dug_in:
    case Quirk::heavy_tread: return 0.025;
    default: return 0.12;
    }
}

bool quirk_rewards_dash(const Observation& seen, const sim::Enemy& target) {
    constexpr double close = 110;
    constexpr int bristling = 5;
    const sim::Player& player = seen.player;
    const auto knows = [&](Quirk quirk) { return sim::knows(player, quirk); };
    const bool is_close = within(target.position, player.position, target.radius + close);
    const sim::Gadget* head = sim::find_gadget(seen.world, player, Quirk::spare_head);
    return (is_close && knows(Quirk::loose_teeth)) ||
           (knows(Quirk::skewers) && target.skewers.count >= bristling && (is_close || target.boss || target.elite)) ||
           (knows(Quirk::skillet) && sees_shot_within(seen, figures(seen, Quirk::skillet).radius)) ||
           (head != nullptr && !within(head->position, target.position, figures(seen, Quirk::spare_head).radius));
}

bool quirk_arms_dash(const Observation& seen) {
    constexpr double within_a_dash = 160;
    return knows_close_dash(seen.player) && gap_to_nearest_enemy(seen, seen.player.position) < within_a_dash;
}

bool should_snap_back(const Observation& seen, double danger) {
    constexpr double risky = 0.4;
    constexpr double roomy = 60;
    const sim::Gadget* peg = sim::find_gadget(seen.world, seen.player, Quirk::elastic_gut);
    return peg != nullptr && gap_to_nearest_enemy(seen, peg->position) > roomy &&
           (danger > risky || sim::knows(seen.player, Quirk::catapult) || quirk_gain_of_dash(seen, peg->position) > 0);
}

double quirk_gain_of_dash(const Observation& seen, Vec2 end) {
    constexpr double for_a_blow = 0.3;
    constexpr int most_counted = 2;
    if (!knows_close_dash(seen.player)) {
        return 0;
    }
    int blows = 0;
    for (const sim::Enemy& enemy : seen.world.enemies) {
        if (seen.notices(enemy.age) && enemy.stance != sim::Stance::gone) {
            blows += blows_of_dash(seen, enemy, end);
        }
    }
    return for_a_blow * std::min(blows, most_counted);
}

std::optional<double> quirk_standoff(const Observation& seen, const sim::Enemy& target) {
    constexpr double close = 110;
    const bool works_close = knows_close_dash(seen.player) || sim::knows(seen.player, Quirk::piano_wire) ||
                             sim::knows(seen.player, Quirk::black_pudding);
    return works_close && !target.boss && seen.health() > 0.5 ? std::optional(close) : std::nullopt;
}

double quirk_gain(const Observation& seen, const sim::Enemy* target, Vec2 direction, Vec2 last_direction, Vec2 end) {
    constexpr double for_standing = 0.1;
    constexpr double for_charging = 0.06;
    constexpr double for_cover = 0.08;
    constexpr double for_circling = 0.14;
    double gain = direction == Vec2{} && quirk_rewards_standing(seen) ? for_standing : 0;
    if (target != nullptr && sim::knows(seen.player, Quirk::piano_wire)) {
        gain += for_circling * cross(normalized(seen.player.position - target->position), direction);
    }
    if (sim::knows(seen.player, Quirk::the_boar)) {
        gain += for_charging * dot(direction, last_direction);
    }
    if (sim::knows(seen.player, Quirk::chopping_block) &&
        sim::is_by_cover(seen.room, end, figures(seen, Quirk::chopping_block).radius)) {
        gain += for_cover;
    }
    return gain;
}

std::optional<Vec2> quirk_errand(const Observation& seen) {
    constexpr double snack_distance = 130;
    constexpr double elbow_room = 50;
    for (const sim::Gadget& gadget : seen.world.gadgets) {
        const bool is_snack = gadget.quirk == Quirk::long_pork && seen.health() < 1 &&
                              within(gadget.position, seen.player.position, snack_distance);
        const bool is_wanted = is_snack || gadget.quirk == Quirk::doggy_bag || gadget.quirk == Quirk::bag_of_bones;
        if (is_wanted && gadget.owner == seen.player.index && seen.notices(gadget.age) &&
            gap_to_nearest_enemy(seen, gadget.position) > elbow_room) {
            return gadget.position;
        }
    }
    return throat_to_bite(seen);
}

bool quirk_singles_out(const Observation& seen, const sim::Enemy& enemy) {
    if (is_rested(seen, Quirk::drovers_crook) && enemy.type && sim::is_about_to_attack(seen.world, enemy) &&
        seen.notices(enemy.stance_length - enemy.stance_time)) {
        return true;
    }
    const sim::Gadget* tag = sim::find_gadget(seen.world, seen.player, Quirk::price_tag);
    return tag != nullptr && tag->subject == enemy.id && seen.notices(tag->age);
}

// A honed cut is worth more than what the weapon in hand would deal in the time that it takes.
bool quirk_holds_fire(const Observation& seen) {
    if (!sim::knows(seen.player, Quirk::whetstone) || sim::is_built_up(seen.content, seen.player, Quirk::whetstone)) {
        return false;
    }
    const sim::WeaponRow& row = seen.content[sim::weapon_in_hand(seen.player, seen.content)];
    const sim::QuirkFigures stone = figures(seen, Quirk::whetstone);
    return stone.damage > 2 * stone.time * row.damage * row.count / row.interval;
}

bool quirk_rewards_swap(const Observation& seen, const sim::Enemy& target) {
    return is_rested(seen, Quirk::switch_hitter) &&
           within(target.position, seen.player.position, target.radius + figures(seen, Quirk::switch_hitter).radius);
}

} // namespace meatslicer::bot
