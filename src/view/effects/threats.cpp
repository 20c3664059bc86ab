#include "threats.hpp"

#include "meatslicer/sim/queries.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using sim::HarmKind;
using sim::Hazard;

constexpr double pool_art_radius = 48;
constexpr double sigil_art_radius = 30;
constexpr double shot_art_radius = 6;
constexpr std::size_t most_trailed_shots = 200;
constexpr Color outline = rgb(0x14000f, 0.85);

double warned_share(const ArenaFrame& frame, const Hazard& hazard) {
    return hazard.full_warning > 0 ? saturate(1 - (hazard.warning + frame.lag()) / hazard.full_warning) : 1;
}

/// Calls `show(centre, radius, share)` for each round warning: marked ground, lit fuses and lit barrels.
template <class Show>
void for_each_warning(const ArenaFrame& frame, Show show) {
    for (const Hazard& hazard : frame.world.hazards) {
        if (hazard.warning > 0 && hazard.attacker.how != HarmKind::beam) {
            show(frame.place(hazard), hazard.radius, warned_share(frame, hazard));
        }
    }
    for (const sim::Enemy& enemy : frame.world.enemies) {
        if (enemy.type && enemy.stance == sim::Stance::winding_up) {
            const sim::EnemyRow& row = frame.content[enemy.type];
            if (row.behaviour == sim::Behaviour::explode && row.wind_up > 0) {
                show(frame.place(enemy), row.move.radius, saturate(1 - enemy.stance_time / row.wind_up));
            }
        }
    }
    for (const sim::Body& body : frame.world.room().bodies.list) {
        if (body.fuse > 0) {
            show(frame.place(body), body.explosive.radius,
                 saturate(1 - body.fuse / std::max(body.fuse, body.explosive.delay)));
        }
    }
}

void draw_rim(const ArenaFrame& frame, Vec2 centre, double radius) {
    draw_hoop(frame.painter, centre, radius, 6, outline);
    draw_hoop(frame.painter, centre, radius, 2.5, frame.options.hostile_colour());
}

/// White dashes that crawl round the rim and join up as the time runs out.
void draw_warning_rim(const ArenaFrame& frame, Vec2 centre, double radius, double share) {
    constexpr int dashes = 8;
    draw_rim(frame, centre, radius);
    for (int dash = 0; dash < dashes; ++dash) {
        frame.painter.ring(centre, radius - 1, radius + 1, platform::white, platform::white, Blend::alpha,
                           frame.seconds() * 1.5 + core::tau * dash / dashes,
                           core::lerp(0.25, 1, share) * core::tau / dashes);
    }
}

bool is_live_pool(const Hazard& hazard) {
    return hazard.warning <= 0 && hazard.attacker.how == HarmKind::pool;
}

/// Every rim, then every fill, then what boils on them, so that pools which overlap are one spill.
void draw_pools(const ArenaFrame& frame, std::span<const Sprite> rims) {
    constexpr Color molten = rgb(0xa81804);
    constexpr int boils = 5;
    Painter& painter = frame.painter;
    const auto for_each_pool = [&](auto show) {
        for (const Hazard& pool : frame.world.hazards) {
            if (is_live_pool(pool)) {
                // It cools as it dries, but never so far that it looks safe.
                show(frame.place(pool), pool.radius, 0.6 + 0.4 * saturate(pool.life / 0.5),
                     scattered(pool.position.x + pool.position.y));
            }
        }
    };
    for_each_pool([&](Vec2 at, double radius, double heat, double own) {
        painter.sprite(
            looped(rims, own), at,
            {.angle = own * core::tau, .scale = both(radius / pool_art_radius), .tint = platform::white.shaded(heat)});
    });
    for_each_pool([&](Vec2 at, double radius, double heat, double) {
        painter.ring(at, 0, radius * 0.88, molten.shaded(heat), molten.shaded(heat));
    });
    for_each_pool([&](Vec2 at, double radius, double heat, double own) {
        const double turn = own * core::tau + frame.seconds() * 0.5;
        painter.sprite(
            looped(frame.art.smoke, own), at,
            {.angle = turn, .scale = both(radius / 23), .tint = rgb(0xff8010, 0.75 * heat), .blend = Blend::add});
        for (int boil = 0; boil < boils; ++boil) {
            const double swell = pulse(frame.seconds() + own + boil * 0.37, 1.1);
            const Vec2 out = core::heading(own * core::tau + boil * 2.4) * (0.68 * std::sqrt((boil + 0.4) / boils));
            painter.sprite(looped(frame.art.flames, frame.seconds() * 3 + boil * 0.3), at + out * radius,
                           {.angle = turn + boil,
                            .scale = both(radius / pool_art_radius * (0.3 + 0.6 * swell)),
                            .tint = platform::white.faded(0.8 * heat),
                            .blend = Blend::add});
        }
    });
}

