#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "meatslicer/sim/things.hpp"
#include "meatslicer/view/hud/places.hpp"
#include "support/catch.hpp"
#include "view/hud/rig.hpp"
#include "view/modes/day_shift/hud/incident_report.hpp"

using namespace meatslicer;
using namespace sim::day_shift;
using core::Rect;
using core::Vec2;
using platform::Key;
using platform::PadButton;
using view::HudLook;

namespace {

constexpr std::array looks{HudLook::full, HudLook::minimal, HudLook::work_order, HudLook::developer};
constexpr std::string_view long_name = "Extraordinarily ergonomic reciprocating document wrangler, Mark Two";

view::Buttons keyboard() {
    return {.fire = platform::MouseButton::left,
            .swap = Key::r,
            .use = Key::space,
            .search = Key::f,
            .move = {{Key::w, Key::d, Key::s, Key::a}},
            .dash = Key::left_shift,
            .slots = {Key::digit_1, Key::digit_2, Key::digit_3, Key::digit_4, Key::digit_5, Key::digit_6}};
}

view::Buttons pad() {
    return {.fire = PadButton::right_trigger,
            .swap = PadButton::right_shoulder,
            .use = PadButton::left_shoulder,
            .search = PadButton::a,
            .on_pad = true,
            .dash = PadButton::left_trigger,
            .next = PadButton::y,
            .previous = PadButton::x};
}

/// A job on the first site, just after its opening.
struct Rig : test::HudRig {
    explicit Rig(std::string_view mode) : HudRig(mode) {
        options.buttons[0] = keyboard();
        world.play_ticks = 20 * sim::ticks_per_second;
        hud.enter(world, content);
    }

    sim::DayShiftState& state() { return state_of(world); }
    sim::Player& butcher() { return world.players[0]; }
    sim::ThingRef thing(std::string_view id) const { return content.find<sim::ThingRow>(id); }

    void stand_at(Vec2 place) {
        butcher().previous = butcher().position = place;
        world.camera.previous = world.camera.position = place - core::canvas_size / 2;
    }
    /// Leaves only this, just to the butcher's right and under his aim.
    sim::Body& face(std::string_view id) {
        sim::Bodies& bodies = world.room().bodies;
        bodies.list.clear();
        butcher().aim_point = butcher().position + Vec2{26 + content[thing(id)].size.x / 2, 0};
        return *bodies.find(bodies.add(sim::body_of(content, thing(id), butcher().aim_point)));
    }
    void play(sim::Input pressed, int ticks = 1) {
        pressed.aim_x = static_cast<int>(butcher().aim_point.x);
        pressed.aim_y = static_cast<int>(butcher().aim_point.y);
        for (sim::Events events; ticks > 0; --ticks) {
            sim::step(world, content, sim::Inputs{pressed}, events);
            hud.update(world, content, events);
        }
        draw();
    }
    void end_meltdown_with(const Bill& bill) {
        state().office.incidents.push_back({.began = world.play_ticks, .bill = bill});
        state().office.rage = 0.1;
        play({});
        state().office.rage = 0;
        play({});
    }
    int pictures_of(std::string_view sprite) const {
        return static_cast<int>(std::ranges::count(log.pictures, sprite, &view::LayoutLog::Picture::sprite));
    }
    platform::Image picture() {
        canvas.finish_loading();
        draw();
        return canvas.capture();
    }
};

Bill bill_of_everything(const sim::Content& content, int count) {
    Bill bill;
    for (const sim::ThingRow& row : content.things) {
        bill.push_back({content.ref_to(row), count});
    }
    return bill;
}

void load_the_hud(Rig& rig) {
    for (sim::ThingRow& row : rig.content.things) {
        row.name = long_name;
    }
    rig.content.sites.front().name = long_name;
    rig.content.rules.day_shift.audit.clients[rig.state().audit.client] = long_name;
    rig.face("printer").hp /= 10;
    sim::DayShiftState& state = rig.state();
    state.wreckage.bill = bill_of_everything(rig.content, 9);
    state.wreckage.combo = state.wreckage.broken = 88;
    state.wreckage.combo_left = 1;
    state.wreckage.eaten = 88'888;
    state.wreckage.litres = 888.8;
    state.worker.carried = sim::body_of(rig.content, rig.thing("mug"), {});
    if (job_of(rig.world, rig.content) == Job::shift) {
        state.office.work.values.fill({.clean = 88});
        state.office.rage = 0.99;
        state.office.incidents = {{.began = 1, .ended = 1000, .bill = state.wreckage.bill}};
        state.office.nuisance = Nuisance{NuisanceKind::reply_all, {}, 0.01};
    } else if (job_of(rig.world, rig.content) == Job::audit) {
        state.worker.drawer = 0;
    }
    rig.options.practice = rig.options.assisted = rig.options.modded = rig.options.muted = true;
    rig.options.past = view::PastRuns{.best_score = 888'888, .fastest_win_ticks = 888'888};
    rig.hud.enter(rig.world, rig.content);
    rig.tell(
        {.kind = sim::EventKind::rule_acted, .amount = 4, .material = sim::Material::cardboard, .deed = deeds::futile});
    rig.tell({.kind = sim::EventKind::rule_acted, .deed = deeds::vacuum_woke});
}

} // namespace

