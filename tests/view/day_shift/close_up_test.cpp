#include "bot/modes/day_shift/paperwork.hpp"
#include "meatslicer/platform/canvas.hpp"
#include "support/paths.hpp"
#include "support/station.hpp"
#include "view/hud/parts.hpp"
#include "view/modes/day_shift/stations/close_up.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace meatslicer::test {
namespace {

using namespace sim::day_shift;
using platform::Key;

/// The close-up by itself, over black.
struct Watched : AtStation {
    using AtStation::AtStation;

    void step() override {
        const std::size_t before = history.size();
        AtStation::step();
        sim::Events events;
        for (std::size_t index = before; index < history.size(); ++index) {
            events.add(history[index]);
        }
        close_up.update(world, stock(), events);
    }
    void draw() {
        ui.keep_log(&log);
        ui.begin_frame(canvas.begin_frame(), frame);
        close_up.draw({ui, world, stock(), options, fades});
    }
    platform::Image picture() {
        draw();
        canvas.finish_loading();
        draw();
        return canvas.capture();
    }

    static const platform::Sprites& sprites() {
        static const platform::Sprites all{source_dir() / "assets"};
        return all;
    }

    platform::Canvas canvas{sprites()};
    view::Ui ui{sprites()};
    view::CloseUp close_up;
    view::LayoutLog log;
    view::hud::Fades fades;
    platform::FrameInput frame;
    view::HudOptions options{.buttons = {{{.fire = platform::MouseButton::left,
                                           .use = Key::space,
                                           .search = Key::f,
                                           .move = {{Key::w, Key::d, Key::s, Key::a}}}}}};
};

/// In the picture of the work.
int pixels_changed(const platform::Image& before, const platform::Image& after) {
    int changed = 0;
    for (int y = 180; y < 460; ++y) {
        for (int x = 220; x < 740; ++x) {
            changed += before.at(x, y) == after.at(x, y) ? 0 : 1;
        }
    }
    return changed;
}

} // namespace

TEST_CASE("Each close-up has all its art and fits its words, through a whole piece of work", "[stations]") {
    for (const StationKind kind : core::all_of<StationKind>()) {
        CAPTURE(core::name_of(kind));
        Watched desk(kind);
        bot::Paperwork clerk;
        std::string faults;
        desk.run_until([&] {
            desk.input = clerk.play({desk.world, stock(), desk.world.players[0], 0.2, 0.3});
            if (desk.world.tick % 50 == 0) {
                desk.draw();
                faults += fmt::format("{}", fmt::join(desk.log.faults(), "\n"));
            }
            return desk.sitting()->verdict != Verdict::open;
        });
        desk.draw();
        CHECK(faults + fmt::format("{}", fmt::join(desk.log.faults(), "\n")) == "");
        CHECK(desk.log.shows(desk.sitting()->verdict == Verdict::clean ? "Paid" : "Spoilt"));
        CHECK(std::ranges::all_of(desk.log.panels,
                                  [](const core::Rect& box) { return box.top >= 80 && box.bottom <= 560; }));
    }
    CHECK(Watched::sprites().missing().empty());
}

TEST_CASE("A close-up eases out once he gets up", "[stations]") {
    Watched desk(StationKind::staples);
    desk.step();
    desk.input.search = true;
    desk.step();
    desk.draw();
    CHECK(desk.log.shows("Staples"));
    desk.run(0.5);
    desk.draw();
    CHECK(desk.log.panels.empty());
}

TEST_CASE("A close-up gives no trick away", "[stations]") {
    const auto change_from = [](StationKind kind, void (*alter)(Watched&)) {
        Watched desk(kind);
        const platform::Image before = desk.picture();
        alter(desk);
        return pixels_changed(before, desk.picture());
    };
    CHECK(change_from(StationKind::bag_roll, [](Watched& desk) {
              desk.piece<BagRoll>().opens_here = !desk.piece<BagRoll>().opens_here;
              ++desk.piece<BagRoll>().rubs_needed;
          }) == 0);
    CHECK(change_from(StationKind::guillotine, [](Watched& desk) { desk.office().guide_error *= -1; }) == 0);
    CHECK(change_from(StationKind::staples, [](Watched& desk) {
              desk.piece<Staples>().bends[0] = opposite(desk.piece<Staples>().bends[0]);
          }) == 0);
    CHECK(change_from(StationKind::archive, [](Watched& desk) {
              for (Sleeve& sleeve : desk.piece<Archive>().sleeves) {
                  sleeve.disc = sleeve.label;
              }
          }) == 0);
}

TEST_CASE("Only a corner of paper shows which tray is jammed", "[stations]") {
    Watched desk(StationKind::photocopier);
    Photocopier& copier = desk.piece<Photocopier>();
    copier.jammed = true;
    const platform::Image before = desk.picture();
    copier.wanted = (copier.wanted + 1) % 5;
    const int changed = pixels_changed(before, desk.picture());
    CHECK(changed > 60);
    CHECK(changed < 300);
}

} // namespace meatslicer::test
