#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/validity.hpp"
#include "sim/crawl.hpp"

#include <optional>
#include <set>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Rect;
using core::Vec2;
using sim::EventKind;
using sim::LayoutPiece;
using sim::PickupKind;
using sim::PieceKind;
using sim::RoomType;
using sim::Side;

namespace {

LayoutPiece prop(PieceKind kind, Vec2 centre, double half_size = 25) {
    return {kind, Rect::around(centre, {half_size, half_size})};
}

Fight among(const std::vector<LayoutPiece>& props, const FightSetup& setup = {}) {
    Fight fight(setup);
    sim::furnish(fight.world.room(), props, sim::contract::machines(stock()));
    fight.world.players[0].stats[sim::Stat::crit_chance] = 0;
    return fight;
}

void furnish(sim::Room& room, const sim::LayoutRow& layout) {
    room.bounds = stock().rules.shapes[layout.shape].bounds;
    sim::furnish(room, layout.props, sim::contract::machines(stock()));
}

Vec2 doorstep(const sim::Room& room, Side side) {
    return sim::door_position(room.bounds, side) - sim::outward(side) * 44;
}

/// How deep a walker is in the worst of the room's solid props and bodies.
double intrusion(const sim::Room& room, Vec2 position, double radius) {
    double worst = 0;
    for (const sim::Prop& solid : room.props) {
        worst = std::max(worst, sim::stops_walkers(solid) ? radius - sim::gap_to(solid.outline(), position) : 0);
    }
    for (const sim::Body& body : room.bodies.list) {
        worst = std::max(worst, radius - sim::gap_to(body.outline(), position));
    }
    return worst;
}

} // namespace

TEST_CASE("There are 30 or more layouts, which use every prop and pass the check", "[layouts]") {
    CHECK(stock().layouts.size() >= 30);
    CHECK(!sim::find_fault(stock()));
    std::set<PieceKind> kinds;
    for (const sim::LayoutRow& layout : stock().layouts) {
        for (const LayoutPiece& placed : layout.props) {
            kinds.insert(placed.kind);
        }
    }
    CHECK(kinds.size() == core::enum_count<PieceKind>());
}

TEST_CASE("The layout check names what is wrong with a bad layout", "[layouts]") {
    const auto [props, path, cause] = GENERATE(table<std::vector<LayoutPiece>, std::string, std::string>({
        {{prop(PieceKind::block, {40, 100})}, "props[0].area", "inside the room"},
        {{prop(PieceKind::pillar, middle), prop(PieceKind::belt, {500, 330})}, "props[1].area", "overlaps"},
        {{prop(PieceKind::barrel, {880, 340})}, "props", "stand in the east door"},
        {{prop(PieceKind::grinder, {480, 520})}, "props", "stand in the south door"},
        {{{PieceKind::pit, {200, 48, 240, 592}}}, "props", "cut the west door off"},
        {{{PieceKind::block, {200, 48, 240, 300}}, {PieceKind::block, {200, 336, 240, 592}}}, "props", "cut the west"},
        {{{PieceKind::block, {48, 160, 200, 200}}, {PieceKind::pit, {160, 48, 200, 160}}}, "props", "seal off"},
    }));
    sim::Content content = stock();
    content.layouts = {stock().layouts[0], {.id = "bad", .props = props}};
    const std::optional<sim::Fault> fault = sim::find_fault(content);
    REQUIRE(fault);
    CHECK(fault->path == "layouts[1]." + path);
    CHECK(fault->cause.find(cause) != std::string::npos);
}

TEST_CASE("In every layout the player can walk from door to door", "[layouts]") {
    for (const sim::LayoutRow& layout : stock().layouts) {
        CAPTURE(layout.id);
        Crawl run({.mode = "contract"});
        furnish(run.world.room(), layout);
        run.world.players[0].position = doorstep(run.world.room(), Side::north);
        for (const Side side : {Side::south, Side::east, Side::west, Side::north}) {
            run.walk_to(doorstep(run.world.room(), side));
        }
        CHECK(run.time() < (sim::extent_of(run.world.room().bounds) == core::canvas_size ? 20 : 35));
    }
}

