#include "meatslicer/sim/modes/contract/surprises.hpp"
#include "sim/floor/grid.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/modes/contract/contract_mode.hpp"
#include "sim/modes/contract/encounters/encounters.hpp"

namespace meatslicer::sim {
namespace {

constexpr int first_floor_with_block = 2;
constexpr int first_floor_with_elites = 2;
constexpr double barrel_fuse = 0.6;
constexpr int barrel_harm = 2;

struct Opening {
    int room;
    Side side;
};

/// Adds a dead end off the start or a fight. Returns where its door is, or nothing if there is no space.
std::optional<Opening> add_side_room(std::vector<Room>& rooms, int hosts, RoomType type, Random& random) {
    std::vector<Opening> openings;
    for (int host = 0; host < hosts; ++host) {
        const bool may_host = rooms[host].type == RoomType::combat || rooms[host].type == RoomType::start;
        for (const Side side : core::all_of<Side>()) {
            if (may_host && neighbour(rooms, host, side) < 0) {
                openings.push_back({host, side});
            }
        }
    }
    if (openings.empty()) {
        return std::nullopt;
    }
    const Opening opening = openings[random.below(openings.size())];
    const int added = attach_room(rooms, opening.room, opening.side);
    rooms[added].type = type;
    return opening;
}

void lock_boss_doors(std::vector<Room>& rooms, Key card) {
    for (Room& room : rooms) {
        for (Door& door : room.doors.values) {
            door.lock = door.to >= 0 && rooms[door.to].type == RoomType::boss ? card : Key::none;
        }
    }
}

/// False when the walk left too little wall to build on.
bool add_side_rooms(std::vector<Room>& rooms, const FloorOrder& order) {
    const int floor = order.floor;
    auto& state = std::get<ContractState>(order.state);
    state.keycard = Key::none;
    state.keycard_room = -1;
    const int hosts = static_cast<int>(rooms.size());
    const auto add = [&](RoomType type) { return add_side_room(rooms, hosts, type, order.random); };
    for (const FloorRule& rule : order.mode.floors) {
        if (rule.floor == floor && rule.keycard != Key::none && std::ssize(rooms) == hosts) {
            if (!add(RoomType::combat)) {
                return false;
            }
            state.keycard = rule.keycard;
            state.keycard_room = hosts;
            lock_boss_doors(rooms, rule.keycard);
        }
    }
    const std::optional<Opening> secret = add(RoomType::secret);
    if (!secret) {
        return false;
    }
    rooms[secret->room].doors[secret->side].hidden = rooms.back().doors[opposite(secret->side)].hidden = true;
    return add(RoomType::counter) && (floor < first_floor_with_block || add(RoomType::block)) &&
           (floor < first_floor_with_elites || add(RoomType::elite));
}

double weight_of(const FloorOrder& order, const LayoutRow& layout) {
    if (layout.first_floor > order.floor || (layout.zone && layout.zone != order.zone)) {
        return 0;
    }
    return layout.zone ? order.content.rules.contract.zone_layout_weight : 1;
}

/// To a shape that is larger than the screen, and has a layout to fill it.
void enlarge_one_fight(const FloorOrder& order, std::vector<Room>& rooms) {
    const auto& shapes = order.content.rules.shapes;
    EnumMap<RoomShape, double> shape_weights;
    for (const LayoutRow& layout : order.content.layouts) {
        if (extent_of(shapes[layout.shape].bounds) != core::canvas_size) {
            shape_weights[layout.shape] += weight_of(order, layout);
        }
    }
    std::vector<double> fights(rooms.size());
    std::ranges::transform(rooms, fights.begin(),
                           [](const Room& room) { return room.type == RoomType::combat ? 1 : 0; });
    const int shape = order.random.weighted(shape_weights.values);
    const int fight = order.random.weighted(fights);
    if (shape >= 0 && fight >= 0) {
        rooms[fight].shape = static_cast<RoomShape>(shape);
        rooms[fight].bounds = shapes[rooms[fight].shape].bounds;
    }
}

void hide_stashes(Room& room, const ContractRules& rules, Random& random) {
    for (Body& body : room.bodies.list) {
        for (const StashChance& entry : rules.stashes) {
            if (body.is_breakable() && body.stash.count == 0 && random.chance(entry.chance)) {
                body.stash = entry.stash;
            }
        }
    }
}

/// It draws on a stream of its own, so that the rest of the floor is the same with it or without.
void add_event_room(std::vector<Room>& rooms, const FloorOrder& order) {
    Encounter& encounter = std::get<ContractState>(order.state).encounter;
    encounter = {};
    const Rect& chamber = order.content.rules.shapes[RoomShape::chamber].bounds;
    const bool fits =
        chamber.width() >= contract::least_event_floor.x && chamber.height() >= contract::least_event_floor.y;
    const EncounterRef row = contract::encounter_of_floor(order.content, order.mode, order.seed, order.floor);
    // A keycard's room stays a dead end.
    const int card_room = std::get<ContractState>(order.state).keycard_room;
    const int hosts = card_room >= 0 ? card_room : static_cast<int>(rooms.size());
    Random random = Random::derive(order.seed, "event room", {order.floor});
    if (row && fits && add_side_room(rooms, hosts, RoomType::event, random)) {
        encounter = {.row = row, .room = static_cast<int>(rooms.size()) - 1};
    }
}

} // namespace

std::vector<Room> ContractMode::lay_out(const FloorOrder& order) const {
    while (true) {
        std::vector<Room> rooms = ClassicMode::lay_out(order);
        if (add_side_rooms(rooms, order)) {
            add_event_room(rooms, order);
            return rooms;
        }
    }
}

void ContractMode::fit_out(const FloorOrder& order, std::vector<Room>& rooms) const {
    const ContractRules& rules = order.content.rules.contract;
    const std::vector<LayoutRow>& layouts = order.content.layouts;
    if (order.zone && order.random.chance(rules.large_room_chance)) {
        enlarge_one_fight(order, rooms);
    }
    std::vector<bool> used(layouts.size());
    for (Room& room : rooms) {
        if (room.type != RoomType::combat && room.type != RoomType::elite) {
            continue;
        }
        std::vector<double> weights;
        for (const LayoutRow& layout : layouts) {
            weights.push_back(layout.shape == room.shape && !used[weights.size()] ? weight_of(order, layout) : 0);
        }
        if (const int chosen = order.random.weighted(weights); chosen >= 0) {
            used[chosen] = true;
            furnish(room, layouts[chosen], contract::machines(order.content));
            hide_stashes(room, rules, order.random);
        }
    }
}

void ContractMode::press_buttons(Tick& tick, Player& player, const Input& input) const {
    if (input.search) {
        reveal_secrets(tick, {player.position, tick.rules.contract.search_reach});
        contract::work_station(tick, player);
    }
}

int ContractMode::least_elites(const Tick& tick) const {
    return tick.world.room().type == RoomType::elite ? tick.rules.contract.elite_room_elites
                                                     : contract::encounter_elites(tick);
}

bool ContractMode::keeps_doors_shut(const Tick& tick) const {
    return contract::encounter_keeps_doors_shut(tick);
}

Machines contract::machines(const Content& content) {
    const ContractRules& rules = content.rules.contract;
    return {{barrel_fuse, rules.barrel_radius, rules.barrel_damage, barrel_harm},
            rules.barrel_mass,
            rules.grinder_damage,
            content.rules.bodies.materials};
}

std::optional<contract::Compass> contract::compass(const World& world) {
    const ContractState& state = state_of(world);
    const auto lair = std::ranges::find(world.rooms, RoomType::boss, &Room::type);
    if (state.keycard == Key::none || lair == world.rooms.end()) {
        return std::nullopt;
    }
    const bool has_card = world.key == state.keycard;
    const std::optional<Side> door =
        door_toward(world, has_card ? static_cast<int>(lair - world.rooms.begin()) : state.keycard_room);
    return door ? std::optional<Compass>({*door, has_card ? Key::none : state.keycard}) : std::nullopt;
}

} // namespace meatslicer::sim
