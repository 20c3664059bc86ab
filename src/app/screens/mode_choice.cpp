// Every mode that has floors, with its records, and the choice of butcher. Pressing a butcher's card starts the run.
#include "app/screens/butcher_parts.hpp"
#include "app/screens/sign_up.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/words/describe.hpp"
#include "question.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

constexpr int cards_a_row = 5;
/// A mode with no choice gives its one card more room.
constexpr int columns_with_briefing = 4;
constexpr double card_gap = 6;
/// The party's places take their room from the portraits.
constexpr double places_height = 56;
constexpr Rect invitation_box{612, 17, 926, 47};

void draw_line_up(Ui& ui, const sim::Content& content, const Rect& box) {
    constexpr int most_shown = 7;
    ui.panel(box, Surface::well);
    const auto framed = ui.painter().clip(box.inset(2));
    const int count = std::min(most_shown, static_cast<int>(content.enemies.size()));
    for (int place = 0; place < count; ++place) {
        const Vec2 at = grid_cell(padded(box, 8), count, 1, place).centre();
        ui.painter().ring(at, 0, box.height() / 2, palette::blood.faded(0.4), palette::blood.faded(0));
        view::draw_enemy_showcase(ui.painter(), content.enemies[place], at, {1, 0});
    }
}

class ModeChoice final : public Screen {
public:
    ModeChoice(const Context& context, sim::ModeRef mode) : modes_(modes_on_floors(*context.content)), party_(context) {
        if (modes_.empty()) { // A mod has put every mode on sites.
            modes_.push_back({0});
        }
        mode_ = std::ranges::count(modes_, mode) > 0 ? mode : modes_.front();
    }

    std::string_view name() const override { return "modes"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        const sim::Content& content = *context.content;
        day_ = daily_offer(context, true);
        const platform::FrameInput& input = party_.listen(context, content[mode_]);
        if (menu_.focus().empty()) {
            focus_on_start(context);
        }
        if (&input == &ui.input()) {
            menu_.begin(ui);
        } else {
            menu_.begin_for(ui, 0, input, true);
        }
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        Rect rest = draw_sheet(ui, {24, 28, 936, 628}, "Choose your shift");
        if (choose_mode(menu_, cut_top(rest, 34, 6), content, modes_, mode_)) {
            focus_on_start(context);
            shown_since_ = menu_.age();
        }
        const sim::ModeRow& mode = content[mode_];
        const bool picks_looks = is_shared(mode) && !mode.butchers_have_rules();
        ui.text(cut_top(rest, 22, 8), mode.text + (picks_looks ? " Here a butcher is only a look." : ""),
                {Face::body, palette::bone, Align::centre});

        Rect footer = cut_bottom(rest, 34, 10);
        const std::vector<sim::ButcherRef> offered = butchers_on_offer(content);
        if (is_shared(mode)) {
            party_.draw_places(context, cut_bottom(rest, places_height, card_gap), hosts_butcher_);
        } else {
            party_.draw_invitation(ui, invitation_box, mode);
        }
        Transition next;
        for (int place = 0; place < std::ssize(offered); ++place) {
            if (butcher_card(
                    context,
                    grid_cell(rest, has_choice(mode) ? cards_a_row : columns_with_briefing, 1, place, card_gap),
                    offered[place]) &&
                !is_too_soon(mode)) {
                ui.play(MenuSound::start_run);
                next = start(context, offered[place]);
            }
        }
        if (!has_choice(mode)) {
            draw_briefing(context, {grid_cell(rest, columns_with_briefing, 1, 1, card_gap).left, rest.top, rest.right,
                                    rest.bottom});
        }

        if (menu_.back_button(cut_left(footer, 150, 6))) {
            next = Transition::pop();
        }
        if (menu_.button(cut_left(footer, 170, 6), "Field Manual", {.key = Key::h, .pad = PadButton::y})) {
            next = Transition::push(
                make_manual(context, mode_, mode.plan == sim::Plan::classic ? 0 : descent_manual_pages));
        }
        if (const storage::RunSummary* run = context.suspended_in(mode.id);
            run != nullptr &&
            menu_.button(cut_left(footer, 200, 6), "Resume",
                         {.key = Key::c, .note = fmt::format("Floor {}", run->floor), .sound = MenuSound::start_run})) {
            next = continue_run(context, mode.id);
        }
        const int butchers = static_cast<int>(content.butchers.size());
        if (has_choice(mode) && butchers > cards_a_row && menu_.button(cut_left(footer, 150, 6), "More butchers")) {
            first_shown_ = first_shown_ + cards_a_row < butchers ? first_shown_ + cards_a_row : 0;
        }
        const std::string best = best_of(context, mode);
        ui.outside_text(footer,
                        fmt::format("Dial {}{}",
                                    view::with_sign(mode.daily ? daily(content).dial : context.settings.pressure_dial),
                                    best.empty() ? "" : "  ·  Best " + best),
                        {Face::label, palette::brass, Align::right});
        return next;
    }

private:
    bool is_shared(const sim::ModeRow& mode) const { return party_.has_guests() && mode.allows_partners(); }
    /// Where butchers have no rules, a party still picks its looks.
    bool has_choice(const sim::ModeRow& mode) const {
        return (mode.picks_butcher || party_.has_guests()) && !mode.daily;
    }
    sim::RunSetup daily(const sim::Content& content) const { return sim::daily_setup(content, mode_, day_.day); }

