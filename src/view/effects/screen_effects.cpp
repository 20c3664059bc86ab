#include "meatslicer/view/effects/screen_effects.hpp"

#include "drawing.hpp"
#include "meatslicer/sim/basics.hpp"

namespace meatslicer::view {
namespace {

constexpr int flashes_a_second = 3;
constexpr double shake_decay = 2.0;
constexpr double kick_kept = 0.68;
constexpr double flash_time = 0.14;
constexpr double edge_flash_time = 0.55;
constexpr double hold_time = 0.35;
constexpr double edge_depth = 110;
constexpr double muffled_share = 0.5;

/// From -1 to 1, with no beat that the eye can catch.
double smooth_noise(double seconds) {
    return 0.6 * core::sin(seconds * 71) + 0.4 * core::sin(seconds * 43 + 1.7);
}

} // namespace

void ScreenEffects::shake(double strength) {
    shake_ = std::max(shake_, saturate(strength) * (muffled_ ? muffled_share : 1));
}

void ScreenEffects::kick(Vec2 offset) {
    kick_ = muffled_ ? kick_ : offset;
}

bool ScreenEffects::start(Wash& wash, Color colour) {
    if (flash_wait_ > 0) {
        return false;
    }
    flash_wait_ = sim::ticks_per_second / flashes_a_second + 1;
    wash = {colour, 1};
    return true;
}

bool ScreenEffects::flash(Color colour) {
    return start(flash_, muffled_ ? colour.faded(muffled_share) : colour);
}

bool ScreenEffects::flash_edges(Color colour) {
    return !muffled_ && start(edge_flash_, colour);
}

void ScreenEffects::hold_edges(Color colour) {
    // Twice the rate, because `update` takes one share back.
    held_ = {colour, saturate(held_.strength + 2 * sim::dt / hold_time)};
}

void ScreenEffects::update() {
    ++ticks_;
    flash_wait_ = std::max(0, flash_wait_ - 1);
    shake_ = saturate(shake_ - shake_decay * sim::dt);
    kick_ *= kick_kept;
    flash_.strength = saturate(flash_.strength - sim::dt / flash_time);
    edge_flash_.strength = saturate(edge_flash_.strength - sim::dt / edge_flash_time);
    held_.strength = saturate(held_.strength - sim::dt / hold_time);
}

Vec2 ScreenEffects::offset(double fraction, const ArenaOptions& options) const {
    const double seconds = (ticks_ + fraction) * sim::dt;
    const Vec2 noise{smooth_noise(seconds), smooth_noise(seconds * 0.87 + 5)};
    return Rect::around({}, both(most_shake)).clamp(noise * (most_shake * shake_ * shake_) + kick_) * options.shake;
}

void ScreenEffects::draw(Painter& painter, const ArenaOptions& options) const {
    // With flashes off a hurt is still shown, but faintly.
    const double edge_flash = edge_flash_.strength * core::lerp(0.3, 1, options.flashes);
    if (edge_flash > held_.strength * held_.colour.alpha / 255) {
        draw_inner_shade(painter, whole_canvas, edge_depth, edge_flash_.colour.faded(edge_flash));
    } else if (held_.strength > 0) {
        draw_inner_shade(painter, whole_canvas, edge_depth * 0.7, held_.colour.faded(held_.strength));
    }
    if (flash_.strength * options.flashes > 0) {
        painter.fill(whole_canvas, flash_.colour.faded(flash_.strength * options.flashes), Blend::add);
    }
}

} // namespace meatslicer::view
