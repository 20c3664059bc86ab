#include "view/world/zone_art.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "view/world/room_styles.hpp"

namespace meatslicer::view {

void ZoneArt::begin_floor(const sim::World& world, const sim::Content& content) {
    wanted_.clear();
    if (!world.zone) {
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
    wanted_.push_back(sprites_.get(portrait_of(content[sim::boss_of_floor(world, content, world.floor)])));
}

void ZoneArt::preload(Painter& painter, const sim::World& world, const sim::Content& content) const {
    for (const Sprite sprite : wanted_) {
        painter.preload(sprite);
    }
    for (const sim::Pickup& pickup : world.room().pickups) {
        if (pickup.zone) {
            painter.preload(themed_sprite(sprites_, content[pickup.zone].theme, "floor"));
        }
    }
}

} // namespace meatslicer::view
