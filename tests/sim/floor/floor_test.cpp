#include "meatslicer/sim/floor/generate.hpp"
#include "sim/crawl.hpp"
#include "support/shapes.hpp"

#include <array>
#include <map>
#include <set>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Rect;
using core::Vec2;
using sim::EventKind;
using sim::Key;
using sim::Room;
using sim::RoomShape;
using sim::RoomType;
using sim::Side;

namespace {

constexpr int floor_count = 10'000;

std::vector<Room> floor_of(std::string_view mode, int seed, int floor, sim::ModeState& state) {
    const sim::ModeRow& row = stock()[ref<sim::ModeRow>(mode)];
    state = sim::fresh_state(row);
    return sim::generate_floor(stock(), row, core::hash_text(std::to_string(seed)), floor, state);
}

std::vector<Room> floor_of(std::string_view mode, int seed, int floor) {
    sim::ModeState state;
    return floor_of(mode, seed, floor, state);
}

/// Doors walked from the start, or -1. Written apart from the game's own search.
template <class Filter>
std::vector<int> walk(const std::vector<Room>& rooms, Filter passes) {
    std::vector<int> steps(rooms.size(), -1);
    steps[0] = 0;
    for (int depth = 0; std::ranges::count(steps, depth) > 0; ++depth) {
        for (std::size_t here = 0; here < rooms.size(); ++here) {
            for (const sim::Door& door : rooms[here].doors.values) {
                if (steps[here] == depth && door.to >= 0 && steps[door.to] < 0 && passes(door)) {
                    steps[door.to] = depth + 1;
                }
            }
        }
    }
    return steps;
}

int count_of(const std::vector<Room>& rooms, RoomType type) {
    return static_cast<int>(std::ranges::count(rooms, type, &Room::type));
}

/// Collects the rules that a floor breaks, as 10,000 floors of assertions would be slow.
struct Audit {
    std::string broken;

