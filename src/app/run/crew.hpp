#pragma once

#include "app/run/pilot.hpp"
#include "meatslicer/app/context.hpp"
#include "meatslicer/bot/bot.hpp"

namespace meatslicer::app {

/// Those who work a run's butchers: a person for each seat that is taken and, where the run is not a player's, a bot or
/// a stand-in for the rest.
class Crew {
public:
    /// Fits the seats to the world: in a player's run, everyone who is present has one.
    Crew(Context& context, const sim::World& world, RunKind kind);

    /// Whether a person has the controls.
    bool is_hands_on() const { return is_hands_on_; }

    /// Keeps the frame's presses for the next tick.
    void listen();
    /// Call once before each step.
    sim::Inputs inputs(const sim::World& world, const sim::Content& content);
    /// For a step taken from a menu: everyone stands as they are, whatever is held.
    sim::Inputs inputs_at_rest(const sim::World& world) const;
    /// Kicks the crosshairs, and the pads too if the tick was `felt`.
    void react(const sim::Events& events, bool felt);

    void draw_crosshairs(const sim::World& world, const sim::Content& content, double fraction) const;

private:
    struct Hand {
        Pilot pilot;
        bot::Bot bot;
        double kick = 0;
    };

    bool is_person(int player) const;
    sim::Input input_for(const sim::World& world, const sim::Content& content, const sim::Player& player);

    Context& context_;
    RunKind kind_;
    bool is_hands_on_;
    std::vector<Hand> hands_;
};

} // namespace meatslicer::app
