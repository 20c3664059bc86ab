#include "bot/footwork.hpp"

#include "bot/appraisal.hpp"
#include "bot/boss_lore.hpp"
#include "bot/cold_lore.hpp"
#include "bot/gunnery.hpp"
#include "bot/guns.hpp"
#include "bot/office.hpp"
#include "bot/quirks.hpp"
#include "meatslicer/sim/affixes.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/parasites.hpp"

#include <limits>
#include <utility>

namespace meatslicer::bot {
namespace {

constexpr double diagonal = 0.7071067811865476;
/// What four keys can do.
constexpr std::array<Vec2, 8> key_directions{{{1, 0},
                                              {diagonal, diagonal},
                                              {0, 1},
                                              {-diagonal, diagonal},
                                              {-1, 0},
                                              {-diagonal, -diagonal},
                                              {0, -1},
                                              {diagonal, -diagonal}}};

// Costs, on the scale of `danger_along`, where a hit is 1.
constexpr double cost_a_pixel_off_range = 0.0012;
constexpr double cost_against_wall = 0.12;
constexpr double cost_without_line = 0.1;
constexpr double cost_of_turning = 0.025;
constexpr double cost_of_standing = 0.05;
constexpr double cost_of_facing_guard = 0.08;
constexpr double cost_of_dash = 0.15;
constexpr double gain_on_route = 0.15;
constexpr double worth_a_dash = 0.4;
constexpr double cost_of_bite = 0.8;

constexpr double wall_berth = 90;
constexpr double fetching_distance = 260;
constexpr double route_clearance = 17;

Vec2 route_to(const Observation& seen, Vec2 place) {
    const Vec2 here = seen.player.position;
    const Vec2 straight = normalized(place - here);
    return sim::clear_walk(seen.room, here, place, route_clearance)
               ? straight
               : sim::PathField(seen.room, place, route_clearance).direction_from(here).value_or(straight);
}

/// Somewhere to be other than at the right distance from the target.
std::optional<Vec2> destination(const Observation& seen, const sim::Enemy* target, bool is_stalled) {
    if (const std::optional<Vec2> opening = way_through_boss_attack(seen)) {
        return opening;
    }
    if (const std::optional<Vec2> gap = is_stalled ? std::nullopt : gap_in_enemy_ring(seen)) {
        return gap;
    }
    const Vec2 here = seen.player.position;
    for (const sim::Pickup& pickup : seen.room.pickups) {
        const bool is_supply = pickup.kind == sim::PickupKind::heart || pickup.kind == sim::PickupKind::ammo;
        const bool is_urgent = pickup.kind == sim::PickupKind::heart || is_out_of_ammo(seen.player);
        if (is_supply && (is_urgent || within(pickup.position, here, fetching_distance)) &&
            appetite(seen, pickup) > 0) {
            return pickup.position;
        }
    }
    if (const std::optional<Vec2> hour = hour_to_clock_in(seen)) {
        return hour;
    }
    if (const std::optional<Vec2> errand = is_stalled ? std::nullopt : quirk_errand(seen)) {
        return errand;
    }
    if (target != nullptr && (is_stalled || !has_line(seen, here, *target) || !is_in_reach(seen, *target))) {
        return target->position;
    }
    return std::nullopt;
}

/// Weighs the strides open to the player at one look.
class Judge {
public:
    Judge(const Observation& seen, const sim::Enemy* target, std::span<const Threat> threats, Vec2 last_direction,
          bool is_stalled)
        : seen_(seen), mode_(sim::mode_of(seen.world, seen.content)), target_(target), threats_(threats),
          last_direction_(last_direction), speed_(sim::walking_speed(seen.player, seen.content)),
          standoff_(target != nullptr ? fighting_distance(seen, *target) : 0) {
        if (const std::optional<Vec2> place = destination(seen, target, is_stalled)) {
            route_ = route_to(seen, *place);
        }
    }

    Vec2 route() const { return route_; }
    const Stride& best() const { return best_; }

    void consider(Stride stride, double extra_cost = 0) {
        const Track track = track_of(stride);
        double cost = extra_cost + cost_of_place(track.back()) - gain_on_route * dot(stride.direction, route_) +
                      (stride.direction == Vec2{} ? cost_of_standing
                                                  : cost_of_turning * (1 - dot(stride.direction, last_direction_)));
        cost -= route_ == Vec2{} ? quirk_gain(seen_, target_, stride.direction, last_direction_, track.back()) : 0;
        cost -= stride.dash ? quirk_gain_of_dash(seen_, track.front()) : 0;
        if (cost >= least_cost_) {
            return;
        }
        const auto& timers = seen_.player.timers;
        stride.danger =
            danger_along(track, threats_,
                         std::max({invulnerable_, timers[sim::Timer::panic], stride.dash ? mode_.dash_immunity : 0}));
        cost += stride.danger;
        if (cost < least_cost_) {
            least_cost_ = cost;
            best_ = stride;
        }
    }

private:
    Track track_of(const Stride& stride) const {
        const sim::PlayerRules& rules = seen_.content.rules.player;
        const double winded = stride.dash ? rules.dash_recovery : seen_.player.timers[sim::Timer::dash_recovery];
        const auto moved = [&](Vec2 from, double seconds) {
            return sim::slide(seen_.room, from, stride.direction * (speed_ * seconds), rules.radius);
        };
        Track track{stride.dash ? moved(seen_.player.position, rules.dash_time * mode_.dash_reach)
                                : seen_.player.position};
        Glide glide(seen_, track[0], stride.dash ? stride.direction : Vec2{});
        for (int step = 0; step < forecast_steps; ++step) {
            const double walking_pace = step * forecast_step < winded ? rules.dash_recovery_pace : 1;
            const double pace = stride.sprint ? mode_.sprint.speed : walking_pace;
            track[step + 1] = is_slippery(seen_) ? glide.advance(stride.direction * (speed_ * pace), forecast_step)
                                                 : moved(track[step], forecast_step * pace);
        }
        return track;
    }

