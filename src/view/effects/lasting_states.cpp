#include "meatslicer/sim/queries.hpp"
#include "party.hpp"
#include "reactions.hpp"
#include "tricks.hpp"
#include "view/actors/hiding.hpp"

namespace meatslicer::view {
namespace {

using sim::Timer;

void show_afflictions(Effects& effects, const sim::Content& content, const std::vector<sim::Enemy>& enemies) {
    constexpr double roomy_crowd = 10;
    const double share = std::min(1.0, roomy_crowd / static_cast<double>(enemies.size() + 1));
    for (const sim::Enemy& enemy : enemies) {
        if (is_hidden(content, enemy)) {
            continue;
        }
        if (enemy.burn.time > 0 && effects.now_and_then(14 * share)) {
            effects.flame(effects.near(enemy.position, enemy.radius * 1.2), 0.9);
        }
        if (enemy.burn.time > 0 && effects.now_and_then(5 * share * share)) {
            effects.light(enemy.position + Vec2{0, enemy.radius}, enemy.radius + 30, hue::fire.faded(0.16), 0.3);
        }
        if (enemy.bleed.time > 0 && effects.now_and_then(8 * share)) {
            effects.drops(enemy.position, hue::blood, {2, 170});
            effects.bloodstain(effects.near(enemy.position, enemy.radius), 4, StainKind::smear);
        }
        if (enemy.slowed > 0 && effects.now_and_then(2 * share)) {
            effects.motes(effects.art.snowflake, enemy.position, enemy.radius, hue::frost, 1);
        }
    }
}

/// Fire climbs from a shot and liquids fall from it, whichever way it flies.
void show_wakes(Effects& effects, const sim::World& world) {
    constexpr double rate_for_a_shot = 3;
    constexpr double most_a_second = 16;
    if (world.shots.empty() ||
        !effects.now_and_then(std::min(rate_for_a_shot * static_cast<double>(world.shots.size()), most_a_second))) {
        return;
    }
    const sim::Shot& shot = world.shots[effects.random.below(world.shots.size())];
    effects.shed(Traits(world.players[shot.source.owner]), shot.previous);
}

void show_ground(Effects& effects, const sim::World& world) {
    if (!world.pools.empty() && effects.now_and_then(std::min(8.0 * static_cast<double>(world.pools.size()), 40.0))) {
        const sim::Pool& pool = world.pools[effects.random.below(world.pools.size())];
        if (pool.source.kind == sim::DamageKind::dash_fire) {
            effects.flame(effects.near(pool.position, pool.radius), 0.8);
        } else {
            effects.motes(effects.art.bubble, pool.position, pool.radius * 0.8, hue::bile.faded(0.6), 1);
        }
    }
    for (const sim::Lob& lob : world.lobs) {
        if (effects.now_and_then(20 / static_cast<double>(world.lobs.size()))) {
            effects.smoke(core::lerp(lob.from, lob.to, saturate(lob.age / lob.flight_time)), hue::dust, 9, {1, 20});
        }
    }
    for (const sim::Body& body : world.room().bodies.list) {
        if (body.fuse > 0) {
            effects.sparks(body.position, hue::spark, {1, 260}, Cause::world);
        }
    }
}

void show_player_states(Effects& effects, const sim::Player& player, const sim::Boons& boons) {
    const Vec2 at = player.position;
    const auto on = [&](Timer timer, double rate) { return player.timers[timer] > 0 && effects.now_and_then(rate); };
    if (on(Timer::frenzy, 7)) {
        effects.sparks(effects.near(at, 24), hue::fire, {1, 150, {0, -1}, 0.1});
    }
    if (on(Timer::pain, 12) || (boons.empowered > 0 && effects.now_and_then(20))) {
        effects.smoke(effects.near(at, 18), hue::blood.faded(0.55), 17, {1, 70});
    }
    if (on(Timer::draught, 16)) {
        effects.motes(effects.art.bubble, at, 26, hue::gold, 1);
    }
    if (on(Timer::sure_crits, 18) || (boons.invulnerable > 0 && effects.now_and_then(14))) {
        effects.glint(effects.near(at, 32), 0.8, hue::gold);
    }
    if (player.sprinting && effects.now_and_then(18)) {
        effects.smoke(at, hue::dust, 12, {1, 60, -player.velocity});
    }
    if (player.arms.charge > 0 && effects.now_and_then(40)) {
        const Vec2 out = core::heading(effects.any_angle());
        effects.sparks(at + player.aim * sim::muzzle_distance + out * 34, hue::nerve, {1, 240, -out, 0});
    }
}

/// The edges are everyone's, so they show only what holds for all who stand. Slow time holds for the whole room.
void colour_edges(ScreenEffects& screen, const sim::World& world, const sim::Content& content) {
    const auto all_are = [&](const auto& test) {
        return std::ranges::all_of(
            world.players, [&](const sim::Player& player) { return !shows_escort(world, player) || test(player); });
    };
    if (world.phase == sim::Phase::dead) {
        screen.hold_edges(rgb(0x700008, 0.8));
    } else if (!all_are([](const sim::Player& player) { return player.timers[Timer::slow_time] <= 0; })) {
        screen.hold_edges(hue::frost.faded(0.3));
    } else if (all_are(
                   [&](const sim::Player& player) { return sim::boons_of(world, content, player).empowered > 0; })) {
        screen.hold_edges(rgb(0xe03810, 0.35));
    } else if (all_are(is_failing)) {
        const double heartbeat = pulse(static_cast<double>(world.play_ticks) * sim::dt, 1.1);
        screen.hold_edges(rgb(0xa00810, 0.25 + 0.2 * heartbeat));
    }
}

} // namespace

void show_lasting_states(const Reaction& reaction) {
    show_lasting_tricks(reaction);
    if (reaction.world.phase == sim::Phase::playing) {
        show_afflictions(reaction.effects, reaction.content, reaction.world.enemies);
        show_ground(reaction.effects, reaction.world);
        show_wakes(reaction.effects, reaction.world);
        for (const sim::Player& player : reaction.world.players) {
            if (!shows_escort(reaction.world, player)) {
                continue;
            }
            show_ready_quirks(reaction, player);
            show_player_states(reaction.effects, player, sim::boons_of(reaction.world, reaction.content, player));
        }
    }
    colour_edges(reaction.effects.screen, reaction.world, reaction.content);
}

} // namespace meatslicer::view
