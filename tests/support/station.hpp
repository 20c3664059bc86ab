#pragma once

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "meatslicer/sim/step.hpp"
#include "support/fight.hpp"

namespace meatslicer::test {

/// A shift at Head Office with no nuisances, and the butcher settled at one station with plenty to do.
class AtStation : public Fight {
public:
    static constexpr int backlog = 50;
    static constexpr double first_rage = 0.3;

    explicit AtStation(sim::day_shift::StationKind kind, int seed = 1, const sim::Content& content = stock())
        : Fight(sim::start_run(content, {.seed = std::to_string(seed),
                                         .mode = ref<sim::ModeRow>("day_shift"),
                                         .site = ref<sim::SiteRow>("head_office")}),
                content) {
        const auto& stations = content[world.setup.site].stations;
        const auto place = std::ranges::find(stations, kind, &sim::day_shift::StationPlace::kind);
        station = static_cast<int>(place - stations.begin());
        sim::Player& butcher = world.players.front();
        butcher.previous = butcher.position =
            place->at + core::Vec2{0, sim::day_shift::station_size.y / 2 + content.rules.player.radius};
        input.set_aim(place->at);
        office().next_nuisance = content.rules.day_shift.shift.length;
        workplace().backlog = backlog;
        search();
        REQUIRE(sitting());
        office().rage = first_rage;
    }

    sim::day_shift::Office& office() { return sim::day_shift::state_of(world).office; }
    sim::day_shift::Workplace& workplace() { return office().workplaces[station]; }
    std::optional<sim::day_shift::Sitting>& sitting() { return sim::day_shift::state_of(world).worker.sitting; }
    template <class Piece>
    Piece& piece() {
        return std::get<Piece>(*workplace().task);
    }

    /// Sits down or gets up, and takes a moment over it.
    void search() {
        input.search = true;
        run(0.2);
    }
    // Each is held for one tick, and followed by a tenth of a second's rest.
    void tap(sim::Side side) {
        input.set_move(sim::outward(side));
        step();
        input.set_move({});
        run(0.1);
    }
    void tap_fire() {
        input.fire = true;
        step();
        input.fire = false;
        run(0.1);
    }
    void tap_use() {
        input.use = true;
        step();
        run(0.1);
    }
    void wait_for_next_piece() {
        run_until([&] { return sitting()->verdict == sim::day_shift::Verdict::open; });
    }

    int done(std::string_view deed) const {
        return static_cast<int>(
            std::ranges::count_if(history, [&](const TimedEvent& event) { return event.deed == deed; }));
    }

    int station = 0;
};

} // namespace meatslicer::test
