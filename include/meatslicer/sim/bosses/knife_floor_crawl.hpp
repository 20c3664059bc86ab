#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// Knife Floor Crawl raises knives under its target, and sometimes follows them with dashes.
namespace meatslicer::sim {

namespace knife_floor_crawl {

struct Chasing {};

struct Dashing {};

/// The wind-up between two dashes.
struct Crouching {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

using State = std::variant<Chasing, Dashing, Crouching>;

} // namespace knife_floor_crawl

struct KnifeFloorCrawlMind {
    static constexpr std::string_view variant_name = "knife_floor_crawl";
    knife_floor_crawl::State state;
    int dashes_left = 0;
    MEATSLICER_FIELDS(state, dashes_left)
};

struct KnifeFloorCrawlKit : BasicKit<KnifeFloorCrawlMind> {
    Marks knives;
    Figure follow_time;
    double follow_speed = 0;
    Salvo fan;
    Figure dash_chance;
    double enraged_dash_chance = 0;
    Figure dashes;
    Dash dash;
    double crouch_time = 0;
    int trail_from_tier = 0;
    MEATSLICER_FIELDS(knives, follow_time, follow_speed, fan, dash_chance, enraged_dash_chance, dashes, dash,
                      crouch_time, trail_from_tier)

    void think(BossTurn& boss, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
};

} // namespace meatslicer::sim
