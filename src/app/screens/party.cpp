// Who plays, over a paused run. Each device works its own column: it joins, leaves, takes a seat or tunes its pad.
#include "app/screens/party.hpp"

#include "app/screens/butcher_parts.hpp"
#include "app/screens/party_places.hpp"
#include "app/screens/question.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace meatslicer::app {
namespace {

using platform::DeviceId;
using platform::InputDevice;

constexpr Rect sheet{12, 28, 948, 630};
constexpr double place_gap = 6;
/// So that a player feels which pad has taken the seat.
constexpr double seating_rumble = 0.5;

template <class Test>
std::vector<int> places_where(Test test) {
    std::vector<int> places(sim::max_players);
    std::iota(places.begin(), places.end(), 0);
    std::erase_if(places, std::not_fn(test));
    return places;
}

/// The one that many on from `present`, going round; or the first, if that is not among them.
int place_after(const std::vector<int>& places, int present, int steps) {
    const auto found = std::ranges::find(places, present);
    return found == places.end() ? places.front()
                                 : places[(found - places.begin() + steps + std::ssize(places)) % std::ssize(places)];
}

class Party final : public Screen {
public:
    Party(Context& context, PartyCause cause) : cause_(cause), is_guarded_(context.seats.awaits_anyone()) {
        if (cause == PartyCause::join) {
            admit(context, context.seats.newcomer()->id);
        }
    }

    std::string_view name() const override { return pause_ ? pause_->name() : "party"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        if (pause_) {
            return pause_->frame(context);
        }
        Ui& ui = context.ui;
        follow_devices(context);
        backdrop_.begin(ui, false);
        draw_backdrop(context);
        const auto entrance = backdrop_.enter();
        Rect rest = draw_sheet(ui, sheet, "The party");
        ui.outside_text(cut_top(rest, 22, 6), headline(context),
                        {Face::body, asked_ ? palette::brass : palette::bone, Align::centre});
        draw_hints(context, cut_bottom(rest, 22, 6));
        const std::optional<int> named = asked_;
        std::array<SeatChoice, sim::max_players> choices{};
        for (int player = 0; player < sim::max_players; ++player) {
            choices[player] = work_place(context, grid_cell(rest, sim::max_players, 1, player, place_gap), player);
        }
        // Only now do devices change places, so that no press is heard in two.
        Exit exit = Exit::none;
        for (const InputDevice& device : context.seats.devices().each) {
            exit = std::max(exit, hear(context, device));
        }
        for (int player = 0; player < sim::max_players; ++player) {
            exit = std::max(exit, carry_out(context, choices[player], player, named));
        }
        return leave(context, exit);
    }

private:
    enum class Exit { none, back, resume };

    static int host(const Context& context) { return sim::first_present(context.run->world()).index; }

    bool is_anyone_ready() const {
        return std::ranges::any_of(newcomers_, [](const auto& newcomer) { return newcomer && newcomer->is_ready; });
    }

    bool has_newcomers() const {
        return std::ranges::any_of(newcomers_, [](const auto& newcomer) { return newcomer.has_value(); });
    }

    std::optional<int> newcomer_on(DeviceId device) const {
        const std::vector<int> places =
            places_where([&](int place) { return newcomers_[place] && newcomers_[place]->device == device; });
        return places.empty() ? std::nullopt : std::optional(places.front());
    }

    /// Those of players who have left, and the first new one that no other newcomer is in.
    std::vector<int> open_places(const Context& context, std::optional<int> own = {}) const {
        const sim::World& world = context.run->world();
        const int first_new = static_cast<int>(world.players.size());
        bool has_new = false;
        return places_where([&](int place) {
            return (!newcomers_[place] || own == place) &&
                   sim::may_join(world, context.run->content(), std::min(place, first_new)) &&
                   (place < first_new || !std::exchange(has_new, true));
        });
    }

    void follow_devices(Context& context) {
        Seats& seats = context.seats;
        if (!seats.is_shared() && seats.device_of(host(context)) == nullptr) {
            seats.take(host(context), seats.devices().in_hand);
        }
        for (std::optional<Newcomer>& newcomer : newcomers_) {
            if (newcomer && (seats.devices().find(newcomer->device) == nullptr || seats.player_on(newcomer->device))) {
                newcomer.reset();
            }
        }
        const std::vector<int> awaited = awaited_places(context);
        asked_ = awaited.empty() ? std::nullopt : std::optional(place_after(awaited, asked_.value_or(0), 0));
    }

