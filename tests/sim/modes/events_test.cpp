#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/floor/generate.hpp"
#include "meatslicer/sim/validity.hpp"
#include "meatslicer/storage/playback.hpp"
#include "meatslicer/storage/recorder.hpp"
#include "sim/modes/event_room.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <set>
#include <vector>

namespace meatslicer::test {
namespace {

namespace post = sim::contract::post;
using sim::EncounterStage;
using sim::EventKind;
using sim::PickupKind;
using sim::RoomType;

int locker_with(EventRoom& room, sim::Contents contents) {
    const std::vector<sim::Station>& lockers = room.encounter().stations;
    return static_cast<int>(std::ranges::find(lockers, contents, &sim::Station::holds) - lockers.begin());
}

sim::World saved_and_loaded(const sim::World& world) {
    static const auto tables = std::make_shared<const sim::Content>(stock());
    return storage::Playback(storage::Recorder(tables, world, {}).recording(world)).world();
}

TEST_CASE("Two floors of every three have an event, in a dead end, and none comes twice", "[events]") {
    const sim::ModeRow& mode = stock()[ref<sim::ModeRow>("contract")];
    std::set<int> ever;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        std::set<int> met;
        for (int floor = 1; floor <= 9; ++floor) {
            sim::ModeState state = sim::fresh_state(mode);
            const std::vector<sim::Room> rooms = sim::generate_floor(stock(), mode, seed, floor, state);
            const sim::Encounter& encounter = std::get<sim::ContractState>(state).encounter;
            REQUIRE(encounter.room == room_of(rooms, RoomType::event));
            if (encounter.row) {
                CHECK(met.insert(encounter.row.index).second);
                CHECK(std::ranges::count_if(rooms[encounter.room].doors.values, &sim::Door::visible) == 1);
                CHECK(floor >= stock()[encounter.row].first_floor);
                CHECK(floor <= stock()[encounter.row].last_floor);
            }
            if (floor % 3 == 0) {
                CHECK(std::ssize(met) == floor / 3 * 2);
            }
        }
        ever.merge(met);
    }
    CHECK(ever.size() == stock().events.size());
    CHECK(ever.size() >= 12);
}

TEST_CASE("A mode without extras has no event, and a pig who says nothing", "[events]") {
    sim::Content content = stock();
    content.modes[ref<sim::ModeRow>("contract").index].has_extras = false;
    for (int floor = 1; floor <= 3; ++floor) {
        Crawl run({.mode = "contract", .floor = floor}, content);
        CHECK(room_of(run.world.rooms, RoomType::event) == -1);
        run.warp(RoomType::counter);
        run.run(20);
        CHECK(run.count(EventKind::clerk_spoke) == 0);
    }
}

TEST_CASE("Nothing but a press within reach works an event", "[events]") {
    for (const sim::EncounterRow& row : stock().events) {
        INFO(row.id);
        EventRoom room(row.id);
        room.input.search = true;
        room.step();
        room.stand_at(0);
        room.input.set_move({0, 1});
        room.input.fire = room.input.dash = room.input.use = true;
        room.run(0.5);
        CHECK(!room.encounter().committed);
        CHECK(room.world.purse == 100);
        CHECK(room.player().hp == 10);
    }
}

TEST_CASE("No event takes a last HP, or scraps that are not there", "[events]") {
    for (const sim::EncounterRow& row : stock().events) {
        INFO(row.id);
        EventRoom room(row.id);
        room.player().hp = 1;
        room.world.purse = 0;
        for (int press = 0; press < 8 && room.world.enemies.empty(); ++press) {
            room.press(press % static_cast<int>(room.encounter().stations.size()));
        }
        CHECK(room.player().hp >= 1);
        CHECK(room.world.purse >= 0);
        CHECK(room.world.hazards.empty());
    }
}

TEST_CASE("Lockers cost 6, 11, 16 and 21, and hold an item, an ambush and supplies", "[events]") {
    EventRoom room("staff_lockers", GENERATE(1, 20));
    room.world.setup.god = true;
    const int prize = locker_with(room, sim::Contents::prize);
    room.press(prize);
    room.press(prize);
    CHECK(room.world.purse == 94);
    CHECK(room.prizes() == 1);
    room.press(locker_with(room, sim::Contents::supplies));
    CHECK(room.world.purse == 83);
    CHECK(room.world.room().pickups.size() == 2);
    room.press(locker_with(room, sim::Contents::ambush));
    CHECK(room.world.purse == 67);
    CHECK(!room.world.enemies.empty());
    CHECK(!room.world.room().cleared);
    room.clear_room();
    CHECK(room.encounter().stage == EncounterStage::waiting);
}

TEST_CASE("The scales grow a stake of 12 by 60% a right guess, and a wrong one loses it", "[events]") {
    EventRoom room("the_scales", GENERATE(1, 20, 40));
    room.press(post::heavier);
    CHECK(room.count(EventKind::refused) == 1);
    room.press(post::scales);
    room.press(post::scales);
    CHECK(room.world.purse == 88);
    CHECK(room.encounter().stage == EncounterStage::running);
    const auto guess = [&](bool rightly) {
        EventRoom peek = room;
        peek.press(post::heavier);
        room.press((peek.encounter().weight > room.encounter().weight) == rightly ? post::heavier : post::lighter);
    };
    guess(true);
    guess(true);
    int purse = 88;
    SECTION("taken") {
        room.press(post::scales);
        purse += 30;
    }
    SECTION("to the limit") {
        guess(true);
        guess(true);
        purse += 77;
    }
    SECTION("lost") {
        guess(false);
    }
    room.run(2);
    CHECK(room.encounter().is_over());
    CHECK(room.world.purse == purse);
}

TEST_CASE("The Scapegoat gives a rare item, and enemies are 20% faster for five rooms", "[events]") {
    EventRoom room("the_scapegoat");
    const double speed = room.world.stat(sim::WorldStat::enemy_speed);
    const sim::ItemRef shown = room.encounter().stations[0].item;
    room.press();
    CHECK(stock()[shown].band == sim::Band::rare);
    CHECK(sim::tier_of(room.player(), shown) == 1);
    room.clear_rooms(4);
    room.world = saved_and_loaded(room.world);
    CHECK(room.world.stat(sim::WorldStat::enemy_speed) == Approx(speed * 1.2));
    room.clear_rooms(1);
    CHECK(room.world.stat(sim::WorldStat::enemy_speed) == Approx(speed));
    CHECK(sim::tier_of(room.player(), shown) == 1);
}

TEST_CASE("The stray joins for a fine of 30, or for a fight with an elite", "[events]") {
    EventRoom room("the_pound");
    room.world.setup.god = true;
    const sim::ItemRef stray = stock()[ref<sim::EncounterRow>("the_pound")].item;
    SECTION("the fine") {
        room.press(post::meter);
        CHECK(room.world.purse == 70);
        CHECK(room.world.enemies.empty());
    }
    SECTION("the fight") {
        room.press(post::cage);
        CHECK(std::ranges::any_of(room.world.enemies, &sim::Enemy::elite));
        CHECK(sim::tier_of(room.player(), stray) == 0);
        room.clear_room();
    }
    CHECK(sim::tier_of(room.player(), stray) == 1);
}

TEST_CASE("Piecework pays only for three waves cleared in time, and opens its doors either way", "[events]") {
    const bool in_time = GENERATE(true, false);
    EventRoom room("piecework");
    room.world.setup.god = true;
    room.press();
    std::ranges::for_each(room.world.enemies, [](sim::Enemy& enemy) {
        enemy.pinned = true;
        enemy.elite = false;
    });
    room.run(sim::contract::time_allowed(room.world, stock()[room.encounter().row]) + (in_time ? -2 : 0));
    room.clear_room();
    CHECK(room.prizes() == (in_time ? 1 : 0));
    CHECK(room.count(EventKind::encounter_lost) == (in_time ? 0 : 1));
    CHECK(room.count(EventKind::wave_began) == (in_time ? 3 : 1));
}

TEST_CASE("The snack machine pays a supply a kick until it bites for 2, and the pig charges 10% more", "[events]") {
    std::set<EncounterStage> ends;
    for (int seed = 1; seed < 40; seed += 3) {
        EventRoom room("snack_machine", seed);
        const double prices = room.world.stat(sim::WorldStat::prices);
        room.press();
        CHECK(room.world.room().pickups.size() == 1);
        CHECK(room.world.stat(sim::WorldStat::prices) == Approx(prices * 1.1));
        for (int kick = 1; kick < 5; ++kick) {
            room.press();
        }
        const bool won = room.encounter().stage == EncounterStage::won;
        CHECK(room.prizes() == (won ? 1 : 0));
        CHECK(room.count(EventKind::hurt) == (won ? 0 : 1));
        CHECK((won || room.events(EventKind::hurt).front().amount == 2));
        ends.insert(room.encounter().stage);
    }
    CHECK(ends == std::set{EncounterStage::won, EncounterStage::lost});
}

TEST_CASE("The mincer makes two chosen items into one a band above the poorer", "[events]") {
    EventRoom room("the_mincer");
    room.give("hollow_points");
    room.press(post::first_hook);
    room.press(post::second_hook);
    room.press(post::mincer);
    CHECK(room.count(EventKind::refused) == 2);
    room.give("split_cortex");
    room.give("hydra_maw");
    room.press(post::first_hook);
    room.press(post::second_hook);
    room.press(post::second_hook);
    room.press(post::mincer);
    CHECK(room.tier("hollow_points") == 1);
    CHECK(room.tier("split_cortex") + room.tier("hydra_maw") == 0);
    REQUIRE(room.prizes() == 1);
    CHECK(stock()[lying(room.world, PickupKind::item)[0].item].band == sim::Band::legendary);
}

TEST_CASE("The bells pay for the six notes that they rang, and for nothing else", "[events]") {
    const bool slips = GENERATE(false, true);
    EventRoom room("dinner_bells");
    room.press(0);
    room.press(1, 5);
    const std::vector<TimedEvent> tune = room.events(EventKind::station_worked);
    REQUIRE(tune.size() == 6);
    for (const TimedEvent& note : tune) {
        room.press((static_cast<int>(note.amount) + (slips && &note == &tune.back() ? 1 : 0)) % 4);
    }
    CHECK(room.prizes() == (slips ? 0 : 1));
    CHECK(room.encounter().is_over());
}

TEST_CASE("The slicer pays for three cuts on the mark, and takes 1 HP for each of three misses", "[events]") {
    const bool clean = GENERATE(true, false);
    EventRoom room("the_slicer");
    // The needle crosses in a second.
    for (int press = 0; press < 5; ++press) {
        room.press(0, clean ? 0.5 : 0.9);
    }
    CHECK(room.prizes() == (clean ? 1 : 0));
    CHECK(room.player().hp == (clean ? 10 : 7));
}

TEST_CASE("The drill ends at the first hit, or pays after 14 seconds", "[events]") {
    const bool unhurt = GENERATE(true, false);
    EventRoom room("safety_drill");
    room.world.setup.god = unhurt;
    room.press();
    CHECK(!room.world.room().cleared);
    const double ended = room.run_until(EventKind::room_cleared).time;
    CHECK((unhurt ? std::abs(ended - 14) < 0.1 : ended < 2));
    CHECK(room.prizes() == (unhurt ? 1 : 0));
    CHECK(room.count(EventKind::hurt) == (unhurt ? 0 : 1));
}

TEST_CASE("The pension takes 25 scraps and pays 80 after twelve rooms", "[events]") {
    EventRoom room("pension_fund");
    room.press();
    room.press();
    CHECK(room.world.purse == 75);
    room.clear_rooms(11);
    CHECK(room.count(EventKind::pledge_due) == 0);
    const int purse = room.world.purse;
    room.clear_rooms(1);
    room.run(3);
    CHECK(room.world.purse >= purse + 80);
    CHECK(sim::contract::state_of(room.world).pledges.empty());
}

TEST_CASE("A cured item is gone for six rooms, and comes back a tier higher", "[events]") {
    EventRoom room("curing_cabinet");
    room.give("hollow_points");
    room.press(post::first_hook);
    room.press(post::cabinet);
    room.clear_rooms(5);
    CHECK(room.tier("hollow_points") == 0);
    room.clear_rooms(1);
    CHECK(room.tier("hollow_points") == 2);
}

TEST_CASE("The blood drive buys four HP at 10 scraps each, and adds a gift", "[events]") {
    EventRoom room("donor_chair");
    for (int press = 0; press < 6; ++press) {
        room.press();
    }
    room.run(2);
    CHECK(room.player().hp == 6);
    CHECK(room.world.purse == 140);
    CHECK(lying(room.world, PickupKind::armor).size() == 1);
}

TEST_CASE("The break room heals or gives a level, and never both", "[events]") {
    const int first = GENERATE(post::cot, post::whetstone);
    EventRoom room("break_room");
    room.player().hp = 2;
    room.press(first, 0);
    CHECK(room.player().hp == (first == post::cot ? 10 : 2));
    room.run(1);
    room.press(1 - first);
    CHECK(room.player().level == (first == post::cot ? 1 : 2));
    CHECK(room.count(EventKind::station_worked) == 1);
}

TEST_CASE("Neither a save nor a wait changes what a gamble gives", "[events]") {
    for (const char* id : {"the_scales", "snack_machine", "staff_lockers"}) {
        INFO(id);
        EventRoom direct(id, 7);
        EventRoom delayed = direct;
        for (const int station : {1, 0, 0, 0}) {
            delayed.world = saved_and_loaded(delayed.world);
            delayed.world.combat.bits();
            delayed.run(0.4);
            for (EventRoom* room : {&direct, &delayed}) {
                room->world.setup.god = true;
                room->press(station % static_cast<int>(room->encounter().stations.size()));
            }
            CHECK(delayed.encounter().stage == direct.encounter().stage);
            CHECK(delayed.encounter().weight == direct.encounter().weight);
            CHECK(delayed.encounter().uses == direct.encounter().uses);
            CHECK(delayed.prizes() == direct.prizes());
        }
    }
}

TEST_CASE("The bot uses every event, and then finishes the floor", "[events]") {
    constexpr int longest_floor = 600 * sim::ticks_per_second;
    for (const sim::EncounterRow& row : stock().events) {
        INFO(row.id);
        const int floor = row.first_floor;
        EventRoom room(row.id, 10 * stock().ref_to(row).index + 1, floor);
        room.world.setup.god = true;
        for (const char* item : {"hollow_points", "marrow_glut", "scalpel", "twitch_fibers"}) {
            room.give(item);
        }
        bot::Bot bot(static_cast<bot::Skill>(stock().ref_to(row).index % 3));
        sim::Events events;
        bool committed = false;
        for (int tick = 0; tick < longest_floor && room.world.floor == floor; ++tick) {
            committed = committed || room.encounter().committed;
            // Only the event's own fight is fought.
            if (room.world.room().type != RoomType::event) {
                std::ranges::for_each(room.world.enemies, doom);
            }
            sim::step(room.world, stock(), {bot.play(room.world, stock())}, events);
        }
        CHECK(committed);
        CHECK(room.world.floor == floor + 1);
    }
}

TEST_CASE("Whatever two players press in an event's room, the world stays sound and the door opens", "[events]") {
    for (const sim::EncounterRow& row : stock().events) {
        for (const int seed : {3, 30}) {
            INFO(row.id << " " << seed);
            EventRoom room(row.id, seed, 4);
            room.world.setup.partners = {{1}};
            room.world.players.push_back(room.player());
            room.world.players[1].index = 1;
            room.world.setup.god = true;
            room.partner_input.auto_draft = true;
            room.give("hollow_points");
            room.give("scalpel");
            core::Random random = core::Random::derive(seed, row.id);
            for (int press = 0; press < 16; ++press) {
                const core::Rect area = room.world.room().props[random.below(room.encounter().stations.size())].area;
                const bool by_partner = random.chance(0.5);
                room.world.players[by_partner ? 1 : 0].position = {area.centre().x, area.bottom + 24};
                (by_partner ? room.partner_input : room.input).search = true;
                room.run(random.between(0.02, 0.5));
            }
            room.clear_room();
            CHECK(!sim::find_fault(room.world, stock()));
            const auto& doors = room.world.room().doors.values;
            const auto side = static_cast<sim::Side>(std::ranges::find_if(doors, &sim::Door::visible) - doors.begin());
            room.run(2);
            CHECK(room.push_into(side));
        }
    }
}

TEST_CASE("The seed deals seven kinds of secret room, each with its own goods", "[events]") {
    std::set<int> on_first_floor;
    const sim::ModeRow& mode = stock()[ref<sim::ModeRow>("contract")];
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        on_first_floor.insert(sim::contract::secret_of_floor(stock(), mode, seed, 1).index);
    }
    CHECK(on_first_floor.size() == 7);
    std::set<std::multiset<PickupKind>> hauls;
    for (int floor = 1; floor <= 7; ++floor) {
        Crawl run({.mode = "contract", .floor = floor});
        run.warp(RoomType::secret);
        std::multiset<PickupKind> haul;
        for (const sim::Pickup& pickup : run.world.room().pickups) {
            haul.insert(pickup.kind);
            if (pickup.price > 0) {
                const int listed = stock().rules.contract.item_prices[stock()[pickup.item].band];
                CHECK(pickup.price == (std::lround(listed * run.world.stat(sim::WorldStat::prices)) + 1) / 2);
            }
        }
        hauls.insert(haul);
    }
    CHECK(hauls.size() == 7);
}

