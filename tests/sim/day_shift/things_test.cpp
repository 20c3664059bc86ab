#include "sim/day_shift/yard.hpp"

namespace meatslicer::test::upstairs {
namespace {

using rules::Tool;
using sim::EventKind;

constexpr Vec2 ahead = start + Vec2{40, 0};

int count_above_bottom(const Yard& yard) {
    return static_cast<int>(std::ranges::count_if(yard.world.room().bodies.list,
                                                  [](const sim::Body& body) { return body.perch.layer > 0; }));
}

Yard by_pyramid(std::string_view fruit) {
    Yard yard({{.thing = thing("produce_tray"), .at = start + Vec2{64, 0}, .pyramid = thing(fruit)}});
    yard.input.set_aim(start + Vec2{28, 8});
    return yard;
}

TEST_CASE("A pyramid stands untouched, and spills and crushes itself when it is robbed from the bottom",
          "[day_shift]") {
    const std::string_view fruit = GENERATE("orange", "tomato");
    CAPTURE(fruit);
    Yard yard = by_pyramid(fruit);
    const int all = yard.count_of(fruit);
    const int above = count_above_bottom(yard);
    REQUIRE(above >= 5);
    for (sim::Body& body : yard.world.room().bodies.list) {
        body.asleep = false;
    }
    const sim::Bodies built = yard.world.room().bodies;
    yard.run(3);
    for (const sim::Body& body : built.list) {
        REQUIRE(yard.world.room().bodies.find(body.id)->position == body.position);
    }

    yard.press_key();
    REQUIRE(yard.state().worker.carried);
    yard.run(4);
    CHECK(count_above_bottom(yard) <= above / 4);
    CHECK(yard.count_of(fruit) < all - 1);
    CHECK(yard.state().wreckage.litres > 0);
    CHECK(std::ranges::any_of(yard.world.room().bodies.list,
                              [&](const sim::Body& body) { return body.thing == thing(fruit) && body.is_on_floor(); }));
}

TEST_CASE("A pyramid does not miss its top", "[day_shift]") {
    Yard yard = by_pyramid("orange");
    const int above = count_above_bottom(yard);
    std::vector<sim::Body>& list = yard.world.room().bodies.list;
    list.erase(std::ranges::max_element(list, {}, [](const sim::Body& body) { return body.perch.layer; }));
    yard.run(1);
    CHECK(count_above_bottom(yard) == above - 1);
}

TEST_CASE("What stands on a desk moves with it, and drops when it goes: glass breaks and vinyl does not",
          "[day_shift]") {
    Yard yard({{.thing = thing("desk"), .at = start + Vec2{70, 0}, .holds = {thing("monitor")}},
               {.thing = thing("desk"), .at = {300, 600}, .holds = {thing("telephone")}}});
    const Vec2 offset = yard.body("monitor").position - (start + Vec2{70, 0});
    yard.input.set_move({1, 0});
    yard.run(0.5);
    yard.input.set_move({});
    yard.run(0.5);
    const sim::Body& pushed = *yard.world.room().bodies.find(yard.body("monitor").perch.holder);
    CHECK(pushed.position.x > start.x + 90);
    CHECK(distance(yard.body("monitor").position - pushed.position, offset) < 1e-6);

    std::erase_if(yard.world.room().bodies.list, [](const sim::Body& body) { return body.thing == thing("desk"); });
    yard.run(0.2);
    CHECK(yard.count_of("monitor") == 0);
    CHECK(yard.body("telephone").is_on_floor());
}

TEST_CASE("A thing breaks when it hits or is hit above its material's brittle speed, and not below", "[day_shift]") {
    const std::string_view id =
        GENERATE("archive_box", "paper_reams", "bin", "pot_plant", "stool", "locker", "pumpkin");
    const bool is_fast = GENERATE(true, false);
    const bool is_struck = GENERATE(true, false);
    CAPTURE(id, is_fast, is_struck);
    const sim::ThingRow& row = stock()[thing(id)];
    const double speed = stock().rules.bodies.materials[row.material].brittle_speed + (is_fast ? 30 : -10);
    Yard yard({{thing(id), {400, 400}}, {thing("printer"), {400 + row.size.x / 2 + 33, 400}}});
    const int before = yard.count_of(id);
    sim::Body& mover = yard.body(is_struck ? "printer" : id);
    mover.velocity = {is_struck ? -speed : speed, 0};
    mover.asleep = false;
    yard.run(0.1);
    CHECK(yard.count_of(id) == before - (is_fast ? 1 : 0));
}

TEST_CASE("He lifts what weighs under 6 kg and nothing else, and can put it down whole", "[day_shift]") {
    sim::Content content = tables_with(yard_with({{thing("archive_box"), ahead}}));
    const double mass = content.things[thing("archive_box").index].mass = GENERATE(5.9, 6.0);
    Yard yard(std::move(content));
    yard.press_key();
    CHECK(yard.state().worker.carried.has_value() == (mass < 6));
    yard.press_key();
    yard.run(1);
    CHECK_FALSE(yard.state().worker.carried);
    CHECK(yard.body("archive_box").hp == stock()[thing("archive_box")].hp);
}

TEST_CASE("The one key works a station, else mounts a chair, else lifts", "[day_shift]") {
    const Vec2 place = station + Vec2{0, 50};
    Yard yard({{thing("office_chair"), place + Vec2{50, 10}}, {thing("mug"), place + Vec2{-30, 0}}}, "day_shift");
    yard.stand_at(place);
    yard.input.set_aim(place + Vec2{-30, 0});
    yard.press_key();
    CHECK(yard.state().worker.sitting);
    yard.press_key();
    yard.stand_at(place + Vec2{0, 30});
    yard.press_key();
    CHECK(yard.state().worker.ride);
    yard.press_key();
    yard.stand_at(place + Vec2{-50, 40});
    yard.press_key();
    CHECK(yard.state().worker.carried);
}

TEST_CASE("A throw flies at six times any brittle speed, and breaks even steel", "[day_shift]") {
    Yard yard({{thing("mug"), ahead}, {thing("locker"), start + Vec2{600, 0}}});
    yard.press_key();
    yard.input.set_aim(start + Vec2{600, 0});
    yard.click();
    for (const sim::MaterialRules& material : stock().rules.bodies.materials.values) {
        CHECK(yard.body("mug").velocity.x >= 6 * material.brittle_speed);
    }
    yard.input.fire = true;
    yard.run(0.5);
    CHECK(yard.count_of("mug") + yard.count_of("locker") == 0);
    CHECK(yard.deeds_of(deeds::swung) == 0);
}

TEST_CASE("The printer takes five throws", "[day_shift]") {
    Yard yard({{thing("printer"), start + Vec2{300, 0}}});
    int throws = 0;
    for (; yard.count_of("printer") > 0 && throws < 10; ++throws) {
        yard.state().worker.carried = sim::body_of(stock(), thing("stapler"), start);
        yard.state().worker.carried->id = ++yard.world.room().bodies.last_id;
        ++yard.state().wreckage.things;
        yard.click();
        yard.run(0.3);
    }
    CHECK(throws == 5);
}

TEST_CASE("Nothing is thrown through a wall, from any distance or angle", "[day_shift]") {
    constexpr double wall = 1000;
    sim::SiteRow site = yard_with({});
    site.walls = {{.area = {wall, 48, wall + 16, 1000}}};
    Yard yard(tables_with(site));
    core::Random random = core::Random::derive(1, "throws");
    constexpr std::array loads{"mug", "beanbag", "stacking_chair", "keyboard", "melon"};
    for (int count = 0; count < 150; ++count) {
        yard.stand_at({wall - 20 - core::squared(random.between(0, 12)), 500});
        yard.state().worker.carried = sim::body_of(stock(), thing(loads[random.below(loads.size())]), start);
        yard.state().worker.carried->id = ++yard.world.room().bodies.last_id;
        ++yard.state().wreckage.things;
        yard.input.set_aim(yard.butcher().position + core::heading(random.spread(1.2)) * 200);
        yard.click();
        yard.run(0.15);
    }
    CHECK(yard.state().wreckage.debris.size() == 150);
    CHECK(std::ranges::all_of(yard.state().wreckage.debris,
                              [](const rules::Debris& heap) { return heap.position.x < wall; }));
}

TEST_CASE("A puddle cuts acceleration, and not top speed", "[day_shift]") {
    const auto speeds = [](bool is_wet) {
        Yard yard(std::vector<rules::Placement>{});
        if (is_wet) {
            yard.smash("melon");
            yard.world.room().slicks.at(0).area = yard.world.room().bounds;
        }
        yard.input.set_move({0, 1});
        yard.run(0.1);
        const double early = yard.butcher().velocity.y;
        yard.run(1.5);
        return std::pair(early, yard.butcher().velocity.y);
    };
    CHECK(speeds(true).first < speeds(false).first * 0.6);
    CHECK(speeds(true).second == Approx(speeds(false).second).epsilon(0.01));
}

TEST_CASE("Scales swing on their pivot, come to rest under it, and never break", "[day_shift]") {
    const Vec2 pivot = start + Vec2{60, 0};
    Yard yard({{thing("scales"), pivot}});
    yard.draw(Tool::sledgehammer);
    yard.strike();
    core::Rect swept = Rect::around(pivot, {});
    yard.stand_at({300, 600});
    for (int tick = 0; tick < 12 * sim::ticks_per_second; ++tick) {
        yard.step();
        swept.left = std::min(swept.left, yard.body("scales").position.x);
        swept.right = std::max(swept.right, yard.body("scales").position.x);
    }
    CHECK(swept.left < pivot.x - 20);
    CHECK(swept.right > pivot.x + 20);
    CHECK(swept.width() < 140);
    CHECK(yard.body("scales").asleep);
    CHECK(distance(yard.body("scales").position, pivot) < 3);
    CHECK(yard.count(EventKind::body_hit) + yard.deeds_of(deeds::futile) == 0);
    CHECK(yard.state().wreckage.things == 1);
}

Yard on_chair(std::vector<rules::Placement> things = {}) {
    things.push_back({thing("office_chair"), start + Vec2{45, 0}});
    Yard yard(std::move(things));
    yard.press_key();
    REQUIRE(yard.state().worker.ride);
    return yard;
}

TEST_CASE("The chair is shoved hard, steers badly and keeps its momentum", "[day_shift]") {
    Yard yard = on_chair();
    yard.input.set_move({-1, 0});
    yard.run(0.9);
    const double speed = length(yard.butcher().velocity);
    CHECK(speed > 2.5 * stock().rules.player.speed);
    yard.input.set_move({0, 1});
    yard.run(0.3);
    CHECK(-yard.butcher().velocity.x > 2 * std::abs(yard.butcher().velocity.y));
    yard.input.set_move({});
    yard.run(0.4);
    CHECK(length(yard.butcher().velocity) > 0.75 * speed);
    CHECK(yard.butcher().position == yard.body("office_chair").position);
}

TEST_CASE("The chair rams through glass and rolls on", "[day_shift]") {
    Yard yard = on_chair({{.thing = thing("pane_down"), .at = {1300, 400}, .rows = 7}});
    yard.input.set_move({1, 0});
    yard.run(1.4);
    CHECK(yard.count_of("pane_down") < 7);
    CHECK(yard.butcher().position.x > 1400);
    CHECK(yard.state().worker.ride);
}

TEST_CASE("When the chair breaks, the ride ends there", "[day_shift]") {
    Yard yard = on_chair();
    yard.body("office_chair").hp = 1;
    yard.input.set_move({1, 0});
    yard.run_until([&] { return yard.count_of("office_chair") == 0; });
    CHECK_FALSE(yard.state().worker.ride);
    CHECK(distance(yard.butcher().position, yard.state().wreckage.debris.back().position) < 1);
    CHECK(yard.butcher().velocity == Vec2{});
}

Yard with_vacuum(std::string_view mode = "against_the_clock") {
    sim::SiteRow site = yard_with({});
    site.walls = {{.area = {700, 500, 716, 700}}};
    site.dock = Vec2{560, 600};
    return Yard(tables_with(site), mode);
}

TEST_CASE("The vacuum sets out at the first breakage, goes round a wall, and eats the debris and its points",
          "[day_shift]") {
    Yard yard = with_vacuum();
    yard.run(3);
    CHECK(yard.body("robot_vacuum").position == Vec2{560, 600});
    yard.smash("monitor");
    yard.stand_at({1400, 300});
    CHECK(yard.world.score == stock()[thing("monitor")].price);
    yard.run_until([&] { return yard.state().wreckage.debris.empty(); }, 15);
    CHECK(yard.world.score == 0);
}

TEST_CASE("A dent makes the vacuum flee, and killing it goes on the bill", "[day_shift]") {
    const bool is_shift = GENERATE(true, false);
    Yard yard = with_vacuum(is_shift ? "day_shift" : "against_the_clock");
    yard.smash("vending_machine");
    const auto hit_it = [&] {
        yard.run_until([&] { return !yard.state().worker.swing; });
        yard.click();
        yard.run_until([&] {
            if (yard.count_of("robot_vacuum") > 0 && !yard.state().worker.swing.value().landed) {
                yard.stand_at(yard.body("robot_vacuum").position + Vec2{0, 50});
                yard.input.set_aim(yard.body("robot_vacuum").position);
            }
            return yard.state().worker.swing.value().landed;
        });
    };
    yard.draw(Tool::bat);
    hit_it();
    yard.run(1);
    CHECK(yard.state().vacuum.mood == rules::VacuumMood::fleeing);
    CHECK(distance(yard.body("robot_vacuum").position, yard.butcher().position) > 150);

    yard.body("robot_vacuum").hp = 1;
    hit_it();
    REQUIRE(yard.count_of("robot_vacuum") == 0);
    const int machine = stock()[thing("vending_machine")].price;
    const int vacuum = stock()[thing("robot_vacuum")].price;
    if (is_shift) {
        CHECK(rules::payslip(yard.world, stock()).damages == machine + vacuum);
    } else {
        CHECK(yard.world.score == machine - vacuum);
    }
}

} // namespace
} // namespace meatslicer::test::upstairs
