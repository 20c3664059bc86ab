#include "hostile_pools.hpp"

#include "rims.hpp"

namespace meatslicer::view {
namespace {

void draw_boils(const ArenaFrame& frame, const HostileArt& art, Vec2 centre, double radius, double own) {
    constexpr double boils_a_second = 1.3;
    const int boils = static_cast<int>(radius / 9);
    for (int boil = 0; boil < boils; ++boil) {
        const double turns = frame.seconds() * boils_a_second + own + scattered(boil);
        // Each comes up somewhere new.
        const Vec2 out = core::heading((own + scattered(std::floor(turns))) * core::tau + boil * 2.4);
        frame.painter.sprite(looped(art.boil, turns), centre + out * (radius * 0.72 * std::sqrt((boil + 0.4) / boils)));
    }
}

} // namespace

bool is_live_pool(const sim::Hazard& hazard) {
    return hazard.warning <= 0 && hazard.attacker.how == sim::HarmKind::pool;
}

void draw_hostile_pools(const ArenaFrame& frame, const HostileArt& art) {
    const auto for_each_pool = [&](auto show) {
        for (const sim::Hazard& pool : frame.world.hazards) {
            if (is_live_pool(pool)) {
                // It cools as it dries, but never so far that it looks safe.
                const platform::SpriteStyle style{.scale = both(pool.radius / HostileArt::pool_radius),
                                                  .tint =
                                                      platform::white.shaded(0.6 + 0.4 * saturate(pool.life / 0.5))};
                show(pool, style, scattered(pool.position.x + pool.position.y));
            }
        }
    };
    for_each_pool([&](const sim::Hazard& pool, const platform::SpriteStyle& style, double) {
        frame.painter.sprite(art.pool_lip, frame.place(pool), style);
    });
    for_each_pool([&](const sim::Hazard& pool, platform::SpriteStyle style, double own) {
        style.angle = own * core::tau + frame.seconds() * 0.7;
        frame.painter.sprite(art.pool_broth, frame.place(pool), style);
    });
    for_each_pool([&](const sim::Hazard& pool, const platform::SpriteStyle&, double own) {
        draw_boils(frame, art, frame.place(pool), pool.radius, own);
    });
}

void draw_shores(const ArenaFrame& frame) {
    for (const sim::Hazard& pool : frame.world.hazards) {
        const auto lies_in_another = [&](Vec2 point) {
            return std::ranges::any_of(frame.world.hazards, [&](const sim::Hazard& other) {
                return &other != &pool && is_live_pool(other) && core::within(other.position, point, other.radius - 2);
            });
        };
        if (is_live_pool(pool)) {
            draw_rim(frame, frame.place(pool), pool.radius, 1, lies_in_another);
        }
    }
}

} // namespace meatslicer::view