    static std::vector<int> awaited_places(const Context& context) {
        return places_where([&](int place) { return context.seats.awaits_device(place); });
    }

    std::string headline(const Context& context) const {
        const std::string confirm = context.ui.input().label(PadButton::a);
        if (asked_) {
            const std::string press = fmt::format("{} on the pad for player {}", confirm, *asked_ + 1);
            return context.seats.has_lost_pad(*asked_)
                       ? fmt::format("{}'s pad has dropped out. Plug it in, or press {}.", player_name(*asked_), press)
                       : fmt::format("Who plays each butcher? Press {}.", press);
        }
        if (!is_anyone_ready()) {
            return "Each player works their own column, with their own pad or the keyboard.";
        }
        return context.seats.is_shared()
                   ? "Let them in once everyone has chosen."
                   : fmt::format("{0} lets them in. If {0} is on another pad, press {1} on it first.",
                                 player_name(host(context)), confirm);
    }

    void draw_hints(Context& context, const Rect& row) const {
        Ui& ui = context.ui;
        std::vector<view::Hint> hints;
        if (awaited_places(context).size() > 1) {
            hints.push_back({{ui.in_hand(Key::left, PadButton::left), ui.in_hand(Key::right, PadButton::right)},
                             "Ask for another player first"});
        }
        const bool resumes = cause_ != PartyCause::pause && !context.seats.awaits_anyone();
        hints.push_back({{ui.in_hand(Key::escape, PadButton::b)}, resumes ? "Resume" : "Pause menu"});
        if (!has_newcomers()) {
            ui.hints(row, hints);
        }
    }

    view::Hint invitation(const Context& context) const {
        const sim::ModeRow& mode = sim::mode_of(context.run->world(), context.run->content());
        if (!mode.allows_partners()) {
            return {{}, for_one_note(mode)};
        }
        if (context.seats.awaits_anyone()) {
            return {};
        }
        if (!is_open_to_join(*context.run)) {
            return {{}, "Friends join between fights"};
        }
        const DeviceId keyboard = platform::keyboard_and_mouse;
        return join_hint(!context.seats.player_on(keyboard) && !newcomer_on(keyboard), "Join");
    }

    /// Whoever was still fighting when a pad dropped out did not mean their presses for this screen.
    bool is_listening() const { return !is_guarded_ || backdrop_.age() >= double_press_seconds; }

    SeatChoice work_place(Context& context, const Rect& box, int player) {
        const Seats& seats = context.seats;
        if (const std::optional<Newcomer>& newcomer = newcomers_[player]) {
            draw_newcomer(context, box, player, *newcomer, open_places(context, player).size() > 1);
        } else if (!seats.is_taken(player)) {
            draw_free_place(context, box, player, invitation(context));
        } else if (asked_ == player || seats.awaits_device(player)) {
            draw_awaited_place(context, box, player, asked_ == player,
                               seats.has_lost_pad(player) ? "The pad has dropped out" : "Needs a device");
        } else {
            const bool has_company = has_newcomers() || seats.newcomer() != nullptr;
            menus_[player].begin_for(context.ui, player,
                                     has_company ? seats.device_of(player)->input : seats.input_of(player),
                                     is_listening());
            const char* way_on = is_anyone_ready() ? "Let them in" : cause_ == PartyCause::pause ? "Done" : "Resume";
            return work_seat(context, menus_[player], box, player, asked_, way_on);
        }
        menus_[player] = Menu();
        return SeatChoice::none;
    }

    void admit(Context& context, DeviceId device) {
        const std::vector<int> places = open_places(context);
        context.ui.play(places.empty() ? MenuSound::deny : MenuSound::confirm);
        if (!places.empty()) {
            newcomers_[places.front()] = Newcomer{device, butcher_after(context.run->content(), {}, places.front())};
        }
    }

    void seat(Context& context, int player, DeviceId device) {
        context.seats.take(player, device);
        context.requests.rumble[player] = seating_rumble;
        context.ui.play(MenuSound::confirm);
        follow_devices(context);
    }