    /// On the suspended run, or else on the butcher who was played last.
    void focus_on_start(const Context& context) {
        const sim::Content& content = *context.content;
        const std::vector<sim::ButcherRef> offered = butchers_on_offer(content);
        const auto last = std::ranges::find(offered, content.find<sim::ButcherRow>(context.settings.last_butcher));
        menu_.set_focus(context.suspended_in(content[mode_].id) != nullptr
                            ? "Resume"
                            : content[last != offered.end() ? *last : offered.front()].name);
    }

    /// Only a press that was meant for this screen may spend the day's try.
    bool is_too_soon(const sim::ModeRow& mode) const {
        return mode.daily && day_.scored && menu_.age() - shown_since_ < double_press_seconds;
    }

    std::vector<sim::ButcherRef> butchers_on_offer(const sim::Content& content) const {
        if (!has_choice(content[mode_])) {
            return {content[mode_].daily ? daily(content).butcher : sim::ButcherRef{0}};
        }
        std::vector<sim::ButcherRef> offered;
        for (int index = first_shown_; index < std::ssize(content.butchers) && offered.size() < cards_a_row; ++index) {
            offered.push_back({index});
        }
        return offered;
    }

    Transition start(Context& context, sim::ButcherRef butcher) const {
        const sim::ModeRow& mode = (*context.content)[mode_];
        if (has_choice(mode) && mode.picks_butcher) {
            context.settings.last_butcher = (*context.content)[butcher].id;
        }
        RunRequest request{mode_, has_choice(mode) ? butcher : sim::ButcherRef{}, context.next_run.seed, day_.day,
                           day_.scored ? DailyTry::spend : DailyTry::keep};
        if (mode.allows_partners()) {
            party_.sign(request);
        }
        return start_run(context, request);
    }

    void draw_start_hint(Ui& ui, const Rect& row, const sim::ModeRow& mode) const {
        const std::string words = mode.daily && day_.scored ? "Spend today's try" : "Start the shift";
        if (party_.has_guests()) {
            draw_own_hint(ui, row, menu_.input(), Key::enter, PadButton::a, words);
        } else {
            ui.hints(row, std::array{view::Hint{{ui.in_hand(Key::enter, PadButton::a)}, words}}, Align::centre,
                     palette::brass);
        }
    }

