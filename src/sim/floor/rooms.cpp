#include "sim/floor/rooms.hpp"

#include "meatslicer/sim/floor/generate.hpp"
#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/zones/route.hpp"
#include "sim/camera.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/items/procs.hpp"
#include "sim/modes/mode.hpp"
#include "sim/party/party.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"
#include "sim/zones/hooks.hpp"

namespace meatslicer::sim {
namespace {

/// How squarely the player must push into a door, as a cosine.
constexpr double door_push = 0.3;
constexpr double refusal_rest = 1.5;
/// Between players who arrive side by side.
constexpr double arrival_gap = 40;

void clear_fight(World& world) {
    world.enemies.clear();
    world.risers.clear();
    world.boss.reset();
    world.shots.clear();
    world.shards.clear();
    world.lobs.clear();
    world.traps.clear();
    world.pools.clear();
    world.gadgets.clear();
    world.hostile_shots.clear();
    world.hazards.clear();
    world.machine_strokes.clear();
    world.mines.clear();
    world.remains.clear();
}

void begin_fight(Tick& tick) {
    World& world = tick.world;
    tick.emit({.kind = EventKind::doors_shut});
    if (world.room().type != RoomType::boss) {
        send_wave(tick);
    } else if (const Enemy* boss = spawn_boss(tick, boss_of_floor(world, tick.content, world.floor))) {
        tick.emit(event_about(EventKind::boss_approach, *boss));
    }
}

bool pushes_into(const Tick& tick, const Player& player, Side side, Vec2 move) {
    const Vec2 out = outward(side);
    const Vec2 offset = player.position - door_position(tick.world.room().bounds, side);
    return dot(move, out) > door_push && -dot(offset, out) <= tick.rules.player.radius + 1 &&
           std::abs(cross(offset, out)) <= door_width / 2;
}

void unlock(Tick& tick, Key key, Vec2 position) {
    for (Room& room : tick.world.rooms) {
        for (Door& door : room.doors.values) {
            door.lock = door.lock == key ? Key::none : door.lock;
        }
    }
    tick.emit({.kind = EventKind::door_unlocked, .position = position});
}

/// Returns whether the players have left the room.
bool try_doors(Tick& tick, Player& player, Vec2 move) {
    const Room& room = tick.world.room();
    for (const Side side : core::all_of<Side>()) {
        const Door door = room.doors[side];
        const Vec2 position = door_position(room.bounds, side);
        if (!door.visible() || !(pushes_into(tick, player, side, move) || caller_at(tick.world, position) == &player)) {
            continue;
        }
        if (door.lock == Key::none) {
            if (!ask_to_depart(tick, player, position, tick.rules.party.door_wait)) {
                return false;
            }
            enter_room(tick, door.to, opposite(side));
            return true;
        }
        if (door.lock == tick.world.key) {
            unlock(tick, door.lock, position);
        } else if (player.timers[Timer::door_refusal] == 0) {
            player.timers[Timer::door_refusal] = refusal_rest;
            tick.emit(player, {.kind = EventKind::door_locked, .position = position});
        }
        break;
    }
    return false;
}

} // namespace

Random room_stream(const World& world, std::string_view purpose, int slot) {
    return Random::derive(world.seed, purpose, {world.floor, world.room_index, slot});
}

Rect spawn_area(const World& world) {
    constexpr double past_the_screen = 240;
    const Rect floor = world.room().bounds.inset(spawn_margin);
    const Rect nearby =
        Rect::spanning(world.camera.position, world.camera.position + core::canvas_size).inset(-past_the_screen);
    return Rect::spanning(floor.clamp({nearby.left, nearby.top}), floor.clamp({nearby.right, nearby.bottom}));
}

void begin_floor(Tick& tick, int floor, ZoneRef chosen) {
    World& world = tick.world;
    floor = std::clamp(floor, 1, max_floor);
    // A warp meets the rules of every floor that it skips.
    for (int reached = world.rooms.empty() ? 1 : world.floor + 1; reached <= floor; ++reached) {
        reach_floor(world, tick.content, reached);
    }
    world.floor = floor;
    const ModeRow& mode = mode_of(world, tick.content);
    world.zone = zone_of_floor(tick.content, mode, world.seed, floor, chosen ? chosen : world.zone);
    if (world.zone && std::ranges::count(world.log.zones, world.zone) == 0) {
        world.log.zones.push_back(world.zone);
    }
    world.rooms = generate_floor(tick.content, mode, world.seed, floor, world.mode, world.zone);
    world.log.secrets += static_cast<int>(std::count_if(
        world.rooms.begin(), world.rooms.end(), [](const Room& room) { return room.type == RoomType::secret; }));
    world.key = Key::none;
    std::ranges::for_each(world.players, on_floor_began);
    enter_room(tick, 0, std::nullopt);
    tick.emit({.kind = EventKind::floor_began, .amount = 1.0 * floor});
}

void enter_room(Tick& tick, int index, std::optional<Side> from) {
    World& world = tick.world;
    clear_fight(world);
    world.room_index = index;
    world.visit = {};
    world.drops = room_stream(world, "drops");
    Room& room = world.room();

    const Vec2 inward = from ? -outward(*from) : Vec2{};
    const Vec2 arrival = from ? door_position(room.bounds, *from) + inward * entry_depth : room.bounds.centre();
    const Vec2 abreast = from ? right_of(inward) : Vec2{1, 0};
    double offset = -arrival_gap * (party_size(world) - 1) / 2;
    for (Player& player : world.players) {
        player.previous = player.position = safe_spot(room, arrival + abreast * offset, tick.rules.player.radius);
        player.timers[Timer::immunity] = std::max(player.timers[Timer::immunity], tick.rules.player.entry_immunity);
        on_room_entered(player);
        offset += player.away ? 0 : arrival_gap;
    }
    centre_camera(world);
    tick.emit({.kind = EventKind::room_entered, .position = arrival, .direction = inward});

    const bool first_time = !std::exchange(room.visited, true);
    if (first_time) {
        tick.mode.stock(tick);
    }
    begin_rule(tick);
    tick.mode.welcome(tick, first_time);
    if (!room.cleared) {
        begin_fight(tick);
    }
}

void take_doors(Tick& tick, const Inputs& inputs) {
    for (Player* player : tick.players) {
        if (tick.world.room().cleared && try_doors(tick, *player, move_of(inputs[player->index]))) {
            return;
        }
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
    room.cleared = true;
    world.hostile_shots.clear();
    world.hazards.clear();
    calm_rule(tick);
    ++world.log.rooms_cleared;
    if (room.type != RoomType::boss) {
        award(tick, tick.rules.score.room);
    }
    if (world.visit.flawless) {
        ++world.streak;
        ++world.log.flawless_rooms;
        raise_pressure(tick);
    }
    tick.emit({.kind = EventKind::room_cleared, .flawless = world.visit.flawless});
    for (Player* player : tick.players) {
        on_room_cleared(tick, *player);
    }
    if (room.type == RoomType::boss) {
        raise_everyone(tick);
    }
    tick.mode.reward(tick);
}

} // namespace meatslicer::sim