TEST_CASE("The pig answers what a customer does, and remembers it on the next floor", "[events]") {
    // With only these to greet by, what he says shows what he knows.
    using sim::Topic;
    sim::Content content = stock();
    const std::set beside_the_point{Topic::greeting, Topic::broke, Topic::rich, Topic::big_spender};
    std::erase_if(content.remarks, [&](const sim::RemarkRow& row) { return beside_the_point.contains(row.topic); });
    Crawl run({.mode = "contract"}, content);
    const sim::Custom& custom = sim::contract::state_of(run.world).custom;
    const auto topic = [&] { return content[custom.remark].topic; };
    run.warp(RoomType::counter);
    CHECK(topic() == Topic::first_visit);
    const sim::Pickup goods = lying(run.world, PickupKind::item).front();
    run.walk_to(goods.position, 20);
    run.run(1);
    CHECK(topic() == Topic::too_dear);
    run.warp(RoomType::counter);
    CHECK(topic() == Topic::back_again);
    const bool buys = GENERATE(true, false);
    if (buys) {
        run.world.purse = goods.price;
        run.step();
        run.world.players[0].position = goods.position;
        run.step();
        CHECK(topic() == Topic::sold_item);
        CHECK(custom.last_item == goods.item);
    } else {
        run.run(19);
        CHECK(topic() == Topic::loitering);
    }
    sim::Events unseen;
    sim::warp_to_floor(run.world, content, 2, unseen);
    run.warp(RoomType::counter);
    CHECK(topic() == (buys ? Topic::bought_last_time : Topic::bought_nothing));
}

