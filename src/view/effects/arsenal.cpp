#include "arsenal.hpp"

#include "meatslicer/sim/queries.hpp"

#include <bitset>

namespace meatslicer::view {
namespace {

constexpr double pool_art_radius = 30;
constexpr double trap_art_radius = 15;
constexpr double shot_art_radius = 3.6;
constexpr double largest_shot_scale = 1.9;
/// Canvas pixels of pool that one frame fills.
constexpr double pool_budget = 120'000;
constexpr double longest_trail = 84;
/// The newest keep their full size, light and trail. The rest give way.
constexpr std::size_t most_bright_shots = 40;
constexpr std::size_t most_lit_shots = 24;
constexpr std::size_t most_shots = 110;
constexpr int most_shards = 40;
constexpr std::size_t most_lobs = 60;
constexpr int most_orbitals = 48;

/// Lets one thing into each cell of the screen, since a second would only hide the first.
class ShotThinner {
public:
    /// The cells grow with the crowd.
    explicit ShotThinner(std::size_t crowd)
        : cell_(std::clamp(std::sqrt(static_cast<double>(crowd)) * 1.2, finest_cell, 56.0)), open_(crowd < 80) {}

    bool claim_cell(Vec2 position) {
        if (!whole_canvas.inset(-furthest_trail).contains(position)) {
            return false;
        }
        const Vec2 cell = whole_canvas.inset(1).clamp(position) / cell_;
        auto taken = taken_[static_cast<std::size_t>(cell.y) * columns + static_cast<std::size_t>(cell.x)];
        const bool free = open_ || !taken;
        taken = true;
        return free;
    }

private:
    static constexpr double finest_cell = 8;
    static constexpr double furthest_trail = 64;
    static constexpr std::size_t columns = 120;

    double cell_;
    bool open_;
    std::bitset<columns * 80> taken_;
};

double scale_of(const sim::Shot& shot, bool roomy) {
    return std::min(std::sqrt(shot.radius / shot_art_radius), roomy ? largest_shot_scale : 1.2);
}

void draw_trail(const ArenaFrame& frame, const sim::Shot& shot, const WeaponLook& look, bool roomy) {
    const double seconds = std::min(look.trail, shot.age - frame.lag());
    if (seconds <= 0) {
        return;
    }
    const Vec2 at = frame.place(shot);
    const Vec2 ahead = core::normalized(shot.velocity);
    const double length = std::min(core::length(shot.velocity) * seconds, roomy ? longest_trail : longest_trail / 2);
    // After a bounce the tail would otherwise poke through the wall.
    const Vec2 tail = frame.world.room().bounds.clamp(at - ahead * length);
    const Vec2 side = core::right_of(ahead) * (3.5 * scale_of(shot, roomy));
    const Color bright = look.colour.faded(0.6);
    frame.painter.triangle({at + side, bright}, {at - side, bright}, {tail, bright.faded(0)}, Blend::add);
}

void draw_lob(const ArenaFrame& frame, const sim::Lob& lob, const WeaponLook& look) {
    const double age = std::max(0.0, lob.age - frame.lag());
    const double flown = saturate(age / lob.flight_time);
    const double rise = 4 * flown * (1 - flown);
    const Vec2 ground = core::lerp(lob.from, lob.to, flown);
    draw_hoop(frame.painter, lob.to, 7 + 9 * (1 - flown), 1.5, look.colour.faded(0.5));
    frame.art.draw_shadow(frame.painter, ground, Vec2{11, 8} * (1 - 0.3 * rise));
    frame.painter.sprite(look.sprite, ground - Vec2{0, rise * (20 + 80 * lob.flight_time)},
                         {.angle = age * look.spin, .scale = both(1 + 0.45 * rise)});
}

/// Drawn at the place it had `lag` ago, by turning it back about the player.
void draw_blade(const ArenaFrame& frame, const sim::Player& player, Sprite sprite, const sim::Circle& blade,
                double turn_rate, Color trail) {
    constexpr double trail_sweep = 0.8;
    constexpr int trail_steps = 4;
    const Vec2 centre = frame.place(player);
    const Vec2 arm = blade.centre - player.position;
    const double reach = core::length(arm);
    const double angle = core::angle_of(arm) - turn_rate * frame.lag();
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
            frame.art.draw_glow(frame.painter, pool.position, radius * 2, hue::fire.faded(0.35 * opacity));
            frame.painter.sprite(
                looped(frame.art.flames, frame.seconds() * 4 + own), pool.position,
                {.angle = own * core::tau, .scale = both(radius / 12), .tint = platform::white.faded(opacity)});
            continue;
        }
        if (drawn.size() < most_lit_shots && radius < 50) {
            frame.art.draw_glow(frame.painter, pool.position, radius * 1.8, hue::bile.faded(0.16 * opacity));
        }
        const Color tint = pool.source.kind == sim::DamageKind::kill_pool ? rgb(0xffa070) : platform::white;
        frame.painter.sprite(looped(pools_, own), pool.position,
                             {.scale = both(radius / pool_art_radius), .tint = tint.faded(0.8 * opacity)});
    }
}

