// The draft for two to four: a row of cards for each, worked by that player's own device.
#include "app/screens/draft.hpp"
#include "app/screens/offer_card.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/player_marks.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

constexpr Rect whole_draft{6, 2, 954, 636};
/// Also where a notice goes, since the cards leave no other room.
constexpr double heading_height = 40;
constexpr double tallest_row = 200;
constexpr double row_gap = 6;
constexpr double card_gap = 7;
constexpr double tag_width = 160;
constexpr double button_height = 30;
/// A tag that is taller than this has the rest for a portrait.
constexpr double plain_tag_height = 126;
constexpr double least_portrait = 48;
/// A lower card is laid out small.
constexpr double least_roomy_card = 172;

Rect card_place(const Rect& row, int place) {
    const Rect exact = grid_cell(padded(row, 0, 2), 3, 1, place, card_gap);
    return {std::round(exact.left), exact.top, std::round(exact.right), exact.bottom};
}

bool is_choosing(const sim::Player& player) {
    return !player.away && !player.draft.offers.empty();
}

/// Returns the place for a prompt.
Vec2 draw_card(Ui& ui, const OfferCard& offered, const Rect& box) {
    constexpr double prompt_size = view::Prompts::height;
    if (box.height() < least_roomy_card) {
        const Rect inside = padded(box, 11, 8);
        draw_small_offer(ui, offered, inside);
        return {inside.right - prompt_size, inside.top + prompt_size / 2 - 2};
    }
    Rect rest = padded(box, 11, 10);
    Rect foot = cut_bottom(rest, prompt_size, 2);
    const Rect prompt = cut_left(foot, prompt_size, 6);
    draw_offer_footnote(ui, offered, foot);
    draw_offer(ui, offered, rest);
    return {prompt.left, prompt.centre().y};
}

/// Who the row belongs to. Returns the room that is left for buttons.
Rect draw_tag(Ui& ui, const RunSession& run, const sim::Player& player, const Rect& box) {
    const platform::Color colour = view::colour_of_player(player.index);
    ui.panel(box, Surface::plate);
    ui.painter().fill(box.inset(2), colour.faded(0.14));
    ui.outline(box, colour, 2);
    Rect rest = box.inset(5);
    const sim::ButcherRow& butcher = run.content()[sim::butcher_of(run.world(), player)];
    Rect title = padded(cut_top(rest, 30), 4);
    view::draw_player_mark(ui, player.index, cut_left(title, 24, 6).centre(), 22);
    ui.outside_text(title, butcher.name, {Face::label, colour});
    if (const double spare = box.height() - plain_tag_height; spare >= least_portrait) {
        ui.picture_within(view::portrait_of(ui.sprites(), butcher), cut_top(rest, spare, 2));
    }
    Rect facts = padded(cut_top(rest, 18), 6);
    const std::string health = player.has_fallen() ? "Ghost" : fmt::format("{}/{} HP", player.hp, player.max_hp);
    ui.text(cut_right(facts, ui.fonts().width(health, Face::small), 4), health, {Face::small, palette::bone});
    ui.outside_text(facts, draft_standing(player),
                    {Face::strong, player.draft.owed > 1 ? palette::brass : palette::bone});
    return rest;
}

void draw_awaited(Ui& ui, const RunSession& run, const Rect& area) {
    constexpr double line = 28;
    const sim::World& world = run.world();
    const auto awaited = static_cast<double>(std::ranges::count_if(world.players, is_choosing));
    Rect rest = Rect::around(area.centre(), {80, line * (awaited + 1) / 2});
    ui.text(cut_top(rest, line), "Waiting for", {Face::heading, palette::ash});
    for (const sim::Player& player : world.players) {
        if (is_choosing(player)) {
            Rect row = cut_top(rest, line);
            view::draw_player_mark(ui, player.index, cut_left(row, 20, 8).centre(), 18);
            ui.outside_text(row, run.content()[sim::butcher_of(world, player)].name,
                            {Face::label, view::colour_of_player(player.index)});
        }
    }
}

/// One player's row.
class Hand {
public:
    sim::Choice work(Context& context, const sim::Player& player, Rect row) {
        Ui& ui = context.ui;
        const RunSession& run = *context.run;
        follow(run, player);
        const platform::FrameInput& input = context.input_of(player.index);
        menu_.begin_for(ui, player.index, input,
                        is_choosing(player) && run.world().phase_time >= sim::draft_guard_time &&
                            !Peek::is_held(input));
        if (context.bindings.pressed_in_menu(Action::auto_draft, menu_.input())) {
            context.settings_of(player.index).autoperk = true;
        }
        Rect buttons = draw_tag(ui, run, player, cut_left(row, tag_width, card_gap));
        if (!is_choosing(player)) {
            draw_done(ui, run, row, buttons);
            return sim::Choice::none;
        }
        const sim::Choice card = work_cards(ui, player.index, row);
        const Rect reroll = cut_bottom(buttons, button_height, 2);
        const sim::Choice other = offer_draft_buttons(menu_, player, cut_bottom(buttons, button_height), reroll);
        return other != sim::Choice::none ? other : card;
    }

private:
    /// Keeps the cards up to date, and notes which one was taken, however that came about.
    void follow(const RunSession& run, const sim::Player& player) {
        const sim::World& world = run.world();
        if (player.draft.taken != hand_.first) {
            const auto newest = std::find_if(world.holdings.rbegin(), world.holdings.rend(), [&](const auto& holding) {
                return holding.owner == player.index && holding.perk;
            });
            const auto card = std::ranges::find_if(cards_, [&](const OfferCard& offered) {
                return newest != world.holdings.rend() && offered.offer.perk == newest->perk;
            });
            taken_ = card != cards_.end() ? std::optional(*card) : std::nullopt;
        }
        const std::pair hand{player.draft.taken, player.draft.rerolls_spent};
        if (hand != hand_ || cards_.empty() == is_choosing(player)) {
            dealt_at_ = menu_.age();
        }
        hand_ = hand;
        cards_ = offer_cards(world, run.content(), player);
    }

