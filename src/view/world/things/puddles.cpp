#include "puddles.hpp"

#include "view/world/fixtures.hpp"

namespace meatslicer::view {
namespace {

/// The share of the way that it still has to go which a puddle covers in a tick.
constexpr double spreading = 0.09;
constexpr double close_enough = 0.6;
constexpr Color wet = rgb(0xe8e4e0, 0.85);

double width_of(const sim::Slick& slick) {
    return slick.spilt ? slick.area.width() : 0;
}

} // namespace

Stain picture_of_puddle(const sim::Slick& puddle, const ThingArt& art, const EffectArt& effects) {
    // Its lobes reach past its middle's edge, where the floor stops being slippery.
    constexpr double overrun = 1.1;
    const ThingLook& look = art[puddle.spilt];
    const Vec2 at = puddle.area.centre();
    const double whim = scattered(at.x * 3 + at.y * 7);
    const double size = overrun * puddle.area.width() / ThingArt::puddle_width;
    if (!look.puddle) {
        return {staged(effects.splats, whim), at, 0, size, filtered(look.juice, wet).shaded(0.7), StainKind::soot};
    }
    return {look.puddle, at, scattered(whim * 97) - 0.5, size, wet, StainKind::soot, whim < 0.5};
}

void Puddles::enter(const sim::Room& room) {
    spreads_.clear();
    for (const sim::Slick& slick : room.slicks) {
        spreads_.push_back({width_of(slick), width_of(slick)});
    }
}

std::vector<std::size_t> Puddles::update(const sim::Room& room) {
    std::vector<std::size_t> stopped;
    spreads_.resize(room.slicks.size());
    for (std::size_t index = 0; index < spreads_.size(); ++index) {
        Spread& spread = spreads_[index];
        spread.wanted = width_of(room.slicks[index]);
        if (spread.width == spread.wanted) {
            continue;
        }
        spread.width = core::lerp(spread.width, spread.wanted, spreading);
        if (spread.width > spread.wanted - close_enough) {
            spread.width = spread.wanted;
            stopped.push_back(index);
        }
    }
    std::erase_if(stopped, [&](std::size_t index) { return !room.slicks[index].spilt; });
    return stopped;
}

void Puddles::draw(const ArenaFrame& frame, const sim::Room& room, const ThingArt& art, bool only_spreading) const {
    const bool is_present = &room == &frame.world.room();
    for (std::size_t index = 0; index < room.slicks.size(); ++index) {
        const Spread spread = is_present && index < spreads_.size() ? spreads_[index] : Spread{};
        const bool is_spreading = spread.width != spread.wanted;
        if (room.slicks[index].spilt && (is_spreading || !only_spreading)) {
            Stain puddle = picture_of_puddle(room.slicks[index], art, frame.art);
            puddle.size *= is_spreading ? spread.width / spread.wanted : 1;
            const auto on_the_floor = frame.painter.clip(room.bounds);
            draw_stain(frame.painter, puddle);
        }
    }
}

} // namespace meatslicer::view
