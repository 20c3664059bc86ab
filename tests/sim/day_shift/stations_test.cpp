#include "meatslicer/sim/validity.hpp"
#include "support/station.hpp"

#include <set>

namespace meatslicer::test {
namespace {

using namespace sim::day_shift;
using sim::Side;

const DayShiftRules& job() {
    return stock().rules.day_shift;
}

/// Measures what has been added to the rage besides the sitting itself.
class RageMeter {
public:
    explicit RageMeter(AtStation& desk) : desk_(desk), began_(desk.time()), rage_(desk.office().rage) {}

    bool reads(double expected) const {
        const double extra = desk_.office().rage - rage_ - job().rage.work * (desk_.time() - began_);
        return extra == Approx(expected).margin(1e-6);
    }

private:
    AtStation& desk_;
    double began_;
    double rage_;
};

double setback() {
    return job().rage.botch * job().stations.setback;
}

void go_to_cell(AtStation& desk) {
    const Spreadsheet& sheet = desk.piece<Spreadsheet>();
    while (sheet.cursor.column != sheet.wanted.column) {
        desk.tap(sheet.cursor.column < sheet.wanted.column ? Side::east : Side::west);
    }
    while (sheet.cursor.row != sheet.wanted.row) {
        desk.tap(sheet.cursor.row < sheet.wanted.row ? Side::south : Side::north);
    }
}

void copy_until_it_stops(AtStation& desk) {
    desk.input.fire = true;
    desk.run_until([&] { return desk.piece<Photocopier>().jammed || desk.sitting()->verdict != Verdict::open; });
    desk.input.fire = false;
}

void pull_tray(AtStation& desk, int tray) {
    const Photocopier& copier = desk.piece<Photocopier>();
    while (copier.chosen != tray) {
        const bool is_lower = std::ranges::find(copier.order, tray) > std::ranges::find(copier.order, copier.chosen);
        desk.tap(is_lower ? Side::south : Side::north);
    }
    desk.tap_use();
    desk.run(job().stations.photocopier.tray);
}

void pull_staple(AtStation& desk) {
    desk.tap_fire();
    desk.tap(desk.piece<Staples>().bends[desk.piece<Staples>().pulled]);
}

Verdict cut_at(AtStation& desk, double place) {
    const Guillotine& guillotine = desk.piece<Guillotine>();
    desk.run_until([&] {
        desk.input.set_move({(place - guillotine.line) / 10, 0});
        return std::abs(place - guillotine.line) < 0.2;
    });
    desk.input.set_move({});
    desk.tap_fire();
    desk.run(job().stations.guillotine.stroke);
    const Verdict verdict = desk.sitting()->verdict;
    desk.wait_for_next_piece();
    return verdict;
}

void rub(AtStation& desk, int times) {
    for (int count = 0; count < times; ++count) {
        desk.tap(count % 2 == 0 ? Side::west : Side::east);
    }
}

bool is_misfiled(const Sleeve& sleeve) {
    return sleeve.disc != sleeve.label;
}

std::string path_of_fault(const sim::World& world) {
    return sim::find_fault(world, stock()).value_or(sim::Fault{}).path;
}

} // namespace

TEST_CASE("The spreadsheet's cursor drifts by one in mid-entry, without a sound", "[stations]") {
    AtStation desk(StationKind::spreadsheet);
    Spreadsheet& sheet = desk.piece<Spreadsheet>();
    sheet.drifts_after = 3;
    const RageMeter rage(desk);
    go_to_cell(desk);
    desk.tap_fire();
    desk.tap_fire();
    CHECK(sheet.cursor == sheet.wanted);
    desk.history.clear();
    desk.tap_fire();
    CHECK(std::abs(sheet.cursor.column - sheet.wanted.column) + std::abs(sheet.cursor.row - sheet.wanted.row) == 1);
    CHECK(desk.done(deeds::digit_keyed) == 1);
    CHECK(desk.count(sim::EventKind::rule_acted) == 1);

    SECTION("and one who does not notice spoils it") {
        desk.tap_fire();
        desk.tap_fire();
        CHECK(desk.office().work[StationKind::spreadsheet].botched == 1);
        CHECK(payslip(desk.world, stock()).wages == 0);
        CHECK(rage.reads(job().rage.botch));
    }
    SECTION("and one who puts it back is paid") {
        go_to_cell(desk);
        desk.tap_fire();
        desk.tap_fire();
        CHECK(payslip(desk.world, stock()).wages == job().shift.wages[StationKind::spreadsheet]);
        CHECK(rage.reads(-job().rage.relief));
    }
    CHECK(desk.workplace().backlog == AtStation::backlog - 1);
}

TEST_CASE("Some figures drift and some do not, but none at the first digit or after the last", "[stations]") {
    AtStation desk(StationKind::spreadsheet);
    std::set<int> drifts;
    for (int piece = 0; piece < 30; ++piece) {
        drifts.insert(desk.piece<Spreadsheet>().drifts_after);
        desk.piece<Spreadsheet>().typed = Spreadsheet::digits - 1;
        desk.office().rage = 0;
        desk.tap_fire();
        desk.wait_for_next_piece();
    }
    CHECK(drifts == std::set{0, 2, 3, 4});
}

TEST_CASE("A stick moves the cursor once for each push, and again while it is held", "[stations]") {
    AtStation desk(StationKind::spreadsheet);
    Cell& cursor = desk.piece<Spreadsheet>().cursor;
    cursor = {0, 0};
    const auto hold = [&](core::Vec2 tilt, double seconds) {
        desk.input.set_move(tilt);
        desk.run(seconds);
    };
    hold({0.35, 0.2}, 1);
    CHECK(cursor == Cell{0, 0});
    // A thumb that trembles about the threshold, and strays downward.
    for (const core::Vec2 tilt : {core::Vec2{0.65, 0.1}, {0.5, 0.2}, {0.7, 0.4}, {0.68, 0.7}}) {
        hold(tilt, 0.05);
    }
    CHECK(cursor == Cell{1, 0});
    hold({0.3, 0.9}, 0.1);
    CHECK(cursor == Cell{1, 1});
    hold({0.3, 0.9}, 2);
    CHECK(cursor == Cell{1, Spreadsheet::rows - 1});
}

TEST_CASE("The photocopier jams, and wants the right tray", "[stations]") {
    AtStation desk(StationKind::photocopier, GENERATE(1, 2, 3));
    const Photocopier& copier = desk.piece<Photocopier>();
    const RageMeter rage(desk);
    copy_until_it_stops(desk);
    REQUIRE(copier.jammed);
    const int left = copier.copies_left;
    desk.input.fire = true;
    desk.run(2);
    desk.input.fire = false;
    CHECK(copier.copies_left == left);

    const bool errs = GENERATE(false, true);
    if (errs) {
        pull_tray(desk, (copier.wanted + 1) % 5);
        desk.search();
        desk.search();
        CHECK(copier.jammed);
        CHECK(desk.done(deeds::wrong_tray) == 1);
    }
    const RageMeter rest_of_it(desk);
    pull_tray(desk, copier.wanted);
    copy_until_it_stops(desk);
    CHECK(desk.sitting()->verdict == Verdict::clean);
    CHECK(desk.done(deeds::copy_made) == job().stations.photocopier.copies);
    CHECK((errs ? rest_of_it.reads(0) : rage.reads(-job().rage.relief)));
}

TEST_CASE("Staples come out the way that they are bent", "[stations]") {
    AtStation desk(StationKind::staples);
    const Staples& bundle = desk.piece<Staples>();
    const RageMeter rage(desk);
    desk.tap(bundle.bends[0]);
    CHECK(bundle.pulled == 0);
    pull_staple(desk);
    REQUIRE(bundle.pulled == 1);

    SECTION("with no harm done") {
        while (desk.sitting()->verdict == Verdict::open) {
            pull_staple(desk);
        }
        CHECK(desk.done(deeds::staple_pulled) == job().stations.staples.count);
        CHECK(rage.reads(-job().rage.relief));
    }
    SECTION("or the sheet tears and the bundle reprints") {
        desk.tap_fire();
        SECTION("for dithering") {
            desk.run(job().stations.staples.tears_after - 0.2);
            CHECK(bundle.lifted);
            desk.run(0.2);
            CHECK(rage.reads(setback()));
        }
        SECTION("for the wrong way") {
            desk.tap(opposite(bundle.bends[1]));
            CHECK(rage.reads(setback()));
        }
        SECTION("for getting up to think") {
            desk.search();
            desk.run(job().stations.staples.reprint);
            desk.search();
        }
        CHECK(desk.done(deeds::sheet_torn) == 1);
        desk.tap_fire();
        CHECK_FALSE(bundle.lifted);
        desk.run(job().stations.staples.reprint);
        CHECK(bundle.pulled == 0);
        const RageMeter second_try(desk);
        while (desk.sitting()->verdict == Verdict::open) {
            pull_staple(desk);
        }
        CHECK(desk.sitting()->verdict == Verdict::clean);
        CHECK(second_try.reads(0));
    }
}

TEST_CASE("The guillotine's guide is off by the same amount all shift", "[stations]") {
    AtStation desk(StationKind::guillotine, GENERATE(1, 2, 3));
    const double error = desk.office().guide_error;
    const double tolerance = job().stations.guillotine.tolerance;
    CHECK(cut_at(desk, 0) == Verdict::botched);
    CHECK(cut_at(desk, error) == Verdict::clean);
    desk.search();
    desk.search();
    CHECK(cut_at(desk, error - tolerance + 0.5) == Verdict::clean);
    CHECK(cut_at(desk, error + tolerance + 0.5) == Verdict::botched);
}

TEST_CASE("A tap of a key moves the guillotine's sheet by less than a clean cut allows", "[stations]") {
    AtStation desk(StationKind::guillotine);
    double& line = desk.piece<Guillotine>().line;
    line = 0;
    desk.input.set_move({1, 0});
    desk.run_ticks(GENERATE(1, 7));
    desk.input.set_move({});
    desk.run(0.2);
    CHECK(line > 0);
    CHECK(line < job().stations.guillotine.tolerance);
}

TEST_CASE("Only one end of a bag opens", "[stations]") {
    AtStation desk(StationKind::bag_roll);
    BagRoll& bag = desk.piece<BagRoll>();
    bag.opens_here = false;
    rub(desk, 3 * bag.rubs_needed);
    CHECK(desk.sitting()->verdict == Verdict::open);
    desk.tap_use();
    desk.run(job().stations.bag_roll.turn);
    rub(desk, bag.rubs_needed - 1);
    CHECK(desk.sitting()->verdict == Verdict::open);
    desk.tap(bag.last_rub < 0 ? Side::east : Side::west);
    CHECK(desk.sitting()->verdict == Verdict::clean);
}

TEST_CASE("A rub is a change from one side to the other, however it is made", "[stations]") {
    AtStation desk(StationKind::bag_roll);
    const auto rubs_of = [&](std::initializer_list<core::Vec2> tilts) {
        for (const core::Vec2 tilt : tilts) {
            desk.input.set_move(tilt);
            desk.step();
        }
        return desk.piece<BagRoll>().rubs;
    };
    SECTION("rolling from key to key") {
        CHECK(rubs_of({{-1, 0}, {0, 0}, {1, 0}, {0, 0}, {-1, 0}, {1, 0}}) == 4);
    }
    SECTION("by a stick that goes round") {
        CHECK(rubs_of({{-0.7, 0.7}, {0, 1}, {0.7, 0.7}, {1, 0}, {0, -1}, {-0.7, -0.7}}) == 3);
    }
    SECTION("and never the same side twice") {
        CHECK(rubs_of({{-1, 0}, {0, 0}, {-1, 0}, {0, 0}, {-1, 0}}) == 1);
    }
}

TEST_CASE("One disc in the archive is misfiled, and only that one may be reported", "[stations]") {
    AtStation desk(StationKind::archive, GENERATE(1, 2, 3));
    const Archive& archive = desk.piece<Archive>();
    REQUIRE(std::ranges::count_if(archive.sleeves, is_misfiled) == 1);
    desk.input.set_move({0.2, -0.9});
    desk.run(job().stations.archive.slide);
    CHECK(archive.sleeves[0].out == Approx(1));
    CHECK(archive.sleeves[1].out == 0);
    CHECK(desk.done(deeds::disc_slid) == 1);

    const bool is_right = GENERATE(true, false);
    while (is_misfiled(archive.sleeves[archive.chosen]) != is_right) {
        desk.tap(Side::east);
    }
    desk.tap_fire();
    CHECK(desk.sitting()->verdict == (is_right ? Verdict::clean : Verdict::botched));
}

TEST_CASE("Getting up draws no new piece, and pays for none twice", "[stations]") {
    AtStation desk(StationKind::archive);
    const int label = desk.piece<Archive>().sleeves[0].label;
    desk.search();
    desk.search();
    CHECK(desk.piece<Archive>().sleeves[0].label == label);
    desk.tap_fire();
    desk.search();
    desk.search();
    CHECK(desk.sitting()->verdict == Verdict::open);
    CHECK(desk.piece<Archive>().sleeves[0].label != label);
    CHECK(desk.workplace().backlog == AtStation::backlog - 1);
}

TEST_CASE("He gets up when the backlog is done, and cannot sit again until more comes", "[stations]") {
    AtStation desk(StationKind::archive);
    desk.workplace().backlog = 1;
    desk.input.fire = true;
    desk.run(job().stations.pause + 1);
    CHECK_FALSE(desk.sitting());
    CHECK(desk.done(deeds::swung) == 0);
    desk.input.fire = false;
    desk.search();
    CHECK(desk.done(deeds::refused) == 1);

    desk.run_until([&] { return desk.workplace().backlog == 1; });
    CHECK(desk.time() == at_time(job().shift.delivery));
    desk.search();
    CHECK(desk.sitting());
    for (int delivery = 0; delivery < job().shift.most_backlog + 1; ++delivery) {
        desk.office().next_delivery = 0;
        desk.step();
    }
    CHECK(desk.workplace().backlog == job().shift.most_backlog);
}

TEST_CASE("A saved station that could not be worked is refused", "[stations]") {
    const auto refuses = []<class Piece>(StationKind kind, void (*spoil)(Piece&), std::string_view field) {
        AtStation desk(kind);
        REQUIRE(path_of_fault(desk.world).empty());
        spoil(desk.piece<Piece>());
        CHECK(path_of_fault(desk.world).ends_with(field));
    };
    using enum StationKind;
    refuses(
        spreadsheet, +[](Spreadsheet& sheet) { sheet.cursor.row = Spreadsheet::rows; }, "cursor");
    refuses(
        spreadsheet, +[](Spreadsheet& sheet) { sheet.typed = Spreadsheet::digits; }, "typed");
    refuses(
        photocopier, +[](Photocopier& copier) { copier.order[0] = copier.order[1]; }, "order");
    refuses(
        photocopier, +[](Photocopier& copier) { copier.copies_left = 0; }, "copies_left");
    refuses(
        staples, +[](Staples& bundle) { bundle.bends.resize(bundle.pulled = 1); }, "pulled");
    refuses(
        guillotine, +[](Guillotine& cutter) { cutter.line = 1e9; }, "line");
    refuses(
        bag_roll, +[](BagRoll& bag) { bag.rubs_needed = 5000; }, "rubs_needed");
    refuses(
        archive, +[](Archive& crate) { crate.chosen = -1; }, "chosen");

    AtStation desk(archive);
    SECTION("with another kind of work") {
        desk.workplace().task = BagRoll{};
    }
    SECTION("with no work") {
        desk.workplace().task.reset();
    }
    SECTION("with none of it in the backlog") {
        desk.workplace().backlog = 0;
    }
    SECTION("that is not on the site") {
        desk.sitting()->station = 99;
    }
    CHECK_FALSE(path_of_fault(desk.world).empty());
}

TEST_CASE("Rules that a station could not run on are refused", "[stations]") {
    sim::Content content = stock();
    StationRules& rules = content.rules.day_shift.stations;
    const auto refuses = [&](auto& figure, auto value, std::string_view field) {
        const auto was = std::exchange(figure, value);
        CHECK(sim::find_fault(content).value_or(sim::Fault{}).path.ends_with(field));
        figure = was;
    };
    refuses(rules.photocopier.pass, 0.0, "photocopier.pass");
    refuses(rules.photocopier.copies, 0, "photocopier.copies");
    refuses(rules.staples.count, 0, "staples.count");
    refuses(rules.guillotine.error.high, rules.guillotine.travel + 1, "guillotine.error");
    refuses(rules.bag_roll.rubs.high, 1e9, "rubs.high");
    refuses(rules.archive.sleeves, 1, "archive.sleeves");
    refuses(rules.archive.slide, 0.0, "archive.slide");
}

} // namespace meatslicer::test