    Exit hear(Context& context, const InputDevice& device) {
        const platform::FrameInput& input = device.input;
        if (const std::optional<int> place = newcomer_on(device.id)) {
            return hear_newcomer(context, input, *place);
        }
        if (context.seats.player_on(device.id)) {
            if (is_listening() && !asked_ && input.pressed(PadButton::start)) {
                return Exit::resume;
            }
        } else if (asked_ && (input.menu.confirm || asks_to_join(device))) {
            seat(context, *asked_, device.id);
        } else if (asked_ && sideways_step(input) != 0) {
            asked_ = place_after(awaited_places(context), *asked_, sideways_step(input));
            context.ui.play(MenuSound::move);
        } else if (asks_to_join(device)) {
            admit(context, device.id);
        } else if (input.menu.confirm && has_newcomers() && !context.seats.is_shared()) {
            seat(context, host(context), device.id);
        }
        return input.menu.back && is_listening() ? Exit::back : Exit::none;
    }

    Exit hear_newcomer(Context& context, const platform::FrameInput& input, int place) {
        Newcomer& newcomer = *newcomers_[place];
        const bool unpauses = input.pressed(PadButton::start) && !newcomer.is_ready;
        if (input.menu.back || unpauses) {
            newcomers_[place].reset();
            context.ui.play(MenuSound::back);
            if (cause_ != PartyCause::join || has_newcomers()) {
                return Exit::none;
            }
            // It may have been one who plays alone, and only meant to pause.
            pause_ = unpauses || context.seats.is_shared() ? nullptr : make_pause(context);
            return pause_ ? Exit::none : Exit::back;
        }
        if (newcomer.is_ready) {
            return Exit::none;
        }
        if (input.menu.confirm) {
            newcomer.is_ready = true;
            context.ui.play(MenuSound::confirm);
        } else if (const int step = sideways_step(input); step != 0) {
            newcomer.butcher = butcher_after(context.run->content(), newcomer.butcher, step);
            context.ui.play(MenuSound::move);
        } else if (input.menu.next_tab && !open_places(context, place).empty()) {
            std::swap(newcomers_[place], newcomers_[place_after(open_places(context, place), place, 1)]);
            context.ui.play(MenuSound::move);
        }
        return Exit::none;
    }

    /// Only a seated device leads here, so one who plays alone cannot let themselves in a second time.
    void let_in_the_ready(Context& context) const {
        const int first_new = static_cast<int>(context.run->world().players.size());
        int next_new = first_new;
        std::vector<Arrival> arrivals;
        for (int place = 0; place < sim::max_players; ++place) {
            if (const std::optional<Newcomer>& newcomer = newcomers_[place]; newcomer && newcomer->is_ready) {
                arrivals.push_back({place < first_new ? place : next_new++, newcomer->butcher, newcomer->device});
            }
        }
        context.run->join(arrivals);
    }

    /// `named` is whom the buttons offered to go on without.
    static Exit carry_out(Context& context, SeatChoice choice, int player, std::optional<int> named) {
        switch (choice) {
        case SeatChoice::resume: return Exit::resume;
        case SeatChoice::change_device: context.seats.take(player); break;
        case SeatChoice::go_on_without:
            if (named && context.seats.awaits_device(*named)) {
                context.run->leave(*named);
            }
            break;
        case SeatChoice::leave: context.run->leave(player); break;
        case SeatChoice::none: break;
        }
        return Exit::none;
    }

    Transition leave(Context& context, Exit exit) {
        if (exit == Exit::none) {
            return {};
        }
        if (context.seats.awaits_anyone() && cause_ != PartyCause::pause) {
            pause_ = make_pause(context);
            return {};
        }
        if (exit == Exit::resume && is_anyone_ready()) {
            let_in_the_ready(context);
        }
        return Transition::pop();
    }

    PartyCause cause_;
    bool is_guarded_;
    Menu backdrop_;
    std::array<Menu, sim::max_players> menus_;
    std::array<std::optional<Newcomer>, sim::max_players> newcomers_;
    /// The seat that the next free device takes.
    std::optional<int> asked_;
    /// What this screen has turned into.
    ScreenPtr pause_;
};

} // namespace

bool is_open_to_join(const RunSession& run) {
    return !places_where([&](int place) { return sim::may_join(run.world(), run.content(), place); }).empty();
}

ScreenPtr make_party(Context& context, PartyCause cause) {
    context.run->save();
    context.run->ease_in();
    return std::make_unique<Party>(context, cause);
}

} // namespace meatslicer::app
