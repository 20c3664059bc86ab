#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "support/catch.hpp"
#include "view/sound/site_studio.hpp"

namespace meatslicer::test {
namespace {

using namespace sim::day_shift;
using sim::EventKind;
using sim::Material;

constexpr int second = sim::ticks_per_second;

sim::Input swing_east(const sim::World& world) {
    const core::Vec2 aim = world.players[0].position + core::Vec2{60, 0};
    return {.aim_x = static_cast<int>(aim.x), .aim_y = static_cast<int>(aim.y), .fire = true};
}

/// Every name was baked, and none came twice.
void check_distinct(const std::vector<std::string>& effects) {
    const Names names(effects.begin(), effects.end());
    CHECK(names.size() == effects.size());
    CHECK(std::ranges::includes(baked_effects(), names));
}

TEST_CASE_METHOD(SiteStudio, "Every deed on a site has a baked sound of its own, and so has each tool and nuisance",
                 "[sound][day_shift]") {
    std::vector<std::string> effects;
    const std::vector<std::string> all = every_deed();
    REQUIRE(all.size() >= 40);
    for (const std::string& deed : all) {
        INFO(deed);
        const bool is_of_a_tool = deed == deeds::tool_drawn || deed == deeds::swung || deed == deeds::landed;
        const int kinds = is_of_a_tool ? 6 : deed == deeds::nuisance_began ? 4 : 1;
        for (int kind = 0; kind < kinds; ++kind) {
            const double amount = deed == deeds::combo_ended ? 10 : kind;
            const auto played = sound_of({.kind = EventKind::rule_acted, .amount = amount, .radius = 1, .deed = deed});
            REQUIRE(played.size() == 1);
            CHECK(played[0].playback.gain > 0.2);
            effects.push_back(played[0].effect);
        }
    }
    check_distinct(effects);
}

TEST_CASE_METHOD(SiteStudio, "Each material has a sound for each outcome, which is lower for a larger thing",
                 "[sound][day_shift]") {
    const auto thing = [&](std::string_view id) { return content.find<sim::ThingRow>(id); };
    std::vector<std::string> effects;
    for (const Material material : core::all_of<Material>()) {
        const auto first = [&](EventKind kind, std::string_view id) {
            return sound_of({.kind = kind, .thing = thing(id), .material = material, .deed = deeds::futile}).at(0);
        };
        effects.push_back(first(EventKind::body_broke, "stapler").effect);
        for (const EventKind kind :
             {EventKind::body_broke, EventKind::body_hit, EventKind::body_bumped, EventKind::rule_acted}) {
            effects.push_back(first(kind, "desk").effect);
            CHECK(first(kind, "dining_table").playback.pitch < first(kind, "locker").playback.pitch * 0.9);
            CHECK(first(kind, "dining_table").playback.pitch > 0.5);
        }
        effects.push_back(sound_of({.kind = EventKind::body_broke, .material = material}).at(0).effect);
    }
    for (const char* id : {"printer", "vending_machine", "monitor", "server", "water_cooler", "melon"}) {
        effects.push_back(sound_of({.kind = EventKind::body_broke, .thing = thing(id)}).at(1).effect);
    }
    check_distinct(effects);
}

TEST_CASE_METHOD(SiteStudio, "A bat whooshes, dents a desk and wrecks it, and bare hands clank on steel",
                 "[sound][day_shift]") {
    start("clear_out");
    const int desk = stand_alone("desk");
    world.room().bodies.find(desk)->mass = 0;
    play(2 * second, swing_east(world));
    CHECK(heard("tool_swung_bat").size() == 5);
    CHECK(heard("tool_landed_bat").size() == 4); // The last swing meets nothing.
    CHECK(heard("dent_wood").size() == 3);
    CHECK(heard("wreck_wood").size() == 1);

    start("clear_out");
    stand_alone("locker");
    state().worker.tool = Tool::hands;
    play(second / 4, swing_east(world));
    CHECK(speaker.heard("futile_steel"));
    CHECK_FALSE(speaker.heard("tool_landed_hands"));
}

TEST_CASE_METHOD(SiteStudio, "A combo climbs, and never out of hearing", "[sound][day_shift]") {
    play(1);
    for (int combo = 1; combo <= 60; ++combo) {
        state().wreckage.combo = combo;
        state().wreckage.combo_left = 1;
        play(2);
    }
    const auto notes = heard("combo_step");
    REQUIRE(notes.size() == 59);
    for (std::size_t note = 1; note < notes.size(); ++note) {
        CHECK((note > 12 || notes[note].pitch > notes[note - 1].pitch));
        CHECK(notes[note].pitch < 4);
    }
    speaker.forget_effects();
    director.enter(world, content);
    play(2);
    CHECK(speaker.played.empty());
}

TEST_CASE_METHOD(SiteStudio, "The chair's castors are heard by its speed, in place of footsteps",
                 "[sound][day_shift]") {
    stand_alone("office_chair");
    play(1, {.search = true});
    REQUIRE(state().worker.ride);
    play(5);
    CHECK_FALSE(speaker.heard("hold_castors"));
    play(second, {.move_x = sim::full_tilt});
    const auto castors = heard("hold_castors");
    REQUIRE(castors.size() > 40);
    CHECK(castors.back().gain > castors.front().gain);
    CHECK(castors.back().pitch > castors.front().pitch);
    CHECK_FALSE(speaker.heard("footstep"));
}

TEST_CASE_METHOD(SiteStudio, "The vacuum is heard by its distance and mood, and the shredder only when fed",
                 "[sound][day_shift]") {
    start("audit");
    const auto motor = [&](VacuumMood mood, double away) {
        state().vacuum.mood = mood;
        world.players[0].position = world.room().bodies.find(state().vacuum.body)->position + core::Vec2{away, 0};
        sound_of({});
        return heard("hold_vacuum");
    };
    CHECK(motor(VacuumMood::docked, 50).empty());
    CHECK(motor(VacuumMood::seeking, 1500).empty());
    CHECK(motor(VacuumMood::seeking, 600).at(0).gain < motor(VacuumMood::seeking, 50).at(0).gain);
    CHECK(motor(VacuumMood::fleeing, 50).at(0).pitch > motor(VacuumMood::seeking, 50).at(0).pitch);

    world.players[0].position = site_of(world, content).shredder;
    sound_of({});
    CHECK_FALSE(speaker.heard("hold_shredder"));
    state().audit.shredding = 1;
    sound_of({});
    CHECK(speaker.heard("hold_shredder"));
}

TEST_CASE_METHOD(SiteStudio, "A nuisance is heard from its side for as long as it lasts", "[sound][day_shift]") {
    const auto endure = [&](NuisanceKind kind, std::string_view effect) {
        INFO(effect);
        state().office.rage = 0;
        state().office.next_nuisance = 100;
        const double lasts = content.rules.day_shift.rage.nuisances[kind].lasts;
        state().office.nuisance = Nuisance{kind, world.players[0].position + core::Vec2{2000, 0}, lasts};
        speaker.forget_effects();
        play(static_cast<int>((lasts + 3) * second));
        const auto sounds = heard(effect);
        CHECK(std::ranges::all_of(sounds, [](const auto& each) { return each.pan > 0.1 && each.gain > 0.3; }));
        return static_cast<double>(sounds.size()) / lasts;
    };
    stand_alone("mug");
    CHECK(endure(NuisanceKind::tube, "hold_tube") == Approx(second).margin(1));
    CHECK(endure(NuisanceKind::fish, "hold_microwave") == Approx(second).margin(1));
    CHECK(heard("microwave_ping").size() == 1);
    CHECK(endure(NuisanceKind::telephone, "nuisance_began_telephone") == Approx(0.4).margin(0.15));
    CHECK(endure(NuisanceKind::reply_all, "nuisance_began_reply_all") > 2);
}

TEST_CASE_METHOD(SiteStudio, "The heart beats faster and louder with rage", "[sound][day_shift]") {
    stand_alone("mug");
    const auto beats = [&](double rage) {
        state().office.rage = rage;
        state().office.next_nuisance = 100;
        speaker.forget_effects();
        play(10 * second);
        return heard("rage_heartbeat");
    };
    CHECK(beats(0).empty());
    const auto vexed = beats(0.5);
    const auto furious = beats(0.99);
    CHECK(static_cast<double>(vexed.size()) == Approx((62 + 172) / 2.0 / 6).margin(1));
    CHECK(static_cast<double>(furious.size()) == Approx(171 / 6.0).margin(1));
    CHECK(furious.at(0).gain > 2 * vexed.at(0).gain);
}

TEST_CASE_METHOD(SiteStudio, "The clock ticks for a timed job's last ten seconds", "[sound][day_shift]") {
    for (const std::string_view mode : {"day_shift", "audit", "against_the_clock", "clear_out"}) {
        INFO(mode);
        start(mode);
        stand_alone("mug");
        state().time_left = 12.1;
        play(2 * second);
        CHECK_FALSE(speaker.heard("clock_ticks"));
        play(11 * second);
        CHECK(heard("clock_ticks").size() == (mode == "clear_out" ? 0U : 7U + 2 * 3));
    }
}

TEST_CASE_METHOD(SiteStudio, "Each job has its music, and a shift has its site's", "[sound][day_shift]") {
    for (const char* mode : {"audit", "clear_out", "against_the_clock"}) {
        start(mode);
        CHECK(speaker.music.back() == mode);
    }
    for (const sim::SiteRow& site : content.sites) {
        start("day_shift", content.ref_to(site));
        CHECK(speaker.music.back() == site.id);
    }
    content.sites.front().voice = "a_mods_own";
    start("day_shift");
    CHECK(speaker.music.back() == "head_office");
}

TEST_CASE_METHOD(SiteStudio, "A meltdown's music cuts in, survives a reload and gives way again",
                 "[sound][day_shift]") {
    stand_alone("mug");
    state().office.rage = 1;
    play(2);
    director.enter(world, content);
    CHECK(speaker.heard("meltdown_began"));
    CHECK(speaker.music == std::vector<std::string>{"head_office", "meltdown"});
    state().office.rage = 0.01;
    play(second / 2, swing_east(world));
    CHECK(speaker.heard("incident_printed"));
    CHECK(speaker.music.back() == "head_office");

    director.jukebox().hold();
    state().office.rage = 1;
    play(2);
    CHECK(speaker.music.back() == "head_office");
}

TEST_CASE_METHOD(SiteStudio, "A job ends with the whistle, one sting and the ending's music, and no fight's cue",
                 "[sound][day_shift]") {
    const bool passes = GENERATE(true, false);
    state().office.work[StationKind::staples].clean = passes ? 1 : 0;
    state().time_left = 0.1;
    world.players[0].hp = 1;
    play(3 * second);
    std::vector<std::string> played;
    std::ranges::transform(speaker.played, std::back_inserter(played), &Notebook::Entry::effect);
    CHECK(played == std::vector<std::string>{"shift_whistle", passes ? "job_passed" : "job_failed"});
    CHECK(speaker.music == std::vector<std::string>{"head_office", passes ? "victory" : "death"});
    speaker.forget_effects();
    director.enter(world, content);
    play(5);
    CHECK(speaker.played.size() + speaker.held.size() == 0);
}

} // namespace
} // namespace meatslicer::test
