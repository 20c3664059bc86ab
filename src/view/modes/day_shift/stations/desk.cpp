#include "view/modes/day_shift/stations/desk.hpp"

#include <fmt/format.h>

namespace meatslicer::view::close_up {
namespace {

constexpr double long_ago = 1000;
constexpr double settling_time = 0.2;
constexpr double arrival_time = 0.22;

constexpr platform::Color shade = rgb(0x100608, 0.32);
constexpr Vec2 shadow_fall{0.7, 1};

// Of the two pictures that are repeated. Their edges are left out, so that they join.
constexpr Rect wallpaper_pattern{-31, -2, 31, 2};
constexpr Rect plank_pattern{-30, -32, 30, 32};

void darken(platform::Painter& painter, double from, double to, double darkness) {
    const platform::Color dark = palette::night.faded(darkness);
    const platform::Color clear = palette::night.faded(0);
    painter.quad({{stage.left, from}, dark}, {{stage.right, from}, dark}, {{stage.right, to}, clear},
                 {{stage.left, to}, clear});
}

} // namespace

double Desk::since(std::string_view deed) const {
    const auto age = ages.find(deed);
    return age == ages.end() ? long_ago : std::max(0.0, age->second - lag);
}

double Desk::settled() const {
    return is_done() ? eased(rules.pause - sitting.wait, settling_time) : 0;
}

double Desk::arrived() const {
    const double since_verdict = std::min(since(deeds::work_done), since(deeds::work_botched));
    return is_done() ? 1 : eased(since_verdict - rules.pause, arrival_time);
}

platform::Sprite Desk::sprite(std::string_view name) const {
    return ui.sprites().get(fmt::format("close_up/{}", name));
}

void Desk::draw(std::string_view name, Vec2 at, const platform::SpriteStyle& style) const {
    painter.sprite(sprite(name), {std::round(at.x), std::round(at.y)}, style);
}

void Desk::draw_raised(std::string_view name, Vec2 at, double height, const platform::SpriteStyle& style) const {
    draw(name, at + shadow_fall * height,
         {.angle = style.angle, .scale = style.scale, .tint = shade.faded(style.tint.alpha / 255.0)});
    draw(name, at, style);
}

void Desk::write(std::string_view words, Vec2 at, Face face, platform::Color color, Align align) const {
    ui.fonts().draw(painter, words, at, {face, color, align});
}

void Desk::draw_room(double horizon) const {
    for (Rect wall{0, 0, stage.right, horizon}; horizon > 0 && wall.width() > 0;) {
        painter.part(sprite("wallpaper"), wallpaper_pattern, cut_left(wall, wallpaper_pattern.width()));
    }
    for (Rect top{0, horizon, stage.right, stage.bottom}; top.height() > 0;) {
        painter.part(sprite("plank"), plank_pattern, cut_top(top, plank_pattern.height()));
    }
    darken(painter, 0, 60, 0.45);
    if (horizon > 0) {
        darken(painter, horizon, horizon - 36, 0.4);
        darken(painter, horizon, horizon + 14, 0.5);
    }
}

double focus_of(const Task& task) {
    if (const auto* copier = std::get_if<Photocopier>(&task)) {
        return static_cast<double>(std::ranges::find(copier->order, copier->chosen) - copier->order.begin());
    }
    if (const auto* bundle = std::get_if<Staples>(&task)) {
        return bundle->pulled;
    }
    if (const auto* bag = std::get_if<BagRoll>(&task)) {
        return bag->last_rub;
    }
    const auto* archive = std::get_if<Archive>(&task);
    return archive != nullptr ? archive->chosen : 0;
}

} // namespace meatslicer::view::close_up
