#include "bot/modes/day_shift/targets.hpp"

#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::bot {
namespace {

namespace rules = sim::day_shift;

/// What a wall in between adds to a walk.
constexpr double detour = 420;
/// Pounds: what a second of a meltdown costs in wages.
constexpr double cost_of_a_second = 5;
/// Far more than any other choice costs.
constexpr double last_resort = 1e7;

double seconds_to_break(const Observation& seen, const sim::Body& body, rules::Tool tool) {
    constexpr double never = 1e9;
    const double blow = rules::blow_of(seen.content, tool, body.material);
    return blow > 0 ? std::ceil(body.hp / blow) * seen.content.rules.day_shift.tools[tool].time : never;
}

double seconds_to_reach(const Observation& seen, const sim::Body& body) {
    const Vec2 here = seen.player.position;
    const bool is_walled_off = std::ranges::any_of(seen.room.props, [&](const sim::Prop& prop) {
        return sim::enter(prop.outline(), 0, here, body.position).has_value();
    });
    const double walk = std::max(0.0, gap_to(body.outline(), here)) + (is_walled_off ? detour : 0);
    return walk / seen.content.rules.player.speed;
}

/// With all that stands on it.
double price_of(const Observation& seen, const sim::Body& body) {
    double price = seen.content[body.thing].price;
    if (seen.content[body.thing].top > 0) {
        seen.room.bodies.near(body.outline().area, [&](int index) {
            const sim::Body& rider = seen.room.bodies.list[index];
            price += rider.perch.holder == body.id ? seen.content[rider.thing].price : 0;
        });
    }
    return price;
}

/// The least is best. Nothing for what this job leaves alone.
std::optional<double> cost_of(const Observation& seen, const sim::Body& body) {
    const sim::DayShiftState& state = rules::state_of(seen.world);
    const rules::Job job = rules::job_of(seen.world, seen.content);
    if (!rules::is_to_be_broken(seen.world, body) ||
        (job == rules::Job::audit && std::ranges::count(state.audit.folders, body.id) == 0)) {
        return std::nullopt;
    }
    const double walk = seconds_to_reach(seen, body);
    if (job == rules::Job::audit || job == rules::Job::clear_out) {
        return walk;
    }
    const double seconds = walk + seconds_to_break(seen, body, tool_for(seen, body, job == rules::Job::shift));
    return job == rules::Job::shift ? price_of(seen, body) + seconds * cost_of_a_second
                                    : -price_of(seen, body) / seconds;
}

} // namespace

const sim::Body* choose_target(const Observation& seen, std::span<const int> given_up) {
    const sim::Body* best = nullptr;
    double least = 0;
    for (const sim::Body& body : seen.room.bodies.list) {
        if (const std::optional<double> own = cost_of(seen, body)) {
            const double cost = *own + last_resort * static_cast<double>(std::ranges::count(given_up, body.id));
            if (best == nullptr || cost < least) {
                best = &body;
                least = cost;
            }
        }
    }
    return best;
}

rules::Tool tool_for(const Observation& seen, const sim::Body& body, bool care) {
    return std::ranges::min(core::all_of<rules::Tool>(), {}, [&](rules::Tool tool) {
        const int targets = seen.content.rules.day_shift.tools[tool].targets;
        return seconds_to_break(seen, body, tool) * (care ? core::squared(targets) : 1);
    });
}

bool can_strike(const Observation& seen, const sim::Body& body, rules::Tool tool) {
    const int index = static_cast<int>(&body - seen.room.bodies.list.data());
    return std::ranges::count(rules::targets_of(seen.world, seen.content, tool, body.position), index) > 0;
}

const sim::Body* thing_in_the_way(const Observation& seen, Vec2 heading) {
    const Vec2 ahead = seen.player.position + heading * seen.body_radius();
    const sim::Body* nearest = nullptr;
    double least = seen.body_radius();
    seen.room.bodies.near(core::Rect::around(ahead, {least, least}), [&](int index) {
        const sim::Body& body = seen.room.bodies.list[index];
        if (body.is_on_floor() && body.kind != sim::BodyKind::hung && gap_to(body.outline(), ahead) < least) {
            nearest = &body;
            least = gap_to(body.outline(), ahead);
        }
    });
    return nearest;
}

} // namespace meatslicer::bot