/// The part of a pool's edge that lies in no other pool.
void draw_shore(const ArenaFrame& frame, const Hazard& pool) {
    constexpr int pieces = 24;
    constexpr double sweep = core::tau / pieces;
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 middle = pool.position + core::heading((piece + 0.5) * sweep) * pool.radius;
        const auto covers = [&](const Hazard& other) {
            return is_live_pool(other) && core::within(other.position, middle, other.radius - 1);
        };
        if (std::ranges::none_of(frame.world.hazards, covers)) {
            const Color colour = frame.options.hostile_colour();
            frame.painter.ring(frame.place(pool), pool.radius - 0.75, pool.radius + 0.75, colour, colour, Blend::alpha,
                               piece * sweep, sweep);
        }
    }
}

/// Two filaments that twist outward along a live beam.
void draw_filaments(const ArenaFrame& frame, Vec2 from, Vec2 along, const Hazard& beam) {
    constexpr int joints = 48;
    const auto joint = [&](int index, double hand) {
        const double sway = core::sin(index * 0.7 - frame.seconds() * 38) * hand * beam.radius * 0.85;
        return from + along * (beam.length * index / joints) + core::right_of(along) * sway;
    };
    for (const double hand : {-1.0, 1.0}) {
        for (int index = 0; index < joints; ++index) {
            frame.painter.line(joint(index, hand), joint(index + 1, hand), 1.6, platform::white.faded(0.9));
        }
    }
}

void draw_beam(const ArenaFrame& frame, const Hazard& beam) {
    Painter& painter = frame.painter;
    const Color colour = frame.options.hostile_colour();
    const bool live = beam.warning <= 0;
    const Vec2 from = frame.place(beam);
    const Vec2 along = core::heading(beam.angle - (live ? beam.spin * frame.lag() : 0));
    const Vec2 to = from + along * beam.length;
    const Vec2 side = core::right_of(along);
    if (live) {
        const double throb = 0.42 + 0.1 * pulse(frame.seconds(), 9);
        draw_ribbon(painter, from, to, beam.radius * 3.5, colour.faded(0.4), colour.faded(0), Blend::add);
        painter.line(from, to, beam.radius * 2 + 6, outline);
        painter.ring(to, 0, beam.radius + 3, outline, outline, Blend::alpha, core::angle_of(-side), core::pi);
        painter.line(from, to, beam.radius * 2, colour);
        draw_ribbon(painter, from, to, beam.radius * 0.7, platform::white, platform::white.faded(0));
        painter.line(from, to, beam.radius * throb, platform::white);
        painter.ring(to, 0, beam.radius, platform::white, colour, Blend::alpha, core::angle_of(-side), core::pi);
        draw_filaments(frame, from, along, beam);
        for (const Vec2 end : {from, to}) {
            frame.art.draw_glow(painter, end, beam.radius * 4, colour.faded(0.7));
            painter.sprite(looped(frame.art.impact, frame.seconds() * 5), end,
                           {.angle = std::floor(frame.seconds() * 5) * 2.4, .scale = both(beam.radius / 9)});
        }
        return;
    }
    painter.line(from, to, beam.radius * 2, outline.faded(0.4));
    painter.line(from, to, beam.radius * 2 * warned_share(frame, beam), colour.faded(0.45));
    for (const Vec2 edge : {side * beam.radius, side * -beam.radius}) {
        painter.line(from + edge, to + edge, 5, outline);
        painter.line(from + edge, to + edge, 2, platform::mix(colour, platform::white, 0.4));
    }
    // Arrowheads say which way it will sweep.
    const Vec2 sweep = side * (beam.spin > 0 ? 1 : -1);
    for (int arrow = 1; beam.spin != 0 && arrow <= 3; ++arrow) {
        const Vec2 base = core::lerp(from, to, arrow * 0.3) + sweep * (beam.radius + 5);
        painter.triangle({base + along * 8, colour}, {base - along * 8, colour}, {base + sweep * 11, platform::white});
    }
}

} // namespace

