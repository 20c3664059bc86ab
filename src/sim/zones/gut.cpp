#include "sim/zones/gut.hpp"

#include "meatslicer/sim/party.hpp"
#include "sim/combat/damage.hpp"
#include "sim/zones/escape.hpp"

namespace meatslicer::sim {
namespace {

/// It takes a foot inside, so that whoever stands at the edge is safe.
constexpr double foot_share = 0.5;
constexpr double shove_speed = 900;
constexpr double daze = 0.7;
/// Of its velocity, kept from one tick to the next by whatever wades.
constexpr double wading_share = 0.85;
constexpr int ticks_between_sizzles = 30;

/// Null if there are none.
const Oblong* nearest_of(const Oblongs& oblongs, Vec2 point) {
    const auto found = std::ranges::min_element(oblongs, {}, [&](const Oblong& one) { return one.gap_to(point); });
    return found != oblongs.end() ? &*found : nullptr;
}

double gap_to_any(const Oblongs& oblongs, Vec2 point) {
    constexpr double far_off = 1e9;
    const Oblong* nearest = nearest_of(oblongs, point);
    return nearest != nullptr ? nearest->gap_to(point) : far_off;
}

bool has_foot_in(const Oblongs& oblongs, Vec2 centre, double radius) {
    return gap_to_any(oblongs, centre) < radius * foot_share;
}

/// Where the first of the party would look for it.
void report(Tick& tick, std::string_view deed, const Oblongs& ground) {
    const Vec2 listener = first_present(tick.world).position;
    if (const Oblong* nearest = nearest_of(ground, listener)) {
        tick.emit({.kind = EventKind::rule_acted, .position = nearest->spine_near(listener), .deed = deed});
    }
}

void report_victim(Tick& tick, std::string_view deed, Vec2 position, double radius) {
    tick.emit({.kind = EventKind::rule_acted, .position = position, .radius = radius, .deed = deed});
}

bool leaves_way_out(const Tick& tick, const GutState& state, double warning) {
    const Room& room = tick.world.room();
    const Oblongs bile = state.tide ? sumps_of(room, state.tide->sumps) : Oblongs{};
    const Oblongs walls = state.squeeze ? state.squeeze->swellings(room) : Oblongs{};
    const Patch in_bile = state.tide && state.tide->spasm.age > 0 ? Patch::barred : Patch::marked;
    const Patch in_wall = state.squeeze && state.squeeze->spasm.age > 0 ? Patch::barred : Patch::marked;
    return all_can_walk_clear(tick, warning, [&](Vec2 at) {
        const double radius = tick.rules.player.radius;
        return std::max(gap_to_any(bile, at) < radius ? in_bile : Patch::safe,
                        gap_to_any(walls, at) < radius ? in_wall : Patch::safe);
    });
}

void hurt_players(Tick& tick, const Spasm& spasm, const Oblongs& ground, std::string_view deed) {
    const double radius = tick.rules.player.radius;
    for (const Player* player : tick.players) {
        const Vec2 at = player->position;
        if (has_foot_in(ground, at, radius)) {
            // From the middle, so that the blow throws a player toward the edge.
            const Blow blow{.harm = Harm{spasm.upset.harm, nearest_of(ground, at)->spine_near(at), spasm.attacker}};
            if (deal_damage(tick, Victim::player(player->index), blow) > 0) {
                report_victim(tick, deed, at, radius);
            }
        }
    }
}

/// Calls `then` for each that is not a boss. An elite loses no more than a common one of its kind.
template <class Then>
void hurt_enemies(Tick& tick, const Upset& upset, double share, const Oblongs& ground, Then then) {
    for (const int index : tick.crowd.everyone()) {
        Enemy& enemy = tick.world.enemies[index];
        if (enemy.sigil > 0 || !has_foot_in(ground, enemy.position, enemy.radius)) {
            continue;
        }
        const double hardiness = enemy.elite ? std::max(1.0, tick.rules.scaling.elite_health) : 1;
        const double toll = (enemy.boss ? upset.boss_toll : upset.toll) * share / hardiness;
        if (deal_damage(tick, Victim::enemy(index), {enemy.max_hp * toll, {DamageKind::machinery}}) > 0 &&
            !enemy.boss) {
            then(enemy);
        }
    }
}

void run_tide(Tick& tick, const BileTide& tide) {
    const Oblongs sumps = sumps_of(tick.world.room(), tide.sumps);
    if (tide.spasm.has_just_peaked()) {
        report(tick, bile_rises, sumps);
    }
    hurt_players(tick, tide.spasm, sumps, bile_burns);
    hurt_enemies(tick, tide.spasm.upset, dt, sumps, [&](Enemy& enemy) {
        enemy.velocity *= wading_share;
        if ((tick.world.play_ticks + enemy.id) % ticks_between_sizzles == 0) {
            report_victim(tick, bile_burns, enemy.position, enemy.radius);
        }
    });
}

Vec2 shoved_clear(const Room& room, const Oblongs& walls, Vec2 at, double radius) {
    const Oblong* wall = nearest_of(walls, at);
    const double overlap = radius * foot_share - wall->gap_to(at);
    const Vec2 out = normalized(at - wall->spine_near(at), {});
    return overlap > 0 ? slide(room, at, out * std::min(overlap, shove_speed * dt), radius) : at;
}

void run_squeeze(Tick& tick, const WallSqueeze& squeeze) {
    const Room& room = tick.world.room();
    const Oblongs walls = squeeze.swellings(room);
    if (squeeze.spasm.has_just_peaked()) {
        report(tick, walls_squeeze, walls);
        hurt_players(tick, squeeze.spasm, walls, walls_crush);
        hurt_enemies(tick, squeeze.spasm.upset, 1, walls, [&](Enemy& enemy) {
            enemy.stunned = std::max(enemy.stunned, daze);
            report_victim(tick, walls_crush, enemy.position, enemy.radius);
        });
        return;
    }
    for (Player* player : tick.players) {
        player->position = shoved_clear(room, walls, player->position, tick.rules.player.radius);
    }
    for (Enemy& enemy : tick.world.enemies) {
        if (!enemy.pinned) {
            enemy.position = shoved_clear(room, walls, enemy.position, enemy.radius);
        }
    }
}

} // namespace

bool call_tide(Tick& tick, const GutRule& rule, GutState& state, SumpChoice sumps, Attacker attacker) {
    attacker.how = HarmKind::bile;
    const Oblongs ground = sumps_of(tick.world.room(), sumps);
    GutState next = state;
    next.tide = BileTide{{rule.tide, attacker}, sumps};
    if (state.tide || ground.empty() || !leaves_way_out(tick, next, rule.tide.warning)) {
        return false;
    }
    state = next;
    report(tick, bile_wells, ground);
    return true;
}

bool call_squeeze(Tick& tick, const GutRule& rule, GutState& state, Vec2 place, Attacker attacker) {
    attacker.how = HarmKind::squeeze;
    const Room& room = tick.world.room();
    const Rect& bounds = room.bounds;
    const Vec2 offset = place - bounds.centre();
    const bool is_level = bounds.height() / 2 - std::abs(offset.y) <= bounds.width() / 2 - std::abs(offset.x);
    const double span = is_level ? bounds.height() : bounds.width();
    const WallSqueeze squeeze{{rule.squeeze, attacker},
                              is_level ? Side::north : Side::west,
                              place,
                              std::min(span * rule.squeeze_share, rule.deepest_squeeze)};
    GutState next = state;
    next.squeeze = squeeze;
    if (state.squeeze || !leaves_way_out(tick, next, rule.squeeze.warning)) {
        return false;
    }
    state = next;
    report(tick, walls_groan, squeeze.swellings(room));
    return true;
}

SumpChoice sumps_nearest(const Room& room, Vec2 place) {
    const auto gap = [&](SumpChoice choice) { return gap_to_any(sumps_of(room, choice), place); };
    return gap(SumpChoice::odd) < gap(SumpChoice::even) ? SumpChoice::odd : SumpChoice::even;
}

bool is_being_digested(const Room& room, const GutState& state, Vec2 centre, double radius) {
    return (state.tide && state.tide->spasm.is_at_height() &&
            has_foot_in(sumps_of(room, state.tide->sumps), centre, radius)) ||
           (state.squeeze && state.squeeze->spasm.has_just_peaked() &&
            has_foot_in(state.squeeze->swellings(room), centre, radius));
}

void digest(Tick& tick, const GutState& state) {
    if (state.tide && state.tide->spasm.is_at_height()) {
        run_tide(tick, *state.tide);
    }
    if (state.squeeze && state.squeeze->spasm.is_at_height()) {
        run_squeeze(tick, *state.squeeze);
    }
}

} // namespace meatslicer::sim
