#pragma once

#include "meatslicer/sim/step.hpp"
#include "meatslicer/storage/run_summary.hpp"

#include <memory>

namespace meatslicer::storage {
struct Recording;
struct SavedRun;
} // namespace meatslicer::storage

namespace meatslicer::app {

struct Context;

/// Who plays. Only a player's run is saved, or has a place in the records and the replay library.
enum class RunKind { played, staged, benchmark, bot, attract };

enum class HudShown { yes, no };

/// One run on screen: it steps the world at 60 Hz from the player's devices, shows and sounds it, records and saves it,
/// and enters it in the records when it ends.
class RunSession {
public:
    RunSession(Context& context, sim::World world, storage::RunFlags flags, RunKind kind);
    RunSession(Context& context, storage::SavedRun saved);
    ~RunSession();

    const sim::World& world() const;
    const sim::Content& content() const;
    RunKind kind() const;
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
    void choose(sim::Choice choice);
    /// The arena as it stands. With no `advance` it is frozen.
    void draw(HudShown hud = HudShown::yes);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace meatslicer::app
