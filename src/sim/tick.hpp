#pragma once

#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/step.hpp"
#include "sim/crowd.hpp"

namespace meatslicer::sim {

using core::heading;
using core::normalized;

class Mode;

struct Death {
    int index;
    DamageKind cause;
    Vec2 direction;
    /// The player whose luck and procs it feeds.
    int killer;
};

struct Spawn {
    EnemyRef type;
    Vec2 position;
    bool elite = false;
    double sigil = 0;
    bool worthless = false;
    /// It arrives frozen solid for this long.
    double frozen = 0;
};

inline constexpr int most_chain_hops = 6;

/// Who one player's hit on each enemy spreads to. Nobody moves while hits land, so an answer holds until someone dies.
struct Neighbours {
    EnemySet chain_known;
    EnemySet mortar_known;
    std::array<std::array<std::int8_t, most_chain_hops>, max_enemies> chain;
    std::array<EnemySet, max_enemies> mortar;
};

/// The ways to one goal, each flooded on first use. The constructor keeps them from being zeroed.
struct Ways {
    Ways() : through_any_gap(std::nullopt), round_narrow_gaps(std::nullopt) {}

    std::optional<PathField> through_any_gap;
    /// For the last walker to ask who was too wide for some.
    std::optional<PathField> round_narrow_gaps;
};

/// What is large and often not needed is made on first use. The constructor keeps it from being zeroed.
struct PlayerScratch {
    PlayerScratch() : neighbours(std::nullopt) {}

    std::optional<Neighbours> neighbours;
    Ways ways_to_player;
    /// Set on the tick of a dash.
    std::optional<Vec2> dashed_from;
};

/// What the systems share during one step. Deaths and spawns wait in queues, so `World::enemies` keeps its length
/// and order until the step ends, and an index into it is a safe name for an enemy.
struct Tick {
    Tick(World& world, const Content& content, Events& events);

    World& world;
    const Content& content;
    const Rules& rules;
    const Mode& mode;
    Events& events;

    /// Those who stood as the step began. One who falls in it still finishes it.
    core::FixedList<Player*, max_players> players;
    /// Each player's `damage_multiplier` as the step began.
    std::array<double, max_players> damage_multipliers{};

    /// Indexed once the enemies have moved.
    Crowd crowd;
    std::array<PlayerScratch, max_players> scratch;
    /// Those that some enemy is too wide for, surveyed on first use.
    std::optional<Gaps> narrow_gaps;
    core::FixedList<Death, max_enemies> deaths;
    core::FixedList<Spawn, max_enemies> spawns;
    std::array<double, max_enemies> damage_shown{};
    EnemySet critically_hit;
    /// Those with a shield in front.
    EnemySet guards;
    /// Those with any other defence.
    EnemySet defended;
    /// Those whose affix shelters another.
    EnemySet wardens;
    /// Those who had no target when they last looked.
    EnemySet unaware;
    /// The speed that a Choirmaster's song adds to the hasted.
    double song_haste = 0;
    /// The enemies' pace, while a player has slowed time.
    std::optional<double> slowed_time;
    /// Below 1 while a quirk holds back the enemies' shots.
    double hostile_shot_pace = 1;

    double damage(const Player& player) const { return damage_multipliers[player.index]; }
    Neighbours& neighbours(const Player& player) {
        std::optional<Neighbours>& known = scratch[player.index].neighbours;
        return known ? *known : known.emplace();
    }
    Player& owner_of(const Source& source) const { return world.players[source.owner]; }
    Player& target_of(const Enemy& enemy) const { return world.players[enemy.target]; }
    const Proc& proc(ProcKind kind) const { return rules.procs[kind]; }
    Random& random() { return world.combat; }

    void emit(const Event& event) { events.add(event); }
    void emit(const Player& player, Event event) {
        event.player = player.index;
        emit(event);
    }

    /// For kinds that come by the thousand.
    void emit_thinned(const Event& event) {
        if (events.claim_slot(event.kind)) {
            emit(event);
        }
    }
    void emit_thinned(const Player& player, const Event& event) {
        if (events.claim_slot(event.kind)) {
            emit(player, event);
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