    double cost_of_place(Vec2 place) const {
        const core::Rect open = seen_.room.bounds.inset(std::min(wall_berth, seen_.room.bounds.shorter_side() / 2));
        double cost = cost_against_wall * length_squared(place - open.clamp(place)) / core::squared(wall_berth);
        if (target_ == nullptr || route_ != Vec2{}) {
            return cost;
        }
        cost += cost_a_pixel_off_range * std::abs(distance(place, target_->position) - standoff_);
        if (seen_.plays(*target_, sim::Role::guard)) {
            cost += cost_of_facing_guard * dot(target_->facing, normalized(place - target_->position));
        }
        if (const sim::AffixRow* plates = sim::affix_of_kind(seen_.content, *target_, sim::AffixKind::plates)) {
            const bool is_shut = sim::is_plated_toward(*plates, *target_, normalized(place - target_->position));
            cost += is_shut ? cost_without_line : 0;
        }
        return cost + (has_line(seen_, place, *target_) ? 0 : cost_without_line);
    }

    const Observation& seen_;
    const sim::ModeRow& mode_;
    const sim::Enemy* target_;
    std::span<const Threat> threats_;
    Vec2 last_direction_;
    double speed_;
    double standoff_;
    double invulnerable_ = sim::boons_of(seen_.world, seen_.content, seen_.player).invulnerable;
    Vec2 route_;
    Stride best_;
    double least_cost_ = std::numeric_limits<double>::max();
};

/// Whether the butcher's rule makes a dash an attack just now.
bool dash_would_pay(const Observation& seen, const sim::Enemy* target) {
    constexpr double fire_trap_distance = 130;
    constexpr double fresh = 0.6;
    if (target == nullptr || seen.player.stamina < fresh) {
        return false;
    }
    return quirk_rewards_dash(seen, *target) ||
           (seen.player.stat(sim::Stat::dash_crits) > 0 && should_fire(seen, *target)) ||
           (seen.player.stat(sim::Stat::dash_fire) > 0 &&
            within(target->position, seen.player.position, fire_trap_distance));
}

bool has_hanger_on(const Observation& seen) {
    return std::ranges::any_of(seen.world.enemies, [&](const sim::Enemy& enemy) {
        return sim::is_latched(seen.content, enemy) && enemy.target == seen.player.index &&
               seen.notices(enemy.stance_length - enemy.stance_time);
    });
}

} // namespace

bool Footwork::is_stalled(const Observation& seen) {
    constexpr double patience = 6;
    double hp = 0;
    for (const sim::Enemy& enemy : seen.world.enemies) {
        hp += enemy.hp;
    }
    time_without_harm_ = std::exchange(enemy_hp_, hp) > hp ? 0 : time_without_harm_ + seen.reaction;
    return time_without_harm_ > patience;
}

Stride Footwork::choose(const Observation& seen, const sim::Enemy* target) {
    constexpr double end_of_caution = 20;
    constexpr double stamina_to_spare = 0.3;
    spot_threats(seen, threats_);
    const bool stalled = is_stalled(seen);
    const bool has_moved = std::exchange(last_position_, seen.player.position) != seen.player.position;
    is_charging_ = stalled && (is_charging_ || !has_moved || time_without_harm_ > end_of_caution);
    Judge judge(seen, target, threats_, last_direction_, stalled);
    judge.consider({.direction = judge.route()});
    // Hanging back, or leaning on cover, can look safest for ever. A charge keeps to the route until it does harm.
    if (is_charging_ && judge.route() != Vec2{}) {
        last_direction_ = judge.route();
        return judge.best();
    }
    for (const Vec2 direction : key_directions) {
        judge.consider({.direction = direction});
    }

    const bool can_sprint =
        sim::mode_of(seen.world, seen.content).sprint.lasts > 0 && seen.player.stamina > stamina_to_spare;
    const bool can_dash = seen.player.timers[sim::Timer::dash_recovery] == 0;
    const bool pays = dash_would_pay(seen, target);
    // A sprint is the dash button held down, so it starts with a dash whenever one is ready.
    if ((can_dash || can_sprint) &&
        (pays || (can_dash && quirk_arms_dash(seen)) || judge.best().danger > worth_a_dash)) {
        for (const Vec2 direction : key_directions) {
            judge.consider({.direction = direction, .dash = can_dash, .sprint = can_sprint},
                           pays && can_dash ? -cost_of_dash / 2 : cost_of_dash);
        }
    }
    if (can_dash && has_hanger_on(seen)) {
        for (const Vec2 direction : key_directions) {
            judge.consider({.direction = direction, .dash = true}, cost_of_dash - cost_of_bite);
        }
    }
    last_direction_ = judge.best().direction;
    Stride stride = judge.best();
    stride.dash = stride.dash || (!can_dash && should_snap_back(seen, stride.danger));
    return stride;
}

} // namespace meatslicer::bot
