#pragma once

#include "meatslicer/sim/floor/room.hpp"

#include <string_view>

// A zone's rule of the room is a struct of figures from data/zones.json, which holds its behaviour, and a state, which
// holds what it remembers during one visit to a room. Timers count down, in seconds.
namespace meatslicer::sim {

struct Blow;
class Checker;
struct Circle;
struct Obstruction;
struct Tick;
struct World;

/// Ground that a rule has shown will hurt: a disc, or a bar with round ends.
struct Danger {
    Vec2 position;
    /// From `position` to a bar's other end.
    Vec2 bar;
    double radius = 0;
    Vec2 velocity;
    /// It hurts between these times from now.
    double from = 0;
    double until = 1e9;
    /// How long it has been on show.
    double age = 1e9;
    /// In HP.
    int harm = 1;
};

using Dangers = core::FixedList<Danger, 96>;

/// The base of every rule, which replaces the functions that it needs by declaring its own.
template <class ItsState>
struct BasicRule {
    using State = ItsState;
    /// The rule's key in data/zones.json.
    static constexpr std::string_view variant_name = State::variant_name;
    /// What a layout of its zone may call a marker, as "one, another".
    static constexpr std::string_view marker_names{};
    /// What its `rule_acted` events may say. Each is also the name of a sound.
    static constexpr std::array<std::string_view, 0> deeds{};

    /// Adds to any room of a new floor, after its layout.
    void fit_out(Room&, Random&) const {}
    /// The players have entered a room, of any type and cleared or not. The state is new.
    void enter(Tick&, State&) const {}
    /// Each tick in any room, after the bodies move and before anyone walks. The crowd is not yet indexed.
    void move(Tick&, State&) const {}
    /// Each tick until the room is cleared, once everyone has moved. Harm is done here, so that loot is safe to fetch.
    void fight(Tick&, State&) const {}
    /// The room has just been cleared.
    void calm(Tick&, State&) const {}

    /// What a blow of this amount deals to an enemy.
    double damage_to(const State&, const Enemy&, const Blow&, double amount) const { return amount; }
    void on_death(Tick&, State&, const Enemy&) const {}
    /// Before the body takes the blow.
    void on_body_struck(Tick&, State&, Body&, const Blow&) const {}
    void on_blast(Tick&, State&, const Circle&) const {}
    /// Replaces `first` if something that is no prop or body stops the line sooner.
    void obstruct(const Room&, const State&, Vec2 /*from*/, Vec2 /*to*/, std::optional<Obstruction>& /*first*/) const {}

    /// All that a player can see coming, and no more.
    void list_dangers(const World&, const State&, Dangers&) const {}
    /// Reports figures that it could not run on.
    void check(Checker&) const {}
    /// Whether it can run on a state that was read from a file.
    bool fits(const World&, const State&) const { return true; }
};

struct NoRuleState {
    static constexpr std::string_view variant_name = "none";
};

struct NoRule : BasicRule<NoRuleState> {};

} // namespace meatslicer::sim
