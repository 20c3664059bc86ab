#include "sim/day_shift/yard.hpp"

namespace meatslicer::test::upstairs {
namespace {

const rules::DayShiftRules& figures() {
    return stock().rules.day_shift;
}

int price_of(std::string_view id) {
    return stock()[thing(id)].price;
}

Yard on_job(std::string_view mode) {
    return Yard(std::vector<rules::Placement>{}, mode);
}

Yard snapped() {
    Yard yard = on_job("day_shift");
    yard.state().office.rage = 1;
    yard.step();
    REQUIRE(yard.state().office.is_melting_down());
    return yard;
}

void run_out_of_time(Yard& yard) {
    yard.state().time_left = sim::dt;
    yard.run_until([&] { return yard.world.over(); }, 3);
}

TEST_CASE("The heartbeat climbs from 62 to 172", "[day_shift]") {
    CHECK(rules::heartbeat(on_job("day_shift").world, stock()) == 62);
    CHECK(rules::heartbeat(snapped().world, stock()) == 172);
}

TEST_CASE("The office raises rage in four ways, with nothing to break that would stop it", "[day_shift]") {
    sim::Content content = tables_with(yard_with({}));
    content.rules.day_shift.rage.calm = {0, 0};
    for (rules::NuisanceRules& nuisance : content.rules.day_shift.rage.nuisances.values) {
        nuisance.lasts = 0.1;
        nuisance.rage = 0.01;
    }
    Yard yard(std::move(content), "day_shift");
    yard.run(4);
    for (const rules::NuisanceKind kind : core::all_of<rules::NuisanceKind>()) {
        CHECK(std::ranges::any_of(yard.history, [&](const sim::Event& event) {
            return event.deed == deeds::nuisance_began && event.amount == static_cast<double>(kind);
        }));
    }
    CHECK(yard.state().office.rage == Approx(0.01 * yard.deeds_of(deeds::nuisance_began)).margin(0.01));
}

TEST_CASE("Sitting at work raises rage, and snapping gets him up and keeps him from it", "[day_shift]") {
    Yard yard = on_job("day_shift");
    yard.stand_at(station + Vec2{0, 50});
    yard.state().office.rage = 0.99;
    yard.press_key();
    REQUIRE(yard.state().worker.sitting);
    yard.run_until([&] { return yard.state().office.is_melting_down(); }, 3);
    CHECK_FALSE(yard.state().worker.sitting);
    yard.press_key();
    CHECK_FALSE(yard.state().worker.sitting);
}

TEST_CASE("A meltdown drains only by breaking things, the same for each, and each is billed at its price",
          "[day_shift]") {
    Yard yard = snapped();
    const rules::Office& office = yard.state().office;
    yard.run(30);
    CHECK(office.rage == 1);
    yard.smash("mug");
    const double by_mug = 1 - office.rage;
    yard.smash("laptop");
    CHECK(by_mug > 0);
    CHECK(1 - office.rage == Approx(2 * by_mug));

    int mugs = 1;
    for (; office.is_melting_down(); ++mugs) {
        yard.smash("mug");
    }
    CHECK(mugs + 1 == static_cast<int>(std::ceil(1 / by_mug)));
    REQUIRE(office.incidents.size() == 1);
    const rules::Bill& bill = office.incidents.front().bill;
    REQUIRE(bill.size() == 2);
    CHECK((bill[0].thing == thing("mug") && bill[0].count == mugs));
    CHECK(rules::total_of(bill, stock()) == mugs * price_of("mug") + price_of("laptop"));
    CHECK(rules::payslip(yard.world, stock()).damages == rules::total_of(bill, stock()));
}

TEST_CASE("Outside a meltdown a breakage is billed and is no relief", "[day_shift]") {
    Yard yard = on_job("day_shift");
    yard.state().office.rage = 0.5;
    yard.smash("monitor");
    CHECK(yard.state().office.rage == 0.5);
    CHECK(rules::payslip(yard.world, stock()).damages == price_of("monitor"));
}

TEST_CASE("Panes share a line of the bill, whichever way they run", "[day_shift]") {
    Yard yard = on_job("day_shift");
    yard.smash("pane_down");
    yard.smash("pane");
    REQUIRE(yard.state().wreckage.bill.size() == 1);
    CHECK(yard.state().wreckage.bill.front().count == 2);
}

TEST_CASE("A meltdown in which nothing broke has no report", "[day_shift]") {
    Yard yard = snapped();
    run_out_of_time(yard);
    CHECK(yard.state().office.incidents.empty());
}

TEST_CASE("A meltdown ends when there is nothing left to break", "[day_shift]") {
    Yard yard = snapped();
    yard.stand_at(yard.body("bin").position - Vec2{45, 0});
    yard.input.set_aim(yard.body("bin").position);
    yard.strike();
    CHECK_FALSE(yard.state().office.is_melting_down());
}

TEST_CASE("The shift pays wages less damages at the whistle, and a debt fails it", "[day_shift]") {
    const bool is_dear = GENERATE(true, false);
    Yard yard = on_job("day_shift");
    yard.state().office.work[rules::StationKind::staples] = {.clean = 10, .botched = 3};
    yard.smash(is_dear ? "laptop" : "mug");
    run_out_of_time(yard);
    const int wages = 10 * figures().shift.wages[rules::StationKind::staples];
    CHECK(yard.world.score == (is_dear ? 0 : wages - price_of("mug")));
    CHECK(yard.world.phase == (is_dear ? sim::Phase::dead : sim::Phase::retired));
    CHECK((yard.world.won_at > 0) == !is_dear);
}

TEST_CASE("A clear-out ends with the last thing, even if he is holding it, and has no time limit", "[day_shift]") {
    Yard yard = on_job("clear_out");
    yard.stand_at(yard.body("bin").position - Vec2{45, 0});
    yard.press_key();
    REQUIRE(yard.world.room().bodies.list.empty());
    yard.run(2);
    CHECK_FALSE(yard.state().finish);
    yard.click();
    yard.run_until([&] { return yard.state().finish.has_value(); }, 1);
    CHECK(yard.world.won_at == yard.world.play_ticks);
    yard.run_until([&] { return yard.world.phase == sim::Phase::retired; }, 3);
}

TEST_CASE("Against the clock, what breaks after the whistle is worth nothing", "[day_shift]") {
    Yard yard({{thing("pot_plant"), {300, 300}}});
    yard.smash("monitor");
    yard.run_until([&] { return yard.state().finish.has_value(); }, figures().clock);
    CHECK(yard.time() == at_time(figures().clock));
    yard.body("pot_plant").velocity = {-900, 0};
    yard.body("pot_plant").asleep = false;
    yard.run_until([&] { return yard.world.over(); }, 3);
    CHECK(yard.count_of("pot_plant") == 0);
    CHECK(yard.world.score == price_of("monitor"));
}

/// By its label, as a player must.
int clients_cabinet(Yard& yard) {
    const char initial = rules::client_of(yard.world, stock()).front();
    const std::vector<rules::Cabinet>& cabinets = yard.state().audit.cabinets;
    const auto holds = [&](const rules::Cabinet& cabinet) {
        return rules::letters_of(cabinet).first <= initial && initial <= rules::letters_of(cabinet).last;
    };
    REQUIRE(std::ranges::count_if(cabinets, holds) == 1);
    return static_cast<int>(std::ranges::find_if(cabinets, holds) - cabinets.begin());
}

void take_drawer(Yard& yard, bool is_right) {
    const int cabinet = (clients_cabinet(yard) + (is_right ? 0 : 1)) % 5;
    yard.stand_at(yard.tables->sites.front().cabinets[cabinet] - Vec2{0, 45});
    yard.press_key();
    REQUIRE(yard.state().worker.drawer == cabinet);
}

TEST_CASE("The shredder eats a whole drawer, and only the client's counts", "[day_shift]") {
    const bool is_right = GENERATE(true, false);
    Yard yard = on_job("audit");
    const std::string first = rules::client_of(yard.world, stock());
    take_drawer(yard, is_right);
    yard.stand_at(shredder - Vec2{0, 45});
    yard.press_key();
    yard.run(figures().audit.shredding + 0.1);
    CHECK(yard.world.score == (is_right ? 1 : 0));
    CHECK((rules::client_of(yard.world, stock()) != first) == is_right);
    CHECK(yard.count_of("folder") == 0);
}

TEST_CASE("By hand, a client is done with the last of their folders", "[day_shift]") {
    const bool is_right = GENERATE(true, false);
    const bool throws = GENERATE(true, false);
    Yard yard = on_job("audit");
    take_drawer(yard, is_right);
    yard.stand_at(start);
    throws ? yard.click() : yard.press_key();
    yard.run(1);
    REQUIRE(yard.count_of("folder") > figures().audit.folders / 2);
    yard.draw(rules::Tool::cutter);
    while (yard.count_of("folder") > 0) {
        REQUIRE(yard.world.score == 0);
        yard.stand_at(yard.body("folder").position - Vec2{40, 0});
        yard.input.set_aim(yard.body("folder").position);
        yard.strike();
    }
    CHECK(yard.world.score == (is_right ? 1 : 0));
}

TEST_CASE("A drawer can go back, and be pulled again", "[day_shift]") {
    Yard yard = on_job("audit");
    take_drawer(yard, true);
    yard.press_key();
    CHECK_FALSE(yard.state().worker.drawer);
    CHECK(yard.count_of("folder") == 0);
    take_drawer(yard, true);
}

TEST_CASE("The audit ends at the first client who is missed, and passes with the quota", "[day_shift]") {
    const bool has_quota = GENERATE(true, false);
    Yard yard = on_job("audit");
    yard.state().audit.done = figures().audit.quota - (has_quota ? 0 : 1);
    run_out_of_time(yard);
    CHECK(yard.world.phase == (has_quota ? sim::Phase::retired : sim::Phase::dead));
}

} // namespace
} // namespace meatslicer::test::upstairs
