#include "app/modes/day_shift/hud_scenes.hpp"

#include "app/modes/day_shift/scenes.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/step.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace meatslicer::app {
namespace {

using namespace sim::day_shift;
using sim::Content;
using sim::World;
using Staging = void (*)(World&, const Content&);

void pass_time(World& world, double seconds) {
    world.play_ticks += static_cast<int>(seconds * sim::ticks_per_second);
    state_of(world).time_left = std::max(0.0, state_of(world).time_left - seconds);
}

/// One or more of each of the site's cheapest kinds of thing, which are left standing.
Bill cheap_bill(const World& world, const Content& content, std::size_t kinds) {
    Bill bill;
    for (const sim::Body& body : world.room().bodies.list) {
        if (content[body.thing].price > 0 && std::ranges::count(bill, body.thing, &Breakage::thing) == 0) {
            bill.push_back({body.thing, 1 + body.id % 3});
        }
    }
    std::ranges::stable_sort(bill, {}, [&content](const Breakage& each) { return content[each.thing].price; });
    bill.resize(std::min(bill.size(), kinds));
    return bill;
}

void start_nuisance(World& world, const Content& content, NuisanceKind kind, double share_left) {
    const double left = content.rules.day_shift.rage.nuisances[kind].lasts * share_left;
    state_of(world).office.nuisance = Nuisance{kind, world.room().bounds.centre(), left};
}

void stage_shift(World& world, const Content& content) {
    pass_time(world, content.rules.day_shift.shift.length * 0.3);
    Office& office = state_of(world).office;
    office.work.values.fill({.clean = 2});
    office.rage = 0.4;
    start_nuisance(world, content, NuisanceKind::fish, 0.6);
}

void stage_rage(World& world, const Content& content) {
    stage_shift(world, content);
    state_of(world).office.rage = 0.9;
    start_nuisance(world, content, NuisanceKind::reply_all, 0.4);
}

void stage_meltdown(World& world, const Content& content) {
    stage_shift(world, content);
    Office& office = state_of(world).office;
    office.nuisance.reset();
    office.rage = 1;
    office.incidents.push_back({.began = world.play_ticks});
}

void stage_incident(World& world, const Content& content) {
    constexpr double printing_seconds = 3;
    stage_meltdown(world, content);
    Office& office = state_of(world).office;
    office.rage = 0;
    office.incidents.back().ended = world.play_ticks;
    office.incidents.back().bill = state_of(world).wreckage.bill = cheap_bill(world, content, 7);
    pass_time(world, printing_seconds);
}

void stage_whistle(World& world, const Content& content) {
    stage_shift(world, content);
    pass_time(world, state_of(world).time_left - sim::dt);
}

void stage_audit(World& world, const Content& content) {
    pass_time(world, content.rules.day_shift.audit.time.at(0) * 0.4);
    sim::DayShiftState& state = state_of(world);
    state.audit.done = 1;
    state.worker.drawer = cabinet_of_client(world, content);
    state.audit.cabinets[*state.worker.drawer].pulled = true;
}

void stage_clear_out(World& world, const Content&) {
    constexpr int left = 6;
    pass_time(world, 254);
    Wreckage& wreckage = state_of(world).wreckage;
    const int spacing = std::max(1, wreckage.things / left / 3);
    int seen = 0;
    int kept = 0;
    std::vector<sim::Body> rest;
    for (const sim::Body& body : world.room().bodies.list) {
        const bool is_kept = body.is_on_floor() && seen++ % spacing == 0 && kept < left;
        if (const bool counts = is_to_be_broken(world, body); is_kept || !counts) {
            kept += counts ? 1 : 0;
            rest.push_back(body);
        }
    }
    world.room().bodies.list = rest;
    wreckage.broken = wreckage.things - kept;
    wreckage.litres = 31.5;
}

void stage_against_the_clock(World& world, const Content& content) {
    pass_time(world, content.rules.day_shift.clock * 0.6);
    Wreckage& wreckage = state_of(world).wreckage;
    wreckage.bill = cheap_bill(world, content, 24);
    wreckage.broken = 48;
    wreckage.eaten = 135;
    wreckage.combo = 23;
    wreckage.combo_left = content.rules.day_shift.combo.lasts;
}

} // namespace

void add_hud_scenes(std::vector<StagedWorld>& worlds, const Content& tables) {
    const auto add = [&](std::string_view name, Job job, Staging stage) {
        if (const sim::ModeRef mode = mode_for(tables, job)) {
            worlds.push_back({fmt::format("hud_{}", name), [mode, stage](const Content& content) {
                                  World world = sim::start_run(content, {.seed = "SCENE", .mode = mode});
                                  stage(world, content);
                                  return world;
                              }});
        }
    };
    add("opening", Job::shift, [](World&, const Content&) {});
    add("shift", Job::shift, stage_shift);
    add("rage", Job::shift, stage_rage);
    add("meltdown", Job::shift, stage_meltdown);
    add("incident", Job::shift, stage_incident);
    add("whistle", Job::shift, stage_whistle);
    add("audit", Job::audit, stage_audit);
    add("clear_out", Job::clear_out, stage_clear_out);
    add("against_the_clock", Job::against_the_clock, stage_against_the_clock);
}

} // namespace meatslicer::app
