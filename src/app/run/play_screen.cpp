#include "app/run/play_screen.hpp"

#include "app/dev/console.hpp"
#include "app/screens/party.hpp"
#include "meatslicer/app/context.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/app/screens.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/storage/saves.hpp"

#include <fmt/format.h>

#include <utility>

namespace meatslicer::app {
namespace {

using platform::Key;

void toggle_auto_drafts(Context& context) {
    if (sim::mode_of(context.run->world(), context.run->content()).has_sites()) {
        return;
    }
    for (const sim::Player& player : context.run->world().players) {
        if (context.bindings.pressed(Action::auto_draft, context.input_of(player.index))) {
            bool& autoperk = context.settings_of(player.index).autoperk;
            autoperk = !autoperk;
            const std::string whose = context.seats.is_shared() ? fmt::format(" for player {}", player.index + 1) : "";
            context.notices.post(fmt::format("Auto-Draft is {}{}", autoperk ? "on" : "off", whose));
        }
    }
}

/// A device with no seat has asked for one, in a run that has room for it.
bool is_friend_at_the_door(const Context& context) {
    const RunSession& run = *context.run;
    return context.seats.newcomer() != nullptr && run.kind() == RunKind::played &&
           sim::mode_of(run.world(), run.content()).allows_partners() &&
           sim::party_size(run.world()) < sim::max_players;
}

class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Opening opening)
        : is_continued_(opening == Opening::continued), console_wanted_(opening == Opening::console) {}

    std::string_view name() const override { return "play"; }
    bool aims() const override { return true; }

    Transition frame(Context& context) override {
        read_practice_keys(context);
        RunSession& run = *context.run;
        const platform::FrameInput& input = context.ui.input();

        pause_wanted_ =
            pause_wanted_ || context.bindings.pressed(Action::pause, input) || (input.interrupted && run.is_hands_on());
        Transition next = screen_due(context);
        if (!next) {
            toggle_auto_drafts(context);
            run.listen();
            run.advance();
        }
        run.draw();
        run.draw_crosshairs();
        return next;
    }

private:
    Transition screen_due(Context& context) {
        RunSession& run = *context.run;
        const sim::World& world = run.world();
        if (world.over()) {
            // The death plays out in the open for as long as input is locked.
            return run.is_locked() ? Transition{} : Transition::push(make_game_over(context));
        }
        if (std::exchange(is_continued_, false)) {
            pause_wanted_ = false;
            run.ease_in();
            return Transition::push(make_ready_pause(context));
        }
        if (is_friend_at_the_door(context)) {
            pause_wanted_ = !is_open_to_join(run);
            if (!pause_wanted_) {
                return Transition::push(make_party(context, PartyCause::join));
            }
            context.notices.post("A friend who wants to join must wait for the room to clear");
        }
        if (std::exchange(pause_wanted_, false)) {
            run.ease_in();
            return Transition::push(make_pause(context));
        }
        if (run.take_boss_approach()) {
            return Transition::push(make_boss_approach(context));
        }
        if (world.phase != sim::Phase::playing) {
            run.ease_in();
            return Transition::push(world.phase == sim::Phase::draft ? make_draft(context) : make_victory(context));
        }
        const bool has_console = (world.setup.console || context.aids.console) && run.flags().practice;
        if (std::exchange(console_wanted_, false) || (has_console && context.ui.input().pressed(Key::grave))) {
            return Transition::push(make_console(console_));
        }
        return {};
    }

    static void read_practice_keys(Context& context) {
        const platform::FrameInput& input = context.ui.input();
        if (!input.pressed(Key::f5) && !input.pressed(Key::f9)) {
            return;
        }
        if (!context.run->flags().practice || context.run->kind() != RunKind::played) {
            context.notices.post("Quick-save is for practice runs");
        } else if (input.pressed(Key::f9)) {
            quick_load(context);
        } else if (context.run->quick_save()) {
            context.notices.post("Quick-saved");
        }
    }

    bool is_continued_;
    bool pause_wanted_ = false;
    bool console_wanted_;
    ConsoleMemory console_;
};

} // namespace

ScreenPtr make_play(Opening opening) {
    return std::make_unique<PlayScreen>(opening);
}

} // namespace meatslicer::app
