#include "app/modes/day_shift/aim.hpp"

#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"

#include <algorithm>
#include <utility>

namespace meatslicer::app {
namespace {

namespace rules = sim::day_shift;
using core::Vec2;

/// How far past a tool's reach the aim is drawn to a thing, and how far a throw's is.
constexpr double approach = 50;
constexpr double throwing_range = 420;

bool has_load(const rules::Worker& worker) {
    return worker.carried || worker.drawer;
}

/// Whether the job would have him break it.
bool is_fair_game(const sim::World& world, const sim::Content& content, const sim::Body& body) {
    const sim::DayShiftState& state = rules::state_of(world);
    if (state.finish || state.worker.sitting || !rules::is_to_be_broken(world, body) ||
        (state.worker.ride && state.worker.ride->chair == body.id)) {
        return false;
    }
    switch (rules::job_of(world, content)) {
    case rules::Job::shift: return state.office.is_melting_down();
    case rules::Job::audit: return body.thing == content.rules.day_shift.audit.folder;
    case rules::Job::clear_out:
    case rules::Job::against_the_clock: break;
    }
    return true;
}

bool is_walled_off(const sim::Room& room, Vec2 from, Vec2 to) {
    return std::ranges::any_of(room.props, [&](const sim::Prop& prop) {
        return sim::stops_shots(prop) && sim::enter({prop.area}, 0, from, to);
    });
}

} // namespace

std::vector<AimMark> DayShiftAim::marks(const sim::World& world, const sim::Content& content) const {
    const rules::Worker& worker = rules::state_of(world).worker;
    const sim::Room& room = world.room();
    const Vec2 from = world.players.front().position;
    const double range =
        has_load(worker) ? throwing_range : content.rules.day_shift.tools[worker.tool].reach + approach;
    std::vector<std::pair<double, AimMark>> found;
    room.bodies.near(core::Rect::around(from, {range, range}), [&](int index) {
        const sim::Body& body = room.bodies.list[index];
        const double gap = sim::gap_to(body.outline(), from);
        const double radius = std::min(body.half.x, body.half.y);
        // The middle of a long table may be well out of reach.
        const Vec2 point = body.outline().area.inset(radius).clamp(from);
        const bool can_harm = has_load(worker) || rules::blow_of(content, worker.tool, body.material) > 0;
        if (gap <= range && can_harm && is_fair_game(world, content, body) && !is_walled_off(room, from, point)) {
            found.push_back({gap, {point, radius}});
        }
    });
    std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first; });
    std::vector<AimMark> marks;
    std::ranges::transform(found, std::back_inserter(marks), [](const auto& each) { return each.second; });
    return marks;
}

bool DayShiftAim::pulls_trigger(const sim::World& world, const sim::Content& content) const {
    const sim::DayShiftState& state = rules::state_of(world);
    const rules::Worker& worker = state.worker;
    // A new press in mid-swing would order another, whatever was there by then.
    if (has_load(worker) || worker.must_let_go || (worker.swing && !worker.was_firing)) {
        return false;
    }
    bool is_worth_it = false;
    for (const int index : rules::targets_of(world, content, worker.tool, world.players.front().aim_point)) {
        const sim::Body& body = world.room().bodies.list[index];
        if (body.id == state.vacuum.body) {
            return false;
        }
        is_worth_it |= is_fair_game(world, content, body) && rules::blow_of(content, worker.tool, body.material) > 0;
    }
    return is_worth_it;
}

std::optional<double> DayShiftAim::arms_length(const sim::World& world, const sim::Content& content) const {
    const rules::Worker& worker = rules::state_of(world).worker;
    return has_load(worker) ? std::nullopt : std::optional(content.rules.day_shift.tools[worker.tool].reach);
}

bool DayShiftAim::is_aiming(const sim::World& world) const {
    return !rules::state_of(world).worker.sitting;
}

Vec2 DayShiftAim::sentry_move(const sim::World& world) const {
    constexpr double veer = 0.012;
    const std::optional<rules::Ride>& ride = rules::state_of(world).worker.ride;
    return ride ? core::rotated(ride->facing, veer) : Vec2{};
}

} // namespace meatslicer::app
