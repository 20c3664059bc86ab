#include "sim/zones/stampede.hpp"

#include "sim/combat/damage.hpp"
#include "sim/floor/machinery.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/escape.hpp"

namespace meatslicer::sim {
namespace {

/// It takes a foot in the lane, so that whoever stands at its edge is safe.
constexpr double foot_share = 0.5;
constexpr double daze = 0.5;
/// Of the cattle's speed, given each tick to whatever is under them.
constexpr double drag_share = 0.06;

bool is_marked(const World& world, const Lane& lane, Vec2 point, double radius) {
    const auto covers = [&](const Lane& marked) { return marked.area.inset(-radius).contains(point); };
    return covers(lane) || std::ranges::any_of(world.stampedes, covers, &Stampede::lane);
}

void report(Tick& tick, const Stampede& stampede, std::string_view deed, Vec2 position) {
    tick.emit({.kind = EventKind::rule_acted,
               .position = position,
               .direction = stampede.lane.direction(),
               .radius = stampede.lane.width() / 2,
               .subject = stampede.id,
               .deed = deed});
}

void trample_enemies(Tick& tick, const Stampede& stampede) {
    const Drove& drove = stampede.drove;
    const Vec2 direction = stampede.lane.direction();
    const double damage = machine_damage(tick, drove.damage) * tick.world.stat(WorldStat::enemy_health) * dt;
    for (const int index : tick.crowd.everyone()) {
        Enemy& enemy = tick.world.enemies[index];
        // A trampling costs a boss about the same share of its health in any mode.
        const double share = enemy.boss ? drove.boss_share * tick.world.stat(WorldStat::boss_health) : 1;
        if (share <= 0 || enemy.stance == Stance::gone ||
            !stampede.tramples(enemy.position, enemy.radius * foot_share)) {
            continue;
        }
        if (!enemy.boss && std::exchange(enemy.stunned, std::max(enemy.stunned, daze)) == 0) {
            report(tick, stampede, stampede_trample, enemy.position);
        }
        shove(enemy, direction * (drove.speed * drag_share));
        deal_damage(tick, Victim::enemy(index), {damage * share, {DamageKind::machinery}, direction});
    }
}

void trample_players(Tick& tick, Stampede& stampede) {
    const Lane& lane = stampede.lane;
    for (const Player* player : tick.players) {
        const Vec2 at = player->position;
        if (stampede.struck[player->index] || !stampede.tramples(at, tick.rules.player.radius * foot_share)) {
            continue;
        }
        // From the middle of the lane, so that the blow throws a player toward its edge.
        const Vec2 from = lane.gate() + lane.direction() * (dot(at - lane.gate(), lane.direction()) - 1);
        const Blow blow{.harm = Harm{stampede.drove.harm, from, stampede.attacker}};
        if (deal_damage(tick, Victim::player(player->index), blow) > 0) {
            stampede.struck[player->index] = true;
            report(tick, stampede, stampede_trample, at);
        }
    }
}

/// A barrel is lit where it stands, so that its blast can be foreseen from the bell.
void trample_bodies(Tick& tick, const Stampede& stampede) {
    const Bodies& bodies = tick.world.room().bodies;
    const Vec2 direction = stampede.lane.direction();
    bodies.near(stampede.lane.stretch(stampede.tail(), stampede.front()).inset(1), [&](int index) {
        const Body& body = bodies.list[index];
        if (body.kind != BodyKind::hung) {
            deal_damage(tick, Victim::body(index), {body.hp, {DamageKind::machinery}, direction});
        }
    });
}

} // namespace

void Drove::check(Checker& checker) const {
    checker.between(warning, 0, 60, "drove.warning");
    checker.between(width, 16, 1000, "drove.width");
    checker.between(length, 16, 4000, "drove.length");
    checker.between(speed, 16, 4000, "drove.speed");
    checker.between(harm, 1, 1000, "drove.harm");
    checker.between(damage, 0, 1e6, "drove.damage");
    checker.between(boss_share, 0, 1000, "drove.boss_share");
}

Lane lane_through(const Room& room, Side from, Vec2 point, double width) {
    const Rect& bounds = room.bounds;
    const bool is_level = outward(from).x != 0;
    const double half = std::min(width, (is_level ? bounds.height() : bounds.width()) / 2) / 2;
    if (is_level) {
        const double y = std::clamp(point.y, bounds.top + half, bounds.bottom - half);
        return {{bounds.left, y - half, bounds.right, y + half}, from};
    }
    const double x = std::clamp(point.x, bounds.left + half, bounds.right - half);
    return {{x - half, bounds.top, x + half, bounds.bottom}, from};
}

bool leaves_way_out(const Tick& tick, const Lane& lane, double warning) {
    return all_can_walk_clear(tick, warning, [&](Vec2 at) {
        return is_marked(tick.world, lane, at, tick.rules.player.radius) ? Patch::marked : Patch::safe;
    });
}

void call_stampede(Tick& tick, const Lane& lane, const Drove& drove, Attacker attacker) {
    std::vector<Stampede>& stampedes = tick.world.stampedes;
    if (std::ssize(stampedes) < max_stampedes) {
        attacker.how = HarmKind::stampede;
        stampedes.push_back({tick.world.new_id(), lane, drove, attacker});
        report(tick, stampedes.back(), stampede_bell, lane.gate());
    }
}

void run_stampedes(Tick& tick) {
    const bool is_cleared = tick.world.room().cleared;
    std::erase_if(tick.world.stampedes, [&](const Stampede& stampede) {
        // The last of them are given time to get through the far gate.
        return stampede.tail() > stampede.lane.length() + 2 * wall_depth || (is_cleared && !stampede.is_running());
    });
    for (Stampede& stampede : tick.world.stampedes) {
        const bool had_begun = stampede.age > 0 && stampede.is_running();
        stampede.age += dt;
        if (!stampede.is_running()) {
            continue;
        }
        if (!had_begun) {
            report(tick, stampede, stampede_run, stampede.lane.gate());
        }
        trample_enemies(tick, stampede);
        trample_bodies(tick, stampede);
        if (!is_cleared) {
            trample_players(tick, stampede);
        }
    }
}

void list_stampede_dangers(const World& world, Dangers& dangers) {
    for (const Stampede& stampede : world.stampedes) {
        const Lane& lane = stampede.lane;
        const double radius = lane.width() / 2;
        const double behind = stampede.tail() > 0 ? stampede.tail() + radius : 0;
        if (behind < lane.length()) {
            dangers.push({.position = lane.gate() + lane.direction() * behind,
                          .bar = lane.direction() * (lane.length() - behind),
                          .radius = radius,
                          .from = stampede.drove.warning - stampede.age,
                          .age = stampede.age,
                          .harm = stampede.drove.harm});
        }
    }
}

} // namespace meatslicer::sim
