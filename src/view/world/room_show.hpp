#pragma once

#include "meatslicer/sim/events.hpp"
#include "scenery.hpp"
#include "view/effects/arena_frame.hpp"
#include "view/effects/effects.hpp"

namespace meatslicer::view {

/// All that the view remembers of one room: its scenery, its stains, and the state of dressing that reacts.
class RoomShow {
public:
    RoomShow(const Sprites& sprites, const sim::World& world);

    /// Swings carcasses, bursts jars, and takes the stains that are waiting in `effects`.
    void update(const sim::World& world, const sim::Events& events, Effects& effects);
    void take_stains(Effects& effects);
    void draw_dressing(const ArenaFrame& frame) const;

    const Scenery& scenery() const { return scenery_; }
    const Stains& stains() const { return stains_; }
    /// From 0 to 1: how far the gore has sunk into the floor since the room was cleared.
    double sinking() const { return sinking_; }
    /// How many of the stains sank after an earlier fight, and so stay faint in this one.
    std::size_t sunken_stains() const { return sunken_stains_; }

private:
    struct Carcass {
        Fixture fixture;
        double swing = 0;
        double swing_speed = 0;
    };

    struct Feet {
        double stride = 0;
        int steps = 0;
        int bloody_steps = 0;
    };

    /// Something of this radius passes or bursts here, with this velocity.
    void disturb(Vec2 at, double radius, Vec2 velocity, Effects& effects);
    void tread(const sim::Player& player, const EffectArt& art);
    void sink_gore(const sim::World& world);

    Scenery scenery_;
    Stains stains_;
    std::vector<Carcass> carcasses_;
    std::vector<Fixture> jars_;
    Sprite broken_jar_;
    std::array<Feet, sim::max_players> feet_;
    /// In seconds of play.
    std::optional<double> calm_since_;
    double sinking_ = 0;
    std::size_t sunken_stains_ = 0;
};

} // namespace meatslicer::view
