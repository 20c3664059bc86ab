#pragma once

#include "view/effects/arena_frame.hpp"

#include <vector>

namespace meatslicer::view {

/// Draws what quirks put in a room: familiars, gadgets, darts and skewers.
class Gadgets {
public:
    explicit Gadgets(const Sprites& sprites);

    /// Shadows, and what lies or walks on the floor, go behind the enemies. What flies or fights goes before them.
    void draw_low(const ArenaFrame& frame) const;
    void draw_high(const ArenaFrame& frame) const;

private:
    struct Art {
        std::vector<Sprite> frames;
        Sprite acting;
    };

    void draw_figure(const ArenaFrame& frame, const sim::Gadget& gadget) const;
    void draw_thing(const ArenaFrame& frame, const sim::Gadget& gadget) const;
    void draw_swarm(const ArenaFrame& frame, const sim::Gadget& swarm) const;
    void draw_all(const ArenaFrame& frame, bool high) const;
    void draw_darts(const ArenaFrame& frame) const;
    void draw_skewers(const ArenaFrame& frame) const;
    void draw_ripe_marks(const ArenaFrame& frame, const sim::Player& player) const;
    void draw_guillotine(const ArenaFrame& frame, const sim::Player& player) const;

    core::EnumMap<sim::Quirk, Art> art_;
    core::EnumMap<sim::Quirk, Sprite> darts_;
    Sprite skewer_;
    Sprite blade_;
};

} // namespace meatslicer::view
