#include "sim/enemies/shot_quirks.hpp"

#include "sim/enemies/threats.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr int most_splinters = 32;
constexpr double quickest_return = 0.1;

} // namespace

void steer_by_quirks(const Tick& tick, HostileShot& shot, double time) {
    ShotQuirks& quirks = shot.quirks;
    if (quirks.curve != 0) {
        shot.velocity = rotated(shot.velocity, quirks.curve * time);
    }
    if (quirks.returns_in > 0) {
        if (shot.age == 0) {
            shot.pull = shot.velocity * (-2 / std::max(quickest_return, quirks.returns_in));
        }
        shot.velocity += shot.pull * time;
    }
    if (quirks.darts_at > 0 && shot.age >= quirks.darts_at) {
        const Vec2 way = normalized(nearest_player(tick.world, shot.position).position - shot.position);
        shot.velocity = way * (quirks.dart_speed * tick.world.stat(WorldStat::hostile_shot_speed));
        shot.acceleration = quirks.darts_at = quirks.curve = quirks.returns_in = 0;
    }
}

void splinter_spent_shots(Tick& tick) {
    const std::vector<HostileShot>& shots = tick.world.hostile_shots;
    const std::size_t before = shots.size();
    for (std::size_t index = 0; index < before; ++index) {
        const int count = shots[index].life <= 0 ? std::min(shots[index].quirks.splinters, most_splinters) : 0;
        if (count <= 0 || std::ssize(shots) + count >= max_hostile_shots) {
            continue;
        }
        const HostileShot spent = shots[index];
        for (int made = 0; made < count; ++made) {
            const Vec2 way = rotated(normalized(spent.velocity), core::tau * made / count);
            fire_hostile_shot(tick, {.attacker = spent.attacker,
                                     .look = spent.look,
                                     .position = spent.position,
                                     .velocity = way * spent.quirks.splinter_speed});
        }
    }
}

} // namespace meatslicer::sim
