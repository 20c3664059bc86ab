#include "arsenal.hpp"

#include "meatslicer/sim/queries.hpp"
#include "party.hpp"
#include "tricks.hpp"

namespace meatslicer::view {
namespace {

constexpr double pool_art_radius = 30;
constexpr double trap_art_radius = 15;
/// Canvas pixels of pool that one frame fills.
constexpr double pool_budget = 120'000;
constexpr std::size_t most_lit_pools = 6;
constexpr int most_orbitals = 48;
constexpr double blade_opacity_over_boss = 0.25;

/// Drawn at the place it had `lag` ago, by turning it back about the player.
void draw_blade(const ArenaFrame& frame, const sim::Player& player, Sprite sprite, const sim::Circle& blade,
                double turn_rate, Color trail) {
    constexpr double trail_sweep = 0.8;
    constexpr int trail_steps = 4;
    const Vec2 centre = frame.place(player);
    const Vec2 arm = blade.centre - player.position;
    const double reach = core::length(arm);
    const double angle = core::angle_of(arm) - turn_rate * frame.lag();
    const auto veiled = frame.painter.fade(core::lerp(1, blade_opacity_over_boss, frame.veil.cover(blade.centre, 12)));
    // A crescent that narrows and fades behind the blade.
    const auto edge = [&](int step, double side) {
        const double left = 1 - static_cast<double>(step) / trail_steps;
        return platform::Corner{centre + core::heading(angle - trail_sweep * (1 - left)) * (reach + side * 9 * left),
                                trail.faded(0.45 * left)};
    };
    for (int step = 0; step < trail_steps; ++step) {
        frame.painter.quad(edge(step, -1), edge(step, 1), edge(step + 1, 1), edge(step + 1, -1), Blend::add);
    }
    frame.painter.sprite(sprite, centre + core::heading(angle) * reach, {.angle = angle + 0.35, .scale = both(1.15)});
}

/// A saw's edge whose points reach `radius`.
void draw_toothed_ring(const ArenaFrame& frame, const sim::Player& player, double radius, double turn_rate,
                       Color colour) {
    constexpr int teeth = 22;
    constexpr double depth = 8;
    const Vec2 centre = frame.place(player);
    const double pitch = std::copysign(core::tau / teeth, turn_rate);
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const Vec2 front = core::heading(frame.seconds() * turn_rate + pitch * tooth);
        const Vec2 back = core::rotated(front, -pitch);
        frame.painter.triangle({centre + front * radius, colour},
                               {centre + front * (radius - depth), colour.shaded(0.6)},
                               {centre + back * (radius - depth), colour.shaded(0.6)});
    }
    frame.painter.ring(centre, radius - depth * 2.2, radius - depth, colour.faded(0), colour.shaded(0.6));
}

} // namespace

void Arsenal::draw_pools(const ArenaFrame& frame) const {
    std::vector<const sim::Pool*> drawn;
    double area = 0;
    for (const sim::Pool& pool : frame.world.pools) {
        const auto hides = [&](const sim::Pool* other) {
            return core::within(other->position, pool.position, other->radius * 0.45);
        };
        if (area > pool_budget || std::ranges::any_of(drawn, hides)) {
            continue;
        }
        drawn.push_back(&pool);
        area += 4 * pool.radius * pool.radius;
        const double opacity = saturate(pool.life / 0.4);
        const double radius = pool.radius * core::lerp(0.4, 1, eased_out(pool.age / 0.2));
        const double own = scattered(pool.position.x + pool.position.y);
        if (pool.source.kind == sim::DamageKind::dash_fire) {
            frame.art.draw_floor_light(frame.painter, pool.position, radius * 2, hue::fire.faded(0.35 * opacity));
            for (const Vec2 foot : {Vec2{0.1, -0.5}, Vec2{-0.5, 0.1}, Vec2{0.45, 0.3}}) {
                frame.painter.sprite(looped(frame.art.flames, frame.seconds() * 2.5 + own + foot.x),
                                     pool.position + foot * radius,
                                     {.scale = both(radius / 22 * (0.4 + 0.6 * opacity))});
            }
            continue;
        }
        if (drawn.size() < most_lit_pools && radius < 50) {
            frame.art.draw_floor_light(frame.painter, pool.position, radius * 1.8, hue::bile.faded(0.16 * opacity));
        }
        const Color tint = pool.source.kind == sim::DamageKind::kill_pool ? rgb(0xffa070) : platform::white;
        frame.painter.sprite(looped(pools_, own), pool.position,
                             {.scale = both(radius / pool_art_radius), .tint = tint.faded(0.8 * opacity)});
    }
}