TEST_CASE("The pig has a line on every topic, zone and butcher, and hears of his machine", "[events]") {
    const std::vector<sim::RemarkRow>& remarks = stock().remarks;
    CHECK(remarks.size() >= 60);
    for (const sim::Topic topic : core::all_of<sim::Topic>()) {
        CHECK(std::ranges::count(remarks, topic, &sim::RemarkRow::topic) > 0);
    }
    for (const sim::ZoneRow& zone : stock().zones) {
        CHECK(std::ranges::count(remarks, stock().ref_to(zone), &sim::RemarkRow::zone) > 0);
    }
    for (const sim::ButcherRow& butcher : stock().butchers) {
        CHECK(std::ranges::count(remarks, stock().ref_to(butcher), &sim::RemarkRow::butcher) > 0);
    }
    EventRoom room("snack_machine");
    room.press();
    const sim::Custom& custom = sim::contract::state_of(room.world).custom;
    sim::Events unseen;
    for (int floor = 1; floor <= 5; ++floor) {
        sim::warp_to_floor(room.world, stock(), floor, unseen);
        room.warp(RoomType::counter);
    }
    CHECK(custom.said.size() == 5);
    CHECK(std::ranges::any_of(custom.said,
                              [](sim::RemarkRef said) { return stock()[said].topic == sim::Topic::kicked; }));
}

} // namespace
} // namespace meatslicer::test
