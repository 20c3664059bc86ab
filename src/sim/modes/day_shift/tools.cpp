#include "sim/modes/day_shift/tools.hpp"

#include "sim/bodies/bodies.hpp"
#include "sim/combat/damage.hpp"
#include "sim/modes/day_shift/deed.hpp"
#include "sim/modes/day_shift/space.hpp"
#include "sim/modes/day_shift/wreckage.hpp"

#include <tuple>

namespace meatslicer::sim::day_shift {
namespace {

constexpr int tool_count = core::enum_count<Tool>();
/// Of the fastest shove: what a futile blow gives, and the most that a dent rattles what stands on a thing by.
constexpr double futile_share = 0.15;
constexpr double rattle_share = 0.6;
/// A blow with this much shove rattles them in full.
constexpr double full_rattle = 4000;

bool is_harmed_by(const Content& content, Tool tool, const Body& body) {
    return body.kind != BodyKind::hung && blow_of(content, tool, body.material) > 0;
}

Vec2 nearest_point_of(const Body& body, Vec2 from) {
    const Outline outline = body.outline();
    return outline.round ? body.position + normalized(from - body.position) * body.half.x : outline.area.clamp(from);
}

bool is_in_arc(const Body& body, Vec2 from, Vec2 aim, const ToolRules& tool) {
    const double least_cosine = heading(tool.arc).x;
    return dot(normalized(nearest_point_of(body, from) - from, aim), aim) >= least_cosine ||
           enter(body.outline(), 0, from, from + aim * tool.reach);
}

void rattle_riders(Tick& tick, const Body& holder, Vec2 direction, double impulse) {
    const double most =
        tick.rules.day_shift.handling.fastest_shove * rattle_share * std::min(1.0, impulse / full_rattle);
    Bodies& bodies = tick.world.room().bodies;
    bodies.near(holder.outline().area, [&](int index) {
        if (Body& rider = bodies.list[index]; rider.perch.holder == holder.id) {
            const Vec2 way = normalized(direction + random_heading(tick.random()));
            shove(rider, way * (rider.mass * most * tick.random().unit()));
        }
    });
}

/// Returns whether it did harm.
bool strike_thing(Tick& tick, Tool tool, int index) {
    const DayShiftRules& rules = tick.rules.day_shift;
    const Player& player = butcher(tick);
    Body& body = tick.world.room().bodies.list[index];
    const Vec2 direction = normalized(normalized(body.position - player.position) + player.aim, player.aim);
    const bool harms = is_harmed_by(tick.content, tool, body);
    const double fastest = rules.handling.fastest_shove * (harms || body.kind == BodyKind::hung ? 1 : futile_share);
    shove(body, direction * std::min(rules.tools[tool].shove, body.mass * fastest));
    if (harms) {
        rattle_riders(tick, body, direction, rules.tools[tool].shove);
        deal_damage(tick, Victim::body(index),
                    {blow_of(tick.content, tool, body.material), player.source(DamageKind::weapon), direction});
    } else if (body.kind == BodyKind::hung) {
        crash(tick, index, length(body.velocity), direction, player.index);
    } else {
        Event clank = event_about(EventKind::rule_acted, body, direction);
        clank.position = nearest_point_of(body, player.position);
        clank.amount = static_cast<double>(best_tool(tick.content, body.material));
        report(tick, deeds::futile, clank);
    }
    return harms;
}

void land(Tick& tick, Tool tool) {
    const Player& player = butcher(tick);
    const std::vector<Body>& list = tick.world.room().bodies.list;
    int harmed = 0;
    bool was_futile = false;
    for (const int index : targets_of(tick.world, tick.content, tool, player.aim_point)) {
        const bool swings = list[index].kind == BodyKind::hung;
        // One clank says enough, and none is due from a blow that did its work.
        if (swings || is_harmed_by(tick.content, tool, list[index]) || (harmed == 0 && !was_futile)) {
            const bool harms = strike_thing(tick, tool, index);
            harmed += harms ? 1 : 0;
            was_futile = was_futile || !(harms || swings);
        }
    }
    report(tick, deeds::landed,
           {.position = player.position,
            .direction = player.aim,
            .amount = static_cast<double>(tool),
            .radius = static_cast<double>(harmed)});
    if (harmed > 0) {
        sustain_combo(tick);
    } else if (was_futile) {
        end_combo(tick);
    }
}

} // namespace

double blow_of(const Content& content, Tool tool, Material material) {
    const DayShiftRules& rules = content.rules.day_shift;
    return rules.tools[tool].power * rules.factors[rules.tools[tool].ratings[material]];
}

Tool best_tool(const Content& content, Material material) {
    return std::ranges::max(core::all_of<Tool>(), {}, [&](Tool tool) {
        return blow_of(content, tool, material) / content.rules.day_shift.tools[tool].time;
    });
}

Targets targets_of(const World& world, const Content& content, Tool tool, Vec2 aim_point) {
    struct Candidate {
        bool is_futile;
        double from_aim;
        int index;
    };
    const Player& player = world.players.front();
    const Room& room = world.room();
    const ToolRules& rules = content.rules.day_shift.tools[tool];
    const std::optional<Ride>& ride = state_of(world).worker.ride;
    const Vec2 aim = normalized(aim_point - player.position, player.aim);
    const Vec2 focus = player.position + aim * std::min(rules.reach, distance(player.position, aim_point));

    core::FixedList<Candidate, max_bodies> found;
    for_each_body_in(room.bodies, {player.position, rules.reach}, [&](int index) {
        const Body& body = room.bodies.list[index];
        if ((!ride || ride->chair != body.id) && body.hp > 0 && is_in_arc(body, player.position, aim, rules) &&
            !is_behind_wall(room, player.position, nearest_point_of(body, player.position))) {
            // What stands higher is met first, so a blow sweeps a desk before it dents it.
            const double from_aim = std::max(0.0, gap_to(body.outline(), focus)) - body.perch.height;
            found.push({!is_harmed_by(content, tool, body), from_aim, index});
        }
    });
    std::ranges::sort(found, {},
                      [](const Candidate& each) { return std::tuple(each.is_futile, each.from_aim, each.index); });
    Targets targets;
    for (const Candidate& each : found) {
        if (std::ssize(targets) < rules.targets) {
            targets.push(each.index);
        }
    }
    return targets;
}

void choose_tool(Tick& tick, const Input& input) {
    Worker& worker = state_of(tick.world).worker;
    auto wanted = static_cast<Tool>((static_cast<int>(worker.tool) + input.cycle + tool_count) % tool_count);
    if (input.gun >= 1 && input.gun <= tool_count) {
        wanted = static_cast<Tool>(input.gun - 1);
    } else if (input.swap) {
        wanted = worker.last_tool;
    }
    if (wanted == worker.tool) {
        return;
    }
    worker.last_tool = std::exchange(worker.tool, wanted);
    // A follow-through must still be sat out, and a light tool's wind-up is no start on a heavy one's.
    if (worker.swing && !worker.swing->landed) {
        worker.swing.reset();
    }
    report(tick, deeds::tool_drawn, static_cast<double>(wanted));
}

void swing_tool(Tick& tick, const Input& input) {
    DayShiftState& state = state_of(tick.world);
    Worker& worker = state.worker;
    const ToolRules& tool = tick.rules.day_shift.tools[worker.tool];
    bool wants_another = input.fire && !worker.must_let_go;
    if (worker.swing) {
        worker.swing->again = worker.swing->again || (wants_another && !worker.was_firing);
        worker.swing->progress += dt * tick.rules.day_shift.combo.haste.at(state.wreckage.combo) / tool.time;
        if (worker.swing->progress >= 1 && worker.swing->landed) {
            wants_another = wants_another || worker.swing->again;
            worker.swing.reset();
        }
    }
    if (!worker.swing && wants_another) {
        worker.swing = Swing{};
        ++worker.swings;
        report(tick, deeds::swung, static_cast<double>(worker.tool));
    }
    if (worker.swing && !worker.swing->landed && worker.swing->progress >= tool.lands_at) {
        worker.swing->landed = true;
        worker.swing->progress = std::min(1.0, worker.swing->progress);
        land(tick, worker.tool);
    }
}

} // namespace meatslicer::sim::day_shift
