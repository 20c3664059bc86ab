#include "room_show.hpp"

#include "meatslicer/sim/queries.hpp"
#include "view/modes/mode_view.hpp"

namespace meatslicer::view {
namespace {

constexpr double carcass_length = 36;
constexpr double carcass_radius = 18;
constexpr double jar_radius = 9;
constexpr double swing_stiffness = 26;
constexpr double swing_damping = 1.1;
constexpr double fastest_swing = 2.6;
constexpr double widest_swing = 0.55;
constexpr std::size_t most_disturbing_shots = 48;
/// Long enough for the last gibs to land.
constexpr double sinking_delay = 0.7;
constexpr double sinking_time = 1.6;

bool is_calm(const sim::World& world) {
    return world.room().cleared && world.enemies.empty();
}

Vec2 hanging_direction(const Fixture& carcass) {
    return core::right_of(core::heading(carcass.angle));
}

void leak(const Vent& vent, Effects& effects) {
    const Vec2 draught = vent.direction == Vec2{} ? Vec2{0.3, -0.4} : vent.direction;
    const auto drift = [&](Sprite sprite, double radius, double size, Color colour, Blend blend) {
        effects.scatter({.sprite = sprite,
                         .position = effects.near(vent.position, radius),
                         .life = 1.9,
                         .size = size * 0.35,
                         .end_size = size,
                         .spin = 1,
                         .drag = 0.012,
                         .colour = colour,
                         .blend = blend,
                         .plane = Plane::ground,
                         .cause = Cause::world},
                        {1, 55, draught, 0.5});
    };
    if (vent.leak == Leak::steam && effects.now_and_then(1.6)) {
        drift(effects.any(effects.art.smoke), 5, 1.1, rgb(0xc0d0d8, 0.13), Blend::alpha);
    } else if (vent.leak == Leak::breath && effects.now_and_then(1.2)) {
        drift(effects.any(effects.art.smoke), 5, 1, rgb(0xb0a070, 0.14), Blend::alpha);
    } else if (vent.leak == Leak::embers && effects.now_and_then(1.6)) {
        drift(effects.art.glow, 22, 0.09, hue::fire, Blend::add);
    } else if (vent.leak == Leak::dust && effects.now_and_then(1.2)) {
        drift(effects.art.glow, 55, 0.07, hue::spark.faded(0.5), Blend::add);
    } else if (vent.leak == Leak::sparks && effects.now_and_then(0.25)) {
        effects.sparks(vent.position, hue::spark, {6, 240, vent.direction, 1.1}, Cause::world);
        effects.light(vent.position, 46, hue::frost.faded(0.3), 0.1, Cause::world);
    }
}

void draw_candle_flame(const ArenaFrame& frame, Vec2 wick) {
    const double flicker = pulse(frame.seconds() + wick.x, 2.3) * pulse(frame.seconds() + wick.y, 3.7);
    frame.art.draw_glow(frame.painter, wick, 24 + 5 * flicker, hue::fire.faded(0.22));
    frame.painter.sprite(frame.art.drop, wick,
                         {.angle = core::pi / 2 + 0.4 * (flicker - 0.3),
                          .scale = {0.7 + 0.2 * flicker, 0.8},
                          .tint = hue::spark,
                          .flash = 0.4});
}

} // namespace

RoomShow::RoomShow(const Sprites& sprites, const sim::World& world)
    : scenery_(sprites, world), stains_(sim::extent_of(world.room().bounds)), jars_(scenery_.furnishings().jars),
      broken_jar_(sprites.get("room/jar_broken")) {
    if (is_calm(world)) {
        calm_since_ = -(sinking_delay + sinking_time);
        sinking_ = 1;
    }
    for (const Fixture& fixture : scenery_.furnishings().carcasses) {
        carcasses_.push_back({fixture});
    }
}

void RoomShow::disturb(Vec2 at, double radius, Vec2 velocity, Effects& effects) {
    // Dressing keeps to the walls, so most things are nowhere near it.
    if (scenery_.bounds().inset(radius + 2 * carcass_radius).contains(at)) {
        return;
    }
    for (Carcass& carcass : carcasses_) {
        const Vec2 down = hanging_direction(carcass.fixture);
        const Vec2 belly = carcass.fixture.position + down * carcass_length;
        if (core::within(belly, at, radius + carcass_radius)) {
            const Vec2 push = velocity + core::normalized(belly - at) * (core::length(velocity) * 0.6);
            carcass.swing_speed =
                std::clamp(carcass.swing_speed + core::cross(down, push) / 400, -fastest_swing, fastest_swing);
        }
    }
    std::erase_if(jars_, [&](const Fixture& jar) {
        if (!core::within(jar.position, at, radius + jar_radius)) {
            return false;
        }
        effects.debris(effects.art.shard, jar.position, rgb(0xa8e0d8), {7, 220}, Cause::world);
        effects.drops(jar.position, rgb(0x98a848), {8, 240}, Cause::world);
        effects.gibs(jar.position, 0.8, {1, 140});
        effects.splat(jar.position, 14, rgb(0x484c20));
        effects.fresh_stains.push_back({broken_jar_, jar.position, 0, 1, platform::white, StainKind::soot});
        return true;
    });
}

void RoomShow::tread(const sim::Player& player, const EffectArt& art) {
    constexpr double stride_length = 24;
    constexpr int steps_to_dry = 12;
    constexpr double soles_below_middle = 19;
    Feet& feet = feet_[player.index];
    feet.stride += core::length(player.velocity) * sim::dt;
    if (feet.stride < stride_length) {
        return;
    }
    feet.stride = 0;
    const Vec2 soles = player.position + Vec2{0, soles_below_middle};
    if (stains_.is_wet(soles)) {
        feet.bloody_steps = steps_to_dry;
    } else if (feet.bloody_steps > 0) {
        const Vec2 foot = core::right_of(core::normalized(player.velocity)) * (++feet.steps % 2 == 0 ? 7 : -7);
        stains_.add({art.footprint, soles + foot, core::angle_of(player.velocity), 1,
                     hue::dried_blood.faded(0.15 + 0.8 * feet.bloody_steps / steps_to_dry)});
        --feet.bloody_steps;
    }
}

void RoomShow::update(const sim::World& world, const sim::Events& events, Effects& effects) {
    using sim::EventKind;
    constexpr double body_radius = 20;
    if (world.phase == sim::Phase::playing) {
        for (const sim::Player& player : world.players) {
            if (!player.is_standing()) {
                continue;
            }
            tread(player, effects.art);
            disturb(player.position, body_radius, player.velocity * 0.5, effects);
        }
        for (const sim::Enemy& enemy : world.enemies) {
            if (enemy.stance != sim::Stance::gone) {
                disturb(enemy.position, enemy.radius, enemy.velocity, effects);
            }
        }
        for (const sim::Shot& shot : at_most(most_disturbing_shots, world.shots)) {
            disturb(shot.position, shot.radius, shot.velocity, effects);
        }
    }
    for (const sim::Event& event : events) {
        if (event.kind == EventKind::blast || event.kind == EventKind::hostile_blast ||
            event.kind == EventKind::swept || event.kind == EventKind::ground) {
            disturb(event.position, event.radius, core::heading(effects.any_angle()) * 900, effects);
        }
    }
    for (Carcass& carcass : carcasses_) {
        carcass.swing_speed -= (carcass.swing * swing_stiffness + carcass.swing_speed * swing_damping) * sim::dt;
        carcass.swing = std::clamp(carcass.swing + carcass.swing_speed * sim::dt, -widest_swing, widest_swing);
    }
    for (const Vent& vent : scenery_.furnishings().vents) {
        leak(vent, effects);
    }
    take_stains(effects);
    sink_gore(world);
}

void RoomShow::sink_gore(const sim::World& world) {
    const double now = static_cast<double>(world.play_ticks) * sim::dt;
    if (sinking_ == 1) {
        sunken_stains_ = stains_.laid();
    }
    calm_since_ = is_calm(world) ? std::optional{calm_since_.value_or(now)} : std::nullopt;
    sinking_ = calm_since_ ? saturate((now - *calm_since_ - sinking_delay) / sinking_time) : 0;
}

void RoomShow::take_stains(Effects& effects) {
    for (const Stain& stain : effects.take_due_stains()) {
        stains_.add(stain);
    }
}

void RoomShow::draw_dressing(const ArenaFrame& frame) const {
    for (const Vec2 wick : scenery_.furnishings().wicks) {
        draw_candle_flame(frame, wick);
    }
    if (const std::optional<Fixture>& clerk = scenery_.furnishings().clerk) {
        // He breathes, and leans after his customer.
        const sim::Player& customer = sim::nearest_player(frame.world, clerk->position);
        const double lean = std::clamp((frame.place(customer).x - clerk->position.x) / 2500, -0.08, 0.08);
        const bool gapes =
            view_of(frame.world, frame.content).is_clerk_talking(frame.world) && pulse(frame.seconds(), 5) > 0.5;
        frame.painter.sprite(gapes ? frame.art.all.get("room/clerk_talking") : clerk->sprite,
                             clerk->position - Vec2{0, 1.5 * pulse(frame.seconds(), 0.5)}, {.angle = lean});
    }
    for (const Fixture& jar : jars_) {
        draw_fixture(frame.painter, jar, scenery_.light_at(jar.position).shaded(1.15));
    }
    for (const Carcass& carcass : carcasses_) {
        Fixture swung = carcass.fixture;
        const double draught = 0.035 * core::sin(frame.seconds() * 1.3 + swung.position.x + swung.position.y);
        swung.angle += carcass.swing - carcass.swing_speed * frame.lag() + draught;
        frame.art.draw_shadow(frame.painter, swung.position + hanging_direction(swung) * carcass_length + Vec2{6, 2},
                              {13, 24});
        draw_fixture(frame.painter, swung, scenery_.light_at(swung.position).shaded(1.15));
    }
}

} // namespace meatslicer::view