TEST_CASE("a site's HUD fits in every job and look, with everything on it and a mod's long names", "[site_hud]") {
    Rig rig(GENERATE(as<std::string>(), "day_shift", "audit", "clear_out", "against_the_clock"));
    load_the_hud(rig);
    for (const HudLook look : looks) {
        for (const bool is_replay : {false, true}) {
            CAPTURE(look, is_replay);
            rig.options.look = look;
            rig.options.foot_is_taken = is_replay;
            rig.options.buttons[0] = is_replay ? pad() : keyboard();
            rig.world.play_ticks = is_replay ? 2'000'000 : 60;
            CHECK(rig.faults() == "");
            for (const char* words : {"PRACTICE", "ASSISTED", "MODDED", "MUTED", "×88", "Throw"}) {
                CHECK(rig.log.shows(words));
            }
            for (const view::LayoutLog::Text& text : rig.log.texts) {
                CHECK((!is_replay || text.extent.bottom < view::places::bottom_left.top));
            }
        }
    }
    for (const bool passed : {false, true}) {
        rig.state().finish = Finish{passed, 1};
        rig.world.won_at = passed ? 1 : 0;
        CHECK(rig.faults() == "");
        CHECK_FALSE(rig.log.shows("OVERTIME"));
    }
    CHECK(rig.sprites.missing().empty());
}

TEST_CASE("a job opens with its goal and its controls, which then go", "[site_hud]") {
    Rig rig("clear_out");
    rig.world.play_ticks = 0;
    rig.play({}, 30);
    CHECK(rig.log.shows("Break every last thing"));
    CHECK(rig.log.shows("Swing"));
    CHECK_FALSE(rig.log.shows("XP"));
    rig.world.play_ticks = 20 * sim::ticks_per_second;
    rig.draw();
    CHECK_FALSE(rig.log.shows("Break every last thing"));
    CHECK_FALSE(rig.log.shows("Swing"));
}

TEST_CASE("the belt rates each tool against the thing under the aim, whose card gives its price", "[site_hud]") {
    Rig rig("clear_out");
    rig.face("archive_box");
    CHECK(rig.faults() == "");
    std::string ratings;
    for (const view::LayoutLog::Text& text : rig.log.texts) {
        ratings += text.extent.top > 600 && std::abs(text.extent.left - 480) < 170 ? text.text + " " : "";
    }
    CHECK(ratings == "OK Shreds Good OK OK OK ");
    for (const char* words : {"Archive box", "Cardboard", "£4"}) {
        CHECK(rig.log.shows(words));
    }
}

TEST_CASE("a futile blow names a better tool, until one that works is drawn", "[site_hud]") {
    Rig rig("clear_out");
    rig.face("locker");
    rig.state().worker.tool = Tool::cutter;
    rig.play({.fire = true}, 5);
    CHECK(rig.log.shows("Useless on steel"));
    CHECK((rig.log.shows("Crowbar") || rig.log.shows("Sledgehammer")));
    rig.play({.gun = 1}, 20);
    CHECK(rig.log.shows("Useless on steel"));
    rig.play({.gun = 4}, 20);
    CHECK_FALSE(rig.log.shows("Useless on steel"));
}

