#include "view/world/zone_art.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/zones/route.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "view/world/room_styles.hpp"

#include <utility>

namespace meatslicer::view {

void ZoneArt::want_boss(const sim::World& world, const sim::Content& content, int floor) {
    const sim::BossRow& boss = content[sim::boss_of_floor(world, content, floor)];
    wanted_.push_back(sprites_.get(corpse_of(boss)));
    wanted_.push_back(sprites_.get(portrait_of(boss)));
}

void ZoneArt::look_past_boss(const sim::World& world, const sim::Content& content) {
    const sim::ModeRow& mode = sim::mode_of(world, content);
    const bool has_ending = world.floor == mode.final_floor && world.setup.butcher;
    ending_ = has_ending ? sprites_.find(ending_scene_of(content[world.setup.butcher])).value_or(Sprite{}) : Sprite{};
    const sim::ZoneRef next = sim::zone_of_floor(content, mode, world.seed, world.floor + 1, world.zone);
    next_room_ = world.zone && next ? themed_sprite(sprites_, content[next].theme, "floor") : Sprite{};
}

void ZoneArt::begin_floor(const sim::World& world, const sim::Content& content) {
    wanted_.clear();
    is_new_floor_ = true;
    want_boss(world, content, world.floor);
    look_past_boss(world, content);
    if (!world.zone) {
        // The four common themes share these two pages.
        wanted_.push_back(themed_sprite(sprites_, sim::Theme::abattoir, "floor"));
        wanted_.push_back(themed_sprite(sprites_, sim::Theme::abattoir, "distance"));
        // A floor may open on its boss.
        want_boss(world, content, world.floor + 1);
        return;
    }
    const sim::ZoneRow& zone = content[world.zone];
    wanted_.push_back(themed_sprite(sprites_, zone.theme, "floor"));
    const auto add_enemy = [&](sim::EnemyRef enemy) {
        wanted_.push_back(sprites_.get("enemy/" + content[enemy].art + "/hurt"));
    };
    for (const sim::WaveGroup& group : zone.groups) {
        for (const auto& member : group.members) {
            add_enemy(member.enemy);
        }
    }
}

void ZoneArt::preload(Painter& painter, const sim::World& world, const sim::Content& content) {
    // At once, or two zones would be in memory together.
    if (std::exchange(is_new_floor_, false)) {
        painter.let_go_unused();
    }
    for (const Sprite sprite : wanted_) {
        painter.preload(sprite);
    }
    if (const sim::Room& room = world.room(); room.type == sim::RoomType::boss) {
        painter.preload(ending_);
        painter.preload(room.cleared ? next_room_ : Sprite{});
    }
    for (const sim::Pickup& pickup : world.room().pickups) {
        if (pickup.zone) {
            painter.preload(themed_sprite(sprites_, content[pickup.zone].theme, "floor"));
        }
    }
}

} // namespace meatslicer::view
