#pragma once

#include "meatslicer/platform/devices.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/storage/recording.hpp"
#include "meatslicer/storage/saves.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace meatslicer::view {
class ArenaView;
} // namespace meatslicer::view

namespace meatslicer::app {

struct Context;

/// Who plays. Only a player's run is saved, or has a place in the records and the replay library.
enum class RunKind { played, staged, benchmark, bot, attract };

/// `above_controls` leaves the bottom wall to the screen.
enum class HudShown { yes, no, above_controls };

/// One who comes back to a place keeps the butcher that they had.
struct Arrival {
    int player = 0;
    sim::ButcherRef butcher;
    platform::DeviceId device = platform::keyboard_and_mouse;
};

/// One run on screen: it steps the world at 60 Hz from the players' devices, shows and sounds it, records and saves it,
/// and enters it in the records when it ends.
class RunSession {
public:
    /// A player's run is saved under its `claim`.
    RunSession(Context& context, sim::World world, storage::RunFlags flags, RunKind kind,
               std::optional<storage::Claim> claim = {});
    RunSession(Context& context, storage::SavedRun saved, storage::Claim claim);
    /// Suspends a run that is not over.
    ~RunSession();

    const sim::World& world() const;
    const sim::Content& content() const;
    RunKind kind() const;
    /// Whether a person has the controls.
    bool is_hands_on() const;
    const storage::RunFlags& flags() const;
    storage::RunSummary summary() const;
    /// Once the run is over or won: whether it beat the mode's best.
    bool is_new_best() const;
    /// For three real seconds after death no press may leave the run report.
    bool is_locked() const;

    /// Runs the ticks that this frame's time is worth, and stops early when a screen is due. The play screen calls it
    /// every frame; so do the draft, victory and game-over screens, so that their clocks and effects run on.
    void advance();
    /// Answers a draft or the offer of Overtime, with one step at once.
    void choose(sim::Choice choice, int player = 0);
    /// Each takes one step at once, and does only what the rules allow. Arrivals come together, in the order of their
    /// places, since the drafts that they are owed would keep out any who came after.
    void join(std::span<const Arrival> arrivals);
    void leave(int player);
    /// The arena as it stands. With no `advance` it is frozen.
    void draw(HudShown hud = HudShown::yes);

    // For the play screen.
    /// Takes the frame's presses as the players'. No other screen calls it, so no menu's press reaches the fight.
    void listen();
    /// Starts slow and gathers speed, so that a player coming back from a menu can find their feet.
    void ease_in();
    /// True once for each boss, on entering its room.
    bool take_boss_approach();
    /// Real seconds since the run ended.
    double seconds_over() const;
    /// One for each person who plays.
    void draw_crosshairs();

    /// The run so far. None for a benchmark or a demo.
    std::optional<storage::Recording> recording() const;
    /// Saves this very tick.
    void save();
    /// For F5. False unless this is a player's practice run.
    bool quick_save();

    // For scenes and the console.
    /// Changes the world from outside the rules, which makes the run practice.
    void edit(const std::function<void(sim::World&, sim::Events&)>& change);
    /// Steps at once, in silence.
    void skip(int ticks);
    void set_speed(double speed);
    view::ArenaView& arena();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Enters a run in `context.records`, and says whether its score is a new best. It writes nothing.
bool enter_in_records(Context& context, const storage::RunSummary& run);

} // namespace meatslicer::app