    void require(bool holds, const char* rule) {
        if (!holds) {
            broken += std::string(rule) + "; ";
        }
    }
};

void audit_doors(Audit& audit, const std::vector<Room>& rooms, bool neighbours_connect) {
    for (int index = 0; index < std::ssize(rooms); ++index) {
        const Room& room = rooms[index];
        for (const Side side : core::all_of<Side>()) {
            const Vec2 place = Vec2{1.0 * room.x, 1.0 * room.y} + sim::outward(side);
            int beside = -1;
            for (int other = 0; other < std::ssize(rooms); ++other) {
                audit.require(other == index || rooms[other].x != room.x || rooms[other].y != room.y,
                              "one room a cell");
                beside = rooms[other].x == place.x && rooms[other].y == place.y ? other : beside;
            }
            const int to = room.doors[side].to;
            audit.require(to == beside || (to < 0 && !neighbours_connect), "a door leads to the room beside it");
            audit.require(to < 0 || rooms[to].doors[sim::opposite(side)].to == index, "a door leads back");
        }
    }
}

std::string audit_descent(const std::vector<Room>& rooms, int floor) {
    Audit audit;
    const int size = std::min(5 + floor, 9);
    const int boss = room_of(rooms, RoomType::boss);
    const int item = room_of(rooms, RoomType::item);
    if (std::ssize(rooms) != size || rooms[0].type != RoomType::start || boss < 0 || item < 0 ||
        count_of(rooms, RoomType::combat) != size - 3) {
        return "the wrong rooms";
    }
    audit_doors(audit, rooms, true);
    const std::vector<int> steps = walk(rooms, [](const sim::Door&) { return true; });
    const std::vector<int> around = walk(rooms, [&](const sim::Door& door) { return door.to != boss; });
    audit.require(steps[item] >= 2, "the item room is two doors away");
    audit.require(rooms[0].shape == RoomShape::full_hall && rooms[boss].shape == RoomShape::full_hall &&
                      rooms[item].shape == RoomShape::chamber,
                  "forced shapes");
    for (int index = 0; index < size; ++index) {
        const Room& room = rooms[index];
        audit.require(steps[index] <= steps[boss], "the boss is farthest");
        audit.require(index == boss || steps[index] <= steps[item], "the item room is second farthest");
        audit.require(index == boss || around[index] >= 0, "nothing lies behind the boss");
        audit.require(room.cleared == (index == 0 || index == item), "only fights start uncleared");
        audit.require(room.is_bare(), "nothing of Contract");
    }
    return audit.broken;
}

std::string audit_contract(const std::vector<Room>& rooms, const sim::ContractState& state, int floor) {
    Audit audit;
    for (const RoomType type : {RoomType::start, RoomType::item, RoomType::boss, RoomType::counter, RoomType::secret}) {
        audit.require(count_of(rooms, type) == 1, "one of each room");
    }
    for (const RoomType type : {RoomType::block, RoomType::elite}) {
        audit.require(count_of(rooms, type) == (floor > 1 ? 1 : 0), "a Block and an elite room from floor 2");
    }
    audit_doors(audit, rooms, false);
    const Key card = floor == 4 ? Key::blue : floor == 5 ? Key::red : floor == 7 ? Key::yellow : Key::none;
    // With no card, no secret found, and none of the fights that are meant to be a choice.
    const std::vector<int> steps = walk(rooms, [&](const sim::Door& door) {
        const RoomType type = rooms[door.to].type;
        return door.lock == Key::none && !door.hidden && type != RoomType::boss && type != RoomType::elite;
    });
    int cards = 0;
    int ways_to_boss = 0;
    for (int index = 0; index < std::ssize(rooms); ++index) {
        const Room& room = rooms[index];
        const bool optional = room.type == RoomType::secret || room.type == RoomType::elite;
        int doors = 0;
        for (const sim::Door& door : room.doors.values) {
            if (door.to >= 0) {
                const RoomType beyond = rooms[door.to].type;
                ++doors;
                ways_to_boss += beyond == RoomType::boss && steps[index] >= 0 ? 1 : 0;
                audit.require(door.lock == (beyond == RoomType::boss ? card : Key::none), "the boss's locks");
                audit.require(door.hidden == (beyond == RoomType::secret || room.type == RoomType::secret), "hiding");
                audit.require(!optional || steps[door.to] >= 0, "an optional room opens off the way");
            }
        }
        audit.require(optional || room.type == RoomType::boss || steps[index] >= 0, "every room can be reached");
        if (index == state.keycard_room) {
            ++cards;
            audit.require(state.keycard == card && steps[index] > 0 && doors == 1 && !room.cleared,
                          "the card is won in an open side room");
        }
        const bool is_fight = room.type == RoomType::combat || room.type == RoomType::elite;
        const auto is_fixture = [](const sim::Body& body) { return body.kind == sim::BodyKind::hung; };
        const bool has_only_fixtures = room.props.empty() && std::ranges::all_of(room.bodies.list, is_fixture);
        audit.require(is_fight || room.is_bare() || (room.type == RoomType::boss && has_only_fixtures),
                      "only fights have cover, and a boss has only what its zone's rule hangs there");
    }
    audit.require(ways_to_boss > 0, "a way to the boss");
    audit.require(cards == (card == Key::none ? 0 : 1), "one card for a lock");
    return audit.broken;
}

Side door_to(const sim::World& world, RoomType type) {
    for (const Side side : core::all_of<Side>()) {
        if (const int to = world.room().doors[side].to; to >= 0 && world.rooms[to].type == type) {
            return side;
        }
    }
    FAIL("no door leads there");
    return Side::north;
}

/// Calls `look` on the first wave of a combat room with this shape, under one seed after another.
template <class Look>
void for_first_waves(int floor, RoomShape shape, int waves, Look look) {
    sim::World world = Crawl({.floor = floor}).world;
    const int room = room_of(world.rooms, RoomType::combat);
    world.rooms[room].bounds = stock().rules.shapes[shape].bounds;
    sim::Events events;
    for (int seed = 0; seed < waves; ++seed) {
        world.seed = seed;
        events.clear();
        sim::warp_to_room(world, stock(), room, events);
        look(world);
    }
}

} // namespace

