#include "app/screens/till.hpp"

#include "meatslicer/core/random.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double printing_steps = 14;
constexpr double stamping_seconds = 0.2;

double steps_at(double seconds) {
    return std::clamp(std::ceil(seconds / printing_seconds * printing_steps), 0.0, printing_steps);
}

} // namespace

void draw_dashes(Ui& ui, Rect& area) {
    const Rect row = cut_top(area, dashes_height);
    for (int dash = 0; dash * 8 < row.width(); ++dash) {
        ui.painter().fill(Rect::sized(row.left + dash * 8, row.top + 4, 5, 1), palette::faint_ink);
    }
}

void draw_bar_code(Ui& ui, std::uint64_t seed, Rect box) {
    core::Random random = core::Random::derive(seed, "bar code");
    while (box.width() > 4) {
        const int bar = random.whole(1, 3);
        ui.painter().fill(cut_left(box, bar, random.whole(1, 3)), palette::ink);
    }
}

platform::Painter::Scope feed_paper(Ui& ui, double before, double seconds, bool is_new_best) {
    if (steps_at(seconds) > steps_at(before)) {
        ui.play(MenuSound::tally);
    }
    if (before < printing_seconds + stamping_seconds && seconds >= printing_seconds + stamping_seconds) {
        ui.play(is_new_best ? MenuSound::new_best : MenuSound::rank);
    }
    return ui.painter().shift({0, std::round(core::canvas_size.y * (1 - steps_at(seconds) / printing_steps))});
}

double stamps_pressed(double seconds) {
    return std::clamp((seconds - printing_seconds) / stamping_seconds, 0.0, 1.0);
}

void press_stamp(Ui& ui, Vec2 centre, std::string_view words, Face face, double pressed, platform::Color ink) {
    const auto faded = ui.painter().fade(pressed);
    const auto falling = ui.painter().zoom(centre, core::lerp(2.2, 1, pressed));
    ui.stamp(centre, words, face, ink);
}

} // namespace meatslicer::app
