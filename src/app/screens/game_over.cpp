#include "app/screens/receipt.hpp"
#include "app/screens/till.hpp"
#include "app/screens/wage_slips.hpp"
#include "meatslicer/view/actors/actors.hpp"

namespace meatslicer::app {
namespace {

constexpr Rect side{548, 14, 928, 626};
/// Wider, for the slips.
constexpr Rect shared_side{524, 6, 952, 634};
constexpr double button_gap = 4;
constexpr double button_height = 34;

/// A party's buttons go two to a row, to leave room for its slips.
std::vector<Rect> cut_button_places(Rect& area, int count, bool is_shared) {
    constexpr double first_button_height = 46;
    constexpr double pitch = button_height + button_gap;
    std::vector<Rect> places;
    if (is_shared) {
        constexpr int rows = 3;
        const Rect block = cut_bottom(area, rows * pitch - button_gap, 6);
        for (int index = 0; index < count; ++index) {
            places.push_back(grid_cell(block, 2, rows, index, button_gap));
        }
        places.back().right = block.right;
        return places;
    }
    Rect column = padded(cut_bottom(area, first_button_height + (count - 1) * pitch), 24);
    for (int index = 0; index < count; ++index) {
        places.push_back(cut_top(column, index == 0 ? first_button_height : button_height, button_gap));
    }
    return places;
}

class GameOver final : public Screen {
public:
    explicit GameOver(const RunSession& run) : receipt_(run) {
        if (run.world().is_shared()) {
            slips_.emplace(run);
        }
    }

    std::string_view name() const override { return "game_over"; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        RunSession& run = *context.run;
        run.advance();
        run.draw(HudShown::no);
        const double before = menu_.age();
        menu_.begin(ui, !run.is_locked());
        const double seconds = menu_.age();
        ui.dim(0.72 * view::eased(seconds, 0.4));
        print_receipt(ui, run, before, seconds);

        const auto entrance = menu_.enter({30, 0});
        Rect rest = slips_ ? shared_side : side;
        const bool died = run.world().phase == sim::Phase::dead;
        ui.text(cut_top(rest, slips_ ? 44 : 96), died ? "Butchered" : "Clocked out",
                {slips_ ? Face::title : Face::banner, died ? platform::rgb(0xe8262c) : palette::brass, Align::centre,
                 true});
        const Choice choice = offer_buttons(context, rest);
        if (slips_) {
            slips_->draw(ui, menu_, run, rest);
        } else {
            draw_culprit(ui, run, padded(rest, 0, 8));
        }

        switch (choice) {
        case Choice::again: return restart_run(context, Seed::fresh);
        case Choice::same_seed: return restart_run(context, Seed::same);
        case Choice::watch: return watch_last_seconds(context);
        case Choice::title: return leave_to_title(context);
        case Choice::none: break;
        }
        return {};
    }

private:
    enum class Choice { none, again, same_seed, watch, title };

    void print_receipt(Ui& ui, const RunSession& run, double before, double seconds) const {
        const auto feeding = feed_paper(ui, before, seconds, run.is_new_best());
        receipt_.draw(ui, run, bill_part_);
        receipt_.draw_stamps(ui, run, stamps_pressed(seconds));
    }

    Choice offer_buttons(Context& context, Rect& area) {
        const bool long_bill = receipt_.bill_parts() > 1;
        const std::vector<Rect> places = cut_button_places(area, long_bill ? 6 : 5, slips_.has_value());
        auto place = places.begin();
        const auto waiting = context.ui.painter().fade(context.run->is_locked() ? 0.35 : 1);
        const platform::FrameInput& input = menu_.input();
        Choice choice = Choice::none;
        if (menu_.button(*place++, "New run", {.key = Key::r, .sound = MenuSound::start_run})) {
            choice = Choice::again;
        }
        if (menu_.button(*place++, "Same seed again",
                         {.key = Key::e, .pad = PadButton::x, .sound = MenuSound::start_run})) {
            choice = Choice::same_seed;
        }
        if (menu_.button(*place++, slips_ ? "The last 10 seconds" : "Watch the last 10 seconds",
                         {.key = Key::v, .pad = PadButton::y})) {
            choice = Choice::watch;
        }
        if (long_bill && menu_.button(*place++, "More of the bill",
                                      {.key = Key::tab, .pad = PadButton::right_shoulder, .sound = MenuSound::page})) {
            bill_part_ = (bill_part_ + 1) % receipt_.bill_parts();
        }
        if (menu_.button(*place++, "Copy seed", {.key = Key::c})) {
            copy_seed(context, context.run->world().setup.seed);
        }
        if (menu_.back_button(*place, "Main menu")) {
            choice = Choice::title;
        }
        return input.clicked() && !menu_.pointer_is_over_a_control() ? Choice::again : choice;
    }

    void draw_culprit(Ui& ui, const RunSession& run, Rect area) const {
        const sim::World& world = run.world();
        const sim::Content& content = run.content();
        const sim::Attacker& killer = world.log.last_attacker;
        if (world.phase != sim::Phase::dead) {
            ui.picture_within(view::portrait_of(ui.sprites(), content[world.setup.butcher]), area);
            return;
        }
        const std::string advice = killer.enemy  ? content[killer.enemy].text
                                   : killer.boss ? content[killer.boss].text
                                                 : "The machinery does not care whose meat it is.";
        ui.paragraph(padded(cut_bottom(area, 54), 24), advice, {Face::body, palette::bone, Align::centre, true});
        ui.painter().ring(area.centre(), 0, area.shorter_side() / 2, palette::blood.faded(0.6),
                          palette::blood.faded(0));
        if (killer.enemy) {
            view::draw_enemy_showcase(ui.painter(), content[killer.enemy], area.centre(), {2, menu_.age()},
                                      killer.elite);
        } else {
            ui.picture_within(killer.boss ? view::portrait_of(content[killer.boss]) : "ui/figure/skull", area,
                              killer.boss ? 1 : 3);
        }
    }

    Menu menu_;
    Receipt receipt_;
    std::optional<WageSlips> slips_;
    int bill_part_ = 0;
};

} // namespace

ScreenPtr make_receipt_screen(const Context& context) {
    return std::make_unique<GameOver>(*context.run);
}

} // namespace meatslicer::app
