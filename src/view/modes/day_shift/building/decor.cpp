#include "decor.hpp"

#include <fmt/format.h>

namespace meatslicer::view::day_shift {
namespace {

/// Coverings are baked this much darker than white, which leaves room for their highlights.
constexpr double covering_grey = 0.8;
constexpr double light_cell = 32;
constexpr double lamp_strength = 0.52;
/// The share of the ambient light that the ground gets.
constexpr double gloom_share = 0.74;
/// How far the light on a thing is from the ground's to white.
constexpr double kindness = 0.5;

Lighting lighting_of(const sim::SiteRow& site) {
    // A light fades to nothing at its reach, so it seems to end sooner.
    constexpr double spread = 1.25;
    Lighting lighting{site.bounds, colour_of(site.palette.ambient).shaded(gloom_share)};
    for (const sim::day_shift::SiteLight& light : site.lights) {
        lighting.lights.push_back({light.at, {}, light.radius * spread, colour_of(light.paint).faded(lamp_strength)});
    }
    return lighting;
}

Color readable(Color ground) {
    const Color light = platform::mix(ground, platform::white, kindness);
    const double brightest = std::max({light.red, light.green, light.blue});
    return brightest < Decor::dimmest ? light.shaded(Decor::dimmest / brightest) : light;
}

std::size_t corners_along(double length) {
    return static_cast<std::size_t>(length / light_cell) + 2;
}

} // namespace

Color colour_of(const sim::day_shift::Paint& paint) {
    return {platform::to_channel(paint.red / 255), platform::to_channel(paint.green / 255),
            platform::to_channel(paint.blue / 255)};
}

Covering floor_covering(const Sprites& sprites, sim::day_shift::Flooring flooring, const sim::day_shift::Paint& paint) {
    return {sprites.get(fmt::format("site/floor/{}", core::name_of(flooring))),
            colour_of(paint).shaded(1 / covering_grey)};
}

Decor::Decor(const Sprites& sprites, const sim::SiteRow& site)
    : shell{site.bounds}, wall(colour_of(site.palette.wall)),
      trim(colour_of(site.palette.trim)), facing{sprites.get(
                                                     fmt::format("site/wall/{}", core::name_of(site.palette.flooring))),
                                                 wall},
      ground_light(lighting_of(site)), columns_(corners_along(shell.extent().right)) {
    for (std::size_t row = 0; row < corners_along(shell.extent().bottom); ++row) {
        for (std::size_t column = 0; column < columns_; ++column) {
            const Vec2 corner = Vec2{static_cast<double>(column), static_cast<double>(row)} * light_cell;
            lights_.push_back(readable(ground_light.at(shell.floor().clamp(corner))));
        }
    }
}

Color Decor::light_at(Vec2 position) const {
    const Vec2 place = shell.extent().clamp(position) / light_cell;
    const Vec2 cell{std::floor(place.x), std::floor(place.y)};
    const std::size_t first = static_cast<std::size_t>(cell.y) * columns_ + static_cast<std::size_t>(cell.x);
    const auto along = [&](std::size_t left) {
        return platform::mix(lights_[left], lights_[left + 1], place.x - cell.x);
    };
    return platform::mix(along(first), along(first + columns_), place.y - cell.y);
}

void Decor::fill(Painter& painter, const Rect& area, Color colour, Blend blend) const {
    // Cuts fall on a fixed grid, so that the light does not swim as the part on screen changes.
    constexpr double piece = 4 * light_cell;
    const auto corner = [&](double x, double y) { return platform::Corner{{x, y}, lit(colour, {x, y})}; };
    const auto next_cut = [](double from, double end) { return std::min(end, (std::floor(from / piece) + 1) * piece); };
    double top = area.top;
    while (top < area.bottom) {
        const double bottom = next_cut(top, area.bottom);
        double left = area.left;
        while (left < area.right) {
            const double right = next_cut(left, area.right);
            painter.quad(corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom), blend);
            left = right;
        }
        top = bottom;
    }
}

void Decor::draw_face(Painter& painter, const Rect& face) const {
    constexpr double eaves = 7;
    const Color shade = building_ink.faded(0.4);
    draw_tiled(painter, facing.sprite, face, {0, face.bottom}, facing.tint);
    const double skirting = face.bottom - std::min(skirting_height, face.height() / 2);
    painter.fill({face.left, skirting, face.right, face.bottom}, trim.shaded(0.7));
    painter.fill({face.left, skirting, face.right, skirting + 1}, trim);
    painter.fill({face.left, face.bottom - 1, face.right, face.bottom}, building_ink);
    painter.quad({{face.left, face.top}, shade}, {{face.right, face.top}, shade},
                 {{face.right, face.top + eaves}, shade.faded(0)}, {{face.left, face.top + eaves}, shade.faded(0)});
}

} // namespace meatslicer::view::day_shift
