#include "meatslicer/sim/modes/contract/surprises.hpp"
#include "meatslicer/view/world/arena_view.hpp"
#include "sim/modes/event_room.hpp"
#include "view/hud/rig.hpp"

#include <algorithm>
#include <set>
#include <string>

namespace meatslicer::test {
namespace {

/// All the lettering of a frame, run together.
std::string words_of(HudRig& rig) {
    rig.draw();
    std::string words;
    for (const view::LayoutLog::Text& text : rig.log.texts) {
        words += text.text + " ";
    }
    return words;
}

bool says(HudRig& rig, std::string_view phrase) {
    return words_of(rig).find(phrase) != std::string::npos;
}

void go_shopping(HudRig& rig) {
    sim::Events events;
    sim::warp_to_room(rig.world, rig.content, room_of(rig.world.rooms, sim::RoomType::counter), events);
    rig.world.play_ticks += 30;
}

TEST_CASE("Every station has a card that fits, a prompt, and art for each of its states", "[events]") {
    HudRig rig("contract");
    rig.options.buttons[0].search = platform::Key::f;
    view::ArenaView arena(rig.sprites);
    for (const sim::EncounterRow& row : stock().events) {
        INFO(row.id);
        EventRoom room(row.id);
        room.give("hollow_points");
        room.give("scalpel");
        room.player().hp = 9;
        for (int station = 0; station < std::ssize(room.encounter().stations); ++station) {
            room.stand_at(station);
            rig.world = room.world;
            CHECK(rig.faults().empty());
            CHECK(says(rig, row.text));
        }
        arena.enter(room.world, stock());
        for (const sim::EncounterStage stage : core::all_of<sim::EncounterStage>()) {
            room.encounter().stage = stage;
            room.encounter().committed = stage != sim::EncounterStage::waiting;
            for (sim::Station& station : room.encounter().stations) {
                station.spent = room.encounter().is_over();
            }
            rig.world = room.world;
            CHECK(rig.faults().empty());
            arena.draw(rig.canvas.begin_frame(), room.world, stock(), 1);
        }
        CHECK(rig.sprites.find(fmt::format("event/{}/large", core::name_of(row.kind))));
    }
    CHECK(rig.sprites.missing() == std::set<std::string>{});
}

TEST_CASE("No line of the pig's is cut short, or lies over anything on sale", "[events]") {
    HudRig rig("contract");
    go_shopping(rig);
    rig.world.players[0].position = rig.world.room().bounds.centre() + core::Vec2{-250, 0};
    sim::Custom& custom = sim::contract::state_of(rig.world).custom;
    for (const sim::RemarkRow& row : rig.content.remarks) {
        INFO(row.id);
        custom.remark = rig.content.ref_to(row);
        CHECK(rig.faults().empty());
        const std::string words = words_of(rig);
        CHECK(words.find('{') == std::string::npos);
        CHECK(words.find(row.text.substr(0, row.text.find_first_of(" {"))) != std::string::npos);
        const auto hides_goods = [&](const view::LayoutLog::Text& text) {
            return std::ranges::any_of(rig.world.room().pickups, [&](const sim::Pickup& goods) {
                return text.extent.overlaps(core::Rect::around(goods.position - core::Vec2{0, 10}, {44, 36}));
            });
        };
        CHECK(std::ranges::none_of(rig.log.texts, hides_goods));
    }
}

TEST_CASE("The pig's first word is about the last run", "[events]") {
    HudRig rig("contract");
    go_shopping(rig);
    const auto topics_heard = [&] {
        std::set<sim::Topic> heard;
        const std::string words = words_of(rig);
        for (const sim::RemarkRow& row : rig.content.remarks) {
            const std::string_view tail = std::string_view(row.text).substr(row.text.rfind('}') + 1);
            if (words.find(tail) != std::string::npos) {
                heard.insert(row.topic);
            }
        }
        return heard;
    };
    rig.options.past = view::PastRuns{};
    CHECK(topics_heard() == std::set{sim::Topic::first_run});
    rig.options.past = view::PastRuns{view::PastRuns::End::died, 7, "a Shambler", true};
    const std::set<sim::Topic> heard = topics_heard();
    CHECK((heard == std::set{sim::Topic::died_last} || heard == std::set{sim::Topic::has_won}));
    go_shopping(rig);
    CHECK(topics_heard() == std::set{sim::Topic::back_again});
}

TEST_CASE("Each butcher opens a Contract clear of the painted controls, and has an ending", "[events]") {
    constexpr double top_of_controls = 380;
    HudRig rig("contract");
    for (const sim::ButcherRow& row : rig.content.butchers) {
        INFO(row.id);
        rig.world.setup.butcher = rig.content.ref_to(row);
        rig.world.play_ticks = 120;
        REQUIRE(row.opening.size() == 3);
        for (const std::string& line : row.opening) {
            CHECK(says(rig, line));
            CHECK(std::ranges::none_of(rig.log.texts, [&](const view::LayoutLog::Text& text) {
                return text.extent.bottom > top_of_controls && text.extent.top < 590;
            }));
            rig.world.play_ticks += 216;
        }
        CHECK(!says(rig, row.opening.back()));
        CHECK(row.ending.size() == 3);
        CHECK(rig.sprites.find("ending/" + row.id));
        CHECK(rig.sprites.find("cameo/" + row.id));
    }
    HudRig descent;
    descent.world.play_ticks = 120;
    CHECK(!says(descent, descent.content.butchers[0].opening[0]));
}

} // namespace
} // namespace meatslicer::test
