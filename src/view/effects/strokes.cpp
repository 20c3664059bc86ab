#include "strokes.hpp"

#include "meatslicer/core/random.hpp"
#include "meatslicer/sim/basics.hpp"

#include <array>

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

constexpr int most_of_a_shape = 10;

bool is_round(const Stroke& stroke) {
    return stroke.shape == StrokeShape::wave || stroke.shape == StrokeShape::suction;
}

/// Sickles that chase each other round. A whole hoop would read as a warning.
void draw_wave(Painter& painter, const Stroke& stroke, double radius, double depth, double turned, Color colour,
               const BossVeil& veil) {
    const int sickles = std::clamp(static_cast<int>(stroke.width / 24), 3, 8);
    const int steps = stroke.width > 150 ? 12 : 9;
    const Color edge = platform::mix(colour, Color{.alpha = colour.alpha}, 0.12).faded(0.9);
    for (int sickle = 0; sickle < sickles; ++sickle) {
        const double own = scattered(sickle + stroke.from.x);
        const Vec2 turn = core::heading(core::tau / sickles * (0.85 + 0.45 * own) / steps);
        Vec2 out = core::heading(turned + stroke.from.y + core::tau * sickle / sickles);
        std::array<platform::Corner, 2> last{};
        for (int step = 0; step <= steps; ++step) {
            const double along = static_cast<double>(step) / steps;
            const double belly = 4 * along * (1 - along);
            const double rim = radius - depth * (1 - along) * 1.4;
            const std::array<platform::Corner, 2> next{
                {{stroke.from + out * rim, edge.faded((0.3 + 0.7 * belly) * veil.opacity(stroke.from + out * rim))},
                 {stroke.from + out * std::max(0.0, rim - depth * belly * (0.8 + own)), colour.faded(0.05)}}};
            if (step > 0) {
                painter.quad(last[0], next[0], next[1], last[1]);
            }
            last = next;
            out = core::rotated(out, turn);
        }
    }
}

/// Lightning that takes a new path every other tick.
void draw_arc(Painter& painter, const Stroke& stroke, Color unveiled, const BossVeil& veil) {
    const Vec2 span = stroke.to - stroke.from;
    const int joints = std::clamp(static_cast<int>(core::length(span) / 13), 3, 24);
    const Vec2 side = core::right_of(core::normalized(span));
    core::Random jitter{static_cast<std::uint64_t>(std::abs(span.x) * 97 + std::floor(stroke.age * 30))};
    Vec2 last = stroke.from;
    for (int joint = 1; joint <= joints; ++joint) {
        const double stray = joint == joints ? 0 : jitter.spread(6 + stroke.width);
        const Vec2 next = stroke.from + span * joint / joints + side * stray;
        const Color colour = unveiled.faded(veil.opacity(next));
        draw_ribbon(painter, last, next, 5, colour.faded(0.7), colour.faded(0), Blend::add);
        painter.line(last, next, 2, Color{.alpha = colour.alpha});
        if (joint % 3 == 1) {
            painter.line({next, colour}, {next + span / joints + side * (stray * 2.5), colour.faded(0)}, 1.5);
        }
        last = next;
    }
}

void draw_beam(Painter& painter, const Stroke& stroke, double left, Color colour, const BossVeil& veil) {
    // A very wide beam is shown by its edges, so that it hides nothing.
    constexpr double widest_core = 16;
    const double core_width = std::min(stroke.width, widest_core) * left;
    const Vec2 side = core::right_of(core::normalized(stroke.to - stroke.from)) * stroke.width;
    painter.ring(stroke.from, 0, core_width * 1.8, colour.faded(veil.opacity(stroke.from)), colour.faded(0), Blend::add,
                 core::angle_of(side), core::pi);
    // In short pieces, so that it can fade across a boss.
    constexpr double piece_length = 12;
    const int pieces = veil.picture() ? 1 + static_cast<int>(core::distance(stroke.from, stroke.to) / piece_length) : 1;
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 from = stroke.from + (stroke.to - stroke.from) * piece / pieces;
        const Vec2 to = stroke.from + (stroke.to - stroke.from) * (piece + 1) / pieces;
        const auto veiled = painter.fade(veil.opacity(from, core_width));
        draw_ribbon(painter, from, to, core_width * 1.8, colour, colour.faded(0), Blend::add);
        draw_ribbon(painter, from, to, core_width * 0.7, Color{.alpha = colour.alpha}, colour.faded(0.4));
        for (const Vec2 out : {side, -side}) {
            painter.line(from + out, to + out, 1.5, colour.faded(0.7), Blend::add);
        }
    }
}

/// Widest at the hook and gone before the hand, so that many at once leave the butcher clear.
void draw_tether(Painter& painter, const Stroke& stroke, double spent, Color colour) {
    const Vec2 hook = core::lerp(stroke.from, stroke.to, spent * 0.3);
    const Vec2 side = core::right_of(core::normalized(stroke.to - stroke.from)) * stroke.width;
    painter.triangle({hook + side, colour}, {hook - side, colour}, {stroke.to, colour.faded(0)}, Blend::add);
}