    sim::Choice work_cards(Ui& ui, int player, const Rect& row) {
        sim::Choice choice = sim::Choice::none;
        for (int place = 0; place < std::ssize(cards_); ++place) {
            const Rect box = card_place(row, place);
            const Menu::Touch touch = menu_.touch(fmt::format("Card {}", place + 1), box);
            const auto entrance = menu_.enter({30, 0}, dealt_at_ + 0.05 * place);
            draw_offer_paper(ui, box, touch.glow, view::colour_of_player(player));
            const Vec2 prompt = draw_card(ui, cards_[place], box);
            if (!menu_.on_pad() || touch.focused) {
                menu_.draw_prompt(prompt, menu_.on_pad() ? platform::Control{PadButton::a} : card_keys[place]);
            }
            if (touch.focused) {
                // The colour alone would not do for every eye.
                view::draw_player_mark(ui, player, {box.left + 3, box.top + 5}, 18);
            }
            if (touch.pressed || menu_.input().pressed(card_keys[place])) {
                choice = card_choices[place];
            }
        }
        return choice;
    }

    void draw_done(Ui& ui, const RunSession& run, Rect row, const Rect& stamp_room) const {
        const auto entrance = menu_.enter({}, dealt_at_);
        if (taken_) {
            const Rect box = card_place(row, 0);
            draw_offer_paper(ui, box, 0, palette::brass);
            draw_card(ui, *taken_, box);
            row.left = box.right + card_gap;
        }
        ui.stamp(stamp_room.centre(), taken_ ? "Taken" : "No pick owed", taken_ ? Face::heading : Face::label,
                 palette::fresh);
        ui.panel(padded(row, 0, 2), Surface::well);
        draw_awaited(ui, run, row);
    }

    Menu menu_{"Card 2"};
    std::vector<OfferCard> cards_;
    std::optional<OfferCard> taken_;
    /// Which cards are showing, so that a new hand is dealt afresh.
    std::pair<int, int> hand_{-1, -1};
    double dealt_at_ = 0;
};

class PartyDraft final : public Screen {
public:
    std::string_view name() const override { return "draft"; }

    Transition frame(Context& context) override {
        RunSession& run = *context.run;
        run.advance();
        if (run.world().phase != sim::Phase::draft) {
            run.draw();
            return Transition::pop();
        }
        const std::array choices = work_rows(context);
        for (int player = 0; player < sim::max_players && run.world().phase == sim::Phase::draft; ++player) {
            if (choices[player] != sim::Choice::none) {
                run.choose(choices[player], player);
            }
        }
        return run.world().phase != sim::Phase::draft ? Transition::pop() : pause_if_asked(context);
    }

private:
    std::array<sim::Choice, sim::max_players> work_rows(Context& context) {
        Ui& ui = context.ui;
        const sim::World& world = context.run->world();
        const bool peeking = std::ranges::any_of(world.players, [&](const sim::Player& player) {
            return !player.away && Peek::is_held(context.input_of(player.index));
        });
        context.run->draw(peeking ? HudShown::yes : HudShown::no);
        age_ += ui.input().seconds;
        const auto thinned = peek_.thin(ui, peeking);
        const auto arriving = ui.painter().fade(view::eased(age_, 0.2));
        ui.dim(0.7);

        const double rows = sim::party_size(world);
        const double pitch =
            std::min(tallest_row + row_gap, std::floor((whole_draft.height() - heading_height) / rows));
        Rect area = padded(whole_draft, 0, std::floor((whole_draft.height() - heading_height - rows * pitch) / 2));
        draw_draft_heading(ui, padded(cut_top(area, heading_height, row_gap - 2), 130, 3));
        std::array<sim::Choice, sim::max_players> choices{};
        for (const sim::Player& player : world.players) {
            if (!player.away) {
                choices[player.index] =
                    hands_[player.index].work(context, player, cut_top(area, pitch - row_gap, row_gap));
            }
        }
        return choices;
    }

    std::array<Hand, sim::max_players> hands_;
    Peek peek_;
    double age_ = 0;
};

} // namespace

ScreenPtr make_party_draft() {
    return std::make_unique<PartyDraft>();
}

} // namespace meatslicer::app
