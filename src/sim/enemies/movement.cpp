#include "sim/bosses/bosses.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/affixes.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

constexpr double slowed_pace = 0.45;
constexpr double touch_rest = 0.7;
constexpr double personal_space = 0.9;
constexpr double separation_rate = 30;
constexpr double least_song_heal = 0.5;
/// Stacked knockback can ask for any speed; this one already crosses the room.
constexpr double top_speed = 12000;

bool is_fixed(const Enemy& enemy) {
    return enemy.pinned || enemy.sigil > 0 || enemy.rooted > 0;
}

/// Nobody jostles it off its course.
bool is_under_way(const Enemy& enemy) {
    return enemy.stance == Stance::rushing || enemy.stance == Stance::leaping;
}

bool can_touch(const Enemy& enemy) {
    return can_act(enemy) && enemy.touch_cooldown == 0 && enemy.stance != Stance::leaping &&
           enemy.stance != Stance::reeling;
}

void run_behaviour(Tick& tick, Enemy& enemy) {
    const EnemyRow& row = tick.content[enemy.type];
    conduct_of(row.behaviour).act(tick, enemy, row);
}

/// One that is held helpless drops its guard, or whatever kept it so could never kill it.
void update_exposure(const Content& content, Enemy& enemy) {
    if (const auto exposure = enemy.type ? conduct_of(content[enemy.type].behaviour).exposure : nullptr) {
        const bool is_helpless = enemy.stunned > 0 || enemy.pinned;
        enemy.exposure = std::max(exposure(enemy, content[enemy.type]), is_helpless ? 1.0 : 0.0);
    }
}

bool has_defences(const Enemy& enemy, const EnemyRow& row) {
    return enemy.shell > 0 || enemy.affixes.front().row || conduct_of(row.behaviour).defend != nullptr;
}

void age(Enemy& enemy) {
    enemy.previous = enemy.position;
    enemy.age += dt;
    enemy.hasted = false;
    count_down(enemy.sigil);
    count_down(enemy.touch_cooldown);
    count_down(enemy.orbital_cooldown);
    count_down(enemy.storm_cooldown);
    count_down(enemy.slowed);
    count_down(enemy.stunned);
    count_down(enemy.rooted);
}

void sing(Tick& tick, const Enemy& singer, const EnemyRow& row) {
    tick.song_haste = row.share;
    for (Enemy& other : tick.world.enemies) {
        if (&other != &singer && !other.boss && !other.hasted && within(other.position, singer.position, row.range)) {
            other.hasted = true;
            other.hp = std::min(other.max_hp, other.hp + std::max(least_song_heal, other.max_hp * row.heal_share) * dt);
        }
    }
}

void glide(const Room& room, Enemy& enemy) {
    // One in the air passes over cover.
    if (is_fixed(enemy) || enemy.stance == Stance::leaping) {
        enemy.velocity = {};
        return;
    }
    if (length_squared(enemy.velocity) > top_speed * top_speed) {
        enemy.velocity = normalized(enemy.velocity) * top_speed;
    }
    enemy.position = slide(room, enemy.position, enemy.velocity * dt, enemy.radius);
    enemy.velocity *= friction + (1 - friction) * (1 - room.grip_at(enemy.position));
}

void separate(Tick& tick) {
    std::vector<Enemy>& enemies = tick.world.enemies;
    Crowd& crowd = tick.crowd;
    crowd.index(enemies, tick.world.room());
    std::array<Vec2, max_enemies> nudges{};
    EnemySet later = crowd.everyone();
    for (const int index : crowd.everyone()) {
        later.remove(index);
        const Vec2 here = crowd.position(index);
        const double radius = crowd.radius(index);
        const double reach = radius * personal_space;
        for (const int other : crowd.near(Rect::around(here, {reach, reach})) & later) {
            const Vec2 apart = crowd.position(other) - here;
            const double gap = length(apart);
            const double push =
                std::max(0.0, (radius + crowd.radius(other)) * personal_space - gap) * separation_rate * dt;
            const Vec2 nudge = gap > 1e-6 ? apart * (push / gap) : heading(other) * push;
            nudges[index] -= nudge;
            nudges[other] += nudge;
        }
    }
    for (const int index : crowd.everyone()) {
        Enemy& enemy = enemies[index];
        if (nudges[index] != Vec2{} && !enemy.boss && !is_fixed(enemy) && !is_under_way(enemy)) {
            enemy.position = slide(tick.world.room(), enemy.position, nudges[index], enemy.radius);
        }
    }
}

} // namespace