TEST_CASE("In every layout no dash, belt or blow puts the player inside cover", "[layouts][long]") {
    const double speed = GENERATE(1.0, 8.0);
    core::Random random{11};
    sim::Events events;
    for (const sim::LayoutRow& layout : stock().layouts) {
        sim::World world = Fight({.enemies = {{"runner", middle}, {"runner", middle}}, .mode = "contract"}).world;
        furnish(world.room(), layout);
        world.players[0].position = doorstep(world.room(), Side::north);
        world.players[0].hp = world.players[0].max_hp = 1000;
        world.players[0].stats[sim::Stat::move_speed] = speed;
        sim::Input input{.sprint = true, .dash = true};
        double deepest = 0;
        for (int tick = 0; tick < 3000; ++tick) {
            if (tick % 25 == 0) {
                input.set_move(core::heading(random.between(0, core::tau)));
            }
            sim::step(world, stock(), {input}, events);
            deepest = std::max(deepest, intrusion(world.room(), world.players[0].position, 20));
        }
        CAPTURE(layout.id, speed);
        CHECK(deepest < 2);
        CHECK(!sim::find_fault(world, stock()));
    }
}

TEST_CASE("In every layout the smallest and the largest chaser find the player from anywhere", "[layouts][long]") {
    const auto [type, elite] = GENERATE(table<std::string_view, bool>({{"mini", false}, {"splitter", true}}));
    core::Random random{7};
    sim::Events events;
    for (const sim::LayoutRow& layout : stock().layouts) {
        sim::World room = Fight({.god = true}).world;
        furnish(room.room(), layout);
        const auto anywhere = [&](double radius) {
            const Rect area = room.room().bounds.inset(40);
            while (true) {
                const double x = random.between(area.left, area.right);
                if (const Vec2 spot{x, random.between(area.top, area.bottom)};
                    sim::safe_spot(room.room(), spot, radius) == spot) {
                    return spot;
                }
            }
        };
        for (int trial = 0; trial < 8; ++trial) {
            sim::World world = room;
            const Vec2 goal = world.players[0].position = anywhere(20);
            const Vec2 start = anywhere(31);
            sim::Enemy& chaser = *sim::add_enemy(world, stock(), ref<sim::EnemyRow>(type), start, elite);
            chaser.speed = 300;
            chaser.hp = 1e6;
            double deepest = 0;
            while (!within(chaser.position, goal, chaser.radius + 20) && world.tick < 20 * sim::ticks_per_second) {
                world.players[0].position = goal;
                sim::step(world, stock(), {}, events);
                deepest = std::max(deepest, intrusion(world.room(), chaser.position, chaser.radius));
            }
            CAPTURE(layout.id, type, start.x, start.y, goal.x, goal.y, chaser.position.x, chaser.position.y);
            CHECK(world.tick < 20 * sim::ticks_per_second);
            CHECK(deepest < 5);
        }
    }
}

TEST_CASE("In every layout waves appear in the open, and the room's prizes can be fetched", "[layouts]") {
    for (const sim::LayoutRow& layout : stock().layouts) {
        CAPTURE(layout.id);
        Crawl run({.mode = "contract", .floor = 8, .god = true});
        const bool full = layout.shape == sim::RoomShape::full_hall;
        const int index = room_of(run.world.rooms, full ? RoomType::elite : RoomType::combat);
        furnish(run.world.rooms[index], layout);
        run.world.mode = sim::ContractState{sim::Key::red, index};
        run.warp(index);
        for (const sim::Enemy& enemy : run.world.enemies) {
            CHECK(intrusion(run.world.room(), enemy.position, enemy.radius) == Approx(0).margin(0.01));
        }
        run.clear_room();
        std::vector<sim::Pickup> choices;
        for (const sim::Pickup& pickup : run.world.room().pickups) {
            // Gems and scraps are already flying home, over whatever is in the way.
            CHECK((pickup.amount > 0 || intrusion(run.world.room(), pickup.position, 0) == 0));
            if (pickup.choice_group != 0) {
                choices.push_back(pickup);
            }
        }
        const sim::Pickup card = lying(run.world, PickupKind::keycard).at(0);
        if (full) {
            CHECK(distance(choices.at(0).position, choices.at(1).position) > 100);
            run.fetch(choices[1]);
        }
        run.fetch(card);
        CHECK(run.world.key == sim::Key::red);
    }
}

TEST_CASE("Pillars and blocks stop walkers and shots; a pit stops only walkers", "[machinery]") {
    const auto [kind, stops_shots] = GENERATE(
        table<PieceKind, bool>({{PieceKind::pillar, true}, {PieceKind::block, true}, {PieceKind::pit, false}}));
    const std::vector<LayoutPiece> cover{prop(kind, {580, 320})};

    Fight walker = among(cover, {.mode = "contract"});
    walker.input.set_move({1, 0});
    for (int dash = 0; dash < 3; ++dash) {
        walker.input.dash = true;
        walker.run(0.7);
    }
    CHECK(walker.world.players[0].position.x == Approx(580 - 25 - 20));

    Fight shooter = among(cover, {.enemies = {dummy(200)}});
    shooter.fire_once();
    shooter.run(0.5);
    CHECK(shooter.damage_to() == (stops_shots ? 0 : 8));

    Fight target = among(cover);
    target.world.hostile_shots = {{.position = {700, 320}, .velocity = {-220, 0}}};
    target.run(2);
    CHECK(target.world.players[0].hp == (stops_shots ? 6 : 5));
}