void Arsenal::draw_auras(const ArenaFrame& frame, const sim::Player& player) const {
    if (!player.is_standing() && !frame.world.over()) {
        return;
    }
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
            draw_auras(frame, player);
        }
        for (const sim::Shot& shot : at_most(most_lit_shots, frame.world.shots)) {
            const WeaponLook& look = looks[shot.source.weapon];
            if (look.stuff == Stuff::fire || look.stuff == Stuff::bile) {
                frame.art.draw_glow(painter, frame.place(shot), 36, look.colour.faded(0.12));
            } else {
                frame.art.draw_shadow(painter, frame.place(shot) + Vec2{3, 10}, {7, 4}, 0.3);
            }
        }
    }
    const auto chosen = painter.fade(frame.options.own_effects_alpha);
    for (const sim::Trap& trap : frame.world.traps) {
        const double scale = std::min(trap.radius / trap_art_radius, 3.0);
        painter.sprite(trap_, trap.position,
                       {.angle = scattered(trap.position.x) * core::pi,
                        .scale = {scale, scale * core::lerp(0.3, 1, eased_out(trap.age / 0.2))},
                        .tint = platform::white.faded(saturate(trap.life / 0.6))});
    }
}

void Arsenal::draw_shot(const ArenaFrame& frame, const sim::Shot& shot, const WeaponLook& look, bool roomy) const {
    const sim::WeaponRow& weapon = frame.content[shot.source.weapon];
    const Vec2 at = frame.place(shot);
    const double age = std::max(0.0, shot.age - frame.lag());
    const double scale = scale_of(shot, roomy);
    const double heading = core::angle_of(shot.velocity);
    if (look.stuff == Stuff::fire) {
        const double burnt = saturate(age / (age + shot.life + sim::dt));
        frame.painter.sprite(looped(frame.art.flames, heading * 40), at,
                             {.angle = heading * 50 + age * look.spin,
                              .scale = both(scale * (0.4 + 1.15 * burnt)),
                              .tint = platform::mix(platform::white, rgb(0xe05030, 0.15), burnt * burnt),
                              .blend = roomy ? Blend::add : Blend::alpha});
        return;
    }
    if (frame.world.shots.size() <= most_lit_shots) {
        frame.art.draw_glow(frame.painter, at, 17 * scale, look.colour.faded(0.4));
    }
    if (weapon.release_share > 0 && frame.world.shots.size() < most_lit_shots / 3) {
        const sim::Player& owner = frame.world.players[shot.source.owner];
        frame.art.draw_chain(frame.painter, frame.place(owner) + owner.aim * 40, at);
    }
    if (weapon.delivery == sim::Delivery::jar) {
        frame.painter.sprite(maggot_, at, {.angle = heading + 0.5 * core::sin(age * 30), .scale = both(scale)});
    } else {
        frame.painter.sprite(look.sprite, at, {.angle = heading + age * look.spin, .scale = both(scale)});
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

int Arsenal::draw_air(const ArenaFrame& frame, const WeaponLooks& looks) const {
    const sim::World& world = frame.world;
    Painter& painter = frame.painter;
    {
        const auto chosen = painter.fade(frame.options.own_effects_alpha);
        for (const sim::Player& player : frame.world.players) {
            draw_blades(frame, player);
        }
    }
    ShotThinner thinner(world.shots.size() + world.shards.size());
    std::vector<const sim::Shot*> shown;
    for (std::size_t left = world.shots.size(); left > 0 && shown.size() < most_shots; --left) {
        if (const sim::Shot& shot = world.shots[left - 1];
            shot.source.weapon && thinner.claim_cell(frame.place(shot) - frame.camera())) {
            shown.push_back(&shot);
        }
    }
    const auto draw_lot = [&](std::span<const sim::Shot* const> lot, double opacity, bool roomy) {
        const auto faded = painter.fade(opacity);
        for (const sim::Shot* shot : lot) {
            draw_trail(frame, *shot, looks[shot->source.weapon], roomy);
        }
        // After all the trails, so that a GPU takes each kind in one batch.
        for (const sim::Shot* shot : lot) {
            draw_shot(frame, *shot, looks[shot->source.weapon], roomy);
        }
    };
    const std::span<const sim::Shot* const> newest = at_most(most_bright_shots, shown);
    // A faint shot reads as litter on the floor, so a crowd is thinned in number more than in light.
    const double older_opacity = core::lerp(frame.own_opacity, frame.options.own_effects_alpha, 0.75);
    draw_lot(std::span(shown).subspan(newest.size()), older_opacity, false);
    draw_lot(newest, frame.options.own_effects_alpha, true);
    const auto thinned = painter.fade(older_opacity);
    int shards = 0;
    for (const sim::Shot& shard : world.shards) {
        if (shards < most_shards && thinner.claim_cell(frame.place(shard) - frame.camera())) {
            const Color tint = shard.source.kind == sim::DamageKind::expiry_shard ? hue::steel : platform::white;
            painter.sprite(frame.art.shard, frame.place(shard),
                           {.angle = core::angle_of(shard.velocity), .tint = tint});
            ++shards;
        }
    }
    for (const sim::Lob& lob : at_most(most_lobs, world.lobs)) {
        draw_lob(frame, lob, looks[lob.source.weapon]);
    }
    for (const sim::Player& player : world.players) {
        const double charge = player.arms.charge;
        if (charge <= 0) {
            continue;
        }
        const Vec2 muzzle = frame.place(player) + player.aim * sim::muzzle_distance;
        frame.art.draw_glow(painter, muzzle, 10 + 26 * charge, hue::nerve);
        frame.art.draw_glow(painter, muzzle, 4 + 10 * charge, platform::white);
        painter.line({muzzle, hue::nerve.faded(0.6 * charge)}, {muzzle + player.aim * 420, hue::nerve.faded(0)}, 1.5);
    }
    return static_cast<int>(shown.size()) + shards;
}

} // namespace meatslicer::view