void move_enemies(Tick& tick) {
    std::vector<Enemy>& enemies = tick.world.enemies;
    std::for_each(enemies.begin(), enemies.end(), age);
    choose_targets(tick);
    for (const Player* player : tick.players) {
        if (const double pace = player->procs.slow_time_pace; player->timers[Timer::slow_time] > 0) {
            tick.slowed_time = std::min(pace, tick.slowed_time.value_or(pace));
        }
    }
    for (int index = 0; index < std::ssize(enemies); ++index) {
        const Enemy& enemy = enemies[index];
        const Behaviour behaviour = enemy.type ? tick.content[enemy.type].behaviour : Behaviour::chase;
        if (enemy.type && has_defences(enemy, tick.content[enemy.type])) {
            tick.defended.add(index);
        }
        if (behaviour == Behaviour::guard) {
            tick.guards.add(index);
        } else if (behaviour == Behaviour::sing && can_act(enemy)) {
            sing(tick, enemy, tick.content[enemy.type]);
        }
    }
    for (Enemy& enemy : enemies) {
        if (can_act(enemy)) {
            enemy.boss ? run_boss(tick, enemy) : run_behaviour(tick, enemy);
        }
        update_exposure(tick.content, enemy);
        glide(tick.world.room(), enemy);
    }
    separate(tick);
    for (const int index : tick.defended) {
        run_affixes(tick, enemies[index]);
    }
    drag_victims(tick);
    tick.crowd.index(enemies, tick.world.room());
}

void touch_players(Tick& tick) {
    for (const Player* player : tick.players) {
        for (const int index : tick.crowd.within(player->position, tick.rules.player.radius)) {
            Enemy& enemy = tick.world.enemies[index];
            const Harm harm{enemy.touch, enemy.position, attacker_for(enemy, HarmKind::touch), index};
            if (can_touch(enemy) && deal_damage(tick, Victim::player(player->index), hostile_blow(tick, harm)) > 0) {
                enemy.touch_cooldown = touch_rest;
            }
        }
    }
}

double pace_of(const Tick& tick, const Enemy& enemy) {
    const double song = enemy.hasted ? 1 + tick.song_haste : 1;
    if (tick.slowed_time) {
        return song * *tick.slowed_time;
    }
    return song * (enemy.slowed > 0 && !enemy.boss ? slowed_pace : 1);
}

void push_along(const Tick& tick, Enemy& enemy, Vec2 direction, double push) {
    const double grip = tick.world.room().grip_at(enemy.position);
    enemy.velocity += direction * (enemy.speed * pace_of(tick, enemy) * push * dt * grip);
}

double speed_to_slide(double length) {
    // A velocity dies away over `v * dt / (1 - friction)`.
    return std::max(0.0, length) * (1 - friction) / dt;
}

void pull_toward(Tick& tick, Enemy& enemy, Vec2 point, double speed) {
    if (enemy.boss) {
        return;
    }
    shove(enemy, normalized(point - enemy.position, {}) * speed);
    if (tick.events.claim_slot(EventKind::pulled)) {
        Event event = event_about(EventKind::pulled, enemy);
        event.target = point;
        tick.emit(event);
    }
}

Attacker attacker_for(const Enemy& enemy, HarmKind how) {
    return {how, enemy.type, enemy.boss, enemy.elite};
}

Event event_about(EventKind kind, const Enemy& enemy) {
    return {.kind = kind,
            .position = enemy.position,
            .direction = enemy.facing,
            .radius = enemy.radius,
            .subject = enemy.id,
            .enemy = enemy.type,
            .boss = enemy.boss,
            .elite = enemy.elite,
            .frozen = enemy.frozen.is_solid()};
}

} // namespace meatslicer::sim
