#pragma once

#include "meatslicer/sim/basics.hpp"
#include "meatslicer/view/effects/arena_options.hpp"
#include "meatslicer/view/hud/past_runs.hpp"
#include "meatslicer/view/ui/ui.hpp"

#include <memory>
#include <vector>

namespace meatslicer::sim {
struct Content;
struct World;
class Events;
} // namespace meatslicer::sim

namespace meatslicer::view {

enum class HudLook { full, minimal, work_order, developer };

/// What is bound on one player's device, for prompts.
struct Buttons {
    std::optional<platform::Control> fire{};
    std::optional<platform::Control> swap{};
    std::optional<platform::Control> use{};
    std::optional<platform::Control> search{};
    platform::PadStyle style = platform::PadStyle::xbox;
    bool on_pad = false;
    core::EnumMap<sim::Side, std::optional<platform::Control>> move{};
    std::optional<platform::Control> dash{};
    /// What takes out each gun or tool, and what steps through them.
    std::vector<std::optional<platform::Control>> slots{};
    std::optional<platform::Control> next{};
    std::optional<platform::Control> previous{};
};

struct HudOptions {
    HudLook look = HudLook::full;
    /// The boss's bar, toasts and cards ignore it.
    double opacity = 1;
    /// How far the frame lies between the last tick but one and the last.
    double fraction = 1;
    /// A screen has its own controls on the bottom wall. The boss's bar and a party's hearts move to the top.
    bool foot_is_taken = false;
    bool practice = false;
    bool assisted = false;
    bool modded = false;
    bool auto_draft = false;
    bool muted = false;
    std::array<Buttons, sim::max_players> buttons{};
    /// What a newcomer to a shared run would press. With none, nobody is invited.
    std::optional<platform::Control> join{};
    std::optional<PastRuns> past{};
    /// For a HUD that throbs or bleeds.
    ArenaOptions comfort{};
};

/// Everything that is written over the arena: gauges, the map, toasts, the boss's bar and the cards at pickups.
class Hud {
public:
    Hud();
    ~Hud();

    /// Forgets the last world: a run starts or continues, or a replay seeks.
    void enter(const sim::World& world, const sim::Content& content);
    /// After each step.
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events);
    void draw(Ui& ui, const sim::World& world, const sim::Content& content, const HudOptions& options);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace meatslicer::view
