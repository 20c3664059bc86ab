#include "sim/pressure.hpp"

#include "sim/items/procs.hpp"
#include "sim/party/party.hpp"

namespace meatslicer::sim {
namespace {

constexpr double churn_window = 12;
constexpr std::size_t most_churn_hits = 4;
constexpr double churn_per_hit = 0.35;
constexpr Span severity_range{0.4, 2};
constexpr double desperation_weight = 2;

DialAnchor tuning(const Tick& tick) {
    return dial_tuning(tick.content, tick.world.setup.dial);
}

void shift_pressure(Tick& tick, double by) {
    const Span range = tick.rules.pressure.range;
    tick.world.pressure = std::max(range.low, std::min(tick.world.pressure + by, range.high));
}

} // namespace

DialAnchor dial_tuning(const Content& content, int dial) {
    const std::vector<DialAnchor>& anchors = content.rules.pressure.anchors;
    const auto above =
        std::find_if(anchors.begin(), anchors.end(), [&](const DialAnchor& anchor) { return anchor.dial >= dial; });
    if (above == anchors.end()) {
        return anchors.back();
    }
    if (above == anchors.begin() || above->dial == dial) {
        return *above;
    }
    const DialAnchor& below = *(above - 1);
    const double share = 1.0 * (dial - below.dial) / (above->dial - below.dial);
    return {dial, core::lerp(below.rise, above->rise, share), core::lerp(below.relief, above->relief, share)};
}

double award(Tick& tick, double points) {
    World& world = tick.world;
    const bool ratchet = tuning(tick).relief <= 0;
    const double scaled =
        points * std::max(world.pressure, ratchet ? 1.0 : 0.0) * tick.world.stat(WorldStat::score_gain);
    const double gained = std::clamp(std::round(scaled), 1.0, static_cast<double>(max_score));
    world.score = std::min(max_score, world.score + static_cast<std::int64_t>(gained));
    return gained;
}

void award_bonus(Tick& tick, double points, Vec2 position) {
    tick.emit({.kind = EventKind::score, .position = position, .amount = award(tick, points)});
}

void raise_pressure(Tick& tick) {
    const double rise = tuning(tick).rise;
    shift_pressure(tick, rise > 0 ? rise * tick.world.stat(WorldStat::pressure_gain) : rise);
}

void relieve_pressure(Tick& tick, Player& player, int damage) {
    remember(player.procs.recent_hurts, tick.world.play_ticks, most_churn_hits);
    if (damage == 0) {
        return;
    }
    const double severity =
        std::clamp(damage / std::max(2.0, player.max_hp / 4.0), severity_range.low, severity_range.high);
    const double desperation = 1 + desperation_weight * std::max(0.0, 1 - 1.0 * player.hp / player.max_hp);
    const double churn =
        1 + churn_per_hit * count_recent(player.procs.recent_hurts, tick.world.play_ticks, churn_window);
    // A party takes more hits than one player, and each says less of how it is faring.
    shift_pressure(tick, -tuning(tick).relief * severity * desperation * churn / party_size(tick.world));
}

void decay_pressure(Tick& tick) {
    const PressureRules& rules = tick.rules.pressure;
    const bool low = std::ranges::any_of(
        tick.players, [&](const Player* player) { return player->hp < player->max_hp * rules.low_health; });
    if (tick.world.enemies.empty() || !(low || tick.world.visit.time > rules.stall_time)) {
        return;
    }
    // The rates are given for the standard dial.
    const double standard = dial_tuning(tick.content, 0).relief;
    const double scale = standard > 0 ? tuning(tick).relief / standard : 0;
    shift_pressure(tick, -(low ? rules.low_health_decay : rules.stall_decay) * scale * dt);
}

} // namespace meatslicer::sim