    bool butcher_card(Context& context, const Rect& box, sim::ButcherRef ref) {
        Ui& ui = context.ui;
        const sim::Content& content = *context.content;
        const sim::ButcherRow& butcher = content[ref];
        const sim::ModeRow& mode = content[mode_];
        const Menu::Touch touch = menu_.touch(butcher.name, box);
        ui.panel(box, Surface::well);
        Rect rest = box.inset(3);
        const double given_up = is_shared(mode) ? places_height + card_gap : 0;
        const Rect stage = cut_top(rest, std::min(192.0, std::floor(rest.width()) + 8) - given_up);
        draw_portrait(ui, stage, butcher, platform::mix(platform::rgb(0x30343a), palette::blood, touch.glow),
                      0.7 + 0.3 * touch.glow);
        hosts_butcher_ = touch.focused ? ref : hosts_butcher_;
        if (is_shared(mode)) {
            party_.draw_marks(ui, stage, ref, hosts_butcher_);
        }
        ui.sign(padded(cut_top(rest, 38, 6), -3), butcher.name,
                touch.focused ? Surface::red_enamel : Surface::black_enamel);

        rest = padded(rest, 8);
        constexpr double hint_height = 30;
        if (touch.focused) {
            draw_start_hint(ui, padded(cut_bottom(rest, hint_height), 0, 3), mode);
        }
        // Measured as if the hint were shown, so that the type does not change with the focus.
        draw_starting_kit(ui, content, mode.daily ? daily(content) : sim::RunSetup{.mode = mode_, .butcher = ref}, rest,
                          touch.focused ? 0 : hint_height);
        ui.outline(box, palette::alarm.faded(touch.glow), 2);
        return touch.pressed;
    }

    void draw_briefing(Context& context, const Rect& box) const {
        Ui& ui = context.ui;
        const sim::Content& content = *context.content;
        const sim::ModeRow& mode = content[mode_];
        ui.panel(box, Surface::paper);
        ui.picture("ui/stain_0", {box.right - 76, box.top + 72});
        Rect rest = box.inset(30);
        const storage::ModeRecord record = context.records.of(mode.id);
        const std::array<Figure, 4> figures{
            {{"RUNS", view::compact(record.runs)},
             {"WINS", mode.final_floor > 0 ? view::compact(record.wins) : "–"},
             {"DEEPEST FLOOR", fmt::to_string(record.best_floor), record.assisted.floor},
             {"BEST SCORE", view::compact(record.best_score), record.assisted.score}}};
        draw_figures(ui, cut_bottom(rest, 46, 10), figures);
        ui.painter().fill(cut_bottom(rest, 1, 14), palette::faint_ink);
        ui.text(cut_top(rest, 22), mode.daily ? "Order for " + day_.day : "Standing order",
                {Face::label, palette::faint_ink});
        if (!mode.daily) {
            draw_line_up(ui, content, cut_bottom(rest, 120));
        }
        rest.right -= 110;
        const sim::TwistRef twist = mode.daily ? daily(content).twist : sim::TwistRef{};
        ui.text(cut_top(rest, 52, 6), twist ? content[twist].name : mode.name, {Face::title, palette::red_ink});
        if (!twist) {
            ui.paragraph(rest,
                         "Clear each floor, kill its boss and take the stairs. Weapons, items and perks last until you "
                         "die; nothing but the score outlives you.",
                         {Face::body, palette::ink});
            return;
        }
        const sim::TwistRow& row = content[twist];
        rest.top = ui.paragraph(rest, row.text, {Face::body, palette::faint_ink}) + 12;
        for (const std::string& effect : words::describe(content, row.effects, row.grant)) {
            rest.top = ui.paragraph(rest, effect, {Face::heading, palette::ink}, palette::red_ink);
        }
        const storage::RunSummary* run = context.suspended_in(mode.id);
        const bool is_under_way = run != nullptr && !run->flags.practice && run->seed == today();
        const char* standing = is_under_way                           ? "Your try is waiting"
                               : day_.scored                          ? "This try is scored"
                               : context.records.tried_daily(today()) ? "Practice until tomorrow"
                                                                      : "Practice: today's try is kept";
        ui.stamp({box.centre().x, rest.bottom - 34}, standing, Face::heading,
                 is_under_way || day_.scored ? palette::green_ink : palette::red_ink);
    }

    Menu menu_;
    std::vector<sim::ModeRef> modes_;
    sim::ModeRef mode_;
    SignUp party_;
    sim::ButcherRef hosts_butcher_{0};
    DailyOffer day_;
    double shown_since_ = 0;
    int first_shown_ = 0;
};

} // namespace

ScreenPtr make_mode_choice(const Context& context, sim::ModeRef mode) {
    return std::make_unique<ModeChoice>(context, mode);
}

} // namespace meatslicer::app
