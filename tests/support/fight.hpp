#pragma once

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "support/catch.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace meatslicer::test {

/// The tables in data/, loaded once.
const sim::Content& stock();

/// The stock row with this id, or none for no id. An unknown id fails the test.
template <class Row>
sim::Ref<Row> ref(std::string_view id) {
    const sim::Ref<Row> found = stock().find<Row>(id);
    if (!found && !id.empty()) {
        FAIL("no row has the id " << id);
    }
    return found;
}

/// A timer ends on a whole tick.
inline Approx at_time(double seconds, int ticks = 2) {
    return Approx(seconds).margin(ticks * sim::dt);
}

/// Where the player stands unless told otherwise: the middle of the hall.
inline constexpr core::Vec2 middle{480, 320};

struct Foe {
    std::string_view type = "shambler";
    core::Vec2 at{600, 320};
    bool elite = false;
    std::optional<double> hp;
    bool pinned = false;
    std::string_view affix;
};

/// A pinned Shambler, this far from the middle.
inline Foe dummy(double right, double down = 0, double hp = 1e6) {
    return {.at = middle + core::Vec2{right, down}, .hp = hp, .pinned = true};
}

struct Owned {
    std::string_view item;
    int tier = 1;
};

/// A `sim::Scenario` written with ids. An empty id leaves the default.
struct FightSetup {
    std::string_view weapon;
    std::vector<Owned> items;
    std::vector<std::string_view> perks;
    std::string_view active;
    std::vector<Foe> enemies;
    std::optional<sim::ScenarioBoss> boss;
    core::Vec2 at = middle;
    std::optional<int> hp;
    bool god = false;
    bool infinite_ammo = false;
    int floor = 1;
    int seed = 1;
    int dial = 0;
    double pressure = 1;
    std::string_view mode;
    std::string_view butcher;
};

struct TimedEvent : sim::Event {
    double time = 0;
};

/// A world run by the real `step`, with a record of all that happened. The player aims right until told otherwise.
class Fight {
public:
    /// A staged fight in a shut hall.
    explicit Fight(const FightSetup& setup = {}, const sim::Content& content = stock());
    /// Any world, such as one from `sim::start_run`.
    explicit Fight(sim::World start, const sim::Content& content = stock());
    virtual ~Fight() = default;

    /// A press (dash, swap, use, search, choice, join, leave) lasts for one step; the rest of `input` is held.
    virtual void step();
    void run_ticks(int ticks);
    void run(double seconds);
    /// These fail the test if it does not happen in time.
    void run_until(const std::function<bool()>& happened, double limit = 60);
    TimedEvent run_until(sim::EventKind kind, double limit = 60);
    /// Holds the trigger until the weapon fires, then lets go.
    void fire_once();

    double time() const { return static_cast<double>(world.tick) * sim::dt; }
    std::vector<TimedEvent> events(sim::EventKind kind) const;
    std::vector<double> times(sim::EventKind kind) const;
    int count(sim::EventKind kind) const;

    /// By place in the setup, the boss last. `enemy` fails the test once it is gone.
    sim::Enemy& enemy(int index = 0);
    bool alive(int index = 0) const;
    /// The HP it has lost since the start.
    double damage_to(int index = 0) const;
    /// The same for all of them.
    double damage_dealt() const;

    sim::World world;
    /// The first player's, and the second's where there is one.
    sim::Input input;
    sim::Input partner_input;
    std::vector<TimedEvent> history;

private:
    const sim::Content* content_;
    std::vector<sim::Enemy> at_start_;
};

} // namespace meatslicer::test
