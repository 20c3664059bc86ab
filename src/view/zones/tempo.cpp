#include "zone_shows.hpp"

namespace meatslicer::view {
namespace {

constexpr Color lamp_lit = rgb(0xffc050);
constexpr Color lamp_dark = rgb(0x3c2818);
constexpr Color machine_light = rgb(0xc0bcb0);
constexpr Color vapour = rgb(0xe8f0dc, 0.1);
constexpr double rail_width = 6;
constexpr double dial_radius = 17;

bool is_belt(const sim::Marker& marker) {
    return marker.name == sim::belt_marker || marker.name == sim::shuttle_marker;
}

/// The belts, and on each machine a dial that gains a lamp with each beat and is full when the next one strikes.
class TempoShow : public ZoneShow {
public:
    TempoShow(const Sprites& sprites, const sim::TempoRule& rule) : sprites_(sprites), rule_(rule) {}

    void update(const sim::World& world, const sim::Content&, const sim::Events&, Effects& effects) override {
        if (effects.now_and_then(1.2)) {
            const Vec2 at = effects.near(world.camera.position + core::canvas_size / 2, core::canvas_size.x / 2);
            effects.particles.add({.sprite = effects.any(effects.art.smoke),
                                   .position = world.room().bounds.inset(40).clamp(at),
                                   .velocity = {8, -16},
                                   .life = 3,
                                   .size = 1,
                                   .end_size = 2.6,
                                   .angle = effects.any_angle(),
                                   .colour = vapour,
                                   .plane = Plane::ground,
                                   .cause = Cause::world});
        }
    }

    void draw_floor(const ArenaFrame& frame) const override {
        const auto* state = std::get_if<sim::TempoState>(&frame.world.rule);
        if (state == nullptr) {
            return;
        }
        const sim::Room& room = frame.world.room();
        const double ticks = std::max(0.0, state->ran_until - (room.cleared ? 0 : 1 - frame.fraction));
        const Rect screen = Rect::spanning(frame.camera(), frame.camera() + core::canvas_size);
        for (const sim::Marker& marker : room.markers) {
            if (is_belt(marker) && marker.area.overlaps(screen)) {
                draw_belt(frame, marker, ticks);
            }
        }
        for (const sim::Marker& marker : room.markers) {
            if (marker.name != sim::belt_marker && marker.area.overlaps(screen)) {
                draw_machine(frame, marker, ticks);
            }
        }
    }

private:
    void draw_belt(const ArenaFrame& frame, const sim::Marker& belt, double ticks) const {
        Painter& painter = frame.painter;
        const Rect& area = belt.area;
        const double width = area.shorter_side();
        const Vec2 along = area.width() >= area.height() ? Vec2{1, 0} : Vec2{0, 1};
        const double beat = std::floor(ticks / sim::ticks_per_beat) * sim::ticks_per_beat;
        const Vec2 lurch = rule_.travel(belt, beat + sim::ticks_per_beat) - rule_.travel(belt, beat);
        const double shift = std::fmod(core::dot(rule_.travel(belt, ticks), along), width);
        const double scale = width / std::max(1.0, sprites_.bounds(slats_).width());
        const int each_way = static_cast<int>(std::max(area.width(), area.height()) / width / 2) + 2;
        {
            const auto on_the_belt = painter.clip(area);
            for (int piece = -each_way; piece <= each_way; ++piece) {
                painter.sprite(slats_, area.centre() + along * std::round(piece * width + shift),
                               {.angle = core::angle_of(core::dot(lurch, along) < 0 ? -along : along),
                                .scale = both(scale),
                                .tint = machine_light});
            }
        }
        draw_inner_shade(painter, area, std::min(14.0, width / 2), platform::black.faded(0.7));
        for (const double hand : {-1.0, 1.0}) {
            const Vec2 half{along.x * area.width() / 2, along.y * area.height() / 2};
            const Vec2 middle = area.centre() + core::right_of(along) * (hand * (width - rail_width) / 2);
            const Rect rail = Rect::spanning(middle - half, middle + half).inset(-rail_width / 2);
            painter.fill(rail, rgb(0x140c08));
            painter.fill(rail.inset(1), rgb(0x74401f));
            painter.fill({rail.left + 1, rail.top + 1, rail.right - 3, rail.bottom - 3}, rgb(0xb87040));
        }
    }

    void draw_machine(const ArenaFrame& frame, const sim::Marker& marker, double ticks) const {
        const Rect& area = marker.area;
        const auto runs_through_it = [&](const sim::Marker& other) {
            return is_belt(other) && other.area.overlaps(area);
        };
        if (marker.name == sim::press_marker && std::ranges::any_of(frame.world.room().markers, runs_through_it)) {
            frame.painter.stretch(bed_frame_, area, machine_light);
        }
        draw_dial(frame, marker, ticks);
    }

    void draw_dial(const ArenaFrame& frame, const sim::Marker& marker, double ticks) const {
        const Vec2 at = marker.area.centre();
        const double beats = ticks / sim::ticks_per_beat;
        const int beat = static_cast<int>(beats);
        const int since =
            marker.name == sim::shuttle_marker ? beat % rule_.count : rule_.beats_since_stroke(marker, beat);
        const int lit = frame.world.room().cleared ? 0 : since + 1;
        const double fresh = 1 - eased_out(beats - beat);
        const double step = core::tau / rule_.count;
        frame.painter.sprite(dial_, at, {.tint = machine_light});
        for (int lamp = 0; lamp < rule_.count; ++lamp) {
            const Color colour = lamp >= lit       ? lamp_dark
                                 : lamp == lit - 1 ? platform::mix(lamp_lit, platform::white, fresh)
                                                   : lamp_lit.shaded(0.78 + 0.22 * fresh);
            frame.painter.ring(at, dial_radius * 0.34, dial_radius * 0.84, colour, colour, Blend::alpha,
                               (lamp + 0.1) * step - core::pi / 2, step * 0.8);
        }
    }

    const Sprites& sprites_;
    sim::TempoRule rule_;
    Sprite slats_ = sprites_.get("machine/slats");
    Sprite bed_frame_ = sprites_.get("machine/bed_frame");
    Sprite dial_ = sprites_.get("machine/dial");
};

} // namespace

std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::TempoRule& rule) {
    return std::make_unique<TempoShow>(sprites, rule);
}

} // namespace meatslicer::view