Threats::Livery::Livery(const Sprites& sprites, std::string_view folder)
    : spike(sprites.get(fmt::format("fx/{}/spike", folder))), pool(sprites.frames(fmt::format("fx/{}/pool_", folder))),
      fire(sprites.frames(fmt::format("fx/{}/fire_", folder))) {
    for (const sim::ShotLook look : core::all_of<sim::ShotLook>()) {
        shots[look] = sprites.get(fmt::format("fx/{}/{}", folder, core::name_of(look)));
    }
}

Threats::Threats(const Sprites& sprites)
    : magenta_(sprites, "hostile"), azure_(sprites, "hostile_azure"), sigil_(sprites.get("fx/sigil")) {}

void Threats::draw_sigil(const ArenaFrame& frame, Vec2 at, double radius, double time_left) const {
    const double nearness =
        saturate(1 - (time_left + frame.lag()) / std::max(frame.content.rules.waves.first_sigil, sim::dt));
    frame.art.draw_glow(frame.painter, at, radius * 2, rgb(0xff4018, 0.15 + 0.35 * nearness));
    frame.painter.sprite(sigil_, at,
                         {.angle = nearness * 1.6,
                          .scale = both((radius + 8) / sigil_art_radius * (1.3 - 0.3 * eased_out(nearness))),
                          .tint = platform::white.faded(saturate(0.3 + nearness * 3))});
}

void Threats::draw_ground(const ArenaFrame& frame) const {
    Painter& painter = frame.painter;
    const Color colour = frame.options.hostile_colour();
    const auto on_the_floor = painter.clip(frame.world.room().bounds);
    if (const sim::Enemy* boss = sim::boss_body(frame.world)) {
        for (const sim::HostileShot& shot : frame.world.hostile_shots) {
            if (shot.held) {
                frame.art.draw_chain(painter, frame.place(*boss), frame.place(shot));
            }
        }
    }
    for (const sim::Enemy& enemy : frame.world.enemies) {
        if (enemy.sigil > 0) {
            draw_sigil(frame, enemy.position, enemy.radius, enemy.sigil);
        }
    }
    for (const sim::Riser& riser : frame.world.risers) {
        draw_sigil(frame, riser.position, frame.content[riser.type].radius, riser.time);
    }
    draw_pools(frame, livery(frame).pool);
    for (const Hazard& hazard : frame.world.hazards) {
        if (hazard.warning <= 0 && hazard.attacker.how != HarmKind::beam && hazard.attacker.how != HarmKind::pool) {
            painter.ring(frame.place(hazard), 0, hazard.radius, colour.shaded(0.5).faded(0.7), outline.faded(0.7));
        }
    }
    for_each_warning(frame, [&](Vec2 centre, double radius, double share) {
        painter.ring(centre, radius * share, radius, colour.faded(0.3), colour.faded(0.3));
        painter.ring(centre, 0, radius * share, colour.faded(0.4), colour.faded(0.65));
        draw_hoop(painter, centre, std::max(radius * share, 2.0), 2, colour);
    });
}

