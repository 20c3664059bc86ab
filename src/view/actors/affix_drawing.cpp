#include "affix_drawing.hpp"

#include "hiding.hpp"
#include "meatslicer/sim/affixes.hpp"

namespace meatslicer::view {
namespace {

using platform::white;
using sim::AffixKind;
using sim::AffixRow;
using sim::Enemy;

/// The hit radius that the trappings were sculpted to fit.
constexpr double fitted_radius = 26;
/// Of the body's radius.
constexpr double plate_orbit = 1.5;

/// `offset` and `stretch` are for a figure of the fitted size that faces right.
void wear(const Wearing& figure, std::string_view name, Vec2 offset = {}, double angle = 0, Vec2 stretch = {1, 1}) {
    const double size = figure.enemy.radius / fitted_radius;
    const double side = figure.style.scale.x < 0 ? -1 : 1;
    figure.frame.painter.sprite(figure.frame.art.effects.all.get(name),
                                figure.at + Vec2{offset.x * side, offset.y} * size,
                                {.angle = angle * side,
                                 .scale = Vec2{stretch.x * side, stretch.y} * size,
                                 .tint = white.faded(figure.style.tint.alpha / 255.0)});
}

/// For what has lettering on it.
void wear_unmirrored(const Wearing& figure, std::string_view name, Vec2 offset, double angle) {
    wear(figure, name, offset, angle, {figure.style.scale.x < 0 ? -1.0 : 1.0, 1});
}

void draw_plates(const Wearing& figure, const AffixRow& row, bool in_front) {
    constexpr int plates_in_row = 4;
    const double orbit = figure.enemy.radius * plate_orbit;
    for (int index = 0; index < row.count; ++index) {
        const double middle = sim::plate_angle(row, figure.enemy, index) - row.turn_rate * figure.frame.lag();
        if (!in_front) {
            draw_hoop(figure.frame.painter, figure.at, orbit, 5, hostile_ink, middle - row.angle, 2 * row.angle);
            draw_hoop(figure.frame.painter, figure.at, orbit, 2.5, hue::steel, middle - row.angle, 2 * row.angle);
        }
        for (int plate = 0; plate < plates_in_row; ++plate) {
            const Vec2 out = core::heading(middle + row.angle * ((2 * plate + 1.0) / plates_in_row - 1));
            if ((out.y > 0) == in_front) {
                figure.frame.painter.sprite(
                    figure.frame.art.effects.all.get("affix/plate"), figure.at + out * orbit,
                    {.scale = Vec2{0.55 + 0.45 * std::abs(out.y), 1} * (figure.enemy.radius / fitted_radius),
                     .tint = figure.style.tint});
            }
        }
    }
}

/// The haze is drawn here, since the 1x tier makes every sprite's pixels solid.
void draw_film(const Wearing& figure) {
    const double size = figure.enemy.radius / fitted_radius;
    figure.frame.painter.ring(figure.at - Vec2{0, 6 * size}, 0, 36 * size, hue::frost.faded(0.08),
                              hue::frost.faded(0.35));
    wear(figure, "affix/film");
}

void draw_quills(const Wearing& figure, double raised) {
    const double shiver = raised > 0 ? 0.04 * core::sin(figure.frame.seconds() * 60) : 0;
    if (raised > 0) {
        figure.frame.art.effects.draw_glow(figure.frame.painter, figure.at, figure.enemy.radius * 2.6,
                                           hue::gore.faded(0.7 * raised));
    }
    wear(figure, raised < 1 ? "affix/quills" : "affix/quills_raised", {0, -4}, shiver,
         both(core::lerp(0.98, 1.25, raised)));
}

void draw_dashed_ring(const ActorFrame& frame, Vec2 at, double radius, Color colour) {
    constexpr int dashes = 20;
    for (int dash = 0; dash < dashes; ++dash) {
        draw_hoop(frame.painter, at, radius, 2.5, colour, core::tau * dash / dashes + frame.seconds() * 0.15,
                  0.6 * core::tau / dashes);
    }
}

} // namespace

Color colour_of(AffixKind kind) {
    switch (kind) {
    case AffixKind::wrap: return hue::frost;
    case AffixKind::plates: return hue::steel;
    case AffixKind::twin: return rgb(0xfff060);
    case AffixKind::blink: return hue::nerve;
    case AffixKind::burst: return hue::fire;
    case AffixKind::ward: return hue::gold;
    case AffixKind::trail: return hue::bile;
    case AffixKind::spite: break;
    }
    return rgb(0xff7860);
}

void draw_affixes_on_ground(const ActorFrame& frame, const Enemy& enemy) {
    const Vec2 at = frame.place(enemy);
    for (const sim::Affix& affix : sim::affixes_of(enemy)) {
        const AffixRow& row = frame.content[affix.row];
        const Color colour = colour_of(row.kind);
        if (row.kind == AffixKind::wrap && enemy.sigil <= 0) {
            const bool is_entered = std::ranges::any_of(frame.world.players, [&](const sim::Player& player) {
                return player.is_standing() && core::within(player.position, enemy.position, row.radius);
            });
            draw_dashed_ring(frame, at, row.radius, is_entered ? hue::health.faded(0.8) : colour.faded(0.6));
        } else if (row.kind == AffixKind::ward) {
            for (const Enemy& other : frame.world.enemies) {
                if (sim::wards(frame.content, row, enemy, other) && !is_hidden(frame.content, other)) {
                    draw_ribbon(frame.painter, at + Vec2{0, enemy.radius}, frame.place(other) + Vec2{0, other.radius},
                                4, colour.faded(0.65), colour.faded(0));
                }
            }
        }
    }
}

void draw_affixes_behind(const Wearing& figure) {
    const double clock = figure.frame.seconds();
    for (const sim::Affix& affix : sim::affixes_of(figure.enemy)) {
        const AffixRow& row = figure.frame.content[affix.row];
        switch (row.kind) {
        case AffixKind::plates: draw_plates(figure, row, false); break;
        case AffixKind::twin:
            // The two that it will become strain to be apart.
            for (const double side : {-1.0, 1.0}) {
                figure.frame.painter.sprite(figure.pose.picture,
                                            figure.at +
                                                Vec2{side * figure.enemy.radius * (0.5 + 0.2 * pulse(clock, 1)), 3},
                                            {.scale = figure.style.scale * 0.85,
                                             .tint = filtered(figure.style.tint, colour_of(row.kind).faded(0.55))});
            }
            break;
        case AffixKind::blink:
            for (const double side : {-1.0, 1.0}) {
                wear(figure, "affix/wing", {side * 15, -8}, side * (0.45 * pulse(clock, 3.2) - 0.3), {side, 1});
            }
            break;
        case AffixKind::ward:
            wear_unmirrored(figure, "affix/placard", {-30, -12 - 4 * pulse(clock, 1.6)},
                            -0.42 + 0.1 * pulse(clock, 0.8));
            break;
        case AffixKind::spite: draw_quills(figure, sim::bristling(row, affix)); break;
        default: break;
        }
    }
}

void draw_affixes_in_front(const Wearing& figure) {
    const ActorFrame& frame = figure.frame;
    const double clock = frame.seconds();
    for (const sim::Affix& affix : sim::affixes_of(figure.enemy)) {
        const AffixRow& row = frame.content[affix.row];
        // It swells faster the nearer it is to bursting.
        const double throb = 0.1 * pulse(clock, figure.enemy.hp < figure.enemy.max_hp / 3 ? 6 : 1.5);
        switch (row.kind) {
        case AffixKind::wrap: draw_film(figure); break;
        case AffixKind::plates: draw_plates(figure, row, true); break;
        case AffixKind::twin: wear_unmirrored(figure, "affix/sticker", {-12, 12}, -0.2); break;
        case AffixKind::burst: wear(figure, "affix/tins", {0, 13}, 0, both(0.95 + throb)); break;
        case AffixKind::trail:
            wear(figure, "affix/tap", {-20, 6});
            wear(figure, "affix/drip", {-34, 17 + 16 * core::squared(std::fmod(std::abs(clock) * 2, 1.0))});
            break;
        default: break;
        }
    }
    if (sim::is_warded(frame.world, frame.content, figure.enemy)) {
        const Vec2 head{figure.pose.crown.x * figure.style.scale.x, figure.pose.crown.y * figure.style.scale.y};
        frame.painter.sprite(frame.art.effects.all.get("affix/hard_hat"), figure.at + head,
                             {.scale = {figure.style.scale.x < 0 ? -1.0 : 1.0, 1}, .tint = figure.style.tint});
    }
}

} // namespace meatslicer::view
