#pragma once

#include "drawing.hpp"
#include "meatslicer/core/containers.hpp"
#include "meatslicer/sim/world.hpp"

#include <bitset>

namespace meatslicer::view {

/// What a build adds to its attacks. Neighbours sit on different parts of a shot, so any few in a row combine well.
MEATSLICER_ENUM(Trait, burn, homing, pierce, chain, chill, bounce, shards, stun, acid, mortar, bleed, pull)

class Traits {
public:
    /// All that a player's stats give.
    explicit Traits(const sim::Player& player);

    bool has(Trait trait) const { return held_[static_cast<std::size_t>(trait)]; }
    int count() const { return static_cast<int>(held_.count()); }
    void remove(Trait trait) { held_.reset(static_cast<std::size_t>(trait)); }
    /// At most `most` of them. Attacks of different turns, from 0 to 1, show all between them.
    Traits some(int most, double turn) const;
    /// That of the first which is an element, for attacks that have no shot.
    std::optional<Color> colour() const;

private:
    std::bitset<core::enum_count<Trait>()> held_;
};

/// How a shot is drawn this frame.
struct ShotPose {
    Vec2 at;
    double heading = 0;
    double scale = 1;
    /// From its middle to its nose, before scaling.
    double reach = 0;
    double age = 0;
};

/// Lays traits on a shot, whatever the weapon.
class TraitArt {
public:
    explicit TraitArt(const Sprites& sprites);

    /// What streams behind it.
    void draw_wakes(Painter& painter, const Traits& traits, const ShotPose& pose) const;
    void draw_under(Painter& painter, const Traits& traits, const ShotPose& pose) const;
    void draw_over(Painter& painter, const Traits& traits, const ShotPose& pose) const;

private:
    void draw(Painter& painter, Trait trait, const ShotPose& pose, double ahead, double turn = 0) const;

    core::EnumMap<Trait, std::vector<Sprite>> frames_;
};

} // namespace meatslicer::view
