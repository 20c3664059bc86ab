#include "app/screens/common.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/view/ui/card.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

// The draft hangs over whichever half of the room the player is not in.
constexpr Rect upper_half{56, 48, 904, 308};
constexpr Rect lower_half{56, 332, 904, 592};
constexpr double card_gap = 12;
constexpr std::array choices{sim::Choice::first, sim::Choice::second, sim::Choice::third};
constexpr std::array card_keys{Key::digit_1, Key::digit_2, Key::digit_3};
constexpr std::array strength_inks{palette::faint_ink, palette::teal_ink, palette::red_ink};
constexpr double peek_seconds = 0.12;

int stacks_held(const sim::Player& player, sim::PerkRef perk) {
    const auto owned = std::ranges::find(player.perks, perk, &sim::OwnedPerk::perk);
    return owned != player.perks.end() ? owned->stacks : 0;
}

void draw_footnote(Ui& ui, const sim::World& world, const sim::ModeRow& mode, sim::PerkOffer offer, Rect row) {
    if (!mode.perk_strengths.empty()) {
        ui.text(cut_right(row, 90), mode.perk_strengths[offer.strength].name + " cut",
                {Face::label, strength_inks[std::min<std::size_t>(offer.strength, strength_inks.size() - 1)],
                 Align::right});
    }
    const int held = stacks_held(world.players.front(), offer.perk);
    ui.text(row, held > 0 ? fmt::format("You have {}", held) : "New", {Face::small, palette::faint_ink});
}

void draw_offer(Ui& ui, const sim::World& world, const sim::Content& content, sim::PerkOffer offer, Rect rest) {
    const sim::PerkRow& perk = content[offer.perk];
    const std::vector<words::Change> changes = words::preview(world, content, world.players.front(), offer);
    Rect list = cut_bottom(rest, view::change_height * static_cast<double>(changes.size()), 3);
    ui.painter().fill(cut_bottom(rest, 1), palette::faint_ink.faded(0.6));
    for (const words::Change& change : changes) {
        view::draw_change(ui, cut_top(list, view::change_height), change, view::Ground::paper);
    }

    const std::string large = fmt::format("perk/{}/large", perk.id);
    ui.picture_within(ui.sprites().find(large) ? large : "perk/" + perk.id, cut_left(rest, 66, 8));
    const double power = sim::quirk_power(world, content, world.players.front());
    const std::string effects = view::listed(words::describe(content, sim::mode_of(world, content), offer, power));
    constexpr double name_height = 27;
    const double needed = name_height + ui.paragraph_height(effects, Face::strong, rest.width());
    const double flavour = ui.paragraph_height(perk.text, Face::small, rest.width());
    const bool with_flavour = needed + flavour <= rest.height();
    rest.top += std::max(0.0, std::floor((rest.height() - needed - (with_flavour ? flavour : 0)) / 2));
    ui.text(cut_top(rest, name_height), perk.name,
            {ui.fitting_face(perk.name, rest.width(), {Face::heading, Face::label}), palette::red_ink});
    rest.top = ui.paragraph(rest, effects, {Face::strong, palette::ink});
    if (with_flavour) {
        ui.paragraph(rest, perk.text, {Face::small, palette::faint_ink});
    }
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
        if (const std::pair hand{world.players.front().draft.taken, world.players.front().draft.rerolls_spent};
            hand != hand_) {
            hand_ = hand;
            dealt_at_ = menu_.age();
        }

        const platform::Control peek_control = ui.in_hand(Key::tab, PadButton::left_shoulder);
        const bool peeking = ui.input().held(peek_control);
        peek_ = view::approach(peek_, peeking ? 1 : 0, ui.input().seconds / peek_seconds);
        menu_.begin(ui, world.phase_time >= sim::draft_guard_time && !peeking);
        const auto thinned = ui.painter().fade(1 - 0.93 * peek_);
        Rect area = world.players.front().position.y - world.camera.position.y > core::canvas_size.y / 2 ? upper_half
                                                                                                         : lower_half;
        // The heading is short, to keep off the sector map.
        const Rect heading = padded(cut_top(area, 34, 16), 80);
        ui.painter().fill(area.inset(-4), palette::night.faded(0.7 * view::eased(menu_.age(), 0.2)));
        const Rect buttons = cut_bottom(area, 32, 6);

        sim::Choice choice = offer_cards(context, area, heading.centre().y);
        const auto entrance = menu_.enter();
        draw_heading(ui, world, heading, peek_control);
        if (const sim::Choice other = offer_buttons(context, buttons); other != sim::Choice::none) {
            choice = other;
        }

        if (choice != sim::Choice::none) {
            run.choose(choice);
            return run.world().phase != sim::Phase::draft ? Transition::pop() : Transition{};
        }
        const platform::FrameInput& input = ui.input();
        const bool pauses = input.pressed(Key::escape) || input.pressed(PadButton::start) ||
                            context.bindings.pressed_in_menu(Action::pause, input);
        return pauses ? Transition::push(make_pause(context)) : Transition{};
    }

