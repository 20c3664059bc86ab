#include "sim/arsenal/trial.hpp"

#include "meatslicer/sim/staging.hpp"

namespace meatslicer::test::arsenal {

Trial::Trial(const FightSetup& setup, const sim::Content& content) : Fight(setup, content) {
    stat(Stat::crit_chance) = 0;
    aim_at(400);
}

void Trial::aim_at(double right, double down) {
    input.set_aim(player().position + Vec2{right, down});
}

void Trial::halt_enemies() {
    for (sim::Enemy& foe : world.enemies) {
        foe.speed = 0;
    }
}

void Trial::attack() {
    if (stock()[sim::weapon_in_hand(world.players[0], stock())].delivery != sim::Delivery::beam) {
        fire_once();
        return;
    }
    input.fire = true;
    run_until(EventKind::charge_full);
    input.fire = false;
    step();
}

void Trial::use_active() {
    input.use = true;
    step();
}

void Trial::settle() {
    run_until([&] { return world.shots.empty() && world.shards.empty() && world.lobs.empty(); });
}

double Trial::pull_rate(double seconds) {
    history.clear();
    input.fire = true;
    run(seconds);
    input.fire = false;
    const std::vector<double> pulls = times(EventKind::fired);
    return pulls.size() < 2 ? 0 : static_cast<double>(pulls.size() - 1) / (pulls.back() - pulls.front());
}

void Trial::be_shot() {
    world.hostile_shots.push_back({.id = world.new_id(), .position = player().position});
    step();
}

void Trial::take_hit() {
    player().timers[sim::Timer::immunity] = 0;
    be_shot();
}

void Trial::collect(sim::Pickup pickup) {
    pickup.position = player().position;
    sim::add_pickup(world, pickup);
    step();
}

void Trial::clear_room(sim::RoomType type) {
    world.enemies.clear();
    world.room().type = type;
    world.room().cleared = world.visit.staged = false;
    step();
    world.room().pickups.clear();
}

std::vector<double> Trial::hits(DamageKind kind) const {
    std::vector<double> amounts;
    for (const TimedEvent& event : history) {
        if (event.kind == EventKind::hit && event.damage_kind == kind) {
            amounts.push_back(event.amount);
        }
    }
    return amounts;
}

Vec2 Trial::shift(int index) {
    return enemy(index).position - at_start_.at(index).position;
}

double furthest(double low, double high, const std::function<bool(double)>& holds) {
    while (high - low > 0.05) {
        const double half_way = (low + high) / 2;
        (holds(half_way) ? low : high) = half_way;
    }
    return low;
}

} // namespace meatslicer::test::arsenal