TEST_CASE("A Spitter comes round cover for its shot, and a Censer round a grinder", "[machinery]") {
    Fight spitter = among({{PieceKind::block, {560, 240, 600, 400}}}, {.enemies = {{"spitter", {680, 320}}}});
    spitter.run_until(EventKind::hurt, 20);
    CHECK(spitter.count(EventKind::enemy_attack) == 1);

    Fight censer = among({prop(PieceKind::grinder, {330, 320}, 30)},
                         {.enemies = {{"censer", {250, 320}}}, .at = {860, 320}, .god = true});
    censer.run_until([&] { return within(censer.enemy().position, middle, 85); });
    CHECK(censer.damage_to() == 0);
}

TEST_CASE("Standing behind a grinder does not feed the chasers into it", "[machinery]") {
    const std::string_view type = GENERATE("shambler", "runner", "splitter", "exploder", "bulwark");
    CAPTURE(type);
    Fight fight = among({prop(PieceKind::grinder, {600, 320}, 40)},
                        {.enemies = {{type, {720, 320}}}, .god = true, .seed = GENERATE(1, 2, 3), .mode = "contract"});
    fight.run_until([&] { return !fight.alive() || within(fight.enemy().position, middle, 60); });
    CHECK(fight.alive());
}

TEST_CASE("A belt carries friend and foe at its own speed", "[machinery]") {
    Fight fight = among({{PieceKind::belt, {100, 100, 860, 400}, {90, 0}}}, {.enemies = {{.at = {200, 150}}}});
    fight.enemy().speed = 0;
    fight.run(1);
    CHECK(fight.world.players[0].position.x == Approx(480 + 90));
    CHECK((fight.enemy().position.x - fight.enemy().previous.x) / sim::dt == Approx(90).epsilon(0.001));
}

TEST_CASE("A grinder bites any foot inside it until the room is cleared", "[machinery]") {
    const int floor = GENERATE(1, 6);
    Fight fight =
        among({prop(PieceKind::grinder, {510, 320}, 30)}, {.enemies = {dummy(68), dummy(70)}, .floor = floor});
    fight.run(0.5);
    CHECK(fight.world.players[0].hp == 5);
    CHECK(fight.world.log.last_attacker.how == sim::HarmKind::grinder);
    const double dealt = fight.damage_to();
    CHECK(dealt == Approx(0.5 * stock().rules.contract.grinder_damage * (1 + 0.22 * (floor - 1))));

    fight.world.room().cleared = true;
    fight.world.players[0].position = {510, 320};
    fight.run(2);
    CHECK(fight.world.players[0].hp == 5);
    CHECK(fight.damage_to() == dealt);
    CHECK(fight.damage_to(1) == 0);
}

TEST_CASE("A struck barrel blows after 0.6 s, hurts both sides and lights its neighbours", "[machinery]") {
    const sim::ContractRules& rules = stock().rules.contract;
    const Vec2 first = middle + Vec2{rules.barrel_radius - 5, 0};
    Fight fight = among({prop(PieceKind::barrel, first, 17), prop(PieceKind::barrel, first + Vec2{90, 0}, 17),
                         prop(PieceKind::barrel, {100, 100}, 17)},
                        {.enemies = {{.at = first + Vec2{-40, rules.barrel_radius - 5}, .hp = 1000, .pinned = true}}});
    // Bolted down, so that they blow where they stand.
    for (sim::Body& barrel : fight.world.room().bodies.list) {
        barrel.mass = 0;
    }
    fight.fire_once();
    const double lit = fight.run_until(EventKind::barrel_lit).time;
    fight.run(2);
    const std::vector<double> blasts = fight.times(EventKind::hostile_blast);
    REQUIRE(blasts.size() == 2);
    CHECK(blasts[0] - lit == at_time(0.6));
    CHECK(blasts[1] - blasts[0] == at_time(0.6));
    CHECK(fight.damage_to() == rules.barrel_damage);
    CHECK(fight.world.players[0].hp == 4);
    CHECK(fight.world.room().bodies.list.size() == 1);
}

TEST_CASE("An Exploder's blast lights a barrel too", "[machinery]") {
    Fight fight = among({prop(PieceKind::barrel, {200, 200}, 17)}, {.enemies = {{"exploder", {250, 200}}}});
    slay_all(fight);
    CHECK(fight.count(EventKind::barrel_lit) == 1);
}
