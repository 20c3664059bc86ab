#include "actor_art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace meatslicer::view {
namespace {

using sim::Behaviour;
using sim::Delivery;

struct StockEnemy {
    std::string_view id;
    Behaviour behaviour;
    double radius;
};

constexpr std::array<StockEnemy, 11> stock_enemies{{
    {"shambler", Behaviour::chase, 18},
    {"runner", Behaviour::chase, 15},
    {"splitter", Behaviour::chase, 21},
    {"mini", Behaviour::chase, 14},
    {"spitter", Behaviour::spit, 18},
    {"exploder", Behaviour::explode, 16},
    {"censer", Behaviour::cense, 19},
    {"bulwark", Behaviour::guard, 23},
    {"flenserling", Behaviour::stalk, 16},
    {"choirmaster", Behaviour::sing, 19},
    {"brood_sac", Behaviour::brood, 22},
}};

constexpr std::string_view stock_butcher = "the_butcher";

std::string_view stock_weapon(Delivery delivery) {
    switch (delivery) {
    case Delivery::shot: break;
    case Delivery::sweep: return "cleaver_cadence";
    case Delivery::grind: return "red_right_hand";
    case Delivery::slam: return "the_tenderizer";
    case Delivery::beam: return "spinal_tap";
    case Delivery::bomb: return "flesh_masher";
    case Delivery::trap: return "trap_queen";
    case Delivery::jar: return "swarm_jar";
    }
    return "ribcage_repeater";
}

template <class Art, class Load>
const Art& remembered(std::map<std::string, Art>& known, const std::string& id, Load load) {
    const auto found = known.find(id);
    return found != known.end() ? found->second : known.emplace(id, load()).first->second;
}

} // namespace

EnemyArt load_enemy_art(const Sprites& sprites, std::string_view id, Behaviour behaviour) {
    const auto likeness = [&](const StockEnemy& stock) {
        return (stock.id == id ? 2 : 0) + (stock.behaviour == behaviour ? 1 : 0);
    };
    const StockEnemy& stock =
        *std::max_element(stock_enemies.begin(), stock_enemies.end(),
                          [&](const StockEnemy& a, const StockEnemy& b) { return likeness(a) < likeness(b); });
    const std::string name = fmt::format("enemy/{}/", stock.id);
    return {stock.radius, sprites.frames(name + "walk_"), sprites.frames(name + "windup_"),
            sprites.frames(name + "attack_"), sprites.get(name + "elite")};
}

std::string butcher_art_prefix(const Sprites& sprites, std::string_view id) {
    return fmt::format("butcher/{}/", sprites.find(fmt::format("butcher/{}/torso", id)) ? id : stock_butcher);
}

const EnemyArt& ActorArt::enemy(const sim::EnemyRow& row) {
    return remembered(enemies_, row.id, [&] { return load_enemy_art(effects.all, row.id, row.behaviour); });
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
    return remembered(weapons_, row.id, [&] {
        const bool has_art = sprites.find("held/" + row.id).has_value();
        const std::string name =
            fmt::format("held/{}", has_art ? std::string_view(row.id) : stock_weapon(row.delivery));
        return HeldArt{sprites.get(name), sprites.frames(name + "/use_")};
    });
}

Sprite staged(std::span<const Sprite> frames, double share) {
    return looped(frames, std::clamp(share, 0.0, 0.999));
}

} // namespace meatslicer::view
