// Everything that is drawn over a site, in order.
#include "view/modes/day_shift/day_shift_view.hpp"
#include "view/modes/day_shift/hud/plan.hpp"
#include "view/modes/day_shift/stations/close_up.hpp"

namespace meatslicer::view {
namespace site_hud {
namespace {

/// For how long a thing keeps its card once the aim has left it, so that a sweep across a desk does not flicker.
constexpr double aim_lingers = 0.6;

class SiteHud final : public hud::ModeHud {
public:
    SiteHud(const sim::World& world, const sim::Content& content)
        : memory_(world, content), plan_(sim::day_shift::site_of(world, content), content) {}

    void update(const sim::World& world, const sim::Content& content, const sim::Events& events) override {
        memory_.update(world, content, events);
        close_up_.update(world, content, events);
    }

    void draw(const hud::HudFrame& whole) override {
        const SiteFrame frame{whole, memory_, fades_};
        const bool is_playing = frame.world.phase == sim::Phase::playing;
        const bool is_at_large = is_playing && !frame.state.worker.sitting && !frame.state.finish;
        if (is_playing) {
            draw_veins(frame);
        }
        draw_status(frame);
        draw_gauge(frame);
        hud::draw_badges(frame, badges_place);
        plan_.draw(frame);
        if (is_playing) {
            draw_notes(frame);
        }
        if (is_at_large) {
            draw_means_of_breaking(frame);
            draw_report(frame);
        }
        if (is_playing) {
            draw_banners(frame);
            close_up_.draw(frame);
        }
        if (is_at_large) {
            hud::draw_stamina(frame);
            draw_prompts(frame);
            draw_pointers(frame);
        }
        // Only now, or the pointers would keep off it too.
        frame.ui.claim(Rect::around(frame.butcher(), core::canvas_size / 4), Worth::vital);
    }

private:
    void draw_means_of_breaking(const SiteFrame& frame) {
        const sim::Body* aimed = thing_under_aim(frame);
        unaimed_for_ = aimed != nullptr ? 0 : unaimed_for_ + frame.ui.input().seconds;
        if (aimed != nullptr) {
            aimed_id_ = aimed->id;
        } else if (unaimed_for_ < aim_lingers) {
            aimed = frame.world.room().bodies.find(aimed_id_);
        }
        draw_belt(frame, aimed);
        if (aimed != nullptr) {
            draw_thing_card(frame, *aimed);
        }
        draw_boss(frame);
        draw_combo(frame);
        if (frame.is(HudLook::developer)) {
            draw_site_readout(frame);
        }
    }

    Memory memory_;
    SitePlan plan_;
    CloseUp close_up_;
    Fades fades_;
    int aimed_id_ = 0;
    double unaimed_for_ = long_ago;
};

} // namespace
} // namespace site_hud

std::unique_ptr<hud::ModeHud> DayShiftView::make_hud(const sim::World& world, const sim::Content& content) const {
    return std::make_unique<site_hud::SiteHud>(world, content);
}

} // namespace meatslicer::view
