#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/fire.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/zones/in_force.hpp"

#include <algorithm>

namespace meatslicer::sim {

bool is_gun(const Content& content, WeaponRef weapon) {
    const auto lists_it = [&](const ButcherRow& row) { return std::ranges::count(row.guns, weapon) > 0; };
    return content[weapon].extra && std::ranges::any_of(content.butchers, lists_it);
}

int slot_of(const Player& player, WeaponRef weapon) {
    const std::vector<Gun>& guns = player.arms.bandolier.guns;
    const auto gun = std::ranges::find(guns, weapon, &Gun::weapon);
    return gun == guns.end() ? -1 : static_cast<int>(gun - guns.begin());
}

double reserve_capacity(const World& world, const Content& content, const Player& player, const Gun& gun) {
    return content[gun.weapon].handling.reserve * (1.0 + boons_of(world, content, player).magazines);
}

double reserve_share(const World& world, const Content& content, const Player& player, const Gun& gun) {
    const double capacity = reserve_capacity(world, content, player, gun);
    return gun.found && capacity > 0 ? std::min(1.0, gun.reserve / capacity) : 1;
}

int neediest_gun(const World& world, const Content& content, const Player& player) {
    const std::vector<Gun>& guns = player.arms.bandolier.guns;
    const auto share = [&](const Gun& gun) { return reserve_share(world, content, player, gun); };
    return static_cast<int>(std::ranges::min_element(guns, {}, share) - guns.begin());
}

bool has_rounds(const Content& content, const Player& player, const Gun& gun) {
    const bool is_free = player.arms.endless_ammo || player.timers[Timer::draught] > 0;
    return is_free || content[gun.weapon].magazine == 0 || gun.loaded > 0 || can_reload(content, gun);
}

bool can_reload(const Content& content, const Gun& gun) {
    const WeaponRow& row = content[gun.weapon];
    return gun.loaded < row.magazine && (gun.reserve >= 1 || gun.loaded < row.handling.pocket_rounds);
}

bool must_let_go(const Player& player, const Content& content) {
    const Bandolier& bandolier = player.arms.bandolier;
    return player.arms.charge >= 1 || (bandolier.trigger_held && bandolier.press == 0 &&
                                       content[weapon_in_hand(player, content)].handling.once_a_press);
}

bool would_land(const World& world, const Content& content, const Player& player) {
    const WeaponRef weapon = weapon_in_hand(player, content);
    const WeaponRow& row = content[weapon];
    // A shot's reach is its middle's, and a blow's is its edge's.
    const double reach = weapon_reach(player, content, weapon) - (row.delivery == Delivery::shot ? 0 : row.radius);
    Vec2 end = player.position + player.aim * reach;
    if (const std::optional<Obstruction> stop = obstruction(world, content, player.position, end)) {
        end = lerp(player.position, end, stop->share);
    }
    return std::ranges::any_of(world.enemies, [&](const Enemy& enemy) {
        return enemy.stance != Stance::gone && !shrugs_off(content, enemy, player.source(DamageKind::weapon, weapon)) &&
               within(enemy.position, nearest_on_segment(player.position, end, enemy.position),
                      enemy.radius + row.radius * player.stat(Stat::size));
    });
}

} // namespace meatslicer::sim
