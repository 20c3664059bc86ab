#include "meatslicer/sim/bosses/kits.hpp"
#include "meatslicer/storage/error.hpp"
#include "storage/json/json.hpp"
#include "storage/migration/boss_minds.hpp"
#include "storage/reflect/convert.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

using namespace meatslicer;
using namespace meatslicer::sim;
using namespace meatslicer::storage;

namespace {

/// What release 1.0 kept outside the mind that said what a boss was doing.
struct Body {
    double dash_left = 0;
    std::string_view stance = "moving";
};

BossMind migrated(std::string_view boss, std::string_view members, const Body& body = {}) {
    Node world = parse_json(fmt::format(R"({{"enemies": [{{"id": 3, "stance": "gone"}}, {{"id": 7, "stance": "{}"}}],
                                            "boss": {{"body": 7, "dash_left": {}, "mind": {{"{}": {{{}}}}}}}}})",
                                        body.stance, body.dash_left, boss, members),
                            "world");
    format_1::migrate_boss_mind(world);
    BossMind mind;
    read_value(*world.find("boss")->find("mind"), value_of(mind), {.skip_unknown_keys = true});
    return mind;
}

std::string text_of(const BossMind& mind) {
    return json_line(to_node(value_of(mind)));
}

template <class Mind>
void check_becomes(std::string_view members, const Body& body, const Mind& expected) {
    CHECK(text_of(migrated(Mind::variant_name, members, body)) == text_of(expected));
}

constexpr Body dashing{.dash_left = 0.25};

} // namespace

TEST_CASE("release 1.0's Bone Saw keeps its state", "[migration]") {
    using namespace bone_saw;
    check_becomes(R"("will_charge": true, "aiming": 0)", {}, BoneSawMind{Chasing{}, true});
    check_becomes(R"("will_charge": true, "aiming": 0.5)", {}, BoneSawMind{Aiming{0.5}, true});
    check_becomes(R"("will_charge": false, "aiming": 0)", dashing, BoneSawMind{Charging{}, false});
}

TEST_CASE("release 1.0's Knife Floor Crawl keeps its state", "[migration]") {
    using namespace knife_floor_crawl;
    check_becomes(R"("dashes_left": 2, "crouching": 0)", {}, KnifeFloorCrawlMind{Chasing{}, 2});
    check_becomes(R"("dashes_left": 1, "crouching": 0)", dashing, KnifeFloorCrawlMind{Dashing{}, 1});
    check_becomes(R"("dashes_left": 1, "crouching": 0.2)", {}, KnifeFloorCrawlMind{Crouching{0.2}, 1});
}

TEST_CASE("release 1.0's Flenser takes its state from its own body's stance", "[migration]") {
    using namespace the_flenser;
    check_becomes(R"("blinks_left": 0, "stance_left": 0)", {}, FlenserMind{Chasing{}, 0});
    check_becomes(R"("blinks_left": 1, "stance_left": 0.3)", {.stance = "winding_up"}, FlenserMind{Fading{0.3}, 1});
    check_becomes(R"("blinks_left": 1, "stance_left": 0.4)", {.stance = "gone"}, FlenserMind{Gone{0.4}, 1});
    // The retreat lasts one tick longer than its dash.
    check_becomes(R"("blinks_left": 1, "stance_left": 0)", {.stance = "striking"}, FlenserMind{Retreating{}, 1});
}

TEST_CASE("release 1.0's Hook Choir keeps its state", "[migration]") {
    using namespace hook_choir;
    check_becomes(R"("hooks": [], "swinging": 0, "regrowing": 1, "next_fan": 2)", {},
                  HookChoirMind{Circling{}, {}, 1, 2});
    check_becomes(R"("hooks": [{"shot": 9, "ring": 1, "angle": 3}], "swinging": 0.5, "regrowing": 0, "next_fan": 2)",
                  {}, HookChoirMind{Swinging{0.5}, {{9, 1, 3}}, 0, 2});
}

TEST_CASE("release 1.0's Plate Father keeps his state, staggered or not", "[migration]") {
    using namespace plate_father;
    check_becomes(R"("plates_broken": 1, "staggered": 0, "fires_next": true, "stoking": 0)", {},
                  PlateFatherMind{Chasing{}, 1, 0, true});
    check_becomes(R"("plates_broken": 2, "staggered": 0.4, "fires_next": false, "stoking": 0.6)", {},
                  PlateFatherMind{Stoking{0.6}, 2, 0.4, false});
}

TEST_CASE("release 1.0's Auger Prime keeps its state", "[migration]") {
    using namespace auger_prime;
    check_becomes(R"("spooling": 0, "sweeping": 0)", {}, AugerPrimeMind{Chasing{}});
    check_becomes(R"("spooling": 0.7, "sweeping": 0)", {}, AugerPrimeMind{Spooling{0.7}});
    check_becomes(R"("spooling": 0, "sweeping": 2)", {}, AugerPrimeMind{Sweeping{2}});
}

TEST_CASE("release 1.0's Foreman keeps his state and the line that he has called", "[migration]") {
    using namespace the_foreman;
    check_becomes(R"("shift": 2, "changing": 0, "job": 1, "winding_up": 0, "line": null, "hands_run_backward": true)",
                  {}, ForemanMind{Resting{}, 2, 1, 0, true});
    check_becomes(R"("blows": 3, "winding_up": 0.4, "line": null)", {}, ForemanMind{WindingUp{0.4}, 0, 0, 3});
    check_becomes(R"("shift": 1, "winding_up": 1, "line": {"from": "east", "opening": [900, 200], "width": 150})", {},
                  ForemanMind{WindingUp{1, LineCall{Side::east, {900, 200}, 150}}, 1});
    check_becomes(R"("shift": 1, "job": 1, "winding_up": 0)", dashing, ForemanMind{Charging{}, 1, 1});
    check_becomes(R"("shift": 1, "changing": 1.5)", {}, ForemanMind{ChangingShift{1.5}, 1});
}

TEST_CASE("release 1.0's bosses that have one state keep what they remembered", "[migration]") {
    check_becomes(R"("attacks": 4)", {}, GoreCrownMind{4});
    check_becomes(R"("escorts_after": 12)", {}, VealMotherMind{12});
    check_becomes(R"("attacks": 2)", {}, ScaldMind{2});
}

TEST_CASE("a world with no boss's mind to migrate is left as it is", "[migration]") {
    const std::string text =
        GENERATE("[]", "{}", R"({"boss": null})", R"({"boss": [1]})", R"({"boss": {"mind": 3}})",
                 R"({"boss": {"mind": {}}})", R"({"boss": {"mind": [{}]}})", R"({"boss": {"mind": {"bone_saw": 1}}})",
                 R"({"boss": {"mind": {"nobody": {}}}})", R"({"boss": {"mind": {"bone_saw": {}, "hook_choir": {}}}})");
    Node world = parse_json(text, "world");
    format_1::migrate_boss_mind(world);
    CHECK(json_line(world) == json_line(parse_json(text, "world")));
}

TEST_CASE("a damaged mind of release 1.0 is migrated as far as it can be, or refused", "[migration]") {
    check_becomes(R"("aiming": "soon")", {}, BoneSawMind{});
    check_becomes("", {.stance = "asleep"}, FlenserMind{});
    CHECK_THROWS_AS(migrated("the_flenser", R"("stance_left": [])", {.stance = "gone"}), Error);
    CHECK_THROWS_AS(migrated("the_foreman", R"("winding_up": 1, "line": "west")"), Error);
}