private:
    static void draw_heading(Ui& ui, const sim::World& world, Rect row, platform::Control peek_control) {
        for (int length = -3; length <= 3; ++length) {
            ui.picture("ui/rail", row.centre() + Vec2{96.0 * length, 0});
        }
        ui.sign(Rect::around(row.centre(), {110, 18}), "Mutation Draft");
        ui.sign(padded(cut_left(row, 120), 0, 3),
                world.players.front().draft.owed > 1 ? fmt::format("{} to pick", world.players.front().draft.owed)
                                                     : fmt::format("Level {}", world.players.front().level),
                Surface::white_enamel);
        const Rect note = padded(cut_right(row, 120), 0, 3);
        ui.panel(note, Surface::plate);
        ui.hints(note, std::array{view::Hint{{peek_control}, "Hold to hide"}});
    }

    sim::Choice offer_cards(Context& context, const Rect& card_row, double rail) {
        Ui& ui = context.ui;
        const sim::World& world = context.run->world();
        sim::Choice choice = sim::Choice::none;
        for (std::size_t index = 0; index < std::min(choices.size(), world.players.front().draft.offers.size());
             ++index) {
            const int place = static_cast<int>(index);
            const Rect box = grid_cell(card_row, 3, 1, place, card_gap);
            const Menu::Touch touch = menu_.touch(fmt::format("Card {}", place + 1), box);
            const auto entrance = menu_.enter({0, -30}, dealt_at_ + 0.05 * place);
            const auto lifted = ui.painter().shift({0, std::round(-4 * touch.glow)});
            ui.painter().fill(view::moved(box.inset(2), {5, 7}), palette::night.faded(0.5));
            ui.outline(box.inset(-2), palette::brass.faded(touch.glow), 6);
            ui.panel(box, Surface::paper, platform::white.shaded(0.86 + 0.14 * touch.glow));
            {
                const auto below_rail = ui.painter().clip({0, rail + 4 * touch.glow, card_row.right, card_row.bottom});
                ui.picture("ui/hanger", {box.centre().x + 4, box.top + 6});
            }
            Rect rest = padded(box, 16, 12);
            Rect foot = cut_bottom(rest, 20, 2);
            if (!ui.on_pad() || touch.focused) {
                const std::array prompt{ui.in_hand(card_keys[index], PadButton::a)};
                foot.left = ui.controls({foot.left, foot.centre().y}, prompt) + 6;
            }
            const sim::Content& content = context.run->content();
            draw_footnote(ui, world, sim::mode_of(world, content), world.players.front().draft.offers[index], foot);
            rest.top += 4;
            draw_offer(ui, world, content, world.players.front().draft.offers[index], rest);
            if (touch.pressed || menu_.input().pressed(card_keys[index])) {
                choice = choices[index];
            }
        }
        return choice;
    }

    sim::Choice offer_buttons(Context& context, const Rect& row) {
        const int rerolls = context.run->world().players.front().rerolls;
        // Space confirms in other menus, but here it is always the Random Cut.
        const bool random =
            menu_.button(grid_cell(row, 3, 1, 0, card_gap), "Random Cut", {.key = Key::digit_4, .pad = PadButton::x}) ||
            menu_.input().pressed(Key::space);
        const bool reroll = menu_.button(
            grid_cell(row, 3, 1, 1, card_gap), "Reroll",
            {.key = Key::r, .pad = PadButton::y, .note = fmt::format("{} left", rerolls), .enabled = rerolls > 0});
        const bool automatic =
            menu_.button(grid_cell(row, 3, 1, 2, card_gap), "Auto-Draft",
                         {.key = context.bindings.menu_prompt(Action::auto_draft, platform::DeviceKind::keyboard),
                          .pad = context.bindings.menu_prompt(Action::auto_draft, platform::DeviceKind::pad)}) ||
            context.bindings.pressed_in_menu(Action::auto_draft, menu_.input());
        if (random) {
            return sim::Choice::random;
        }
        context.settings.autoperk = context.settings.autoperk || automatic;
        return reroll ? sim::Choice::reroll : sim::Choice::none;
    }

    Menu menu_{"Card 2"};
    /// Which cards are showing, so that a new hand is dealt afresh.
    std::pair<int, int> hand_{-1, -1};
    double dealt_at_ = 0;
    double peek_ = 0;
};

} // namespace

ScreenPtr make_draft(Context&) {
    return std::make_unique<DraftScreen>();
}

} // namespace meatslicer::app
