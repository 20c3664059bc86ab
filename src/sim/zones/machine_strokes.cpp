#include "sim/zones/machine_strokes.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/leavings.hpp"
#include "sim/validity/checker.hpp"

namespace meatslicer::sim {
namespace {

constexpr double latest_tick = 1e9;
constexpr int longest_warning = 16;
/// A disc of this share of a square's side takes in all but the tips of its corners.
constexpr double disc_of_square = 0.6;

/// What is far off in a large room is neither heard nor felt.
void report(Tick& tick, const MachineStroke& stroke, std::string_view deed) {
    const Vec2 camera = tick.world.camera.position;
    if (stroke.area.overlaps(Rect::spanning(camera, camera + core::canvas_size))) {
        tick.emit({.kind = EventKind::rule_acted,
                   .position = stroke.area.centre(),
                   .radius = stroke.area.shorter_side() / 2,
                   .deed = deed});
    }
}

void hit_enemies_under(Tick& tick, const MachineStroke& stroke) {
    const MachineForce& force = stroke.force;
    for (const int index : tick.crowd.everyone()) {
        const Enemy& enemy = tick.world.enemies[index];
        const double share = enemy.boss ? force.boss_share : enemy.elite ? force.elite_share : force.share;
        if (share <= 0 || enemy.sigil > 0 || !stroke.catches(enemy.position, enemy.radius)) {
            continue;
        }
        const double dealt = deal_damage(tick, Victim::enemy(index), {enemy.max_hp * share, {DamageKind::machinery}});
        if (dealt > 0 && stroke.kind == MachineKind::press) {
            tick.emit({.kind = EventKind::rule_acted,
                       .position = enemy.position,
                       .radius = enemy.radius,
                       .deed = press_flattened});
        }
    }
}

void crush_things_under(Tick& tick, const Rect& area) {
    const Bodies& bodies = tick.world.room().bodies;
    bodies.near(area.inset(1), [&](int index) {
        if (const Body& body = bodies.list[index]; body.kind != BodyKind::hung) {
            deal_damage(tick, Victim::body(index), {body.hp, {DamageKind::machinery}});
        }
    });
    for (Mine& mine : tick.world.mines) {
        if (area.contains(mine.position)) {
            light_mine(tick, mine);
        }
    }
    std::erase_if(tick.world.remains, [&](const Remains& remains) { return area.contains(remains.position); });
}

void strike_ground(Tick& tick, const MachineStroke& stroke) {
    report(tick, stroke, stroke.kind == MachineKind::press ? press_fell : steam_blew);
    hit_enemies_under(tick, stroke);
    if (stroke.kind == MachineKind::press) {
        crush_things_under(tick, stroke.area);
    }
}

void hit_players_under(Tick& tick, const MachineStroke& stroke) {
    const Rect spine = stroke.area.inset(stroke.area.shorter_side() / 2);
    for (const Player* player : tick.players) {
        if (stroke.catches(player->position, tick.rules.player.radius)) {
            const Harm harm{stroke.force.harm, spine.clamp(player->position), stroke.attacker};
            deal_damage(tick, Victim::player(player->index), {.harm = harm});
        }
    }
}

} // namespace

int visit_ticks(const World& world) {
    return static_cast<int>(std::clamp(world.visit.time * ticks_per_second + 0.5, 0.0, latest_tick));
}

void MachineForce::check(Checker& checker) const {
    checker.between(warning, 1, longest_warning, "warning");
    checker.between(harm, 1, 1000, "harm");
    checker.between(share, 0, 1000, "share");
    checker.between(elite_share, 0, 1000, "elite_share");
    checker.between(boss_share, 0, 1, "boss_share");
}

void call_machine(Tick& tick, MachineKind kind, const Rect& area, const MachineForce& force, Attacker attacker) {
    World& world = tick.world;
    const Rect& bounds = world.room().bounds;
    const Rect inside = Rect::spanning(bounds.clamp({area.left, area.top}), bounds.clamp({area.right, area.bottom}));
    if (inside.shorter_side() < 1 || std::ssize(world.machine_strokes) >= max_machine_strokes) {
        return;
    }
    attacker.how = kind == MachineKind::press ? HarmKind::press : HarmKind::steam;
    world.machine_strokes.push_back(
        {kind, inside, force, attacker, visit_ticks(world) + force.warning * ticks_per_beat});
    if (kind == MachineKind::press) {
        report(tick, world.machine_strokes.back(), press_cocked);
    }
}

void run_machine_strokes(Tick& tick) {
    World& world = tick.world;
    const int now = visit_ticks(world);
    const bool is_cleared = world.room().cleared;
    std::erase_if(world.machine_strokes, [&](const MachineStroke& stroke) {
        const bool is_called_off = is_cleared || (stroke.attacker.boss && !world.boss);
        return now > stroke.due + MachineStroke::ticks_in_sight || (is_called_off && now <= stroke.due);
    });
    for (const MachineStroke& stroke : world.machine_strokes) {
        if (now == stroke.due) {
            strike_ground(tick, stroke);
        }
        if (!is_cleared && now >= stroke.due && now < stroke.due + stroke.ticks_harmful()) {
            hit_players_under(tick, stroke);
        }
    }
}

void list_machine_dangers(const World& world, Dangers& dangers) {
    for (const MachineStroke& stroke : world.machine_strokes) {
        const int left = stroke.due - visit_ticks(world);
        const double width = stroke.area.shorter_side();
        const Rect spine = stroke.area.inset(width / 2);
        if (left + stroke.ticks_harmful() > 0) {
            dangers.push({.position = {spine.left, spine.top},
                          .bar = {spine.width(), spine.height()},
                          .radius = width * (stroke.kind == MachineKind::press ? disc_of_square : 0.5),
                          .from = left * dt,
                          .until = (left + stroke.ticks_harmful()) * dt,
                          .age = (stroke.ticks_warned() - left) * dt,
                          .harm = stroke.force.harm});
        }
    }
}

void check_machine_strokes(Checker& check, const World& world) {
    check.at_most(world.machine_strokes, max_machine_strokes, "machine_strokes");
    check.each("machine_strokes", world.machine_strokes, [&](const MachineStroke& stroke) {
        check.require(world.room().bounds.encloses(stroke.area) && stroke.area.shorter_side() >= 1, "area",
                      "lies outside the room");
        check.between(stroke.due, 0, latest_tick + longest_warning * ticks_per_beat, "due");
        stroke.force.check(check);
    });
}

} // namespace meatslicer::sim
