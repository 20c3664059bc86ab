#include "strokes.hpp"

#include "meatslicer/sim/basics.hpp"

namespace meatslicer::view {
namespace {

constexpr int most_of_a_shape = 10;

void draw_wave(Painter& painter, Vec2 centre, double radius, double depth, Color colour) {
    painter.ring(centre, radius - depth, radius, colour.faded(0), colour.faded(0.55), Blend::add);
    draw_hoop(painter, centre, radius, 1 + depth / 10, colour.faded(0.7));
}

/// Lightning that takes a new path every other tick.
void draw_arc(Painter& painter, const Stroke& stroke, Color colour) {
    const Vec2 span = stroke.to - stroke.from;
    const int joints = std::clamp(static_cast<int>(core::length(span) / 18), 3, 24);
    const Vec2 side = core::right_of(core::normalized(span));
    core::Random jitter{static_cast<std::uint64_t>(std::abs(span.x) * 97 + std::floor(stroke.age * 30))};
    Vec2 last = stroke.from;
    for (int joint = 1; joint <= joints; ++joint) {
        const double stray = joint == joints ? 0 : jitter.spread(6 + stroke.width);
        const Vec2 next = stroke.from + span * joint / joints + side * stray;
        draw_ribbon(painter, last, next, 5, colour.faded(0.7), colour.faded(0), Blend::add);
        painter.line(last, next, 1.5, Color{.alpha = colour.alpha});
        last = next;
    }
}

void draw_beam(Painter& painter, const Stroke& stroke, double left, Color colour) {
    // A very wide beam is shown by its edges, so that it hides nothing.
    constexpr double widest_core = 16;
    const double core_width = std::min(stroke.width, widest_core) * left;
    const Vec2 side = core::right_of(core::normalized(stroke.to - stroke.from)) * stroke.width;
    draw_ribbon(painter, stroke.from, stroke.to, core_width * 1.8, colour, colour.faded(0), Blend::add);
    draw_ribbon(painter, stroke.from, stroke.to, core_width * 0.7, Color{.alpha = colour.alpha}, colour.faded(0.4));
    painter.ring(stroke.from, 0, core_width * 1.8, colour, colour.faded(0), Blend::add, core::angle_of(side), core::pi);
    for (const Vec2 out : {side, -side}) {
        painter.line(stroke.from + out, stroke.to + out, 1.5, colour.faded(0.7), Blend::add);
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

void Strokes::draw(Painter& painter, double fraction, double own_opacity) const {
    for (const Stroke& stroke : live_) {
        const double spent = saturate((stroke.age + fraction * sim::dt) / stroke.life);
        const double left = 1 - spent * spent;
        const Color colour = stroke.colour.faded(left * (stroke.cause == Cause::own ? own_opacity : 1));
        const double depth = std::min(stroke.width * 0.25, 16.0) * left;
        switch (stroke.shape) {
        case StrokeShape::wave:
            draw_wave(painter, stroke.from, stroke.width * core::lerp(0.3, 1, eased_out(spent)), depth, colour);
            break;
        case StrokeShape::suction: draw_wave(painter, stroke.from, stroke.width * left, depth, colour); break;
        case StrokeShape::arc: draw_arc(painter, stroke, colour); break;
        case StrokeShape::beam: draw_beam(painter, stroke, left, colour); break;
        case StrokeShape::tether:
            painter.line(core::lerp(stroke.from, stroke.to, spent), stroke.to, stroke.width * 2, colour);
            break;
        case StrokeShape::streak:
            painter.line({stroke.from, colour.faded(0)}, {stroke.to, colour}, stroke.width * 2 * left, Blend::add);
            break;
        }
    }
}

} // namespace meatslicer::view
