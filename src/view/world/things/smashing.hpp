#pragma once

#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/world.hpp"
#include "pieces.hpp"
#include "thing_art.hpp"
#include "view/effects/effects.hpp"

// What flies from a thing that is dented or broken.
namespace meatslicer::view {

/// Where and how a thing was struck.
struct Smash {
    int body = 0;
    sim::ThingRef thing;
    Vec2 position;
    /// Zero for a blow from nowhere.
    Vec2 direction;
    /// Of its perch.
    double height = 0;
};

/// From 0, for a mug, to 1, for a vending machine.
double heft_of(const sim::ThingRow& row);

/// What a smash is shown with.
struct Smasher {
    const sim::Content& content;
    const sim::Room& room;
    const ThingArt& art;

    /// Its wreck and then its litter, which follow from the smash alone.
    std::vector<Piece> remains_of(const Smash& smash) const;
    void show_dent(const Smash& smash, Pieces& pieces, Effects& effects) const;
    void show_break(const Smash& smash, Pieces& pieces, Effects& effects) const;
};

} // namespace meatslicer::view