TEST_CASE("the printer has a boss's bar once it is near or hurt, and a chair has none", "[site_hud]") {
    Rig rig("clear_out");
    rig.face("office_chair");
    rig.wait(0.1);
    CHECK_FALSE(rig.log.shows("READY"));
    sim::Body& printer = rig.face("printer");
    rig.wait(0.1);
    CHECK(rig.log.shows("READY"));
    printer.position.x += 300;
    rig.wait(0.1);
    CHECK_FALSE(rig.log.shows("READY"));
    printer.hp *= 0.9;
    rig.wait(0.1);
    CHECK(rig.log.shows("PAPER JAM"));
}

TEST_CASE("the shift's clock runs from nine to five, and its heart from 62 to 172", "[site_hud]") {
    Rig rig("day_shift");
    rig.options.look = HudLook::work_order;
    rig.draw();
    CHECK(rig.log.shows("It is 9:00"));
    CHECK(rig.log.shows("62 bpm"));
    rig.state().time_left /= 2;
    rig.draw();
    CHECK(rig.log.shows("It is 13:00"));
    rig.state().time_left = 0;
    rig.state().office.rage = 1;
    rig.draw();
    CHECK(rig.log.shows("It is 17:00"));
    CHECK(rig.log.shows("172 bpm"));
}

TEST_CASE("every line of every nuisance fits", "[site_hud][long]") {
    Rig rig("day_shift");
    for (const NuisanceKind kind : core::all_of<NuisanceKind>()) {
        for (const double share_left : {0.9, 0.75, 0.6, 0.5, 0.35, 0.2, 0.01}) {
            CAPTURE(kind, share_left);
            const double lasts = rig.content.rules.day_shift.rage.nuisances[kind].lasts;
            rig.state().office.nuisance = Nuisance{kind, {}, lasts * share_left};
            rig.tell({});
            CHECK(rig.faults() == "");
            CHECK_FALSE(rig.log.shows("…"));
        }
    }
}

TEST_CASE("veins keep to the edges, go with the gore, and lie still without flashes", "[site_hud][long]") {
    Rig rig("day_shift");
    rig.state().office.workplaces.clear();
    rig.world.room().bodies.list.clear();
    rig.options.opacity = 0;
    rig.state().office.rage = 1;
    rig.hud.enter(rig.world, rig.content);
    const Rect edge{0, 300, 140, 560};
    CHECK(brightness(rig, {200, 150, 760, 500}) == 0);
    const double between_beats = brightness(rig, edge);
    rig.wait(0.05);
    CHECK(brightness(rig, edge) > between_beats);

    rig.options.comfort.flashes = 0;
    const double still = brightness(rig, edge);
    rig.wait(0.15);
    CHECK(brightness(rig, edge) == still);
    rig.options.comfort.gore = 0;
    CHECK(brightness(rig, edge) < still / 2);
}

TEST_CASE("a mod's racing heart throbs no more than three times a second", "[site_hud][long]") {
    Rig rig("day_shift");
    rig.content.rules.day_shift.rage.heartbeat = {400, 400};
    rig.state().office.rage = 1;
    rig.options.opacity = 0;
    rig.hud.enter(rig.world, rig.content);
    int peaks = 0;
    bool was_rising = false;
    double last = brightness(rig, {0, 400, 20, 500});
    for (int frame = 0; frame < 20; ++frame) {
        rig.wait(0.045);
        const double now = brightness(rig, {0, 400, 20, 500});
        peaks += was_rising && now < last ? 1 : 0;
        was_rising = now > std::exchange(last, now);
    }
    CHECK(peaks == 3);
}

TEST_CASE("a report prints a line at a time after a meltdown, and none if nothing broke", "[site_hud]") {
    Rig rig("day_shift");
    rig.end_meltdown_with({{rig.thing("mug"), 3}, {rig.thing("monitor"), 2}});
    rig.wait(0.5);
    CHECK(rig.log.shows("INCIDENT REPORT"));
    CHECK_FALSE(rig.log.shows("TOTAL"));
    rig.wait(3);
    CHECK(rig.faults() == "");
    for (const char* words : {"Monitor", "180", "360", "Mug", "12", "£372"}) {
        CHECK(rig.log.shows(words));
    }
    rig.wait(10);
    CHECK_FALSE(rig.log.shows("INCIDENT REPORT"));

    rig.end_meltdown_with({});
    rig.wait(1);
    CHECK_FALSE(rig.log.shows("INCIDENT REPORT"));
}