void Arsenal::draw_auras(const ArenaFrame& frame, const sim::Player& player) const {
    const auto& procs = frame.content.rules.procs;
    if (const double tier = player.stat(sim::Stat::thresher); tier > 0) {
        const double reach = procs[sim::ProcKind::thresher].radius.at(tier) * std::sqrt(player.stat(sim::Stat::size));
        draw_toothed_ring(frame, player, reach, 3, hue::steel.faded(0.6));
    }
    if (const double tier = player.stat(sim::Stat::grinder_aura); tier > 0) {
        draw_toothed_ring(frame, player, procs[sim::ProcKind::grinder_aura].radius.at(tier), -1.5,
                          hue::gore.faded(0.55));
    }
}

void Arsenal::draw_ground(const ArenaFrame& frame, const WeaponLooks& looks) const {
    Painter& painter = frame.painter;
    {
        const auto thinned = painter.fade(frame.own_opacity);
        draw_pools(frame);
        for (const sim::Player& player : frame.world.players) {
            if (shows_escort(frame.world, player)) {
                draw_auras(frame, player);
            }
        }
        shots_.draw_ground(frame, looks);
    }
    const auto chosen = painter.fade(frame.options.own_effects_alpha);
    for (const sim::Trap& trap : frame.world.traps) {
        if (draw_trick_trap(frame, trap, looks[trap.source.weapon])) {
            continue;
        }
        const double scale = std::min(trap.radius / trap_art_radius, 3.0);
        painter.sprite(trap_, trap.position,
                       {.angle = scattered(trap.position.x) * core::pi,
                        .scale = {scale, scale * core::lerp(0.3, 1, eased_out(trap.age / 0.2))},
                        .tint = platform::white.faded(saturate(trap.life / 0.6))});
    }
}

void Arsenal::draw_blades(const ArenaFrame& frame, const sim::Player& player) const {
    if (!player.is_standing() && !frame.world.over()) {
        return;
    }
    const double orbit_rate =
        frame.content.rules.procs[sim::ProcKind::orbital].speed * player.stat(sim::Stat::orbital_speed);
    for (int index = 0; index < std::min(sim::orbital_count(player), most_orbitals); ++index) {
        draw_blade(frame, player, knife_, sim::orbital_knife(player, frame.content, index), orbit_rate, hue::steel);
    }
    for (int index = 0; index < std::min(sim::storm_blade_count(player, frame.content), most_orbitals); ++index) {
        draw_blade(frame, player, cleaver_, sim::storm_blade(player, frame.content, index),
                   frame.content[player.procs.storm].speed, hue::gore);
    }
}

void Arsenal::draw_air(const ArenaFrame& frame) const {
    const sim::World& world = frame.world;
    Painter& painter = frame.painter;
    const auto chosen = painter.fade(frame.options.own_effects_alpha);
    draw_frost(frame);
    for (const sim::Player& player : world.players) {
        if (!shows_escort(world, player)) {
            continue;
        }
        draw_blades(frame, player);
        const double charge = player.arms.charge;
        if (charge <= 0) {
            continue;
        }
        const Vec2 muzzle = frame.place(player) + player.aim * sim::muzzle_distance;
        frame.art.draw_glow(painter, muzzle, 10 + 26 * charge, hue::nerve);
        frame.art.draw_glow(painter, muzzle, 4 + 10 * charge, platform::white);
        painter.line({muzzle, hue::nerve.faded(0.6 * charge)}, {muzzle + player.aim * 420, hue::nerve.faded(0)}, 1.5);
    }
}

void add_escort_to(Glare& glare, const sim::World& world, const sim::Content& content) {
    constexpr double area = 500;
    for (const sim::Player& player : world.players) {
        if (!shows_escort(world, player)) {
            continue;
        }
        for (int index = 0; index < std::min(sim::orbital_count(player), most_orbitals); ++index) {
            glare.add(sim::orbital_knife(player, content, index).centre, area);
        }
        for (int index = 0; index < std::min(sim::storm_blade_count(player, content), most_orbitals); ++index) {
            glare.add(sim::storm_blade(player, content, index).centre, area);
        }
    }
    for (const sim::Gadget& gadget : world.gadgets) {
        glare.add(gadget.position, area);
    }
}

} // namespace meatslicer::view
