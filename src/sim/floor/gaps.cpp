#include "meatslicer/sim/floor/cover.hpp"

#include <algorithm>
#include <tuple>

namespace meatslicer::sim {
namespace {

/// A circle is its centre, and a box is itself.
Rect core_of(const Outline& outline) {
    return outline.round ? Rect::around(outline.area.centre(), {}) : outline.area;
}

double rim_of(const Outline& outline) {
    return outline.round ? outline.area.width() / 2 : 0;
}

/// Where two faces run side by side, it lies half way along them.
Gap gap_between(const Outline& one, const Outline& other) {
    const Rect a = core_of(one);
    const Rect b = core_of(other);
    const Vec2 middle{(std::max(a.left, b.left) + std::min(a.right, b.right)) / 2,
                      (std::max(a.top, b.top) + std::min(a.bottom, b.bottom)) / 2};
    const Vec2 from = a.clamp(middle);
    const Vec2 to = b.clamp(middle);
    const Vec2 way = normalized(to - from);
    return {from + way * rim_of(one), to - way * rim_of(other), distance(from, to) - rim_of(one) - rim_of(other)};
}

bool stands_firm(const Body& body) {
    return !body.is_breakable() && body.position == body.previous;
}

class Survey {
public:
    Survey(const Room& room, Span widths) : room_(room), widths_(widths) {}

    /// To the walls, and to the props and the bodies from these places in their lists on.
    void measure_from(const Outline& outline, std::size_t first_prop, int first_body) {
        const Rect reach = outline.area.inset(-widths_.high);
        const Rect& floor = room_.bounds;
        const auto measure_to = [&](const Outline& other) {
            if (reach.overlaps(other.area)) {
                note(gap_between(outline, other));
            }
        };
        for (const Side side : core::all_of<Side>()) {
            const Vec2 beyond{outward(side).x * floor.width(), outward(side).y * floor.height()};
            measure_to(
                {Rect::spanning(Vec2{floor.left, floor.top} + beyond, Vec2{floor.right, floor.bottom} + beyond)});
        }
        for (const Prop& prop : std::span(room_.props).subspan(first_prop)) {
            if (stops_walkers(prop)) {
                measure_to(prop.outline());
            }
        }
        room_.bodies.near(reach, [&](int index) {
            if (index >= first_body && stands_firm(room_.bodies.list[index])) {
                measure_to(room_.bodies.list[index].outline());
            }
        });
    }

    Gaps gaps;

private:
    /// One with a third thing in its middle is no passage.
    void note(const Gap& gap) {
        const Vec2 middle = lerp(gap.from, gap.to, 0.5);
        if (gap.width >= widths_.low && gap.width < widths_.high && settle(room_, middle, 1) == middle) {
            gaps.push(gap);
        }
    }

    const Room& room_;
    Span widths_;
};

} // namespace

Gaps gaps_in(const Room& room, Span widths) {
    // A heap of more than this is no maze to be solved.
    constexpr int most_bodies = 100;
    Survey survey(room, widths);
    for (std::size_t index = 0; index < room.props.size(); ++index) {
        if (stops_walkers(room.props[index])) {
            survey.measure_from(room.props[index].outline(), index + 1, 0);
        }
    }
    for (int index = 0; index < std::ssize(room.bodies.list) && index < most_bodies; ++index) {
        if (stands_firm(room.bodies.list[index])) {
            survey.measure_from(room.bodies.list[index].outline(), room.props.size(), index + 1);
        }
    }
    std::ranges::sort(survey.gaps, {}, [](const Gap& gap) {
        return std::tuple{gap.width, gap.from.x, gap.from.y, gap.to.x, gap.to.y};
    });
    return survey.gaps;
}

bool crosses(std::span<const Gap> gaps, Vec2 from, Vec2 to) {
    const auto parts = [](Vec2 start, Vec2 end, Vec2 one, Vec2 other) {
        return (cross(end - start, one - start) > 0) != (cross(end - start, other - start) > 0);
    };
    return std::ranges::any_of(
        gaps, [&](const Gap& gap) { return parts(from, to, gap.from, gap.to) && parts(gap.from, gap.to, from, to); });
}

} // namespace meatslicer::sim
