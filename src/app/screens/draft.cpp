#include "app/screens/common.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/card.hpp"

#include <cmath>

namespace meatslicer::app {
namespace {

constexpr Rect card_row{114, 176, 846, 452};
constexpr std::array choices{sim::Choice::first, sim::Choice::second, sim::Choice::third};
constexpr std::array card_keys{Key::digit_1, Key::digit_2, Key::digit_3};
constexpr std::array strength_inks{palette::faint_ink, palette::teal_ink, palette::red_ink};
constexpr double peek_seconds = 0.12;

int stacks_held(const sim::Player& player, sim::PerkRef perk) {
    const auto owned = std::ranges::find(player.perks, perk, &sim::OwnedPerk::perk);
    return owned != player.perks.end() ? owned->stacks : 0;
}

void draw_offer(Ui& ui, const sim::World& world, const sim::Content& content, sim::PerkOffer offer, const Rect& box) {
    const sim::PerkRow& perk = content[offer.perk];
    const sim::ModeRow& mode = sim::mode_of(world, content);
    Rect rest = padded(box, 18, 16);
    Rect crown = cut_top(rest, 78, 2);
    const std::string large = fmt::format("perk/{}/large", perk.id);
    ui.picture_within(ui.sprites().find(large) ? large : "perk/" + perk.id,
                      {crown.left, crown.top + 10, crown.right, crown.bottom});
    crown = cut_top(crown, 20);
    if (!mode.perk_strengths.empty()) {
        ui.text(cut_right(crown, 70), mode.perk_strengths[offer.strength].name,
                {Face::label, strength_inks[std::min<std::size_t>(offer.strength, strength_inks.size() - 1)],
                 Align::right});
    }
    ui.text(cut_top(rest, 30), perk.name,
            {ui.fitting_face(perk.name, rest.width(), {Face::heading, Face::label}), palette::red_ink, Align::centre});
    rest.top = ui.paragraph(rest, view::listed(sim::describe(content, mode, offer)),
                            {Face::strong, palette::ink, Align::centre}) +
               4;

    const int held = stacks_held(world.player, offer.perk);
    ui.text(cut_bottom(rest, 14, 2), held > 0 ? fmt::format("You have {}", held) : "New",
            {Face::small, palette::faint_ink, Align::centre});
    const std::vector<sim::Change> changes = sim::preview(world, content, offer);
    Rect list = cut_bottom(rest, view::change_height * static_cast<double>(changes.size()), 4);
    ui.painter().fill(cut_bottom(rest, 1), palette::faint_ink.faded(0.6));
    for (const sim::Change& change : changes) {
        view::draw_change(ui, cut_top(list, view::change_height), change, view::Ground::paper);
    }
    if (ui.paragraph_height(perk.text, Face::small, rest.width()) <= rest.height()) {
        ui.paragraph(rest, perk.text, {Face::small, palette::faint_ink, Align::centre});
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
        if (const std::pair hand{world.draft.taken, world.draft.rerolls_spent}; hand != hand_) {
            hand_ = hand;
            dealt_at_ = menu_.age();
        }

        const platform::Control peek_control = ui.in_hand(Key::tab, PadButton::left_shoulder);
        const bool peeking = ui.input().held(peek_control);
        peek_ = view::approach(peek_, peeking ? 1 : 0, ui.input().seconds / peek_seconds);
        menu_.begin(ui, world.phase_time >= sim::draft_guard_time && !peeking);
        const auto thinned = ui.painter().fade(1 - 0.93 * peek_);
        ui.painter().fill(view::whole_canvas, palette::night.faded(0.3 * view::eased(menu_.age(), 0.2)));

        sim::Choice choice = offer_cards(context);
        const auto entrance = menu_.enter();
        draw_heading(ui, world);
        if (const sim::Choice other = offer_buttons(context); other != sim::Choice::none) {
            choice = other;
        }
        ui.hints({280, 512, 680, 534}, std::array{view::Hint{{peek_control}, "Hold to see the room"}});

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
    static void draw_heading(Ui& ui, const sim::World& world) {
        for (int length = 1; length < 9; ++length) {
            ui.picture("ui/rail", {48 + 96.0 * length, 104});
        }
        ui.sign({350, 62, 610, 108}, "Mutation Draft");
        ui.text({620, 70, 860, 92}, world.draft.owed > 1 ? fmt::format("{} more to come", world.draft.owed - 1) : "",
                {Face::label, palette::brass, Align::left, true});
    }

    sim::Choice offer_cards(Context& context) {
        Ui& ui = context.ui;
        const sim::World& world = context.run->world();
        sim::Choice choice = sim::Choice::none;
        for (std::size_t index = 0; index < std::min(choices.size(), world.draft.offers.size()); ++index) {
            const int place = static_cast<int>(index);
            const Rect box = grid_cell(card_row, 3, 1, place, 18);
            const Menu::Touch touch = menu_.touch(fmt::format("Card {}", place + 1), box);
            const auto entrance = menu_.enter({0, -50}, dealt_at_ + 0.05 * place);
            const auto lifted = ui.painter().shift({0, std::round(-8 * touch.glow)});
            ui.painter().fill(view::moved(box.inset(2), {5, 7}), palette::night.faded(0.5));
            ui.outline(box.inset(-2), palette::brass.faded(touch.glow), 6);
            ui.panel(box, Surface::paper, platform::white.shaded(0.86 + 0.14 * touch.glow));
            ui.picture("ui/stain_2", {box.left + 36 + 4 * place, box.top + 66}, {.tint = platform::white.faded(0.5)});
            {
                const auto below_rail = ui.painter().clip({0, 104 + 8 * touch.glow, card_row.right, card_row.bottom});
                ui.picture("ui/hanger", {box.centre().x + 4, box.top + 10});
            }
            draw_offer(ui, world, context.run->content(), world.draft.offers[index], box);
            if (!ui.on_pad()) {
                ui.controls({box.left + 16, box.top + 26}, std::array{platform::Control{card_keys[index]}});
            }
            if (touch.pressed || menu_.input().pressed(card_keys[index])) {
                choice = choices[index];
            }
        }
        return choice;
    }

    sim::Choice offer_buttons(Context& context) {
        const int rerolls = context.run->world().player.rerolls;
        const Rect row{card_row.left, 468, card_row.right, 504};
        // Space confirms in other menus, but here it is always the Random Cut.
        const bool random =
            menu_.button(grid_cell(row, 3, 1, 0, 18), "Random Cut", {.key = Key::digit_4, .pad = PadButton::x}) ||
            menu_.input().pressed(Key::space);
        const bool reroll = menu_.button(
            grid_cell(row, 3, 1, 1, 18), "Reroll",
            {.key = Key::r, .pad = PadButton::y, .note = fmt::format("{} left", rerolls), .enabled = rerolls > 0});
        const bool automatic =
            menu_.button(grid_cell(row, 3, 1, 2, 18), "Auto-Draft",
                         {.key = shortcut(context, Slot::primary), .pad = shortcut(context, Slot::pad)});
        if (random) {
            return sim::Choice::random;
        }
        context.settings.autoperk = context.settings.autoperk || automatic;
        return reroll ? sim::Choice::reroll : sim::Choice::none;
    }

    /// Auto-Draft's binding, unless this frame's press of it belongs to the menu or to a card.
    std::optional<platform::Control> shortcut(const Context& context, Slot slot) const {
        const auto control = context.bindings.control(Action::auto_draft, slot);
        const bool taken = control && menu_.input().pressed(*control) &&
                           !context.bindings.pressed_in_menu(Action::auto_draft, menu_.input());
        return taken ? std::nullopt : control;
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