TEST_CASE("10,000 Descent floors hold the floor rules", "[floor][long]") {
    std::map<RoomShape, double> shapes;
    std::map<sim::Theme, double> themes;
    double fights = 0;
    double all = 0;
    for (int seed = 0; seed < floor_count; ++seed) {
        const int floor = 1 + seed % 10;
        const std::vector<Room> rooms = floor_of("descent", seed, floor);
        if (const std::string broken = audit_descent(rooms, floor); !broken.empty()) {
            FAIL("seed " << seed << ", floor " << floor << ": " << broken);
        }
        for (const Room& room : rooms) {
            ++all;
            ++themes[room.theme];
            if (room.type == RoomType::combat) {
                ++fights;
                ++shapes[room.shape];
            }
        }
    }
    for (const RoomShape shape : screen_shapes) {
        CHECK(shapes[shape] / fights == about_chance((shape == RoomShape::full_hall ? 2 : 1) / 6.0, fights));
    }
    CHECK(shapes.size() == 5);
    CHECK(themes.size() == 4);
    for (const sim::Theme theme : {sim::Theme::abattoir, sim::Theme::plant, sim::Theme::oxide, sim::Theme::flesh}) {
        CHECK(themes[theme] / all == about_chance(0.25, all));
    }
}

TEST_CASE("10,000 Contract floors can be finished, with the keycard never behind its own door",
          "[floor][contract][long]") {
    int bare_fights = 0;
    for (int seed = 0; seed < floor_count; ++seed) {
        const int floor = 1 + seed % 10;
        sim::ModeState state;
        const std::vector<Room> rooms = floor_of("contract", seed, floor, state);
        if (const std::string broken = audit_contract(rooms, std::get<sim::ContractState>(state), floor);
            !broken.empty()) {
            FAIL("seed " << seed << ", floor " << floor << ": " << broken);
        }
        bare_fights += static_cast<int>(std::ranges::count_if(
            rooms, [](const Room& room) { return room.type == RoomType::combat && room.is_bare(); }));
    }
    // A room is only left bare when the floor has used every layout of its shape.
    CHECK(bare_fights < floor_count / 20);
}

TEST_CASE("Rooms have the five shapes' bounds", "[floor]") {
    const std::map<RoomShape, Rect> bounds{{RoomShape::full_hall, {48, 48, 912, 592}},
                                           {RoomShape::wide_hall, {48, 208, 912, 432}},
                                           {RoomShape::tall_hall, {368, 48, 592, 592}},
                                           {RoomShape::chamber, {208, 128, 752, 512}},
                                           {RoomShape::pit, {128, 88, 832, 552}}};
    for (int seed = 0; seed < 20; ++seed) {
        for (const Room& room : floor_of("descent", seed, 4)) {
            REQUIRE(room.bounds == bounds.at(room.shape));
        }
    }
}

TEST_CASE("A seed gives the same waves and pedestals however the fights went", "[floor]") {
    const auto meet = [](int wasted_shots) {
        Crawl run({.floor = 6, .god = true});
        for (int shot = 0; shot < wasted_shots; ++shot) {
            run.world.combat.bits();
        }
        run.warp(RoomType::item);
        std::vector<int> met{lying(run.world, sim::PickupKind::item).at(0).item.index};
        run.warp(RoomType::combat);
        for (const sim::Enemy& enemy : run.world.enemies) {
            met.push_back(enemy.type.index * 2 + (enemy.elite ? 1 : 0));
        }
        return met;
    };
    CHECK(meet(0) == meet(17));
}

TEST_CASE("A door is taken by pushing into it, and shuts behind until the room is clear", "[doors]") {
    Crawl run({.seed = GENERATE(1, 2, 3, 4), .god = true});
    const Side side = door_to(run.world, RoomType::combat);
    REQUIRE(run.push_into(side));
    CHECK(distance(run.world.players[0].position, sim::door_position(run.world.room().bounds, sim::opposite(side))) <
          50);
    CHECK(run.count(EventKind::doors_shut) == 1);
    const double entered = run.time();
    run.run_until([&] { return !sim::is_immune(run.world, stock(), run.world.players[0]); });
    CHECK(run.time() - entered == at_time(1));
    CHECK(!run.push_into(sim::opposite(side)));

    run.clear_room();
    const Vec2 spot = run.world.room().bounds.centre();
    sim::add_pickup(run.world, {.kind = sim::PickupKind::heart, .position = spot});
    REQUIRE(run.push_into(sim::opposite(side)));
    CHECK(run.world.room_index == 0);
    REQUIRE(run.push_into(side));
    CHECK(run.world.enemies.empty());
    CHECK(lying(run.world, sim::PickupKind::heart).back().position == spot);
}

