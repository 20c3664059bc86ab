#pragma once

#include "bot/observation.hpp"
#include "meatslicer/sim/input.hpp"

#include <memory>

namespace meatslicer::bot {

/// Somewhere to walk to between fights.
struct Errand {
    Vec2 place;
    /// What is fetched there, or zero.
    sim::EntityId pickup = 0;
    /// The way through, when the place is a door.
    Vec2 onward;
    bool searches = false;
    /// Ticks to wait there first, for a press that must be timed.
    int search_delay = 0;
    /// The body that is broken open there, or zero.
    int body = 0;
};

/// How near to its place an errand ends.
inline constexpr double arrived = 12;

inline Vec2 doorstep(const Observation& seen, sim::Side side) {
    return sim::door_position(seen.room.bounds, side) - sim::outward(side) * (seen.body_radius() + arrived / 2);
}

/// Plays the whole of a mode that is no fight from room to room.
class Specialist {
public:
    Specialist() = default;
    Specialist(const Specialist&) = delete;
    Specialist& operator=(const Specialist&) = delete;
    virtual ~Specialist() = default;

    /// On each tick of play.
    virtual sim::Input play(const Observation& seen) = 0;
};

/// What the bot must know of one mode. By default, nothing.
class Tactics {
public:
    /// With one, the rest are not asked.
    virtual std::unique_ptr<Specialist> specialist() const { return nullptr; }
    /// Comes after the room's loot, and before leaving it.
    virtual std::optional<Errand> errand(const Observation&) const { return std::nullopt; }
    /// For the kinds of pickup that the mode has added.
    virtual double appetite(const Observation&, const sim::Pickup&) const { return 0; }

protected:
    ~Tactics() = default;
};

const Tactics& tactics_of(const Observation& seen);

} // namespace meatslicer::bot
