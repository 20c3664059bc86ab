#pragma once

#include "meatslicer/view/effects/stains.hpp"
#include "view/effects/arena_frame.hpp"

#include <vector>

namespace meatslicer::view {

/// How pieces of one material travel.
struct Flight {
    double time = 0.6;
    /// How far the furthest goes, and how high.
    double range = 60;
    double peak = 20;
    /// Higher loses its speed sooner: 2 is a slide, and 5 a sheet that meets the air.
    double braking = 3;
    /// The share of the time that its first arc takes, and how high it bounces, as a share of that arc.
    double first_arc = 0.5;
    double bounce = 0.25;
    /// Whole turns about the upright, and head over heels.
    double spins = 1;
    double flips = 0;
    /// How far it swings from side to side as it floats down. With none it falls.
    double sway = 0;
    bool glints = false;
};

const Flight& flight_of(sim::Material material);

/// What lies on the floor, and the id of the body that it was part of.
struct Remnant {
    Stain stain;
    int body = 0;
};

/// Its whole path is known from the start, so a wreck looks the same whether or not anyone saw it fall.
struct Piece {
    /// As it will lie.
    Remnant rest;
    Vec2 from;
    double height = 0;
    Flight flight;
    /// Otherwise it fades as it stops.
    bool stays = false;
    /// Its size as it sets out, as a share of its last.
    double first_size = 1;
    /// It is not handed to the floor before this age, so that a puddle can go under it.
    double kept_until = 0;
    /// Below zero it has yet to be seen.
    double age = 0;

    bool is_done() const { return age >= std::max(flight.time, kept_until); }
};

/// The pieces of things that are still on the move.
class Pieces {
public:
    /// Past this, only those that will stay are taken.
    static constexpr std::size_t capacity = 420;

    void add(const Piece& piece);
    /// Those of one body that would have stayed do not.
    void disown(int body);
    /// One tick. Returns those that have come to stay.
    std::vector<Remnant> update();

    /// Under all that stands.
    void draw_low(const ArenaFrame& frame) const { draw(frame, false); }
    void draw_high(const ArenaFrame& frame) const { draw(frame, true); }
    std::size_t size() const { return live_.size(); }

private:
    void draw(const ArenaFrame& frame, bool high) const;

    std::vector<Piece> live_;
};

} // namespace meatslicer::view
