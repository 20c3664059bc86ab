#include "sim/validity/checker.hpp"
#include "sim/zones/stampede.hpp"

namespace meatslicer::sim {
namespace {

/// A strip between a lane and a wall is no refuge if it is narrower, so the lane takes it in.
constexpr double least_refuge = 76;
constexpr double retry_time = 0.5;
/// A boss gives enough to dodge, so in its room bells are this many times as far apart, and have no encore.
constexpr double boss_respite = 1.6;
constexpr double offset_step = 28;
constexpr int offsets_each_way = 8;

// What counts against a lane, beside its distance in pixels from the player.
constexpr double cost_of_cover = 400;
constexpr double cost_of_repeating = 200;
constexpr double most_whim = 130;

/// The far end, so that they are seen coming, unless that is more than a screen away.
Side gate_for(const Rect& bounds, bool is_level, Vec2 player) {
    const Vec2 offset = player - bounds.centre();
    const Side far_side =
        is_level ? (offset.x > 0 ? Side::west : Side::east) : (offset.y > 0 ? Side::north : Side::south);
    const double gap = dot(door_position(bounds, far_side) - player, outward(far_side));
    return gap > (is_level ? core::canvas_size.x : core::canvas_size.y) ? opposite(far_side) : far_side;
}

Lane lane_at_marker(const Room& room, const Marker& marker, Vec2 player) {
    const bool is_level = marker.area.width() / room.bounds.width() >= marker.area.height() / room.bounds.height();
    const Side from = gate_for(room.bounds, is_level, player);
    return lane_through(room, dot(marker.flow, outward(from)) > 0 ? opposite(from) : from, marker.area.centre(),
                        is_level ? marker.area.height() : marker.area.width());
}

Lane open_lane(const Room& room, Side from, Vec2 point, double width) {
    const Lane lane = lane_through(room, from, point, width);
    const Vec2 offset = lane.area.centre() - room.bounds.centre();
    const Vec2 across = right_of(lane.direction());
    const double span = across.x != 0 ? room.bounds.width() : room.bounds.height();
    const double refuge = (span - lane.width()) / 2 - length(offset);
    return refuge < least_refuge ? lane_through(room, from, point + normalized(offset, across) * span, width) : lane;
}

/// Keeps the best of the lanes that are fair.
class LaneChoice {
public:
    LaneChoice(Tick& tick, const StampedeState& state, Vec2 player, double warning)
        : tick_(tick), state_(state), player_(player), warning_(warning) {}

    void consider(const Lane& lane) {
        const auto is_in_it = [&](const Prop& prop) { return stops_walkers(prop) && prop.area.overlaps(lane.area); };
        const auto runs_along_it = [&](const Stampede& other) {
            return dot(other.lane.direction(), lane.direction()) != 0 && other.lane.area.overlaps(lane.area);
        };
        const auto cover = static_cast<double>(std::ranges::count_if(tick_.world.room().props, is_in_it));
        const double cost = distance(lane.area.clamp(player_), player_) + cover * cost_of_cover +
                            (lane.area.centre() == state_.last_lane ? cost_of_repeating : 0) +
                            tick_.random().between(0, most_whim);
        if ((!best_ || cost < least_cost_) && std::ranges::none_of(tick_.world.stampedes, runs_along_it) &&
            leaves_way_out(tick_, lane, warning_)) {
            best_ = lane;
            least_cost_ = cost;
        }
    }

    const std::optional<Lane>& best() const { return best_; }

private:
    Tick& tick_;
    const StampedeState& state_;
    Vec2 player_;
    double warning_;
    std::optional<Lane> best_;
    double least_cost_ = 0;
};

std::optional<Lane> choose_lane(Tick& tick, const StampedeState& state, const Drove& drove) {
    const Room& room = tick.world.room();
    const Vec2 player = tick.players[tick.random().below(tick.players.size())]->position;
    LaneChoice choice(tick, state, player, drove.warning);
    for (const Marker& marker : room.markers) {
        if (marker.name == lane_marker) {
            choice.consider(lane_at_marker(room, marker, player));
        }
    }
    if (std::ranges::count(room.markers, lane_marker, &Marker::name) > 0) {
        return choice.best();
    }
    for (const bool is_level : {true, false}) {
        const Side from = gate_for(room.bounds, is_level, player);
        for (int offset = -offsets_each_way; offset <= offsets_each_way; ++offset) {
            choice.consider(
                open_lane(room, from, player + right_of(outward(from)) * (offset * offset_step), drove.width));
        }
    }
    return choice.best();
}

} // namespace

void StampedeRule::enter(Tick& tick, State& state) const {
    state.next_bell = first_bell.draw(tick.random());
}

void StampedeRule::fight(Tick& tick, State& state) const {
    const World& world = tick.world;
    const bool boss_has_the_bell = world.boss && world.boss->boss == tick.content[world.zone].boss;
    if (boss_has_the_bell || world.enemies.empty() || tick.players.empty() || !runs_out(state.next_bell)) {
        return;
    }
    const std::optional<Lane> lane = choose_lane(tick, state, drove);
    if (!lane && !state.is_encore) {
        state.next_bell = retry_time;
        return;
    }
    if (lane) {
        call_stampede(tick, *lane, drove);
        state.last_lane = lane->area.centre();
    }
    state.is_encore = !state.is_encore && !world.boss && tick.random().chance(encore_chance.at(world.floor));
    state.next_bell = state.is_encore ? encore_gap : rest.draw(tick.random()) * (world.boss ? boss_respite : 1);
}

void StampedeRule::check(Checker& checker) const {
    drove.check(checker);
}

} // namespace meatslicer::sim
