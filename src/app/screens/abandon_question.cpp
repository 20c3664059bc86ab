#include "app/screens/common.hpp"

namespace meatslicer::app {
namespace {

class AbandonQuestion final : public Screen {
public:
    explicit AbandonQuestion(RunRequest request) : request_(std::move(request)) {}

    std::string_view name() const override { return "abandon"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        menu_.begin(ui);
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        Rect rest = draw_sheet(ui, {240, 160, 720, 486}, "Unfinished business");
        // The staged scene has no suspended run.
        const storage::RunSummary run =
            context.suspended.value_or(storage::RunSummary{.mode = context.content->modes.front().id});
        ui.paragraph(cut_top(rest, 40, 6),
                     "A run is still on the hook. Starting another ends it for good, and its score goes into the "
                     "records as it stands.",
                     {Face::body, palette::bone, Align::centre});
        const Rect slip = cut_top(rest, 66, 14);
        ui.panel(slip, Surface::tag);
        const std::array<Figure, 4> figures{{{"MODE", name_for<sim::ModeRow>(*context.content, run.mode)},
                                             {"FLOOR", fmt::to_string(run.floor)},
                                             {"TIME", view::clock_time(run.ticks * sim::dt)},
                                             {"SCORE", view::compact(run.score)}}};
        draw_figures(ui, slip.inset(11), figures);

        rest = padded(rest, 60);
        const bool abandons =
            menu_.button(cut_top(rest, 42, 5), "Abandon it and start", {.sound = MenuSound::start_run});
        const bool continues = menu_.button(cut_top(rest, 42, 5), "Continue that run", {.sound = MenuSound::start_run});
        if (menu_.back_button(cut_top(rest, 42))) {
            return Transition::pop();
        }
        if (abandons) {
            return start_run(context, request_);
        }
        return continues ? continue_run(context) : Transition{};
    }

private:
    Menu menu_;
    RunRequest request_;
};

} // namespace

ScreenPtr make_abandon_question(RunRequest request) {
    return std::make_unique<AbandonQuestion>(std::move(request));
}

} // namespace meatslicer::app