TEST_CASE("A door is 88 wide, and neither a wall nor a walk past it leads anywhere", "[doors]") {
    const auto [offset, along, enters] = GENERATE(
        table<double, bool, bool>({{43, false, true}, {-43, false, true}, {45, false, false}, {-60, true, false}}));
    Crawl run;
    const Side side = door_to(run.world, RoomType::combat);
    const Vec2 out = sim::outward(side);
    run.world.players[0].position =
        sim::door_position(run.world.room().bounds, side) - out * 20 + right_of(out) * offset;
    run.input.set_move(along ? right_of(out) : out);
    run.run(0.6);
    CHECK((run.world.room_index != 0) == enters);

    Crawl walled;
    walled.world.room().doors[side] = {};
    CHECK(!walled.push_into(side));
}

TEST_CASE("The map shows rooms that were visited and those next to them", "[doors]") {
    const Crawl run({.mode = "contract", .floor = 4, .seed = GENERATE(range(1, 20))});
    const std::vector<int> steps = walk(run.world.rooms, [](const sim::Door& door) { return !door.hidden; });
    for (int room = 0; room < std::ssize(steps); ++room) {
        CHECK(sim::is_on_map(run.world, room) == (steps[room] == 0 || steps[room] == 1));
    }
}

TEST_CASE("Waves follow the table, 0.9 s after the last death, and stop at 72", "[waves]") {
    const auto [floor, sizes] = GENERATE(table<int, std::vector<int>>({{1, {5}},
                                                                       {2, {6, 5}},
                                                                       {3, {8, 6}},
                                                                       {4, {9, 7, 5}},
                                                                       {5, {10, 7, 5}},
                                                                       {6, {12, 9, 6}},
                                                                       {9, {16, 12, 8}},
                                                                       {60, {72, 61, 44}},
                                                                       {999, {72, 72, 72}}}));
    CAPTURE(floor);
    Crawl run({.floor = floor, .god = true});
    run.warp(RoomType::combat);
    std::vector<int> seen;
    while (!run.world.room().cleared) {
        seen.push_back(static_cast<int>(run.world.enemies.size()));
        CHECK(run.world.enemies.at(0).sigil == (seen.size() == 1 ? 0.75 : 0.5));
        while (!run.world.enemies.empty()) {
            slay_all(run);
        }
        const double emptied = run.time();
        run.run_until([&] { return run.world.room().cleared || !run.world.enemies.empty(); });
        CHECK(run.time() - emptied == at_time(run.world.room().cleared ? 0 : 0.9));
    }
    CHECK(seen == sizes);
}

TEST_CASE("A sigil is frozen and harmless, and can be hit", "[waves]") {
    Crawl run;
    run.warp(RoomType::combat);
    run.world.enemies.resize(1);
    sim::Enemy& sigil = run.world.enemies[0];
    const Vec2 spot = sigil.position;
    run.world.players[0].position = spot + core::normalized(middle - spot) * 25;
    run.world.players[0].timers[sim::Timer::immunity] = 0;
    sigil.hp = 1000;
    run.input.set_aim(spot);
    run.fire_once();
    run.run(0.5);
    CHECK(sigil.hp < 1000);
    CHECK(sigil.position == spot);
    CHECK(run.run_until(EventKind::hurt).time == at_time(0.75));
}

TEST_CASE("A wave appears 40 inside the walls, clear of the doors and of the player", "[waves]") {
    const RoomShape shape = GENERATE(from_range(core::all_of<RoomShape>()));
    int misplaced = 0;
    for_first_waves(9, shape, 500, [&](const sim::World& world) {
        const Rect& bounds = world.room().bounds;
        for (const sim::Enemy& enemy : world.enemies) {
            bool fits =
                bounds.inset(40).contains(enemy.position) &&
                distance(enemy.position, world.players[0].position) >= std::min(200.0, 0.42 * bounds.shorter_side());
            for (const Side side : core::all_of<Side>()) {
                fits = fits && (world.room().doors[side].to < 0 ||
                                !within(enemy.position, sim::door_position(bounds, side), 88));
            }
            misplaced += fits ? 0 : 1;
        }
    });
    CHECK(misplaced == 0);
}