/// Blades or flames, set out like a sunflower's seeds and drawn from the back.
void Threats::draw_thicket(const ArenaFrame& frame, const Hazard& hazard) const {
    const bool knives = hazard.attacker.how == HarmKind::knives;
    const int count = std::clamp(static_cast<int>(hazard.radius * (knives ? 0.3 : 0.16)), 3, 16);
    const double risen = eased_out((hazard.age - hazard.full_warning) / 0.1 + 0.3) * saturate(hazard.life / 0.12 + 0.3);
    std::vector<Vec2> feet;
    for (int index = 0; index < count; ++index) {
        feet.push_back(core::heading(scattered(index) * core::tau) *
                       (hazard.radius * 0.76 * std::sqrt((index + 0.3) / count)));
    }
    std::ranges::sort(feet, {}, &Vec2::y);
    for (const Vec2 foot : feet) {
        const double own = scattered(foot.x * 9);
        const Sprite sprite = knives ? livery(frame).spike : looped(livery(frame).fire, frame.seconds() * 2.2 + own);
        frame.painter.sprite(sprite, frame.place(hazard) + foot + Vec2{0, knives ? 6.0 : -8.0},
                             {.angle = knives ? foot.x / hazard.radius * 0.5 : 0,
                              .scale = Vec2{own < 0.5 ? 1.0 : -1.0, risen} * (0.8 + 0.2 * own)});
    }
}

void Threats::draw_hazards(const ArenaFrame& frame) const {
    for (const sim::HostileShot& shot : at_most(most_trailed_shots, frame.world.hostile_shots)) {
        // In a busy fight each clears a dark patch about itself. A held hook always does, as it lies on a warning.
        frame.art.draw_shadow(frame.painter, frame.place(shot), both(shot.radius + 20),
                              shot.held ? 0.9 : 0.7 * frame.clutter);
    }
    const auto in_the_room = frame.painter.clip(frame.world.room().bounds.inset(-6));
    for (const Hazard& hazard : frame.world.hazards) {
        const HarmKind how = hazard.attacker.how;
        if (how == HarmKind::beam) {
            draw_beam(frame, hazard);
        } else if (is_live_pool(hazard)) {
            draw_shore(frame, hazard);
        } else if (hazard.warning <= 0) {
            draw_rim(frame, frame.place(hazard), hazard.radius);
            if (how != HarmKind::blast) {
                draw_thicket(frame, hazard);
            }
        }
    }
    for_each_warning(frame,
                     [&](Vec2 centre, double radius, double share) { draw_warning_rim(frame, centre, radius, share); });
}

void Threats::draw_shots(const ArenaFrame& frame) const {
    constexpr double trail_time = 0.11;
    constexpr double saw_spin = 14;
    const Color trail = frame.options.hostile_colour().faded(0.55);
    const auto& shots = frame.world.hostile_shots;
    const auto motion = [](const sim::HostileShot& shot) {
        return shot.held ? (shot.position - shot.previous) / sim::dt : shot.velocity;
    };
    for (const sim::HostileShot& shot : shots) {
        if (shots.size() <= most_trailed_shots && !shot.held) {
            const Vec2 at = frame.place(shot);
            const Vec2 side = core::right_of(core::normalized(shot.velocity)) * shot.radius;
            frame.painter.triangle({at + side, trail}, {at - side, trail},
                                   {at - shot.velocity * std::min(trail_time, shot.age), trail.faded(0)});
        }
    }
    for (const sim::HostileShot& shot : shots) {
        const bool round = shot.look == sim::ShotLook::orb;
        const double angle =
            shot.look == sim::ShotLook::saw ? frame.seconds() * saw_spin : core::angle_of(motion(shot));
        frame.painter.sprite(livery(frame).shots[shot.look], frame.place(shot),
                             {.angle = round ? 0 : angle,
                              .scale = both(std::max(1.0, shot.radius / shot_art_radius) * (shot.held ? 1.25 : 1))});
    }
}

} // namespace meatslicer::view
