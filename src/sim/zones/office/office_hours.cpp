#include "sim/floor/machinery.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/office/wrecking.hpp"

namespace meatslicer::sim {
namespace {

/// More than a charge covers in a tick, so that nothing ever turns one from its lane.
constexpr double boss_reach = 14;
/// Of the shock that clears the floor at a change of shift.
constexpr double clearing_speed = 650;
/// From the start of the night shift, while the lights fail.
constexpr double first_hour = 3;

OfficeShift shift_of(const BossFight& fight) {
    const auto* foreman = std::get_if<ForemanMind>(&fight.mind);
    const int shift = foreman != nullptr ? foreman->shift : 0;
    return shift == 0 ? OfficeShift::day : shift == 1 ? OfficeShift::line : OfficeShift::night;
}

/// It goes off with no fuse, and so with no harm to a player.
void burst_barrels(Tick& tick, const Circle& area) {
    std::vector<Body>& bodies = tick.world.room().bodies.list;
    for_each_body_in(tick.world.room().bodies, area, [&](int index) {
        Body& body = bodies[index];
        if (body.kind == BodyKind::barrel && (body.hp > 0 || body.fuse > 0)) {
            const Explosive explosive = std::exchange(body.explosive, {});
            body.hp = body.fuse = 0;
            explode(tick, {body.position, explosive.radius},
                    {machine_damage(tick, explosive.damage), {DamageKind::machinery, {}, body.owner}});
        }
    });
}

void clear_away(Tick& tick, const Circle& area) {
    wreck_furniture(tick, area);
    burst_barrels(tick, area);
}

void run_rampage(Tick& tick, const Enemy& boss) {
    clear_away(tick, {boss.position, boss.radius + boss_reach});
    for (const Hazard& hazard : tick.world.hazards) {
        if (hazard.attacker.boss && hazard.attacker.how == HarmKind::blast && hazard.warning <= 0) {
            wreck_furniture(tick, {hazard.position, hazard.radius});
        }
    }
}

} // namespace

void OfficeRule::enter(Tick& tick, State& state) const {
    const Room& room = tick.world.room();
    state.review.left = review.first_call;
    if ((room.type == RoomType::boss || tick.world.boss) && !room.cleared && room.is_bare()) {
        day.set_out(tick);
    }
}

void OfficeRule::move(Tick& tick, State& state) const {
    if (state.shift != OfficeShift::day) {
        state.age += dt;
        const bool is_working = state.shift == OfficeShift::line && !tick.world.room().cleared;
        line.move(tick, state.line, is_working && state.age >= line.warning);
    }
}

void OfficeRule::fight(Tick& tick, State& state) const {
    const World& world = tick.world;
    const Enemy* boss = boss_body(world);
    if (!world.boss || boss == nullptr) {
        review.run(tick, state.review);
        return;
    }
    if (const OfficeShift shift = shift_of(*world.boss); shift != state.shift) {
        state.shift = shift;
        state.age = 0;
        state.clock = {.left = first_hour};
        tick.emit({.kind = EventKind::rule_acted,
                   .position = world.room().bounds.centre(),
                   .deed = shift == OfficeShift::line ? office_line_opens : office_lights_out});
    }
    run_rampage(tick, *boss);
    if (state.shift != OfficeShift::day) {
        const Circle shock{boss->position, state.age * clearing_speed};
        state.shift == OfficeShift::night ? clear_away(tick, shock) : wreck_furniture(tick, shock);
    }
    if (state.shift == OfficeShift::night) {
        night.run(tick, state.clock);
    }
}

void OfficeRule::calm(Tick&, State& state) const {
    state.review = {};
    state.clock = {};
}

double OfficeRule::damage_to(const State& state, const Enemy& enemy, const Blow&, double amount) const {
    return enemy.boss && state.clock.stopped > 0 ? amount * night.exposure : amount;
}

void OfficeRule::on_death(Tick& tick, State& state, const Enemy& enemy) const {
    review.on_death(tick, state.review, enemy);
}

void OfficeRule::on_body_struck(Tick& tick, State&, Body& body, const Blow& blow) const {
    if (tick.world.boss && body.is_breakable() && body.hp > day.hardest_blow && blow.source.owner != nobody) {
        // The blow then takes this back, with as much more as it may.
        body.hp += std::max(0.0, blow.amount - day.hardest_blow);
    }
}

void OfficeRule::check(Checker& checker) const {
    review.check(checker);
    day.check(checker);
    line.check(checker);
    night.check(checker);
}

bool OfficeRule::fits(const World&, const State& state) const {
    const int hour = state.clock.hour.value_or(0);
    return hour >= 0 && hour < hours_on_clock && state.line.open >= 0 && state.line.open <= 1 &&
           (state.line.next_belt == 0 || state.line.next_belt == 1) && state.age >= 0;
}

} // namespace meatslicer::sim
