#include "view/actors/plant_looks.hpp"
#include "view/effects/radial_warnings.hpp"
#include "view/effects/rims.hpp"
#include "zone_shows.hpp"

namespace meatslicer::view {
namespace {

using sim::Mine;

constexpr double toss_height = 90;
constexpr int ring_dashes = 14;
constexpr Vec2 wick{0, -17};

/// From 0 to 1, once it is lit.
double burnt_share(const Mine& mine) {
    return mine.is_lit ? saturate(1 - (mine.blows_at - mine.age) / std::max(mine.fuse, sim::dt)) : 0;
}

bool has_raiser(const ArenaFrame& frame) {
    return std::ranges::any_of(frame.world.enemies, [&](const sim::Enemy& enemy) {
        return enemy.type && frame.content[enemy.type].behaviour == sim::Behaviour::reclaim;
    });
}

/// Mines, and remains while there is anyone to raise them.
class LeavingsShow : public ZoneShow {
public:
    explicit LeavingsShow(const Sprites& sprites) : sprites_(sprites) {}

    void update(const sim::World&, const sim::Content&, const sim::Events& events, Effects& effects) override {
        for (const sim::Event& event : events) {
            if (event.deed == sim::mine_lit) {
                effects.sparks(event.position + wick, hue::spark, {8, 260}, Cause::world);
            } else if (event.deed == sim::remains_raised) {
                effects.wave(event.position, 46, grave_light, Cause::world);
                effects.motes(effects.art.cross, event.position, 20, grave_light, 4, Cause::world);
            }
        }
    }

    void draw_ground(const ArenaFrame& frame) const override {
        if (has_raiser(frame)) {
            for (const sim::Remains& remains : frame.world.remains) {
                const double glow = 0.3 + 0.2 * pulse(frame.seconds() + remains.position.x, 1);
                frame.art.draw_floor_light(frame.painter, remains.position, 34, grave_light.faded(glow));
                frame.painter.sprite(bones_, remains.position);
            }
        }
        const auto on_the_floor = frame.painter.clip(frame.world.room().bounds);
        for (const Mine& mine : frame.world.mines) {
            draw_ring(frame, mine);
        }
    }

    void draw_air(const ArenaFrame& frame) const override {
        for (const Mine& mine : frame.world.mines) {
            mine.has_landed() ? draw_candle(frame, mine) : draw_toss(frame, mine);
        }
    }

private:
    static void draw_ring(const ArenaFrame& frame, const Mine& mine) {
        Painter& painter = frame.painter;
        const Color hostile = frame.options.hostile_colour();
        if (mine.is_lit) {
            const double share = burnt_share(mine);
            painter.ring(mine.position, 0, mine.radius, hostile_ink.faded(0.6), hostile_ink.faded(0.6));
            painter.ring(mine.position, mine.radius * share * 0.5, mine.radius * share, hostile.faded(0),
                         hostile.faded(0.7));
            draw_hoop(painter, mine.position, mine.radius, 3, whitened(hostile, share));
            return;
        }
        const auto faint = painter.fade(mine.has_landed() ? 1 : 0.55 * mine.age / Mine::flight_time);
        const double step = core::tau / ring_dashes;
        painter.ring(mine.position, mine.radius * 0.6, mine.radius, hostile_ink.faded(0), hostile_ink.faded(0.5));
        for (int dash = 0; dash < ring_dashes; ++dash) {
            draw_hoop(painter, mine.position, mine.radius, 2, hostile, dash * step + mine.age * 0.3, step * 0.6);
        }
    }

    /// It is shorter the nearer it is to the end of its wick.
    void draw_candle(const ArenaFrame& frame, const Mine& mine) const {
        constexpr double full_wick = 8;
        const double swell = mine.is_lit ? pulse(mine.age, 9) : 0;
        const Vec2 scale{1 + 0.25 * swell, 0.7 + 0.3 * saturate((mine.blows_at - mine.age) / full_wick) + 0.2 * swell};
        const Vec2 flame = mine.position + wick * scale.y;
        const Color hostile = frame.options.hostile_colour();
        frame.painter.sprite(candle_, mine.position, {.scale = scale, .flash = 0.6 * swell * frame.options.flashes});
        frame.art.draw_glow(frame.painter, flame - Vec2{0, 5}, 16, hostile.faded(0.6));
        frame.painter.sprite(flame_, flame,
                             {.angle = 0.15 * core::sin(mine.age * 11),
                              .scale = both(1 + burnt_share(mine)),
                              .tint = platform::mix(hostile, platform::white, 0.45)});
        if (mine.is_lit) {
            draw_rim(frame, mine.position, mine.radius, burnt_share(mine));
        }
    }

    void draw_toss(const ArenaFrame& frame, const Mine& mine) const {
        const double share = saturate((mine.age - frame.lag()) / Mine::flight_time);
        const Vec2 below = core::lerp(mine.origin, mine.position, share);
        frame.art.draw_shadow(frame.painter, below, {12, 7});
        frame.painter.sprite(candle_, below - Vec2{0, 4 * toss_height * share * (1 - share)},
                             {.angle = share * 2 * core::tau});
    }

    const Sprites& sprites_;
    Sprite bones_ = sprites_.get("leavings/bones");
    Sprite candle_ = sprites_.get("leavings/candle");
    Sprite flame_ = sprites_.get("leavings/flame");
};

} // namespace

std::unique_ptr<ZoneShow> make_leavings_show(const Sprites& sprites) {
    return std::make_unique<LeavingsShow>(sprites);
}

} // namespace meatslicer::view