TEST_CASE("Waves draw enemies by weight from their first floor on, and elites by the floor", "[waves][drops]") {
    struct Entry {
        std::string_view id;
        int first_floor;
        double weight;
    };
    constexpr std::array<Entry, 11> entries{{{"shambler", 1, 30},
                                             {"runner", 1, 22},
                                             {"spitter", 2, 14},
                                             {"splitter", 2, 12},
                                             {"mini", 1, 0},
                                             {"exploder", 3, 10},
                                             {"censer", 4, 8},
                                             {"bulwark", 5, 8},
                                             {"flenserling", 5, 7},
                                             {"choirmaster", 6, 6},
                                             {"brood_sac", 7, 6}}};
    const int floor = GENERATE(1, 2, 3, 4, 5, 6, 7, 12);
    constexpr int waves = 6000;
    // A wave's first enemy is drawn before any limit can apply.
    std::map<int, double> leaders;
    double commoners = 0;
    double elites = 0;
    const std::array never_elite{ref<sim::EnemyRow>("bulwark"), ref<sim::EnemyRow>("brood_sac")};
    for_first_waves(floor, RoomShape::full_hall, waves, [&](const sim::World& world) {
        ++leaders[world.enemies.at(0).type.index];
        for (const sim::Enemy& enemy : world.enemies) {
            commoners += enemy.type != never_elite[0] && enemy.type != never_elite[1] ? 1 : 0;
            elites += enemy.elite ? 1 : 0;
        }
    });
    double total = 0;
    for (const Entry& entry : entries) {
        total += floor >= entry.first_floor ? entry.weight : 0;
    }
    for (const Entry& entry : entries) {
        CAPTURE(floor, entry.id);
        const double chance = floor >= entry.first_floor ? entry.weight / total : 0;
        CHECK(leaders[ref<sim::EnemyRow>(entry.id).index] / waves == about_chance(chance, waves));
    }
    CHECK(elites / commoners == about_chance(std::min(0.2, 0.03 + 0.02 * floor), commoners));
}

TEST_CASE("A wave has one Choirmaster and two Brood Sacs at most, and narrow rooms no drifters", "[waves]") {
    const auto [shape, roomy] = GENERATE(table<RoomShape, bool>(
        {{RoomShape::chamber, true}, {RoomShape::wide_hall, false}, {RoomShape::tall_hall, false}}));
    std::map<std::string, int> most;
    std::set<std::string> elites;
    for_first_waves(30, shape, 200, [&](const sim::World& world) {
        std::map<std::string, int> counts;
        for (const sim::Enemy& enemy : world.enemies) {
            const std::string& id = stock()[enemy.type].id;
            most[id] = std::max(most[id], ++counts[id]);
            if (enemy.elite) {
                elites.insert(id);
            }
        }
    });
    CHECK(most["choirmaster"] == 1);
    CHECK(most["brood_sac"] == (roomy ? 2 : 0));
    CHECK((most["censer"] > 0) == roomy);
    CHECK(!elites.contains("bulwark"));
    CHECK(!elites.contains("brood_sac"));
}

TEST_CASE("On nightmare each wave enemy rises once, 1 to 2 s after dying, for no reward", "[waves]") {
    Crawl run({.god = true, .nightmare = true});
    run.warp(RoomType::combat);
    run.history.clear();
    slay_all(run);
    run.run(2.05);
    const std::vector<double> risen = run.times(EventKind::enemy_appeared);
    REQUIRE(risen.size() == 5);
    CHECK(risen.front() >= 1);
    CHECK(!run.world.room().cleared);

    run.world.room().pickups.clear();
    const std::int64_t score = run.world.score;
    doom(run.world.enemies[0]);
    run.step();
    CHECK(run.world.score == score);
    CHECK(run.world.room().pickups.empty());
    slay_all(run);
    CHECK(run.world.room().cleared);
}
