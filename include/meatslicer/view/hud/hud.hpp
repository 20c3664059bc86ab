#pragma once

#include "meatslicer/view/hud/past_runs.hpp"
#include "meatslicer/view/ui/ui.hpp"

#include <memory>

namespace meatslicer::sim {
struct Content;
struct World;
class Events;
} // namespace meatslicer::sim

namespace meatslicer::view {

enum class HudLook { full, minimal, work_order, developer };

struct HudOptions {
    HudLook look = HudLook::full;
    /// The boss's bar, toasts and cards ignore it.
    double opacity = 1;
    /// How far the frame lies between the last tick but one and the last.
    double fraction = 1;
    /// A screen has its own controls on the bottom wall. The boss's bar moves to the top.
    bool foot_is_taken = false;
    bool practice = false;
    bool assisted = false;
    bool modded = false;
    bool auto_draft = false;
    bool muted = false;
    /// What is bound on the device in hand, for prompts.
    std::optional<platform::Control> swap{};
    std::optional<platform::Control> use{};
    std::optional<platform::Control> search{};
    std::optional<PastRuns> past{};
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
