#include "goings_on.hpp"
#include "happenings.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "mess.hpp"
#include "site_uprights.hpp"
#include "view/modes/day_shift/day_shift_view.hpp"
#include "view/modes/mode_scene.hpp"

namespace meatslicer::view {
namespace day_shift {
namespace {

class SiteScene final : public ModeScene {
public:
    SiteScene(const Sprites& sprites, const sim::World& world, const sim::Content& content)
        : fonts_(sprites), effects_(sprites), things_(sprites),
          building_(sprites, content, sim::day_shift::site_of(world, content)), floor_(world.room().bounds),
          worker_(sprites, things_) {
        effects_.random = core::Random::derive(world.seed, "effects", {world.tick});
        things_.look_up(content);
        things_.enter(world.room());
        mess_.enter(world, content);
        worker_.update(world, content, {});
        uprights_.update(world, content);
    }

    Emphasis update(const sim::World& world, const sim::Content& content, const sim::Events& events) override {
        effects_.update(world.room().bounds);
        tags_.update();
        const Things::Settled settled = things_.update(world, content, events, effects_);
        const Emphasis emphasis = happenings_.update(world, content, events);
        if (world.phase == sim::Phase::playing) {
            show_goings_on(world, content, things_, effects_);
        }
        mess_.update(world, content, events, settled);
        worker_.update(world, content, events);
        uprights_.update(world, content);
        return emphasis;
    }

    void draw(Painter& painter, const sim::World& world, const sim::Content& content, double fraction,
              const ArenaOptions& options) override {
        // Outside play the world stands still, but its effects run on.
        const ArenaFrame frame{{painter, world, content, world.phase == sim::Phase::playing ? fraction : 1},
                               options,
                               effects_.art,
                               options.own_effects_alpha};
        const auto draw_particles = [&](Plane plane) {
            effects_.particles.draw(painter, plane, fraction, frame.own_opacity, options);
        };
        things_.preload(painter);
        {
            const auto moved = painter.shift(offset(frame, fraction));
            floor_.draw(frame, building_);
            things_.draw_puddles(frame, world.room(), true);
            draw_particles(Plane::light);
            things_.draw_ground(frame, world.room());
            worker_.draw_shadow(frame);
            draw_particles(Plane::ground);
            uprights_.draw(frame);
            worker_.draw_smear(frame);
            things_.draw_air(frame);
            effects_.strokes.draw(painter, fraction, frame.own_opacity, {});
            draw_particles(Plane::air);
            draw_nuisance(frame);
            building_.draw_air(frame);
            tags_.draw(frame, fonts_);
        }
        effects_.screen.draw(painter, options);
    }

    ArenaCounts counts() const override {
        return {.particles = static_cast<int>(effects_.particles.size() + things_.pieces().size()),
                .stains = static_cast<int>(floor_.size())};
    }

private:
    /// Shake never shows what is past the building's edge. On whole real pixels, nothing swims against the floor.
    Vec2 offset(const ArenaFrame& frame, double fraction) const {
        const Rect corners = Rect::spanning({}, sim::extent_of(frame.world.room().bounds) - core::canvas_size);
        const Vec2 pixels = corners.clamp(frame.camera() - effects_.screen.offset(fraction, frame.options)) *
                            frame.painter.resolution();
        return -Vec2{std::round(pixels.x), std::round(pixels.y)} / frame.painter.resolution();
    }

    Fonts fonts_;
    Effects effects_;
    Things things_;
    Building building_;
    SiteFloor floor_;
    WorkerFigure worker_;
    PriceTags tags_;
    Mess mess_{floor_, things_, effects_};
    Happenings happenings_{things_, effects_, tags_};
    SiteUprights uprights_{building_, things_, worker_, fonts_};
};

} // namespace
} // namespace day_shift

std::unique_ptr<ModeScene> DayShiftView::make_scene(const platform::Sprites& sprites, const sim::World& world,
                                                    const sim::Content& content) const {
    return std::make_unique<day_shift::SiteScene>(sprites, world, content);
}

} // namespace meatslicer::view
