#include "pieces.hpp"

namespace meatslicer::view {
namespace {

/// A piece any lower passes under things.
constexpr double low_height = 5;
/// The share of its flight after which it dulls, or fades.
constexpr double settling_from = 0.7;
constexpr double thinnest_edge = 0.18;

double arc(double share) {
    return 4 * share * (1 - share);
}

double height_at(const Piece& piece, double share) {
    const Flight& flight = piece.flight;
    if (flight.sway > 0) {
        const double risen = core::lerp(piece.height, piece.height + flight.peak, eased_out(share / flight.first_arc));
        return risen * (1 - saturate((share - flight.first_arc) / (1 - flight.first_arc)));
    }
    if (share < flight.first_arc) {
        const double along = share / flight.first_arc;
        return piece.height * (1 - along) + (flight.peak + piece.height / 4) * arc(along);
    }
    // Each bounce takes half of the time that is left.
    double along = 2 * (share - flight.first_arc) / (1 - flight.first_arc);
    double peak = (flight.peak + piece.height / 2) * flight.bounce;
    for (int bounce = 0; bounce < 3; ++bounce, along = 2 * (along - 1), peak *= flight.bounce) {
        if (along < 1) {
            return peak * arc(along);
        }
    }
    return 0;
}

void draw_piece(const ArenaFrame& frame, const Piece& piece, double share, double height) {
    const Flight& flight = piece.flight;
    const Stain& rest = piece.rest.stain;
    const double left = 1 - share;
    const double own = rest.angle * 7;
    const double swing = core::sin(own + share * flight.time * 7) * std::min(1.0, height / 14);
    const Vec2 floor = core::lerp(rest.position, piece.from, std::pow(left, flight.braking));
    const Vec2 at = floor + Vec2{flight.sway * swing * saturate(share / flight.first_arc), -height};
    const double tumble = core::cos(flight.flips * core::tau * left * std::sqrt(left));
    const double settled = saturate((share - settling_from) / (1 - settling_from));
    const double size = rest.size * core::lerp(piece.first_size, 1, eased_out(share));
    const Color colour = piece.stays ? platform::mix(platform::white, rest.colour, settled)
                                     : platform::white.faded(1 - settled * settled);
    frame.painter.sprite(
        rest.sprite, at,
        {.angle = rest.angle + flight.spins * core::tau * left * left + (flight.sway > 0 ? 0.5 * swing : 0),
         .scale =
             Vec2{rest.mirrored ? -1.0 : 1, std::copysign(std::max(std::abs(tumble), thinnest_edge), tumble)} * size,
         .tint = colour.shaded(tumble < 0 ? 0.78 : 1)});
    if (const double shine = core::sin(own + share * 17); flight.glints && shine > 0.86 && left > 0) {
        frame.painter.sprite(frame.art.star, at, {.scale = both(0.55 * shine * std::sqrt(left)), .blend = Blend::add});
    }
}

} // namespace

const Flight& flight_of(sim::Material material) {
    using sim::Material;
    static constexpr Flight flapping{
        .time = 0.95, .range = 52, .peak = 30, .braking = 4, .first_arc = 0.25, .spins = 0.4, .flips = 2, .sway = 3};
    static constexpr Flight fluttering{
        .time = 1.9, .range = 74, .peak = 46, .braking = 7, .first_arc = 0.14, .spins = 0.5, .flips = 2, .sway = 11};
    static constexpr Flight skittering{
        .time = 1.0, .range = 98, .peak = 12, .braking = 2.6, .first_arc = 0.24, .bounce = 0.45, .spins = 4};
    static constexpr Flight spraying{.time = 0.8,
                                     .range = 96,
                                     .peak = 14,
                                     .braking = 4,
                                     .first_arc = 0.36,
                                     .bounce = 0.3,
                                     .spins = 2,
                                     .flips = 2,
                                     .glints = true};
    static constexpr Flight splintering{
        .time = 0.75, .range = 66, .peak = 32, .braking = 2.8, .first_arc = 0.52, .bounce = 0.25, .spins = 2.2};
    static constexpr Flight ringing{.time = 0.95,
                                    .range = 70,
                                    .peak = 28,
                                    .braking = 2.4,
                                    .first_arc = 0.38,
                                    .bounce = 0.45,
                                    .spins = 2.5,
                                    .flips = 1};
    static constexpr Flight splatting{
        .time = 0.36, .range = 46, .peak = 18, .braking = 1.4, .first_arc = 0.98, .bounce = 0, .spins = 0.6};
    switch (material) {
    case Material::cardboard:
    case Material::straw: return flapping;
    case Material::paper: return fluttering;
    case Material::vinyl: return skittering;
    case Material::glass: return spraying;
    case Material::steel: return ringing;
    case Material::produce: return splatting;
    case Material::wood: break;
    }
    return splintering;
}

void Pieces::add(const Piece& piece) {
    if (piece.stays || live_.size() < capacity) {
        live_.push_back(piece);
    }
}

void Pieces::disown(int body) {
    for (Piece& piece : live_) {
        piece.stays = piece.stays && piece.rest.body != body;
    }
}

std::vector<Remnant> Pieces::update() {
    std::vector<Remnant> landed;
    for (Piece& piece : live_) {
        piece.age += sim::dt;
        if (piece.stays && piece.is_done()) {
            landed.push_back(piece.rest);
        }
    }
    std::erase_if(live_, [](const Piece& piece) { return piece.is_done(); });
    return landed;
}

void Pieces::draw(const ArenaFrame& frame, bool high) const {
    for (const Piece& piece : live_) {
        const double share = saturate((piece.age + sim::dt - frame.lag()) / piece.flight.time);
        if (const double height = height_at(piece, share); piece.age >= 0 && (height > low_height) == high) {
            draw_piece(frame, piece, share, height);
        }
    }
}

} // namespace meatslicer::view
