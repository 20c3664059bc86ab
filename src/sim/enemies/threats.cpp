#include "sim/enemies/threats.hpp"

#include "meatslicer/sim/zones/in_force.hpp"
#include "sim/bodies/bodies.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/shot_quirks.hpp"

namespace meatslicer::sim {
namespace {

constexpr int threat_damage = 1;

double repeat_time(HarmKind kind) {
    constexpr double ground = 0.4;
    constexpr double fire = 0.45;
    constexpr double beam = 0.5;
    return kind == HarmKind::beam ? beam : kind == HarmKind::fire ? fire : ground;
}

/// Returns whether the shot flies on.
bool fly(Tick& tick, HostileShot& shot) {
    // One that is slowed keeps to the same path.
    const double time = dt * tick.hostile_shot_pace;
    shot.previous = shot.position;
    steer_by_quirks(tick, shot, time);
    if (shot.homing > 0) {
        const Vec2 goal = nearest_player(tick.world, shot.position).position;
        shot.velocity = turned_toward(shot.velocity, goal - shot.position, shot.homing * time);
    }
    if (shot.acceleration != 0) {
        shot.velocity = normalized(shot.velocity, {}) * std::max(0.0, length(shot.velocity) + shot.acceleration * time);
    }
    shot.position += shot.velocity * time;
    shot.age += time;
    if (const auto stop = obstruction(tick.world, tick.content, shot.previous, shot.position)) {
        shot.position = lerp(shot.previous, shot.position, stop->share) + stop->normal;
        if (stop->body >= 0) {
            chip_breakable(tick, stop->body, shot.velocity);
        }
        if (shot.bounces <= 0) {
            return false;
        }
        --shot.bounces;
        shot.velocity -= stop->normal * (2 * std::min(0.0, dot(shot.velocity, stop->normal)));
    }
    count_down(shot.life, time);
    return shot.life > 0;
}

bool meets_player(const Tick& tick, const HostileShot& shot, Vec2 player) {
    return within(player, nearest_on_segment(shot.previous, shot.position, player),
                  shot.radius + tick.rules.player.radius);
}

/// Ground hurts whoever has a foot in it; a beam, whoever it touches.
bool covers_player(const Tick& tick, const Hazard& hazard, Vec2 player) {
    if (hazard.attacker.how != HarmKind::beam) {
        return within(player, hazard.position, hazard.radius + tick.rules.player.radius / 2);
    }
    const Vec2 end = hazard.position + heading(hazard.angle) * hazard.length;
    return within(player, nearest_on_segment(hazard.position, end, player), hazard.radius + tick.rules.player.radius);
}

void hurt_those_inside(Tick& tick, Hazard& hazard) {
    const Blow blow = hostile_blow(tick, {threat_damage, hazard.position, hazard.attacker});
    for (const Player* player : tick.players) {
        if (covers_player(tick, hazard, player->position) &&
            deal_damage(tick, Victim::player(player->index), blow) > 0) {
            hazard.cooldown = repeat_time(hazard.attacker.how);
        }
    }
}

void follow_player(const Tick& tick, Hazard& hazard) {
    if (hazard.follow_time > 0) {
        const Vec2 offset = nearest_player(tick.world, hazard.position).position - hazard.position;
        hazard.position += normalized(offset) * std::min(length(offset), hazard.follow_speed * dt);
        count_down(hazard.follow_time);
    }
}

} // namespace

EntityId fire_hostile_shot(Tick& tick, HostileShot shot) {
    shot.id = tick.world.new_id();
    shot.previous = shot.position;
    shot.velocity *= tick.world.stat(WorldStat::hostile_shot_speed);
    ++tick.world.log.hostile_shots;
    keep_newest(tick.world.hostile_shots, max_hostile_shots - 1);
    tick.world.hostile_shots.push_back(shot);
    return shot.id;
}

void place_hazard(Tick& tick, Hazard hazard) {
    hazard.previous = hazard.position = tick.world.room().bounds.clamp(hazard.position);
    hazard.full_warning = hazard.warning;
    keep_newest(tick.world.hazards, max_hazards - 1);
    tick.world.hazards.push_back(hazard);
}

void move_hostile_shots(Tick& tick) {
    for (HostileShot& shot : tick.world.hostile_shots) {
        bool flying = shot.held || fly(tick, shot);
        for (const Player* player : tick.players) {
            if (meets_player(tick, shot, player->position)) {
                deal_damage(tick, Victim::player(player->index),
                            hostile_blow(tick, {threat_damage, shot.previous, shot.attacker}));
                flying = shot.held;
                shot.quirks.splinters = 0;
            }
        }
        if (!flying) {
            shot.life = 0;
            tick.emit_thinned(
                {.kind = EventKind::hostile_shot_ended, .position = shot.position, .radius = shot.radius});
        }
    }
    splinter_spent_shots(tick);
    std::erase_if(tick.world.hostile_shots, [](const HostileShot& shot) { return shot.life <= 0; });
}

void run_hazards(Tick& tick) {
    for (Hazard& hazard : tick.world.hazards) {
        hazard.previous = hazard.position;
        hazard.age += dt;
        follow_player(tick, hazard);
        if (hazard.warning > 0) {
            if (!runs_out(hazard.warning)) {
                continue;
            }
            tick.emit_thinned({.kind = EventKind::hazard_live,
                               .position = hazard.position,
                               .radius = hazard.radius,
                               .harm = hazard.attacker.how});
        }
        hazard.angle += hazard.spin * dt;
        if (runs_out(hazard.cooldown)) {
            hurt_those_inside(tick, hazard);
        }
        count_down(hazard.life);
    }
    std::erase_if(tick.world.hazards, [](const Hazard& hazard) { return hazard.warning <= 0 && hazard.life <= 0; });
}

} // namespace meatslicer::sim
