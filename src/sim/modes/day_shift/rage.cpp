#include "sim/modes/day_shift/rage.hpp"

#include "sim/modes/day_shift/deed.hpp"
#include "sim/modes/day_shift/stations/stations.hpp"
#include "sim/modes/day_shift/wreckage.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// The nearest tube, and the furthest of what the others come from. With none left, the far corner: nothing stops them.
Vec2 source_of(Tick& tick, NuisanceKind kind) {
    const Vec2 here = butcher(tick).position;
    const std::vector<SiteLight>& lights = site_of(tick.world, tick.content).lights;
    if (kind == NuisanceKind::tube && !lights.empty()) {
        return std::ranges::min_element(lights, {}, [&](const SiteLight& light) { return distance(light.at, here); })
            ->at;
    }
    const ThingRef source = tick.rules.day_shift.rage.nuisances[kind].source;
    if (!source) {
        return here;
    }
    const Room& room = tick.world.room();
    std::optional<Vec2> furthest;
    for (const Body& body : room.bodies.list) {
        if (body.thing == source && (!furthest || distance(body.position, here) > distance(*furthest, here))) {
            furthest = body.position;
        }
    }
    return furthest.value_or(Vec2{here.x < room.bounds.centre().x ? room.bounds.right : room.bounds.left,
                                  here.y < room.bounds.centre().y ? room.bounds.bottom : room.bounds.top});
}

void run_nuisances(Tick& tick, Office& office) {
    const RageRules& rules = tick.rules.day_shift.rage;
    if (office.nuisance) {
        const NuisanceRules& nuisance = rules.nuisances[office.nuisance->kind];
        provoke(tick.world, nuisance.rage * std::min(dt, office.nuisance->left) / nuisance.lasts);
        if (runs_out(office.nuisance->left)) {
            office.nuisance.reset();
        }
    } else if (runs_out(office.next_nuisance)) {
        const auto kind = static_cast<NuisanceKind>(tick.random().below(core::enum_count<NuisanceKind>()));
        const Vec2 position = source_of(tick, kind);
        office.nuisance = Nuisance{kind, position, rules.nuisances[kind].lasts};
        office.next_nuisance = rules.calm.draw(tick.random());
        report(tick, deeds::nuisance_began, {.position = position, .amount = static_cast<double>(kind)});
    }
}

} // namespace

double heartbeat(const World& world, const Content& content) {
    const Office& office = state_of(world).office;
    const Span beats = content.rules.day_shift.rage.heartbeat;
    return core::lerp(beats.low, beats.high, office.rage);
}

void provoke(World& world, double amount) {
    Office& office = state_of(world).office;
    if (!office.is_melting_down()) {
        office.rage = std::clamp(office.rage + amount, 0.0, 1.0);
    }
}

void run_rage(Tick& tick) {
    // Less than one breakage could take off: what rounding leaves.
    constexpr double spent = 1e-9;
    DayShiftState& state = state_of(tick.world);
    Office& office = state.office;
    if (office.is_melting_down()) {
        if (office.rage <= spent || state.wreckage.broken >= state.wreckage.things) {
            end_meltdown(tick);
        }
        return;
    }
    run_nuisances(tick, office);
    if (office.rage >= 1) {
        get_up(tick);
        office.nuisance.reset();
        office.incidents.push_back({.began = tick.world.play_ticks});
        report(tick, deeds::snapped);
    }
}

void vent(Tick& tick, ThingRef thing) {
    Office& office = state_of(tick.world).office;
    if (office.is_melting_down()) {
        office.rage = std::max(0.0, office.rage - tick.rules.day_shift.rage.vent);
        add_to_bill(office.incidents.back().bill, tick.content, thing);
    }
}

void end_meltdown(Tick& tick) {
    Office& office = state_of(tick.world).office;
    if (!office.is_melting_down()) {
        return;
    }
    Incident& incident = office.incidents.back();
    incident.ended = tick.world.play_ticks;
    office.rage = 0;
    report(tick, deeds::calmed, total_of(incident.bill, tick.content));
    if (incident.bill.empty()) {
        office.incidents.pop_back();
    }
}

} // namespace meatslicer::sim::day_shift
