#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "sim/modes/day_shift/day_shift_mode.hpp"
#include "sim/modes/day_shift/site_validity.hpp"
#include "sim/modes/day_shift/stations/stations.hpp"

namespace meatslicer::sim {
namespace {

using namespace day_shift;

constexpr double longest_time = 3600;
constexpr double longest_reach = 400;
constexpr double highest_wage = 10'000;
/// More than a site can hold, or the longest job come to.
constexpr double most_breakages = 20'000;
constexpr double most_money = 5e8;
constexpr std::string_view missing = "must be set";

void check_tools(Checker& check, const DayShiftRules& rules) {
    for (const Rating rating : core::all_of<Rating>()) {
        check.between(rules.factors[rating], 0, most_count,
                      "rules.day_shift.factors." + std::string(core::name_of(rating)));
    }
    for (const Tool tool : core::all_of<Tool>()) {
        const ToolRules& row = rules.tools[tool];
        const std::string path = "rules.day_shift.tools." + std::string(core::name_of(tool));
        check.between(row.power, 0, 1e6, path + ".power");
        check.between(row.reach, 0, longest_reach, path + ".reach");
        check.between(row.arc, 0, 3, path + ".arc");
        check.positive(row.time, path + ".time");
        check.between(row.lands_at, 0, 1, path + ".lands_at");
        check.between(row.shove, 0, 1e6, path + ".shove");
        check.between(row.targets, 1, 16, path + ".targets");
    }
    check.between(rules.handling.reach, 0, longest_reach, "rules.day_shift.handling.reach");
    check.between(rules.handling.throw_factor, 0, most_count, "rules.day_shift.handling.throw_factor");
    check.between(rules.handling.fastest_shove, 0, fastest_trick, "rules.day_shift.handling.fastest_shove");
    check.positive(rules.combo.haste.least, "rules.day_shift.combo.haste.least");
    check.between(rules.chair.shove, 0, fastest_trick, "rules.day_shift.chair.shove");
    check.between(rules.chair.top_speed, 0, fastest_trick, "rules.day_shift.chair.top_speed");
    check.between(rules.chair.turn, 0, most_count, "rules.day_shift.chair.turn");
}

void check_loose(Checker& check, const Content& content, ThingRef thing, std::string_view path) {
    check.require(thing && content[thing].mass > 0 && !content[thing].swings, path, "must be a loose thing");
}

void check_jobs(Checker& check, const Content& content) {
    const DayShiftRules& rules = content.rules.day_shift;
    check_loose(check, content, rules.vacuum.thing, "rules.day_shift.vacuum.thing");
    check.between(rules.vacuum.speed, 0, fastest_trick, "rules.day_shift.vacuum.speed");
    check.between(rules.vacuum.flight_speed, 0, fastest_trick, "rules.day_shift.vacuum.flight_speed");
    check.positive(rules.rage.vent, "rules.day_shift.rage.vent");
    check.between(rules.rage.heartbeat.low, 1, 180, "rules.day_shift.rage.heartbeat.low");
    check.between(rules.rage.heartbeat.high, 1, 180, "rules.day_shift.rage.heartbeat.high");
    for (const NuisanceKind kind : core::all_of<NuisanceKind>()) {
        check.positive(rules.rage.nuisances[kind].lasts,
                       "rules.day_shift.rage.nuisances." + std::string(core::name_of(kind)) + ".lasts");
    }
    check.between(rules.shift.length, 1, longest_time, "rules.day_shift.shift.length");
    for (const StationKind kind : core::all_of<StationKind>()) {
        check.between(rules.shift.wages[kind], 0, highest_wage,
                      "rules.day_shift.shift.wages." + std::string(core::name_of(kind)));
    }
    check.between(rules.clock, 1, longest_time, "rules.day_shift.clock");

    const AuditRules& audit = rules.audit;
    const auto is_filed = [](const std::string& name) {
        return !name.empty() && name.front() >= 'A' && name.front() <= 'Z';
    };
    check.require(!audit.clients.empty() && std::ranges::all_of(audit.clients, is_filed),
                  "rules.day_shift.audit.clients", "needs names that each start with a capital from A to Z");
    check.between(audit.time.least, 1, longest_time, "rules.day_shift.audit.time.least");
    check.between(audit.most, 1, most_count, "rules.day_shift.audit.most");
    check.between(audit.quota, 0, audit.most, "rules.day_shift.audit.quota");
    check_loose(check, content, audit.folder, "rules.day_shift.audit.folder");
    check.between(audit.folders, 1, most_count, "rules.day_shift.audit.folders");
    check.between(audit.shredding, 0, longest_time, "rules.day_shift.audit.shredding");
}

void check_bill(Checker& check, const Bill& bill, std::string_view path) {
    double count = 0;
    check.each(path, bill, [&](const Breakage& line) {
        check.require(static_cast<bool>(line.thing), "thing", missing);
        check.between(line.count, 0, max_bodies - count, "count");
        count += line.count;
    });
}

void check_worker(Checker& check, const World& world) {
    const DayShiftState& state = state_of(world);
    const Worker& worker = state.worker;
    check.between(worker.swings, 0, most_money, "mode.worker.swings");
    if (worker.swing) {
        check.between(worker.swing->progress, 0, 1, "mode.worker.swing.progress");
    }
    if (const std::optional<Body>& body = worker.carried) {
        check.require(body->thing && body->is_on_floor() && body->stash.count == 0, "mode.worker.carried",
                      "must be a thing");
        check.between(body->half.x, 1, core::canvas_size.x, "mode.worker.carried.half.x");
        check.between(body->half.y, 1, core::canvas_size.x, "mode.worker.carried.half.y");
        check.mass(body->mass, "mode.worker.carried.mass");
    }
    if (worker.drawer) {
        check.between(*worker.drawer, 0, static_cast<double>(state.audit.cabinets.size()) - 1, "mode.worker.drawer");
    }
    check.require(!worker.ride || world.room().bodies.find(worker.ride->chair) != nullptr, "mode.worker.ride",
                  "has no chair");
}

void check_wreckage(Checker& check, const World& world) {
    const Wreckage& wreckage = state_of(world).wreckage;
    check_bill(check, wreckage.bill, "mode.wreckage.bill");
    check.between(wreckage.things, 0, max_bodies, "mode.wreckage.things");
    check.between(wreckage.broken, 0, max_bodies, "mode.wreckage.broken");
    check.between(wreckage.eaten, 0, most_money, "mode.wreckage.eaten");
    check.between(wreckage.combo, 0, most_breakages, "mode.wreckage.combo");
    check.at_most(wreckage.debris, max_bodies, "mode.wreckage.debris");
    check.each("mode.wreckage.debris", wreckage.debris, [&](const Debris& heap) {
        check.require(static_cast<bool>(heap.thing), "thing", missing);
        check.require(world.room().bounds.contains(heap.position), "position", "lies outside the site");
    });
}

void check_audit(Checker& check, const World& world, const Content& content) {
    const Audit& audit = state_of(world).audit;
    const AuditRules& rules = content.rules.day_shift.audit;
    const int cabinets = job_of(world, content) == day_shift::Job::audit ? cabinet_count : 0;
    check.require(std::ssize(audit.cabinets) == cabinets, "mode.audit.cabinets",
                  "must be five in an audit, and else none");
    for (int range = 0; range < cabinets; ++range) {
        check.require(std::ranges::count(audit.cabinets, range, &Cabinet::range) == 1, "mode.audit.cabinets",
                      "must hold each range once");
    }
    check.between(audit.client, 0, static_cast<double>(rules.clients.size()) - 1, "mode.audit.client");
    check.between(audit.done, 0, rules.most, "mode.audit.done");
    check.at_most(audit.folders, max_bodies, "mode.audit.folders");
}

} // namespace

void DayShiftMode::check_tables(Checker& check, const Content& content) const {
    check.require(!content.sites.empty() || std::ranges::none_of(content.modes, &ModeRow::has_sites), "sites",
                  "needs a row");
    check_tools(check, content.rules.day_shift);
    check_jobs(check, content);
    check_station_rules(check, content);
    check.each("sites", content.sites, [&](const SiteRow& site) { check_site(check, content, site); });
}

void DayShiftMode::check_slips(Checker& check, const Content& content) const {
    check.each("things", content.things, [&](const ThingRow& row) {
        check.require(row.swings || blow_of(content, best_tool(content, row.material), row.material) > 0, "material",
                      "is harmed by no tool, so nothing made of it could be cleared out");
    });
    check.each("sites", content.sites, [&](const SiteRow& site) { check_ways(check, content, site); });
}

void DayShiftMode::check_state(Checker& check, const World& world, const Content& content) const {
    check.require(static_cast<bool>(world.setup.site), "setup.site", missing);
    check.require(world.players.size() == 1 && world.rooms.size() == 1, "players", "must be one, in one room");
    if (check.fault()) {
        return;
    }
    const DayShiftState& state = state_of(world);
    check.require(world.room().bounds == site_of(world, content).bounds, "rooms", "must have the site's bounds");
    check.each("bodies", world.room().bodies.list,
               [&](const Body& body) { check.require(static_cast<bool>(body.thing), "thing", missing); });
    check_worker(check, world);
    check_wreckage(check, world);
    check_audit(check, world, content);
    check.at_most(state.pivots, max_bodies, "mode.pivots");
    check.between(state.time_left, 0, 1e9, "mode.time_left");
    check.between(state.office.rage, 0, 1, "mode.office.rage");
    for (const Piecework& work : state.office.work.values) {
        check.between(work.clean, 0, most_breakages, "mode.office.work");
        check.between(work.botched, 0, most_money, "mode.office.work");
    }
    check.at_most(state.office.incidents, max_bodies, "mode.office.incidents");
    check.each("mode.office.incidents", state.office.incidents,
               [&](const Incident& incident) { check_bill(check, incident.bill, "bill"); });
    check_station_state(check, world, content);
}

} // namespace meatslicer::sim
