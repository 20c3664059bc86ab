#include "app/replay/timeline.hpp"

#include "meatslicer/sim/basics.hpp"
#include "meatslicer/view/ui/player_marks.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

using core::Rect;
using storage::MarkKind;
namespace palette = view::palette;

constexpr double label_width = 22;
constexpr double party_mark_size = 12;

void draw_diamond(platform::Painter& painter, core::Vec2 at, double reach, platform::Color color) {
    painter.quad({{at.x, at.y - reach}, color}, {{at.x + reach, at.y}, color}, {{at.x, at.y + reach}, color},
                 {{at.x - reach, at.y}, color});
}

/// Too many and too small to be landmarks.
bool is_mishap(const storage::Mark& mark) {
    return mark.kind == MarkKind::hit || mark.kind == MarkKind::setback;
}

} // namespace

void draw_timeline(view::Ui& ui, const Rect& box, const storage::Recording& recording, int tick) {
    platform::Painter& painter = ui.painter();
    const Rect bar{box.left, box.bottom - 11, box.right, box.bottom - 3};
    const auto x_of = [&](int at) {
        return std::round(
            core::lerp(bar.left, bar.right, std::clamp(at / std::max(1.0, 1.0 * recording.length()), 0.0, 1.0)));
    };
    painter.fill(bar.inset(-1), palette::soot);
    painter.fill(bar, palette::night);
    painter.fill({bar.left, bar.top, x_of(tick), bar.bottom}, palette::ash.shaded(0.55));

    double labelled_to = box.left - 1;
    for (const storage::Mark& mark : recording.marks) {
        const double x = x_of(mark.tick);
        if (is_mishap(mark)) {
            painter.fill({x - 1, bar.top + 2, x + 1, bar.bottom - 2}, palette::alarm);
        } else if (mark.kind == MarkKind::boss || mark.kind == MarkKind::incident) {
            draw_diamond(painter, {x, bar.centre().y}, 7, palette::night);
            draw_diamond(painter, {x, bar.centre().y}, 5,
                         mark.kind == MarkKind::boss ? palette::brass : palette::alarm);
        } else if (mark.kind == MarkKind::milestone) {
            painter.fill({x - 1, bar.top - 3, x + 1, bar.bottom}, palette::bone);
        } else if (mark.kind == MarkKind::floor) {
            painter.fill({x - 1, box.top + 2, x, bar.bottom}, palette::bone);
            if (x > labelled_to && x + label_width < box.right) {
                labelled_to = x + label_width + 3;
                ui.outside_text({x + 3, box.top, labelled_to, bar.top - 1}, std::to_string(mark.floor),
                                {view::Face::small});
            }
        }
    }
    // Over the rest, since they are few.
    for (const storage::Mark& mark : recording.marks) {
        const core::Vec2 at{x_of(mark.tick), bar.centre().y};
        if (mark.kind == MarkKind::joined) {
            view::draw_player_mark(painter, mark.player, at, party_mark_size);
        } else if (mark.kind == MarkKind::left) {
            view::draw_player_outline(painter, mark.player, at, {party_mark_size, party_mark_size}, 2);
        }
    }
    const Rect head = Rect::around({x_of(tick), bar.centre().y}, {2, 6});
    painter.fill(head.inset(-1), palette::night);
    painter.fill(head, platform::white);
}

int tick_at(const Rect& box, const storage::Recording& recording, double x) {
    return static_cast<int>(std::lround(std::clamp((x - box.left) / box.width(), 0.0, 1.0) * recording.length()));
}

int landmark_from(const storage::Recording& recording, int tick, int direction) {
    // Going back skips a landmark that has only just passed, or two presses could never get behind it.
    const int behind = tick - sim::ticks_per_second;
    int nearest = direction > 0 ? recording.length() : 0;
    for (const storage::Mark& mark : recording.marks) {
        if (!is_mishap(mark) && direction > 0 && mark.tick > tick) {
            nearest = std::min(nearest, mark.tick);
        } else if (!is_mishap(mark) && direction < 0 && mark.tick < behind) {
            nearest = std::max(nearest, mark.tick);
        }
    }
    return nearest;
}

} // namespace meatslicer::app
