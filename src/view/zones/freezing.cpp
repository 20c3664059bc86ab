#include "meatslicer/sim/queries.hpp"
#include "view/world/fixtures.hpp"
#include "view/world/walls.hpp"
#include "zone_shows.hpp"

namespace meatslicer::view {
namespace {

/// Ice that is laid in a fight is not lit with the room, and the floor shows through it.
constexpr Color fresh_ice = rgb(0xa8b8d0, 0.72);
constexpr double spreading_time = 0.5;
/// It thins for this long before it goes.
constexpr double melting_time = 1.2;
constexpr double wind_life = 0.35;

class FreezingShow : public ZoneShow {
public:
    explicit FreezingShow(const Sprites& sprites) : sprites_(sprites) {}

    void update(const sim::World& world, const sim::Content&, const sim::Events& events, Effects& effects) override {
        for (const sim::Event& event : events) {
            react(event, effects);
        }
        const auto melts = [](const sim::Slick& slick) { return slick.melts_in.has_value(); };
        ice_age_ = std::ranges::any_of(world.room().slicks, melts) ? ice_age_ + sim::dt : 0;
        if (world.phase != sim::Phase::playing) {
            return;
        }
        for (const sim::Enemy& enemy : world.enemies) {
            if (enemy.frozen.is_skidding()) {
                effects.sparks(enemy.position + Vec2{0, enemy.radius}, hue::frost, {1, 200, -enemy.frozen.skid, 0.6});
            }
        }
        if (world.boss) {
            show_draught(world, effects);
        }
    }

    void draw_floor(const ArenaFrame& frame) const override {
        for (const sim::Slick& slick : frame.world.room().slicks) {
            if (slick.melts_in) {
                const Rect& bounds = frame.world.room().bounds;
                const Vec2 half =
                    Vec2{slick.area.width(), slick.area.height()} * (eased_out(ice_age_ / spreading_time) / 2);
                const Vec2 middle = slick.area.centre();
                const auto on_the_floor = frame.painter.clip(Shell{bounds}.floor());
                draw_tiled(frame.painter, sheet_,
                           Rect::spanning(bounds.clamp(middle - half), bounds.clamp(middle + half)), {},
                           fresh_ice.faded(std::sqrt(saturate(*slick.melts_in / melting_time))));
            }
        }
    }

private:
    void react(const sim::Event& event, Effects& effects) const {
        if (event.deed == sim::ice_freeze) {
            effects.glint(event.position - Vec2{event.radius, event.radius}, event.radius / 20, hue::frost,
                          Cause::world);
            effects.motes(effects.art.snowflake, event.position, event.radius * 1.4, platform::white, 4, Cause::world);
        } else if (event.deed == sim::ice_kick) {
            effects.impact(event.position - event.direction * event.radius, 0.7, hue::frost);
        } else if (event.deed == sim::ice_thaw) {
            effects.debris(splinters_.front(), event.position, platform::white, {6, 200});
        } else if (event.deed == sim::ice_shatter) {
            for (const Sprite splinter : splinters_) {
                effects.debris(splinter, event.position, platform::white, {7, event.radius * 6}, Cause::world);
            }
            effects.gibs(event.position, 1, {4, 420});
            effects.wave(event.position, event.radius, hue::frost);
            effects.impact(event.position, 1.4, hue::frost);
            effects.light(event.position, event.radius, hue::frost.faded(0.45), 0.25);
            effects.splat(event.position, 26, rgb(0xa8d8f0, 0.3));
            effects.screen.shake(0.6);
        }
    }

    /// Snow streams the way that a boss's breath would carry a player.
    static void show_draught(const sim::World& world, Effects& effects) {
        for (int flake = 0; flake < 3; ++flake) {
            const Vec2 at = somewhere_in(effects.random, world.room().bounds.inset(40));
            if (const Vec2 wind = sim::draught_at(world, at); wind != Vec2{}) {
                effects.particles.add({.sprite = effects.art.spark,
                                       .position = at,
                                       .velocity = core::normalized(wind) * 300,
                                       .life = wind_life,
                                       .size = 1.3,
                                       .end_size = 0.8,
                                       .angle = core::angle_of(wind),
                                       .colour = hue::frost.faded(0.6),
                                       .plane = Plane::ground,
                                       .cause = Cause::world});
            }
        }
    }

    const Sprites& sprites_;
    /// How long there has been ice that melts.
    double ice_age_ = 0;
    Sprite sheet_ = sprites_.get("ice/sheet");
    std::vector<Sprite> splinters_ = sprites_.frames("ice/splinter_");
};

} // namespace

std::unique_ptr<ZoneShow> make_freezing_show(const Sprites& sprites) {
    return std::make_unique<FreezingShow>(sprites);
}

} // namespace meatslicer::view
