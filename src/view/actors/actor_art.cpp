#include "actor_art.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace meatslicer::view {
namespace {

constexpr std::string_view stock_butcher = "the_butcher";

template <class Key, class Art, class Load>
const Art& remembered(std::map<Key, Art>& known, const Key& key, Load load) {
    const auto found = known.find(key);
    return found != known.end() ? found->second : known.emplace(key, load()).first->second;
}

} // namespace

EnemyArt load_enemy_art(const Sprites& sprites, const sim::EnemyRow& row) {
    const std::string name = fmt::format("enemy/{}/", row.art);
    return {row.art_radius, sprites.frames(name + "walk_"), sprites.frames(name + "windup_"),
            sprites.frames(name + "attack_"), sprites.get(name + "elite")};
}

std::string butcher_art_prefix(const Sprites& sprites, std::string_view id) {
    return fmt::format("butcher/{}/", sprites.find(fmt::format("butcher/{}/torso", id)) ? id : stock_butcher);
}

const EnemyArt& ActorArt::enemy(const sim::EnemyRow& row) {
    return remembered(enemies_[row.art], row.art_radius, [&] { return load_enemy_art(effects.all, row); });
}

const ButcherArt& ActorArt::butcher(const sim::Content& content, sim::ButcherRef butcher) {
    const Sprites& sprites = effects.all;
    const std::string id = butcher ? content[butcher].id : std::string(stock_butcher);
    return remembered(butchers_, id, [&] {
        const std::string name = butcher_art_prefix(sprites, id);
        return ButcherArt{sprites.get(name + "torso"),     sprites.get(name + "hurt"),
                          sprites.get(name + "upper_arm"), sprites.get(name + "forearm"),
                          sprites.get(name + "left_hand"), sprites.get(name + "right_hand"),
                          sprites.frames(name + "legs_"),  sprites.frames(name + "death_")};
    });
}

const HeldArt& ActorArt::held(const sim::WeaponRow& row) {
    const Sprites& sprites = effects.all;
    return remembered(weapons_, row.art, [&] {
        const std::string name = "held/" + row.art;
        return HeldArt{sprites.get(name), sprites.frames(name + "/use_")};
    });
}

Sprite staged(std::span<const Sprite> frames, double share) {
    return looped(frames, std::clamp(share, 0.0, 0.999));
}

} // namespace meatslicer::view