TEST_CASE("a long bill is cut to its paper, and still adds up", "[site_hud]") {
    Rig rig("day_shift");
    const Bill bill{{rig.thing("mug"), 1}, {rig.thing("bin"), 1}, {rig.thing("printer"), 1}, {rig.thing("stapler"), 2}};
    const view::IncidentReport report(rig.content, bill, "No. 1", 140);
    rig.ui.begin_frame(rig.canvas.begin_frame(), rig.input);
    report.draw(rig.ui, {});
    CHECK(report.height() <= 140);
    CHECK(rig.log.faults().empty());
    for (const char* words : {"Printer", "Sundries", "26", "£3,226"}) {
        CHECK(rig.log.shows(words));
    }
}

TEST_CASE("stations are pointed to while they have work", "[site_hud]") {
    Rig rig("day_shift");
    const std::vector<StationPlace>& stations = site_of(rig.world, rig.content).stations;
    const std::string sign = fmt::format("shift_hud/{}", core::name_of(stations.front().kind));
    for (Workplace& workplace : rig.state().office.workplaces) {
        workplace.backlog = 0;
    }
    for (const Vec2 away : {Vec2{900, 0}, {0, 900}, {-900, -600}, {0, -900}, {200, 0}}) {
        rig.stand_at(stations.front().at + away);
        rig.state().office.workplaces.front().backlog = 0;
        rig.draw();
        CHECK(rig.pictures_of(sign) == 0);
        rig.state().office.workplaces.front().backlog = 2;
        rig.draw();
        CHECK(rig.pictures_of(sign) == 1);
    }
}

TEST_CASE("a clear-out points to each of its last things", "[site_hud]") {
    Rig rig("clear_out");
    sim::Bodies& bodies = rig.world.room().bodies;
    bodies.list.clear();
    for (const Vec2 away : {Vec2{1500, 0}, {1500, 10}, {0, 1500}}) {
        bodies.add(sim::body_of(rig.content, rig.thing("mug"), rig.butcher().position + away));
    }
    rig.draw();
    CHECK(rig.pictures_of("thing/mug/whole") == 3);
}

TEST_CASE("an audit's HUD gives away neither the cabinet nor the shredder", "[site_hud][long]") {
    Rig rig("audit");
    sim::SiteRow& site = rig.content.sites.front();
    const platform::Image before = rig.picture();
    CHECK(rig.log.shows(client_of(rig.world, rig.content)));
    std::vector<Cabinet>& cabinets = rig.state().audit.cabinets;
    std::rotate(cabinets.begin(), cabinets.begin() + 1, cabinets.end());
    site.shredder = site.bounds.centre();
    rig.hud.enter(rig.world, rig.content);
    CHECK(rig.picture() == before);

    rig.state().worker.drawer = 0;
    site.shredder = rig.butcher().position + Vec2{40, 0};
    REQUIRE(offer_at_hand(rig.world, rig.content).kind == Offer::Kind::shred);
    rig.draw();
    for (const view::LayoutLog::Text& text : rig.log.texts) {
        const bool is_a_prompt = std::abs(text.extent.centre().y - 320) < 150;
        CHECK((!is_a_prompt || text.text == "Throw"));
    }
}

TEST_CASE("an audit counts folders only from the client's drawer", "[site_hud]") {
    Rig rig("audit");
    const bool is_right = GENERATE(false, true);
    rig.state().worker.drawer = (cabinet_of_client(rig.world, rig.content) + (is_right ? 0 : 1)) % cabinet_count;
    rig.draw();
    CHECK(rig.log.shows("in hand"));
    rig.play({.search = true});
    CHECK(rig.log.shows("folders left") == is_right);
}

TEST_CASE("the belt thins over the butcher, and with the HUD's opacity", "[site_hud][long]") {
    Rig rig("against_the_clock");
    const Rect plate{320, 578, 640, 581};
    const double full = brightness(rig, plate);
    SECTION("the butcher") {
        rig.butcher().position = rig.world.camera.position + Vec2{480, 630};
    }
    SECTION("opacity") {
        rig.options.opacity = 0.25;
    }
    CHECK(brightness(rig, plate) < 0.7 * full);
}