/// A sagging tube, with gulps that travel back along it.
void draw_vein(Painter& painter, const Stroke& stroke, double spent, Color colour) {
    constexpr int joints = 12;
    const double sag = core::distance(stroke.from, stroke.to) * 0.4;
    const auto place = [&](double along) {
        return core::lerp(stroke.from, stroke.to, along) + Vec2{0, sag * along * (1 - along)};
    };
    for (int joint = 0; joint < joints; ++joint) {
        const Vec2 from = place(1.0 * joint / joints);
        const Vec2 to = place((joint + 1.0) / joints);
        painter.line(from, to, stroke.width + 3, colour.shaded(0.25));
        painter.line(from, to, stroke.width, colour);
    }
    for (int gulp = 1; gulp <= 3; ++gulp) {
        painter.ring(place((gulp - spent) / 3), 0, stroke.width + 2, platform::mix(colour, platform::white, 0.35),
                     colour);
    }
}

} // namespace

void Strokes::add(const Stroke& stroke) {
    int alike = 0;
    for (const Stroke& other : live_) {
        if (other.shape == stroke.shape && other.cause == stroke.cause) {
            const bool twin = other.colour == stroke.colour && other.age < other.life / 3 &&
                              core::within(other.from, stroke.from, 12) && core::within(other.to, stroke.to, 12);
            if (twin || ++alike == most_of_a_shape) {
                return;
            }
        }
    }
    live_.push_back(stroke);
}

void Strokes::update() {
    for (Stroke& stroke : live_) {
        stroke.age += sim::dt;
    }
    std::erase_if(live_, [](const Stroke& stroke) { return stroke.age >= stroke.life; });
}

double Strokes::area_over(const BossVeil& veil) const {
    constexpr double line_area = 500;
    constexpr double beam_area = 5000;
    const Vec2 boss = veil.picture().value_or(Rect{}).centre();
    double area = 0;
    for (const Stroke& stroke : live_) {
        const double cover = is_round(stroke) ? veil.cover(stroke.from, stroke.width)
                                              : veil.cover(core::nearest_on_segment(stroke.from, stroke.to, boss));
        if (stroke.cause == Cause::own) {
            area += cover * (stroke.shape == StrokeShape::beam ? beam_area : line_area);
        }
    }
    return area;
}

void Strokes::add_to(Glare& glare) const {
    constexpr double halo = 6;
    constexpr double widest = 40;
    for (const Stroke& stroke : live_) {
        if (stroke.cause == Cause::own && !is_round(stroke)) {
            glare.add_line(stroke.from, stroke.to, std::min(2 * stroke.width + halo, widest));
        }
    }
}

void Strokes::draw(Painter& painter, double fraction, double own_opacity, const BossVeil& boss_veil) const {
    // A fan of beams shares the light of a few, so that what it hits stays in sight.
    constexpr double beams_at_full_light = 2;
    const auto beams = static_cast<double>(std::ranges::count(live_, StrokeShape::beam, &Stroke::shape));
    const double beam_share = std::sqrt(beams_at_full_light / std::max(beams, beams_at_full_light));
    for (const Stroke& stroke : live_) {
        const double spent = saturate((stroke.age + fraction * sim::dt) / stroke.life);
        const double left = 1 - spent * spent;
        const Color colour = stroke.colour.faded(left * (stroke.cause == Cause::own ? own_opacity : 1));
        const double depth = std::min(3 + stroke.width * 0.1, 16.0) * left;
        const BossVeil veil = stroke.cause == Cause::own ? boss_veil : BossVeil();
        switch (stroke.shape) {
        case StrokeShape::wave:
            draw_wave(painter, stroke, stroke.width * core::lerp(0.3, 1, eased_out(spent)), depth, spent * 0.3, colour,
                      veil);
            break;
        case StrokeShape::suction:
            draw_wave(painter, stroke, stroke.width * left, depth, spent * -2.2, colour, veil);
            break;
        case StrokeShape::arc: draw_arc(painter, stroke, colour, veil); break;
        case StrokeShape::beam: draw_beam(painter, stroke, left * beam_share, colour.faded(beam_share), veil); break;
        case StrokeShape::tether: draw_tether(painter, stroke, spent, colour.faded(veil.opacity(stroke.from))); break;
        case StrokeShape::vein: draw_vein(painter, stroke, spent, colour.faded(veil.opacity(stroke.to))); break;
        case StrokeShape::streak:
            painter.line({stroke.from, colour.faded(0)}, {stroke.to, colour.faded(veil.opacity(stroke.to))},
                         stroke.width * 2 * left, Blend::add);
            break;
        }
    }
}

} // namespace meatslicer::view
