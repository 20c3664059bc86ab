#include "app/run/crew.hpp"

#include "app/run/aim.hpp"
#include "meatslicer/sim/benchmarks.hpp"
#include "meatslicer/view/hud/sights.hpp"
#include "meatslicer/view/world/camera.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

using sim::EventKind;

/// The share of the crosshair's kick that is left after a tick.
constexpr double kick_decay = 0.85;

double rumble_for(const sim::Event& event) {
    switch (event.kind) {
    case EventKind::died:
    case EventKind::fell:
    case EventKind::boss_died: return 1;
    case EventKind::hurt: return 0.75;
    case EventKind::shield_hit:
    case EventKind::raised:
    case EventKind::plating_broke:
    case EventKind::boss_enraged: return 0.5;
    case EventKind::beamed:
    case EventKind::wailed:
    case EventKind::joined:
    case EventKind::hostile_blast:
    case EventKind::doors_shut: return 0.35;
    case EventKind::fired:
    case EventKind::dashed: return 0.12;
    default: return 0;
    }
}

bool concerns(const sim::Event& event, int player) {
    const bool is_everyones =
        event.kind == EventKind::died || event.kind == EventKind::boss_died || event.player == sim::nobody;
    return is_everyones || event.player == player;
}

bool takes_the_controls(const Bindings& bindings, const platform::FrameInput& input) {
    const auto pressed = [&](Action action) { return action <= Action::use && bindings.pressed(action, input); };
    return input.left_stick != core::Vec2{} || std::ranges::any_of(core::all_of<Action>(), pressed);
}

} // namespace

Crew::Crew(Context& context, const sim::World& world, RunKind kind)
    : context_(context), kind_(kind), is_hands_on_(kind == RunKind::played) {
    Seats& seats = context.seats;
    if (kind != RunKind::played) {
        seats.reset();
    }
    for (int player = 0; player < sim::max_players; ++player) {
        hands_.push_back({Pilot(context.bindings, context.settings),
                          bot::Bot(player == 0 ? bot::Skill::expert : bot::Skill::average, player)});
        if (player >= std::ssize(world.players) || world.players[player].away) {
            seats.vacate(player);
        } else if (kind == RunKind::played && !seats.is_taken(player)) {
            seats.take(player);
        }
    }
}

bool Crew::is_person(int player) const {
    return context_.seats.is_taken(player) && (is_hands_on_ || player > 0);
}

void Crew::listen() {
    context_.seats.follow_lone_player();
    is_hands_on_ =
        is_hands_on_ || (kind_ == RunKind::staged && takes_the_controls(context_.bindings, context_.input_of(0)));
    for (int player = 0; player < sim::max_players; ++player) {
        hands_[player].pilot.listen(context_.input_of(player));
    }
}

sim::Input Crew::input_for(const sim::World& world, const sim::Content& content, const sim::Player& player) {
    Hand& hand = hands_[player.index];
    if (is_person(player.index)) {
        sim::Input input = hand.pilot.input(context_.input_of(player.index), world, content, player);
        input.auto_draft = context_.settings_of(player.index).autoperk;
        return input;
    }
    const bool is_staged = kind_ == RunKind::staged || kind_ == RunKind::benchmark;
    if (is_staged && player.index == 0) {
        return kind_ == RunKind::benchmark ? sim::benchmark_input(world) : sentry_input(world, content);
    }
    sim::Input input = hand.bot.play(world, content);
    if (is_staged) {
        // A scene's draft stays on show until the first player has chosen.
        input.auto_draft = world.phase != sim::Phase::draft || world.players.front().draft.offers.empty();
    }
    if (player.index > 0 && (is_staged || world.phase == sim::Phase::victory)) {
        input.choice = sim::Choice::none;
    }
    // A demo has no draft screen.
    input.auto_draft = input.auto_draft || kind_ == RunKind::attract;
    return input;
}

sim::Inputs Crew::inputs(const sim::World& world, const sim::Content& content) {
    sim::Inputs inputs;
    for (const sim::Player& player : world.players) {
        if (!player.away) {
            inputs[player.index] = input_for(world, content, player);
        }
    }
    return inputs;
}

sim::Inputs Crew::inputs_at_rest(const sim::World& world) const {
    sim::Inputs inputs;
    for (const sim::Player& player : world.players) {
        inputs[player.index].set_aim(player.aim_point);
        inputs[player.index].auto_draft = context_.settings_of(player.index).autoperk;
    }
    return inputs;
}

void Crew::react(const sim::Events& events, bool felt) {
    for (int player = 0; player < sim::max_players; ++player) {
        double& kick = hands_[player].kick;
        double& rumble = context_.requests.rumble[player];
        kick *= kick_decay;
        if (!is_person(player)) {
            continue;
        }
        for (const sim::Event& event : events) {
            if (concerns(event, player)) {
                kick = event.kind == EventKind::fired ? 1 : kick;
                rumble = std::max(rumble, felt ? rumble_for(event) : 0);
            }
        }
    }
}

void Crew::draw_crosshairs(const sim::World& world, const sim::Content& content, double fraction) const {
    for (const sim::Player& player : world.players) {
        if (is_person(player.index)) {
            const Hand& hand = hands_[player.index];
            const core::Vec2 position =
                core::lerp(player.previous, player.position, fraction) - view::camera_at(world, fraction);
            view::draw_sights(context_.ui, world, content, player,
                              hand.pilot.crosshair(context_.input_of(player.index), position), hand.kick);
        }
    }
}

} // namespace meatslicer::app
