#include "sim/zones/freezing.hpp"

#include "sim/enemies/enemies.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

/// The health that blows leave to one that is frozen.
constexpr double sliver = 0.01;
/// A crash costs an elite this many times what splinters do.
constexpr double elite_crash = 2;
/// Once a room is clear, ice that melts has this long left.
constexpr double last_melt = 0.6;

void report(Tick& tick, const Enemy& enemy, std::string_view deed, double radius) {
    Event event = event_about(EventKind::rule_acted, enemy);
    event.direction = normalized(enemy.frozen.skid, {});
    event.radius = radius;
    event.deed = deed;
    tick.emit(event);
}

/// Toward whichever other enemy lies nearest to the line, so that a fair shot is a good one.
Vec2 bent_toward_victim(const Tick& tick, const Enemy& enemy, Vec2 way) {
    const Freezing& figures = freezing_of(tick);
    double straightest = core::cos(figures.skid_aim);
    Vec2 best = way;
    for (const int index : tick.crowd.within(enemy.position, figures.skid_speed * figures.skid_time)) {
        const Enemy& other = tick.world.enemies[index];
        const Vec2 toward = normalized(other.position - enemy.position, -way);
        if (&other != &enemy && dot(toward, way) > straightest) {
            straightest = dot(toward, way);
            best = toward;
        }
    }
    return best;
}

/// The kicker becomes its target, and so is credited with all that follows.
void kick(Tick& tick, Enemy& enemy, Vec2 way, int kicker) {
    if (enemy.frozen.is_skidding()) {
        return;
    }
    const Freezing& figures = freezing_of(tick);
    enemy.target = kicker;
    enemy.frozen.skid = bent_toward_victim(tick, enemy, normalized(way)) * figures.skid_speed;
    enemy.frozen.left = figures.skid_time;
    report(tick, enemy, ice_kick, enemy.radius);
}

bool has_set(const Tick& tick, const Enemy& enemy) {
    return enemy.frozen.age >= freezing_of(tick).setting_time;
}

void crash(Tick& tick, int index) {
    Enemy& enemy = tick.world.enemies[index];
    const double share = enemy.elite ? elite_crash * freezing_of(tick).elite_share : 1;
    enemy.shell = 0;
    deal_damage(tick, Victim::enemy(index), {enemy.max_hp * share, {DamageKind::machinery, {}, enemy.target}});
    // The dead shatter as they are counted.
    if (enemy.hp > 0) {
        shatter(tick, enemy);
    }
}

/// Says whether it goes on.
bool skid(Tick& tick, Enemy& enemy) {
    constexpr double graze = 2;
    const Vec2 wanted = enemy.position + enemy.frozen.skid * dt;
    const Vec2 reached = settle(tick.world.room(), wanted, enemy.radius);
    if (enemy.pinned || !within(reached, wanted, graze)) {
        hit_bodies(tick, {wanted, enemy.radius}, {enemy.max_hp, {DamageKind::machinery, {}, enemy.target}});
        return false;
    }
    enemy.position = reached;
    for (const int index : tick.crowd.within(reached, enemy.radius)) {
        const Enemy& other = tick.world.enemies[index];
        if (&other != &enemy && dot(other.position - reached, enemy.frozen.skid) > 0) {
            if (!other.frozen.is_solid()) {
                splinter(tick, index, enemy.target);
            }
            return false;
        }
    }
    return true;
}

void run_frozen(Tick& tick, int index) {
    Enemy& enemy = tick.world.enemies[index];
    Frozen& frozen = enemy.frozen;
    frozen.age += dt;
    enemy.velocity = {};
    enemy.stunned = std::max(enemy.stunned, 2 * dt);
    for (const Player* player : tick.players) {
        if (has_set(tick, enemy) && within(player->position, enemy.position, enemy.radius + tick.rules.player.radius)) {
            kick(tick, enemy, enemy.position - player->position, player->index);
        }
    }
    const bool is_over = frozen.left <= dt;
    frozen.left -= is_over ? 0 : dt;
    if (frozen.is_skidding() && (is_over || !skid(tick, enemy))) {
        crash(tick, index);
    } else if (is_over) {
        report(tick, enemy, ice_thaw, enemy.radius);
        frozen = {};
        // It may be right beside a player who took it for harmless.
        enemy.stunned = std::max(enemy.stunned, freezing_of(tick).setting_time);
    }
}

void melt(Room& room) {
    for (Slick& slick : room.slicks) {
        if (slick.melts_in) {
            *slick.melts_in = (room.cleared ? std::min(*slick.melts_in, last_melt) : *slick.melts_in) - dt;
        }
    }
    std::erase_if(room.slicks, [](const Slick& slick) { return slick.melts_in.value_or(1) <= 0; });
}

} // namespace

const Freezing& freezing_of(const Tick& tick) {
    static constexpr Freezing usual;
    const auto* rule = tick.world.zone ? std::get_if<IceRule>(&tick.content[tick.world.zone].rule) : nullptr;
    return rule != nullptr ? rule->freezing : usual;
}

void freeze_solid(Tick& tick, Enemy& enemy, double time) {
    if (enemy.boss || enemy.hp <= 0 || enemy.frozen.is_solid() || enemy.stance == Stance::gone ||
        enemy.stance == Stance::leaping) {
        return;
    }
    enemy.frozen = {.left = time};
    break_off(enemy);
    enemy.frost = enemy.shell = enemy.sigil = 0;
    enemy.velocity = {};
    enemy.stunned = std::max(enemy.stunned, 2 * dt);
    report(tick, enemy, ice_freeze, enemy.radius);
}

double strike_frozen(Tick& tick, Enemy& enemy, const Blow& blow, double amount) {
    const Source& source = blow.source;
    if (source.kind == DamageKind::machinery || source.owner == nobody) {
        return amount;
    }
    if (has_set(tick, enemy) && source.kind != DamageKind::burn && source.kind != DamageKind::bleed) {
        kick(tick, enemy, normalized(blow.direction, enemy.position - tick.owner_of(source).position), source.owner);
    }
    return std::min(amount, std::max(0.0, enemy.hp - sliver));
}

void splinter(Tick& tick, int index, int owner) {
    const Freezing& figures = freezing_of(tick);
    Enemy& victim = tick.world.enemies[index];
    const double share = victim.boss ? figures.boss_share : victim.elite ? figures.elite_share : figures.share;
    victim.shell = 0;
    victim.slowed = victim.boss ? victim.slowed : std::max(victim.slowed, figures.chill_time);
    deal_damage(tick, Victim::enemy(index), {victim.max_hp * share, {DamageKind::machinery, {}, owner}});
}

void shatter(Tick& tick, Enemy& enemy) {
    const double reach = freezing_of(tick).splinter_reach;
    report(tick, enemy, ice_shatter, reach);
    enemy.frozen = {};
    for (const int index : tick.crowd.within(enemy.position, reach)) {
        Enemy& other = tick.world.enemies[index];
        if (other.frozen.is_solid()) {
            kick(tick, other, other.position - enemy.position, enemy.target);
        } else if (&other != &enemy) {
            splinter(tick, index, enemy.target);
        }
    }
}

void run_freezing(Tick& tick) {
    for (int index = 0; index < std::ssize(tick.world.enemies); ++index) {
        if (const Enemy& enemy = tick.world.enemies[index]; enemy.frozen.is_solid() && enemy.hp > 0 && enemy.type) {
            run_frozen(tick, index);
        }
    }
    melt(tick.world.room());
}

} // namespace meatslicer::sim
