#include "app/run/play_screen.hpp"
#include "meatslicer/app/context.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/view/ui/floater.hpp"
#include "meatslicer/view/ui/layout.hpp"

#include <array>

namespace meatslicer::app {
namespace {

constexpr double demo_seconds = 45;
constexpr double fade_seconds = 0.6;
constexpr core::Vec2 invitation_size{200, 36};

class AttractDemo final : public Screen {
public:
    std::string_view name() const override { return "attract"; }

    Transition frame(Context& context) override {
        view::Ui& ui = context.ui;
        const platform::FrameInput& input = ui.input();
        RunSession& run = *context.run;
        age_ += input.seconds;
        run.take_boss_approach();
        run.advance();
        run.draw();
        draw_invitation(ui);
        ui.painter().fill(view::whole_canvas,
                          platform::black.faded(1 - std::min(age_, demo_seconds - age_) / fade_seconds));
        // With a run suspended, the title offers to continue it.
        if ((input.menu.confirm || input.pressed(platform::PadButton::start)) && context.suspended.empty()) {
            return start_run(context, context.next_run);
        }
        const bool is_touched = !input.presses.empty() || input.left_stick != core::Vec2{};
        if (is_touched || age_ >= demo_seconds || run.seconds_over() > sim::death_lock_time) {
            return leave_to_title(context);
        }
        return {};
    }

private:
    void draw_invitation(view::Ui& ui) {
        const core::Rect box = invitation_.place(ui, std::array{view::Floater::Shape{invitation_size}}).box;
        ui.panel(box, view::Surface::plate);
        const std::array hints{
            view::Hint{{}, "Demonstration"},
            view::Hint{{ui.in_hand(platform::Key::enter, platform::PadButton::a)}, "Play"},
        };
        ui.hints(box, hints, view::Align::centre, view::palette::bone);
    }

    double age_ = 0;
    view::Floater invitation_{{core::canvas_size.x / 3, core::canvas_size.y}};
};

} // namespace

ScreenPtr make_attract_demo() {
    return std::make_unique<AttractDemo>();
}

} // namespace meatslicer::app
