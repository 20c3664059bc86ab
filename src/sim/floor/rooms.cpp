#include "sim/floor/rooms.hpp"

#include "meatslicer/sim/floor/generate.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/items/inventory.hpp"
#include "sim/items/procs.hpp"
#include "sim/modes/plans.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"

namespace meatslicer::sim {
namespace {

/// How squarely the player must push into a door, as a cosine.
constexpr double door_push = 0.3;
constexpr double refusal_rest = 1.5;

void sweep_room(World& world) {
    world.enemies.clear();
    world.risers.clear();
    world.boss.reset();
    world.shots.clear();
    world.shards.clear();
    world.lobs.clear();
    world.traps.clear();
    world.pools.clear();
    world.hostile_shots.clear();
    world.hazards.clear();
}

void begin_fight(Tick& tick) {
    World& world = tick.world;
    tick.emit({.kind = EventKind::doors_shut, .position = tick.player.position});
    if (world.room().type != RoomType::boss) {
        send_wave(tick);
    } else if (const Enemy* boss = spawn_boss(tick, boss_of_floor(world, tick.content, world.floor))) {
        tick.emit(event_about(EventKind::boss_approach, *boss));
    }
}

void apply_floor_rules(Tick& tick, int floor) {
    const ModeRow& mode = mode_of(tick.world, tick.content);
    for (const FloorRule& rule : mode.floors) {
        if (rule.floor == floor) {
            apply_effects(tick.player.stats, tick.content, rule.effects);
        }
    }
    if (mode.final_floor > 0 && floor > mode.final_floor) {
        apply_effects(tick.player.stats, tick.content, mode.overtime_effects);
    }
}

bool pushes_into(const Tick& tick, Side side, Vec2 move) {
    const Vec2 out = outward(side);
    const Vec2 offset = tick.player.position - door_position(tick.world.room().bounds, side);
    return dot(move, out) > door_push && -dot(offset, out) <= tick.rules.player.radius + 1 &&
           std::abs(cross(offset, out)) <= door_width / 2;
}

void unlock(Tick& tick, Keycard card, Vec2 position) {
    for (Room& room : tick.world.rooms) {
        for (Door& door : room.doors.values) {
            door.lock = door.lock == card ? Keycard::none : door.lock;
        }
    }
    tick.emit({.kind = EventKind::door_unlocked, .position = position});
}

} // namespace

Random room_stream(const World& world, std::string_view purpose, int slot) {
    return Random::derive(world.seed, purpose, {world.floor, world.room_index, slot});
}

void begin_floor(Tick& tick, int floor) {
    World& world = tick.world;
    floor = std::clamp(floor, 1, max_floor);
    // A warp meets the rules of every floor that it skips.
    for (int reached = world.rooms.empty() ? 1 : world.floor + 1; reached <= floor; ++reached) {
        apply_floor_rules(tick, reached);
    }
    world.floor = floor;
    world.rooms = generate_floor(tick.content, mode_of(world, tick.content), world.seed, floor);
    world.log.secrets += static_cast<int>(std::count_if(
        world.rooms.begin(), world.rooms.end(), [](const Room& room) { return room.type == RoomType::secret; }));
    tick.player.keycard = Keycard::none;
    on_floor_began(tick);
    enter_room(tick, 0, std::nullopt);
    tick.emit({.kind = EventKind::floor_began, .position = tick.player.position, .amount = 1.0 * floor});
}

void enter_room(Tick& tick, int index, std::optional<Side> from) {
    World& world = tick.world;
    Player& player = tick.player;
    sweep_room(world);
    world.room_index = index;
    world.visit = {};
    world.drops = room_stream(world, "drops");
    Room& room = world.room();

    const Vec2 inward = from ? -outward(*from) : Vec2{};
    const Vec2 arrival = from ? door_position(room.bounds, *from) + inward * entry_depth : room.bounds.centre();
    player.previous = player.position = safe_spot(room, arrival, tick.rules.player.radius);
    player.timers[Timer::immunity] = std::max(player.timers[Timer::immunity], tick.rules.player.entry_immunity);
    on_room_entered(tick);
    tick.emit({.kind = EventKind::room_entered, .position = player.position, .direction = inward});

    if (!std::exchange(room.visited, true)) {
        plan_of(mode_of(world, tick.content)).stock(tick);
    }
    if (!room.cleared) {
        begin_fight(tick);
    }
}

void take_doors(Tick& tick, const Input& input) {
    const Room& room = tick.world.room();
    if (!room.cleared) {
        return;
    }
    for (const Side side : core::all_of<Side>()) {
        const Door door = room.doors[side];
        if (!door.visible() || !pushes_into(tick, side, move_of(input))) {
            continue;
        }
        const Vec2 position = door_position(room.bounds, side);
        if (door.lock == Keycard::none) {
            enter_room(tick, door.to, opposite(side));
        } else if (door.lock == tick.player.keycard) {
            unlock(tick, door.lock, position);
        } else if (tick.player.timers[Timer::door_refusal] == 0) {
            tick.player.timers[Timer::door_refusal] = refusal_rest;
            tick.emit({.kind = EventKind::refused, .position = position, .pickup = PickupKind::keycard});
        }
        return;
    }
}

void reveal_secrets(Tick& tick, const Circle& area) {
    Room& room = tick.world.room();
    for (const Side side : core::all_of<Side>()) {
        Door& door = room.doors[side];
        const Vec2 position = door_position(room.bounds, side);
        if (door.hidden && door.to >= 0 && within(position, area.centre, area.radius + door_width / 2)) {
            door.hidden = tick.world.rooms[door.to].doors[opposite(side)].hidden = false;
            ++tick.world.log.secrets_found;
            tick.emit({.kind = EventKind::secret_found, .position = position, .direction = outward(side)});
        }
    }
}

void clear_room(Tick& tick) {
    World& world = tick.world;
    Room& room = world.room();
    const ModeRow& mode = mode_of(world, tick.content);
    room.cleared = true;
    world.hostile_shots.clear();
    world.hazards.clear();
    ++world.log.rooms_cleared;
    if (room.type != RoomType::boss) {
        award(tick, tick.rules.score.room);
    }
    if (world.visit.flawless) {
        ++world.streak;
        ++world.log.flawless_rooms;
        raise_pressure(tick);
    }
    tick.emit({.kind = EventKind::room_cleared, .position = tick.player.position, .critical = world.visit.flawless});
    on_room_cleared(tick);
    plan_of(mode).reward(tick);
    if (room.type == RoomType::boss && world.floor == mode.final_floor && world.won_at == 0) {
        world.won_at = world.play_ticks;
        award_bonus(tick, tick.rules.score.victory, room.bounds.centre());
    }
}

} // namespace meatslicer::sim
