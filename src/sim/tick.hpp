#pragma once

#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/step.hpp"
#include "sim/crowd.hpp"

namespace meatslicer::sim {

using core::heading;
using core::normalized;

struct Death {
    int index;
    DamageKind cause;
    Vec2 direction;
};

struct Spawn {
    EnemyRef type;
    Vec2 position;
    bool elite = false;
    double sigil = 0;
    bool worthless = false;
};

inline constexpr int most_chain_hops = 6;

/// Who a hit on each enemy spreads to. Nobody moves while hits land, so an answer holds until someone dies.
struct Neighbours {
    EnemySet chain_known;
    EnemySet mortar_known;
    std::array<std::array<std::int8_t, most_chain_hops>, max_enemies> chain;
    std::array<EnemySet, max_enemies> mortar;
};

/// What the systems share during one step. Deaths and spawns wait in queues, so `World::enemies` keeps its length
/// and order until the step ends, and an index into it is a safe name for an enemy.
struct Tick {
    Tick(World& world, const Content& content, Events& events)
        : world(world), content(content), rules(content.rules), player(world.player), events(events) {}

    World& world;
    const Content& content;
    const Rules& rules;
    Player& player;
    Events& events;

    /// `damage_multiplier` as the step began.
    double damage = damage_multiplier(world, content);
    /// Indexed once the enemies have moved.
    Crowd crowd;
    Neighbours neighbours;
    std::optional<PathField> path_to_player;
    core::FixedList<Death, max_enemies> deaths;
    core::FixedList<Spawn, max_enemies> spawns;
    std::array<double, max_enemies> damage_shown{};
    EnemySet critically_hit;
    /// Those with a shield in front.
    EnemySet guards;
    /// The speed that a Choirmaster's song adds to the hasted.
    double song_haste = 0;

    double stat(Stat which) const { return player.stats[which]; }
    int whole_stat(Stat which) const { return static_cast<int>(player.stats[which]); }
    const Proc& proc(ProcKind kind) const { return rules.procs[kind]; }
    Random& random() { return world.combat; }
    void emit(const Event& event) { events.add(event); }
    /// For kinds that come by the thousand.
    void emit_thinned(const Event& event) {
        if (events.has_room_for(event.kind)) {
            events.add(event);
        }
    }
};

/// Runs a timer down to zero. The margin keeps sixty sixtieths from outlasting a second.
inline void count_down(double& timer, double by = dt) {
    timer = timer - by > 1e-9 ? timer - by : 0;
}

/// Runs a timer down, and says whether it is at zero.
inline bool runs_out(double& timer) {
    count_down(timer);
    return timer == 0;
}

inline void enter_phase(World& world, Phase phase) {
    world.phase = phase;
    world.phase_time = 0;
}

/// Drops the oldest until the list fits.
template <class Value>
void keep_newest(std::vector<Value>& list, std::size_t most) {
    if (list.size() > most) {
        list.erase(list.begin(), list.end() - static_cast<std::ptrdiff_t>(most));
    }
}

/// Turns `v` by a share of its angle to `goal`.
inline Vec2 turned_toward(Vec2 v, Vec2 goal, double share) {
    return rotated(v, core::atan2(cross(v, goal), dot(v, goal)) * std::min(share, 1.0));
}

inline Vec2 random_heading(Random& random) {
    return heading(random.between(0, core::tau));
}

} // namespace meatslicer::sim
