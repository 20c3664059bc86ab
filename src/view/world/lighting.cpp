#include "lighting.hpp"

#include "walls.hpp"

#include <algorithm>
#include <array>

namespace meatslicer::view {
namespace {

/// The cosines of the angles from a cone's axis at which its light is whole, and is gone.
constexpr double cone_core = 0.9;
constexpr double cone_edge = 0.55;
constexpr double spot_edge = 64;
constexpr double foreshortening = 0.72;

double strength_at(const Light& light, Vec2 position) {
    const Vec2 away = position - light.position;
    if (light.spot) {
        const double distance = core::length({away.x, away.y / foreshortening});
        return saturate((light.reach - distance) / spot_edge) * light.colour.alpha / 255;
    }
    const double nearness = 1 - core::length_squared(away) / core::squared(light.reach);
    if (nearness <= 0) {
        return 0;
    }
    const double strength = nearness * nearness * light.colour.alpha / 255;
    if (light.direction == Vec2{}) {
        return strength;
    }
    const double facing = core::dot(core::normalized(away), light.direction);
    return strength * nearness * saturate((facing - cone_edge) / (cone_core - cone_edge));
}

/// Clockwise.
std::vector<Vec2> outline_of(const sim::Prop& cover) {
    constexpr int sides = 16;
    const Rect& area = cover.area;
    if (cover.kind == sim::PropKind::block) {
        return {{area.left, area.top}, {area.right, area.top}, {area.right, area.bottom}, {area.left, area.bottom}};
    }
    std::vector<Vec2> outline(sides);
    for (int corner = 0; corner < sides; ++corner) {
        outline[corner] = area.centre() + core::heading(core::tau * corner / sides) * (area.shorter_side() / 2);
    }
    return outline;
}

} // namespace

Color Lighting::at(Vec2 position) const {
    // The walls' faces catch what the floor does not.
    const double outside = core::distance(position, Shell{bounds}.floor().clamp(position));
    const double bounce = 255 * saturate(outside / 12) * (0.3 - 0.12 * saturate(outside / Shell::tall_face));
    std::array<double, 3> sum{gloom.red + bounce, gloom.green + bounce, gloom.blue + bounce};
    for (const Light& light : lights) {
        const double strength = strength_at(light, position);
        sum[0] += light.colour.red * strength;
        sum[1] += light.colour.green * strength;
        sum[2] += light.colour.blue * strength;
    }
    // Where lights pile up they keep their hue.
    const double whole = std::max({255.0, sum[0], sum[1], sum[2]});
    return {platform::to_channel(sum[0] / whole), platform::to_channel(sum[1] / whole),
            platform::to_channel(sum[2] / whole)};
}

void Lighting::paint_shadows(Painter& painter, const sim::Prop& cover) const {
    constexpr double length = 110;
    const std::vector<Vec2> outline = outline_of(cover);
    for (const Light& light : lights) {
        const Color dark = platform::black.faded(std::min(0.6, 1.7 * strength_at(light, cover.area.centre())));
        const auto end_of = [&](Vec2 corner) {
            const Vec2 away = corner - light.position;
            return platform::Corner{corner + core::normalized(away) * std::min(length, core::length(away) * 0.7),
                                    platform::transparent};
        };
        Vec2 from = outline.back();
        for (const Vec2 to : outline) {
            if (core::cross(to - from, from - light.position) < 0) {
                painter.quad({from, dark}, {to, dark}, end_of(to), end_of(from));
            }
            from = to;
        }
    }
}

void Lighting::paint(Painter& painter, const Rect& area) const {
    constexpr double cell = 16;
    const auto clipped = painter.clip(area);
    const auto columns = static_cast<std::size_t>(std::ceil(area.width() / cell));
    const auto row_at = [&](int row) {
        std::vector<platform::Corner> corners(columns + 1);
        for (std::size_t column = 0; column <= columns; ++column) {
            const Vec2 place{area.left + static_cast<double>(column) * cell, area.top + row * cell};
            corners[column] = {place, at(place)};
        }
        return corners;
    };
    auto upper = row_at(0);
    for (int row = 1; (row - 1) * cell < area.height(); ++row) {
        const auto lower = row_at(row);
        for (std::size_t column = 0; column < columns; ++column) {
            painter.quad(upper[column], upper[column + 1], lower[column + 1], lower[column], Blend::multiply);
        }
        upper = lower;
    }
}

} // namespace meatslicer::view
