#pragma once

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/sim/things.hpp"
#include "meatslicer/sim/validity.hpp"
#include "support/fight.hpp"

#include <memory>

namespace meatslicer::test::upstairs {

using core::Rect;
using core::Vec2;
namespace rules = sim::day_shift;
namespace deeds = rules::deeds;

inline constexpr Vec2 start{900, 600};
inline constexpr Vec2 station{200, 100};
inline constexpr Vec2 shredder{1700, 1100};

inline sim::ThingRef thing(std::string_view id) {
    return ref<sim::ThingRow>(id);
}

/// An open floor with its fixtures round the edge, and one far bin so that there is always something left to break.
inline sim::SiteRow yard_with(std::vector<rules::Placement> things) {
    things.push_back({thing("bin"), {1800, 100}});
    return {.id = "yard",
            .name = "Yard",
            .bounds = {48, 48, 1872, 1200},
            .start = start,
            .things = std::move(things),
            .stations = {{rules::StationKind::spreadsheet, station}},
            .cabinets = {{200, 1100}, {400, 1100}, {600, 1100}, {800, 1100}, {1000, 1100}},
            .shredder = shredder};
}

inline sim::Content tables_with(sim::SiteRow site) {
    sim::Content content = stock();
    content.sites = {std::move(site)};
    return content;
}

struct OwnTables {
    std::shared_ptr<const sim::Content> tables;
};

/// A job on a site of the test's own, whose world is checked after every step.
class Yard : public OwnTables, public Fight {
public:
    explicit Yard(sim::Content content, std::string_view mode = "against_the_clock", std::string seed = "1")
        : OwnTables{std::make_shared<const sim::Content>(std::move(content))},
          Fight(sim::start_run(*tables, {.seed = std::move(seed), .mode = ref<sim::ModeRow>(mode)}), *tables) {
        input.set_aim(start + Vec2{60, 0});
    }
    explicit Yard(std::vector<rules::Placement> things, std::string_view mode = "against_the_clock")
        : Yard(tables_with(yard_with(std::move(things))), mode) {}

    void step() override {
        Fight::step();
        if (const std::optional<sim::Fault> fault = sim::find_fault(world, *tables)) {
            FAIL(fault->path << " " << fault->cause);
        }
    }

    sim::DayShiftState& state() { return rules::state_of(world); }
    sim::Player& butcher() { return world.players.front(); }
    void stand_at(Vec2 place) { butcher().previous = butcher().position = place; }

    int count_of(std::string_view id) const {
        return static_cast<int>(std::ranges::count(world.room().bodies.list, thing(id), &sim::Body::thing));
    }
    /// The leftmost. It fails the test once there is none.
    sim::Body& body(std::string_view id) {
        std::vector<sim::Body>& list = world.room().bodies.list;
        const auto found = std::ranges::find(list, thing(id), &sim::Body::thing);
        REQUIRE(found != list.end());
        return *found;
    }
    int deeds_of(std::string_view deed) const {
        return static_cast<int>(std::ranges::count(history, deed, &sim::Event::deed));
    }

    void draw(rules::Tool tool) {
        input.gun = static_cast<int>(tool) + 1;
        step();
    }
    void press_key() {
        input.search = true;
        step();
    }
    void click() {
        input.fire = true;
        step();
        input.fire = false;
    }
    /// As far as the tick on which it lands.
    void strike() {
        run_until([&] { return !state().worker.swing; });
        const int before = deeds_of(deeds::landed);
        click();
        run_until([&] { return deeds_of(deeds::landed) > before; });
    }
    /// Stands a thing beside him, and breaks it.
    void smash(std::string_view id) {
        const Vec2 at = butcher().position + Vec2{30 + stock()[thing(id)].size.x / 2, 0};
        const int added = world.room().bodies.add(sim::body_of(stock(), thing(id), at));
        ++state().wreckage.things;
        draw(rules::Tool::sledgehammer);
        input.set_aim(at);
        while (world.room().bodies.find(added) != nullptr) {
            strike();
        }
    }
};

} // namespace meatslicer::test::upstairs
