#include "view/zones/office/arena.hpp"

#include "meatslicer/sim/queries.hpp"
#include "view/world/walls.hpp"

namespace meatslicer::view {
namespace {

using sim::OfficeShift;
using sim::OfficeState;

constexpr double verge_depth = 30;
constexpr double verge_length = 128;
/// From the start of the night shift: the lights fail, and then the floor draws back from the clock.
constexpr double blackout_time = 0.4;
constexpr double unveiling_start = 0.6;
constexpr double unveiling_time = 1.3;
constexpr double dawn_time = 2.5;
constexpr Color dusk = rgb(0x200c00, 0.42);
constexpr Color darkness = rgb(0x04060e, 0.74);
constexpr Color amber = rgb(0xffa828);
/// Toward orange, since plain red would turn magenta on the blue dial.
constexpr Color alarm = rgb(0xff5808);

double unveiled(const OfficeState& state, double lag) {
    return state.shift == OfficeShift::night ? smoothed((state.age - lag - unveiling_start) / unveiling_time) : 0;
}

/// Two on each side wall.
Vec2 alarm_place(const Rect& bounds, int index) {
    const Wall wall{bounds, index < 2 ? sim::Side::west : sim::Side::east};
    return wall.at(wall.half_length() * (index % 2 == 0 ? 0.55 : -0.55), wall_slant / 2);
}

/// It moves in jerks, two a second.
double escapement(double seconds) {
    return std::floor(seconds * 2) + eased_out((seconds * 2 - std::floor(seconds * 2)) * 3);
}

} // namespace

void OfficeArena::update(const sim::World& world, const OfficeState& state, const sim::Events& events, Effects& effects,
                         Stationery& stationery) {
    const Rect& bounds = world.room().bounds;
    for (const sim::Event& event : events) {
        if (event.deed == sim::office_line_opens || event.deed == sim::office_lights_out) {
            effects.screen.shake(0.9);
        } else if (event.deed == sim::office_hour_lit) {
            effects.wave(event.position, event.radius * 2, hue::health, Cause::world);
        } else if (event.deed == sim::office_clocked_in) {
            effects.wave(event.position, 700, hue::health, Cause::world);
            effects.screen.flash(hue::health.faded(0.18));
            effects.screen.shake(0.5);
            stationery.throw_paper(effects, event.position, {10, 380});
            Stationery::stamp(effects, clocked_in_, event.position - Vec2{0, 66}, bounds);
        }
    }
    if (world.room().cleared) {
        dawn_ = saturate(dawn_ + sim::dt / dawn_time);
    } else if (world.phase == sim::Phase::playing) {
        running_time_ += state.clock.stopped > 0 ? 0 : sim::dt;
        tear_floor(bounds, state, effects, stationery);
    }
}

void OfficeArena::tear_floor(const Rect& bounds, const OfficeState& state, Effects& effects,
                             Stationery& stationery) const {
    const auto tear = [&](Vec2 at, Vec2 way) {
        effects.screen.shake(0.55);
        effects.debris(splinter_, at, platform::white, {1, 300, way, 0.8}, Cause::world);
        effects.sparks(at, hue::spark, {2, 380, way, 0.9}, Cause::world);
        effects.smoke(at, hue::dust, 26, {1, 120, way}, Cause::world);
    };
    const double hand = effects.random.chance(0.5) ? 1 : -1;
    if (state.shift == OfficeShift::line && state.line.open < 1) {
        const Rect slot = line_.belt(bounds, effects.random.below(2), state.line.open).area;
        const Vec2 at{effects.random.between(slot.left, slot.right), slot.centre().y + hand * slot.height() / 2};
        tear(at, {0, hand});
        stationery.throw_paper(effects, at, {state.line.open > 0 ? 1 : 0, 260, {0, hand}});
    } else if (const double share = unveiled(state, 0); share > 0 && share < 1) {
        const Vec2 half = Vec2{sprites_.bounds(dial_).right, sprites_.bounds(dial_).bottom};
        const double down = effects.random.spread(half.y * std::sqrt(1 - share * share));
        tear(bounds.centre() + Vec2{hand * half.x * share, down}, {hand, 0});
    }
}

void OfficeArena::draw_floor(const ArenaFrame& frame, const OfficeState& state) const {
    if (state.shift == OfficeShift::day) {
        return;
    }
    const Shell shell{frame.world.room().bounds};
    const bool is_night = state.shift == OfficeShift::night;
    const Color gloom =
        platform::mix(is_night ? dusk : dusk.faded(0), is_night ? darkness : dusk, saturate(state.age / blackout_time));
    frame.painter.fill(shell.extent(), gloom.faded(1 - 0.7 * dawn_));
    const auto on_the_floor = frame.painter.clip(shell.floor());
    draw_clock(frame, state);
    for (int index = 0; index < 2; ++index) {
        draw_trench(frame, state, index);
    }
    if (is_night && dawn_ < 1) {
        draw_alarms(frame, state);
    }
}

/// Before the floor moves, a seam glows and the belt's outline blinks where it will be.
void OfficeArena::draw_trench(const ArenaFrame& frame, const OfficeState& state, int index) const {
    Painter& painter = frame.painter;
    const Rect& bounds = frame.world.room().bounds;
    const Rect slot = line_.belt(bounds, index, state.line.open).area;
    const double middle = slot.centre().y;
    if (state.shift == OfficeShift::line && state.line.open < 1 && !frame.world.room().cleared) {
        const Rect full = line_.belt(bounds, index, 1).area;
        const Color blink = amber.faded(0.45 + 0.45 * pulse(state.age, 2.5));
        painter.fill(full, platform::black.faded(0.3));
        for (int dash = 0; dash * 32 < full.width(); ++dash) {
            for (const double y : {full.top, full.bottom}) {
                painter.fill(Rect::around({full.left + dash * 32 + 16, y}, {10, 2}), blink);
            }
        }
        draw_ribbon(painter, {slot.left, middle}, {slot.right, middle}, 4 + 12 * saturate(state.age), amber,
                    amber.faded(0), Blend::add);
    }
    if (state.line.open <= 0) {
        return;
    }
    const double depth = saturate(state.line.open * 3);
    draw_ribbon(painter, {slot.left, middle}, {slot.right, middle}, slot.height() * 1.3, amber.faded(0.3),
                amber.faded(0), Blend::add);
    for (int piece = 0; piece * verge_length < slot.width(); ++piece) {
        for (const double hand : {-1.0, 1.0}) {
            const double y = middle + hand * (slot.height() / 2 + verge_depth * depth);
            painter.sprite(verge_, {slot.left + piece * verge_length, y}, {.scale = {1, -hand * depth}});
        }
    }
}

void OfficeArena::draw_chutes(const ArenaFrame& frame, const OfficeState& state, int index) const {
    const sim::Prop belt = line_.belt(frame.world.room().bounds, index, state.line.open);
    for (const double hand : {-1.0, 1.0}) {
        const Vec2 at = belt.area.centre() + Vec2{hand * belt.area.width() / 2, 0};
        frame.painter.sprite(chute_, at, {.scale = {-hand, state.line.open}});
        // Over the end that the barrels come in at.
        if (hand * belt.flow.x < 0) {
            const Vec2 lamp = at + Vec2{hand * 18, -62 * state.line.open};
            frame.art.draw_glow(frame.painter, lamp, 54, amber.faded(0.25 + 0.4 * pulse(frame.seconds(), 1.2)));
            frame.painter.sprite(beacon_, lamp, {.tint = amber});
        }
    }
}

void OfficeArena::draw_clock(const ArenaFrame& frame, const OfficeState& state) const {
    const double share = unveiled(state, frame.lag());
    if (share <= 0) {
        return;
    }
    Painter& painter = frame.painter;
    const Rect& bounds = frame.world.room().bounds;
    const Rect face = sprites_.bounds(dial_);
    const auto between_the_leaves = painter.clip(Rect::around(bounds.centre(), {face.right * share, face.bottom}));
    const Color light = state.clock.stopped > 0 ? rgb(0x98ffc0) : platform::white;
    painter.fill(Rect::around(bounds.centre(), {150, 108}), rgb(0x181c28));
    constexpr int cogs = 6;
    for (int cog = 0; cog < cogs; ++cog) {
        const Vec2 way = core::heading(core::tau * cog / cogs);
        const double turn = escapement(running_time_) * (cog % 2 == 0 ? 0.2 : -0.2) + cog;
        painter.sprite(cog_, bounds.centre() + Vec2{way.x * 104, way.y * 84},
                       {.angle = turn, .tint = light.shaded(cog % 2 == 0 ? 0.75 : 0.55)});
    }
    painter.sprite(dial_, bounds.centre(), {.tint = light});
    for (int hour = 0; hour < sim::hours_on_clock && hour < std::ssize(hours_); ++hour) {
        painter.sprite(hours_[hour], sim::place_of_hour(bounds, hour), {.tint = light.shaded(0.5)});
    }
}

void OfficeArena::draw_alarms(const ArenaFrame& frame, const OfficeState& state) const {
    constexpr double reach = 480;
    constexpr double half_angle = 0.42;
    const Color colour = state.clock.stopped > 0 ? hue::health : alarm;
    const Color glare = colour.faded((0.18 + 0.22 * frame.options.flashes) * saturate(state.age) * (1 - dawn_));
    for (int index = 0; index < 4; ++index) {
        const Vec2 at = alarm_place(frame.world.room().bounds, index);
        const double angle = running_time_ * 1.7 + index * core::pi / 2;
        for (const double turn : {angle, angle + core::pi}) {
            // Soft all round, so that it is not taken for a warning.
            const platform::Corner bright{at + core::heading(turn) * (reach * 0.3), glare};
            for (const double hand : {-half_angle, half_angle}) {
                const platform::Corner side{at + core::heading(turn + hand) * (reach * 0.6), glare.faded(0)};
                for (const Vec2 end : {at, at + core::heading(turn) * reach}) {
                    frame.painter.triangle(bright, side, {end, glare.faded(0)}, Blend::add);
                }
            }
        }
    }
}

void OfficeArena::draw_lit_hour(const ArenaFrame& frame, const sim::ClockState& clock, int hour) const {
    const Vec2 at = sim::place_of_hour(frame.world.room().bounds, hour);
    frame.art.draw_glow(frame.painter, at, night_.hour_radius * 2.2, hue::health.faded(0.45));
    frame.painter.sprite(staged(hours_, (hour + 0.5) / sim::hours_on_clock), at, {.scale = both(1.2)});
    draw_hoop(frame.painter, at, night_.hour_radius, 1.5, hue::health.faded(0.6));
    draw_hoop(frame.painter, at, night_.hour_radius, 5, hue::health, -core::pi / 2,
              core::tau * saturate(clock.left / night_.lit_time));
    frame.painter.sprite(card_, at - Vec2{0, 40 + 8 * pulse(frame.seconds(), 1.6)});
}

void OfficeArena::draw_ground(const ArenaFrame& frame, const OfficeState& state) const {
    for (int index = 0; index < 2 && state.line.open > 0; ++index) {
        draw_chutes(frame, state, index);
    }
    for (int index = 0; index < 4 && state.shift == OfficeShift::night; ++index) {
        const Vec2 at = alarm_place(frame.world.room().bounds, index);
        const Color colour = (state.clock.stopped > 0 ? hue::health : alarm).shaded(1 - 0.7 * dawn_);
        frame.art.draw_glow(frame.painter, at, 70, colour.faded(0.6));
        frame.painter.sprite(beacon_, at, {.scale = both(1.3), .tint = colour});
    }
    if (state.clock.hour) {
        draw_lit_hour(frame, state.clock, *state.clock.hour);
    }
}

/// While he is off the clock, his time cards circle him.
void OfficeArena::draw_air(const ArenaFrame& frame, const OfficeState& state) const {
    const sim::Enemy* boss = sim::boss_body(frame.world);
    if (boss == nullptr || state.clock.stopped <= 0) {
        return;
    }
    constexpr int cards = 6;
    for (int card = 0; card < cards * saturate(state.clock.stopped / std::max(sim::dt, night_.stop_time)); ++card) {
        const Vec2 way = core::heading(frame.seconds() * 2 + core::tau * card / cards);
        frame.painter.sprite(card_, frame.place(*boss) + Vec2{way.x * 1.2, way.y * 0.4 - 1.7} * boss->radius,
                             {.angle = way.x * 0.4, .scale = both(0.7)});
    }
}

} // namespace meatslicer::view
