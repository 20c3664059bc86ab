#include "sim/modes/day_shift/wreckage.hpp"

#include "sim/modes/day_shift/audit.hpp"
#include "sim/modes/day_shift/deed.hpp"
#include "sim/modes/day_shift/rage.hpp"

namespace meatslicer::sim::day_shift {
namespace {

void bill_for(Tick& tick, const Body& body) {
    DayShiftState& state = state_of(tick.world);
    Wreckage& wreckage = state.wreckage;
    sustain_combo(tick);
    wreckage.best_combo = std::max(wreckage.best_combo, ++wreckage.combo);
    if (job_of(tick.world, tick.content) == Job::audit && body.thing == tick.rules.day_shift.audit.folder) {
        note_folder_destroyed(tick, body.id);
        return;
    }
    add_to_bill(wreckage.bill, tick.content, body.thing);
    wreckage.broken += is_to_be_broken(tick.world, body) ? 1 : 0;
    wreckage.litres += tick.content[body.thing].litres;
    vent(tick, body.thing);
}

} // namespace

bool is_to_be_broken(const World& world, const Body& body) {
    return body.thing && body.kind != BodyKind::hung && body.id != state_of(world).vacuum.body;
}

void take_inventory(World& world) {
    const auto counts = [&](const Body& body) { return is_to_be_broken(world, body); };
    state_of(world).wreckage.things = static_cast<int>(std::ranges::count_if(world.room().bodies.list, counts));
}

void add_to_bill(Bill& bill, const Content& content, ThingRef thing) {
    const auto is_alike = [&](const ThingRow& row) {
        return row.name == content[thing].name && row.price == content[thing].price;
    };
    const ThingRef first = content.ref_to(*std::ranges::find_if(content.things, is_alike));
    const auto line = std::ranges::find(bill, first, &Breakage::thing);
    ++(line == bill.end() ? bill.emplace_back(Breakage{first}) : *line).count;
}

int total_of(const Bill& bill, const Content& content) {
    int total = 0;
    for (const Breakage& line : bill) {
        total += content[line.thing].price * line.count;
    }
    return total;
}

void count_breakages(Tick& tick) {
    DayShiftState& state = state_of(tick.world);
    if (runs_out(state.wreckage.combo_left)) {
        end_combo(tick);
    }
    for (const Body& body : tick.world.room().bodies.list) {
        if (body.hp > 0 || !body.thing) {
            continue;
        }
        state.wreckage.debris.push_back({body.id, body.thing, body.position});
        if (!state.finish) {
            bill_for(tick, body);
        }
        if (body.id == state.vacuum.body) {
            state.vacuum.mood = VacuumMood::dead;
            report(tick, deeds::vacuum_died, {.position = body.position, .thing = body.thing});
        }
    }
    keep_newest(state.wreckage.debris, max_bodies);
}

void sustain_combo(Tick& tick) {
    state_of(tick.world).wreckage.combo_left = tick.rules.day_shift.combo.lasts;
}

void end_combo(Tick& tick) {
    Wreckage& wreckage = state_of(tick.world).wreckage;
    wreckage.combo_left = 0;
    if (const int reached = std::exchange(wreckage.combo, 0); reached > 0) {
        report(tick, deeds::combo_ended, reached);
    }
}

} // namespace meatslicer::sim::day_shift
