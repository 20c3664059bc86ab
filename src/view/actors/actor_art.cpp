#include "actor_art.hpp"

#include "meatslicer/sim/player.hpp"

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

/// A pin is a sprite of one dot.
Vec2 pinned_at(const Sprites& sprites, const std::string& name) {
    return sprites.bounds(sprites.get(name)).centre();
}

EnemyPoses load_poses(const Sprites& sprites, const std::string& prefix) {
    const auto pose = [&](const std::string& name) {
        return EnemyPose{sprites.get(name), pinned_at(sprites, name + "/crown")};
    };
    const auto animation = [&](std::string_view name) {
        std::vector<EnemyPose> poses(sprites.frames(fmt::format("{}{}_", prefix, name)).size());
        for (std::size_t frame = 0; frame < poses.size(); ++frame) {
            poses[frame] = pose(fmt::format("{}{}_{}", prefix, name, frame));
        }
        return poses;
    };
    return {animation("walk"), animation("windup"), animation("attack"), pose(prefix + "hurt")};
}

EnemyArt load_enemy_art(const Sprites& sprites, const sim::EnemyRow& row) {
    const std::string name = fmt::format("enemy/{}/", row.art);
    EnemyArt art{row.art_radius, {}, load_poses(sprites, name), {}, sprites.frames(name + "death_")};
    art.box = sprites.bounds(art.front.walk.front().picture);
    art.box.bottom = art.radius + foot_room;
    if (sprites.find(name + "back/hurt")) {
        art.back = load_poses(sprites, name + "back/");
    }
    return art;
}

} // namespace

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
        const auto part = [&](std::string_view which) { return sprites.get(fmt::format("{}{}", name, which)); };
        return ButcherArt{
            .heads = {{part("head"), part("head_blink"), part("head_hurt"), part("head_glad"), part("head_back")}},
            .crown = pinned_at(sprites, name + "head/crown"),
            .torso = part("torso"),
            .torso_back = part("torso_back"),
            .upper_arm = part("upper_arm"),
            .forearm = part("forearm"),
            .hand = part("hand"),
            .legs_still = part("legs_still"),
            .legs_leaping = part("legs_leaping"),
            .legs = sprites.frames(name + "legs_"),
            .death = sprites.frames(name + "death_")};
    });
}

const ButcherArt& ActorArt::transformed(const sim::Content& content, sim::ButcherRef who, const sim::Player& player) {
    const Sprites& sprites = effects.all;
    std::string head;
    std::string body;
    for (const sim::RecipeRef recipe : player.recipes) {
        const sim::RecipeRow& row = content[recipe];
        if (row.kind() == sim::RecipeKind::set && sprites.find(fmt::format("form/{}/torso", row.id))) {
            body = head.empty() ? row.id : head;
            head = row.id;
        }
    }
    const ButcherArt& plain = butcher(content, who);
    if (head.empty()) {
        return plain;
    }
    return remembered(butchers_, fmt::format("{} {} {}", who ? content[who].id : "", head, body), [&] {
        const auto part = [&](const std::string& form, std::string_view which) {
            return sprites.get(fmt::format("form/{}/{}", form, which));
        };
        ButcherArt art = plain;
        art.heads = {{part(head, "head"), part(head, "head_blink"), part(head, "head_hurt"), part(head, "head_glad"),
                      part(head, "head_back")}};
        art.crown = pinned_at(sprites, fmt::format("form/{}/head/crown", head));
        art.torso = part(body, "torso");
        art.torso_back = part(body, "torso_back");
        art.upper_arm = part(body, "upper_arm");
        art.forearm = part(body, "forearm");
        art.hand = part(body, "hand");
        return art;
    });
}

const HeldArt& ActorArt::held(const sim::WeaponRow& row) {
    const Sprites& sprites = effects.all;
    return remembered(weapons_, row.art, [&] {
        const std::string name = "held/" + row.art;
        return HeldArt{sprites.get(name), sprites.frames(name + "/use_")};
    });
}

} // namespace meatslicer::view
