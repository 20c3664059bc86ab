#include "app/screens/draft.hpp"

#include "app/screens/offer_card.hpp"
#include "meatslicer/sim/party.hpp"

#include <cmath>

namespace meatslicer::app {
namespace {

// The draft hangs over whichever half of the room the player is not in.
constexpr Rect upper_half{56, 48, 904, 308};
constexpr Rect lower_half{56, 332, 904, 592};
constexpr double card_gap = 12;
constexpr double peek_seconds = 0.12;
constexpr double side_sign_width = 120;

platform::Control peek_control(const platform::FrameInput& input) {
    return input.device == platform::DeviceKind::pad ? platform::Control{PadButton::left_shoulder} : Key::tab;
}

class DraftScreen final : public Screen {
public:
    std::string_view name() const override { return "draft"; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        RunSession& run = *context.run;
        run.advance();
        run.draw();
        const sim::World& world = run.world();
        if (world.phase != sim::Phase::draft) {
            return Transition::pop();
        }
        const sim::Player& player = sim::first_present(world);
        if (const std::pair hand{player.draft.taken, player.draft.rerolls_spent}; hand != hand_) {
            hand_ = hand;
            dealt_at_ = menu_.age();
        }

        const bool peeking = Peek::is_held(ui.input());
        menu_.begin(ui, world.phase_time >= sim::draft_guard_time && !peeking);
        const auto thinned = peek_.thin(ui, peeking);
        Rect area = player.position.y - world.camera.position.y > core::canvas_size.y / 2 ? upper_half : lower_half;
        // The heading is short, to keep off the sector map.
        Rect heading = padded(cut_top(area, 34, 16), 80);
        ui.painter().fill(area.inset(-4), palette::night.faded(0.7 * view::eased(menu_.age(), 0.2)));
        const Rect buttons = cut_bottom(area, 32, 6);

        sim::Choice choice = hang_cards(ui, offer_cards(world, run.content(), player), area, heading.centre().y);
        const auto entrance = menu_.enter();
        draw_draft_heading(ui, heading);
        ui.sign(padded(cut_left(heading, side_sign_width), 0, 3), draft_standing(player), Surface::white_enamel);
        if (const sim::Choice other = offer_buttons(context, player, buttons); other != sim::Choice::none) {
            choice = other;
        }

        if (choice != sim::Choice::none) {
            run.choose(choice, player.index);
            return run.world().phase != sim::Phase::draft ? Transition::pop() : Transition{};
        }
        return pause_if_asked(context);
    }

private:
    sim::Choice hang_cards(Ui& ui, const std::vector<OfferCard>& cards, const Rect& card_row, double rail) {
        sim::Choice choice = sim::Choice::none;
        for (int place = 0; place < std::ssize(cards); ++place) {
            const Rect box = grid_cell(card_row, 3, 1, place, card_gap);
            const Menu::Touch touch = menu_.touch(fmt::format("Card {}", place + 1), box);
            const auto entrance = menu_.enter({0, -30}, dealt_at_ + 0.05 * place);
            const auto lifted = ui.painter().shift({0, std::round(-4 * touch.glow)});
            draw_offer_paper(ui, box, touch.glow, palette::brass);
            {
                const auto below_rail = ui.painter().clip({0, rail + 4 * touch.glow, card_row.right, card_row.bottom});
                ui.picture("ui/hanger", {box.centre().x + 4, box.top + 6});
            }
            Rect rest = padded(box, 16, 12);
            Rect foot = cut_bottom(rest, 20, 2);
            if (!ui.on_pad() || touch.focused) {
                const std::array prompt{ui.in_hand(card_keys[place], PadButton::a)};
                foot.left = ui.controls({foot.left, foot.centre().y}, prompt) + 6;
            }
            draw_offer_footnote(ui, cards[place], foot);
            rest.top += 4;
            draw_offer(ui, cards[place], rest);
            if (touch.pressed || menu_.input().pressed(card_keys[place])) {
                choice = card_choices[place];
            }
        }
        return choice;
    }

    sim::Choice offer_buttons(Context& context, const sim::Player& player, const Rect& row) {
        const sim::Choice choice =
            offer_draft_buttons(menu_, player, grid_cell(row, 3, 1, 0, card_gap), grid_cell(row, 3, 1, 1, card_gap));
        const bool automatic =
            menu_.button(grid_cell(row, 3, 1, 2, card_gap), "Auto-Draft",
                         {.key = context.bindings.menu_prompt(Action::auto_draft, platform::DeviceKind::keyboard),
                          .pad = context.bindings.menu_prompt(Action::auto_draft, platform::DeviceKind::pad)}) ||
            context.bindings.pressed_in_menu(Action::auto_draft, menu_.input());
        if (automatic && choice != sim::Choice::random) {
            context.settings_of(player.index).autoperk = true;
        }
        return choice;
    }

    Menu menu_{"Card 2"};
    /// Which cards are showing, so that a new hand is dealt afresh.
    std::pair<int, int> hand_{-1, -1};
    double dealt_at_ = 0;
    Peek peek_;
};

} // namespace

bool Peek::is_held(const platform::FrameInput& input) {
    return input.held(peek_control(input));
}

platform::Painter::Scope Peek::thin(Ui& ui, bool held) {
    share_ = view::approach(share_, held ? 1 : 0, ui.input().seconds / peek_seconds);
    return ui.painter().fade(1 - 0.93 * share_);
}

void draw_draft_heading(Ui& ui, Rect row) {
    for (int length = -3; length <= 3; ++length) {
        ui.picture("ui/rail", row.centre() + Vec2{96.0 * length, 0});
    }
    ui.sign(Rect::around(row.centre(), {110, 18}), "Mutation Draft");
    const Rect note = padded(cut_right(row, side_sign_width), 0, 3);
    ui.panel(note, Surface::plate);
    ui.hints(note, std::array{view::Hint{{peek_control(ui.input())}, "Hold to hide"}});
}

std::string draft_standing(const sim::Player& player) {
    return player.draft.owed > 1 ? fmt::format("{} to pick", player.draft.owed) : fmt::format("Level {}", player.level);
}

sim::Choice offer_draft_buttons(Menu& menu, const sim::Player& player, const Rect& random, const Rect& reroll) {
    // Space confirms in other menus, but here it is always the Random Cut.
    const bool takes_any = menu.button(random, "Random Cut", {.key = Key::digit_4, .pad = PadButton::x}) ||
                           menu.input().pressed(Key::space);
    const bool rerolls = menu.button(reroll, "Reroll",
                                     {.key = Key::r,
                                      .pad = PadButton::y,
                                      .note = fmt::format("{} left", player.rerolls),
                                      .enabled = player.rerolls > 0});
    return takes_any ? sim::Choice::random : rerolls ? sim::Choice::reroll : sim::Choice::none;
}

Transition pause_if_asked(Context& context) {
    const platform::FrameInput& input = context.ui.input();
    const bool pauses = input.pressed(Key::escape) || input.pressed(PadButton::start) ||
                        context.bindings.pressed_in_menu(Action::pause, input);
    return pauses ? Transition::push(make_pause(context)) : Transition{};
}

ScreenPtr make_draft(Context& context) {
    if (sim::party_size(context.run->world()) > 1) {
        return make_party_draft();
    }
    return std::make_unique<DraftScreen>();
}

} // namespace meatslicer::app
