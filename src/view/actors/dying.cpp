#include "dying.hpp"

#include "view/actors/falling.hpp"

namespace meatslicer::view {
namespace {

/// In a massacre the rest fall without a flash, which would white out the room.
constexpr std::size_t most_flashing = 24;
/// It ends as dim as its corpse.
constexpr Color lifeless = rgb(0x907878);

} // namespace

void DyingEnemies::update(const sim::Events& events) {
    for (Fall& fall : falls_) {
        fall.age += sim::dt;
    }
    std::erase_if(falls_, [](const Fall& fall) { return fall.age > fall_time; });
    for (const sim::Event& event : events) {
        if (event.kind == sim::EventKind::room_entered) {
            falls_.clear();
        } else if (event.kind == sim::EventKind::enemy_died && event.enemy && !event.frozen) {
            falls_.push_back({event, falls_.size() < most_flashing});
        }
    }
}

void DyingEnemies::draw(const ActorFrame& frame) const {
    for (const auto& [death, flashes, age] : falls_) {
        const EnemyArt& art = frame.art.enemy(frame.content[death.enemy]);
        const double share = saturate(age / fall_time);
        frame.painter.sprite(staged(art.death, share), death.position,
                             {.scale = Vec2{side_of_fall(death), 1} * (death.radius / art.radius),
                              .tint = platform::mix(platform::white, lifeless, share),
                              .flash = flashes ? 0.5 * saturate(1 - 4 * share) : 0});
    }
}

} // namespace meatslicer::view
