#include "view/modes/day_shift/hud/memory.hpp"

#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/day_shift/hud/site_frame.hpp"

namespace meatslicer::view::site_hud {
namespace {

namespace deeds = sim::day_shift::deeds;

/// Each beat is a flash, and a mod's heart may race.
constexpr double most_beats_a_second = 3;
constexpr double flush_a_second = 0.6;
constexpr double boss_lag_a_second = 0.22;
constexpr double boss_is_near = 190;
/// One that is hurt keeps its bar for as long as it is in sight.
constexpr double hurt_boss_is_near = 520;

double flush_of(const sim::day_shift::Office& office) {
    constexpr double least_in_meltdown = 0.7;
    return office.is_melting_down() ? core::lerp(least_in_meltdown, 1, office.rage) : office.rage;
}

const sim::Body* nearest_boss(const sim::World& world, const sim::Content& content) {
    const Vec2 butcher = sim::first_present(world).position;
    const sim::Body* nearest = nullptr;
    for (const sim::Body& body : world.room().bodies.list) {
        // A chair is tough only so that it outlasts a few crashes.
        if (!body.thing || content[body.thing].toughness <= 1 || content[body.thing].seat) {
            continue;
        }
        const double distance = core::distance(butcher, body.position);
        if (distance < (health_of(content, body) < 1 ? hurt_boss_is_near : boss_is_near) &&
            (nearest == nullptr || distance < core::distance(butcher, nearest->position))) {
            nearest = &body;
        }
    }
    return nearest;
}

} // namespace

Memory::Memory(const sim::World& world, const sim::Content& content) {
    const sim::DayShiftState& state = sim::day_shift::state_of(world);
    flush = flush_of(state.office);
    if (!state.office.incidents.empty()) {
        report_age = seconds_since(world, state.office.incidents.back().ended);
    }
    follow_combo(state.wreckage);
    follow_boss(world, content);
    follow_office(content.rules.day_shift, state);
}

void Memory::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    if (world.phase != sim::Phase::playing) {
        return;
    }
    const sim::DayShiftState& state = sim::day_shift::state_of(world);
    for (double* age : {&futility.age, &combo.since_it_grew, &combo.since_it_ended, &tool_age, &refusal_age,
                        &client_age, &nuisance_age, &news_age}) {
        *age += sim::dt;
    }
    finish_age = state.finish ? finish_age + sim::dt : 0;
    report_age += state.worker.sitting && report_age < report_printing_seconds ? 0 : sim::dt;
    beats += std::min(sim::day_shift::heartbeat(world, content) / 60, most_beats_a_second) * sim::dt;
    flush = approach(flush, flush_of(state.office), flush_a_second * sim::dt);
    for (const sim::Event& event : events) {
        if (event.kind == sim::EventKind::rule_acted) {
            hear(content, event);
        }
    }
    follow_combo(state.wreckage);
    follow_boss(world, content);
    follow_office(content.rules.day_shift, state);
}

void Memory::hear(const sim::Content& content, const sim::Event& event) {
    const auto tell_of_vacuum = [&](std::string title, std::string detail, Color color) {
        news = {picture_of(content[content.rules.day_shift.vacuum.thing]), std::move(title), std::move(detail), color};
        news_age = 0;
    };
    const auto tool = [&event] { return static_cast<Tool>(event.amount); };
    if (event.deed == deeds::futile && !(event.thing && content[event.thing].swings)) {
        futility = {event.material, tool(), 0};
    } else if (event.deed == deeds::tool_drawn) {
        tool_age = 0;
        if (sim::day_shift::blow_of(content, tool(), futility.material) > 0) {
            futility.age = long_ago;
        }
    } else if (event.deed == deeds::refused) {
        refusal_age = 0;
    } else if (event.deed == deeds::client_done) {
        client_age = 0;
    } else if (event.deed == deeds::vacuum_woke) {
        tell_of_vacuum("The vacuum stirs", "It has heard a mess, and means to eat it.", palette::frost);
    } else if (event.deed == deeds::vacuum_died) {
        tell_of_vacuum("It had a name",
                       pounds(content[content.rules.day_shift.vacuum.thing].price) + " goes on your bill.",
                       palette::alarm);
    }
}

void Memory::follow_combo(const sim::day_shift::Wreckage& wreckage) {
    if (wreckage.combo > 0) {
        combo = {wreckage.combo, wreckage.combo == combo.count ? combo.since_it_grew : 0, 0};
    }
}

void Memory::follow_boss(const sim::World& world, const sim::Content& content) {
    const sim::Body* body = nearest_boss(world, content);
    if (body == nullptr) {
        boss = {};
        return;
    }
    const double lagging = boss.body == body->id ? boss.lagging - boss_lag_a_second * sim::dt : 0;
    boss = {body->id, std::max(health_of(content, *body), lagging)};
}

void Memory::follow_office(const sim::day_shift::DayShiftRules& rules, const sim::DayShiftState& state) {
    if (state.office.is_melting_down()) {
        // One in which nothing breaks is forgotten, and must not bring back the last one's report.
        report_age = state.office.incidents.back().bill.empty() ? long_ago : 0;
    }
    if (state.office.nuisance) {
        nuisance = *state.office.nuisance;
        nuisance_age = rules.rage.nuisances[nuisance.kind].lasts - nuisance.left;
    }
}

} // namespace meatslicer::view::site_hud
