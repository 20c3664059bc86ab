#include "party.hpp"

namespace meatslicer::test {
namespace {

using core::Vec2;
using sim::EventKind;

/// The first player is at the north door, which every Gauntlet has, and pushes at it.
Fight at_the_door(Vec2 friend_at) {
    Fight fight(party_in("boss_gauntlet", 2));
    put(fight.world.players[0], {480, 69});
    put(fight.world.players[1], friend_at);
    fight.input.move_y = -sim::full_tilt;
    return fight;
}

bool is_in_view(const sim::World& world, const sim::Player& player) {
    return core::Rect::spanning(world.camera.position, world.camera.position + core::canvas_size)
        .inset(stock().rules.player.radius)
        .contains(player.position);
}

} // namespace

TEST_CASE("A door opens at once to a party that is together, and waits for no ghost", "[party]") {
    const bool is_ghost = GENERATE(false, true);
    Fight fight = at_the_door(is_ghost ? Vec2{100, 550} : Vec2{520, 150});
    fight.world.players[1].hp = is_ghost ? 0 : 6;
    CHECK(fight.run_until(EventKind::room_entered).time == at_time(0));
}

TEST_CASE("A door waits for a straggler, but only so long", "[party]") {
    Fight fight = at_the_door({100, 550});
    CHECK(fight.run_until(EventKind::departure_called).player == 0);
    fight.input = {};
    SECTION("who never comes") {
        CHECK(fight.run_until(EventKind::room_entered).time == at_time(stock().rules.party.door_wait));
        CHECK(within(fight.world.players[0].position, fight.world.players[1].position, 60));
    }
    SECTION("who comes") {
        fight.run(1);
        put(fight.world.players[1], {480, 200});
        CHECK(fight.run_until(EventKind::room_entered).time == at_time(1, 3));
    }
    SECTION("unless the caller walks off") {
        fight.input.move_y = sim::full_tilt;
        fight.run(1);
        fight.input = {};
        fight.run(stock().rules.party.door_wait);
        CHECK((fight.count(EventKind::room_entered) == 0 && !fight.world.visit.departure));
    }
}

TEST_CASE("The first to call decides, and a second door does not restart the wait", "[party]") {
    Fight fight = at_the_door({480, 571});
    fight.world.room().doors[sim::Side::south].to = 0;
    fight.partner_input.move_y = sim::full_tilt;
    CHECK(fight.run_until(EventKind::room_entered).time == at_time(stock().rules.party.door_wait));
    CHECK(fight.world.room_index == 1);
}

TEST_CASE("The stairs wait longer than a door, since there is no way back", "[party]") {
    Fight fight(party_in("descent", 2));
    put(fight.world.players[0], {200, 200});
    put(fight.world.players[1], {800, 500});
    sim::add_pickup(fight.world, {.kind = sim::PickupKind::stairs, .position = {200, 200}});
    CHECK(fight.run_until(EventKind::floor_began).time == at_time(stock().rules.party.stairs_wait));
    CHECK(stock().rules.party.stairs_wait > stock().rules.party.door_wait);
}

TEST_CASE("One who stands idle where the stairs opened keeps nobody from them", "[party]") {
    Fight fight(party_in("descent", 2));
    put(fight.world.players[0], {200, 200});
    put(fight.world.players[1], {400, 200});
    sim::add_pickup(fight.world, {.kind = sim::PickupKind::stairs, .position = {400, 200}, .underfoot = true});
    fight.input.move_x = sim::full_tilt;
    CHECK(fight.run_until(EventKind::floor_began).time < 2);
}

TEST_CASE("In a large room a fight holds back one who strays, and after it they tow the rest", "[party][camera]") {
    const bool is_cleared = GENERATE(false, true);
    const bool has_wall = GENERATE(false, true);
    sim::World world = pair_in_great_hall({300, 300}, {200, 300});
    world.room().cleared = is_cleared;
    if (has_wall) {
        world.room().props = {{sim::PropKind::block, {230, 100, 260, 500}}};
    }
    Fight fight(world);
    fight.input.move_x = sim::full_tilt;
    fight.run(12);
    CHECK((fight.world.players[0].position.x > 1840) == is_cleared);
    CHECK((fight.world.players[1].position == Vec2{200, 300}) == !is_cleared);
    CHECK(fight.count(EventKind::hauled) == (is_cleared && has_wall ? 1 : 0));
}

TEST_CASE("However four run, dash, fall and leave, the camera shows them all", "[party][camera]") {
    sim::Random random = sim::Random::derive(GENERATE(range(0, 6)), "wandering");
    sim::World world = party_in("contract", 4);
    world.rooms = {{.bounds = great_hall, .visited = true, .cleared = random.chance(0.5)}};
    world.room().props = {{sim::PropKind::block, {900, 200, 960, 900}}, {sim::PropKind::block, {200, 700, 700, 760}}};
    world.visit.staged = true;
    world.players[3].hp = 0;
    sim::Inputs inputs;
    sim::Events events;
    int unseen = 0;
    for (int tick = 0; tick < 3000; ++tick) {
        for (sim::Input& input : inputs) {
            if (random.chance(0.005)) {
                input.set_move(core::heading(random.between(0, core::tau)));
            }
            input.dash = input.sprint = random.chance(0.05);
            input.leave = random.chance(0.0005);
            input.join = random.chance(0.01) ? 1 : 0;
        }
        sim::step(world, stock(), inputs, events);
        for (const sim::Player& player : world.players) {
            unseen += player.away || is_in_view(world, player) ? 0 : 1;
        }
    }
    CHECK(unseen == 0);
}

} // namespace meatslicer::test
