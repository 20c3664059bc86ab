#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "sim/bodies/bodies.hpp"

namespace meatslicer::sim {

QuirkFigures figures_of(const Content& content, Quirk quirk, double level) {
    constexpr double most_damage = 1e6;
    constexpr double most_reach = 2000;
    constexpr double most_count = 100;
    constexpr double longest = 600;
    const QuirkRules& rules = content.rules.quirks[quirk];
    return {.damage = std::clamp(rules.damage.at(level), 0.0, most_damage),
            .radius = std::clamp(rules.radius.at(level), 0.0, most_reach),
            .count = static_cast<int>(std::clamp(rules.count.at(level), 0.0, most_count)),
            .share = std::clamp(rules.share.at(level), 0.0, most_count),
            .time = std::clamp(rules.time, dt, longest),
            .rest = std::clamp(rules.rest, dt, longest),
            .speed = std::clamp(rules.speed, 0.0, most_reach)};
}

const Gadget* find_gadget(const World& world, const Player& player, Quirk quirk) {
    const auto found = std::ranges::find_if(world.gadgets, [&](const Gadget& gadget) {
        return gadget.quirk == quirk && gadget.owner == player.index && gadget.life > 0;
    });
    return found == world.gadgets.end() ? nullptr : &*found;
}

bool is_built_up(const Content& content, const Player& player, Quirk quirk) {
    return knows(player, quirk) && player.quirks.stores[quirk] >= figures_of(content, player, quirk).time;
}

bool is_by_cover(const Room& room, Vec2 point, double reach) {
    bool found = std::ranges::any_of(
        room.props, [&](const Prop& prop) { return stops_shots(prop) && gap_to(prop.outline(), point) <= reach; });
    for_each_body_in(room.bodies, {point, reach}, [&](int) { found = true; });
    return found;
}

double quirk_power(const World& world, const Content& content, const Player& player, double damage) {
    constexpr double most_growth = 1000;
    const double growth = std::clamp(content.rules.quirk_growth.at(world.floor), 0.0, most_growth);
    // Only one of a pair of angled shots is likely to land.
    const double volley = 1 + player.stat(Stat::split) + player.stat(Stat::fan);
    return damage * player.stat(Stat::fire_rate) * volley * growth;
}

bool is_ripe(const Content& content, const Player& player, const Enemy& enemy) {
    return knows(player, Quirk::night_shift) && enemy.stance != Stance::gone && !enemy.frozen.is_solid() &&
           enemy.hp < enemy.max_hp * figures_of(content, player, Quirk::night_shift).share;
}

bool is_about_to_attack(const World& world, const Enemy& enemy) {
    return enemy.boss ? world.boss && world.boss->tell : enemy.stance == Stance::winding_up;
}

} // namespace meatslicer::sim
