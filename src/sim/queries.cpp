#include "meatslicer/sim/queries.hpp"

#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/sim/zones/route.hpp"
#include "sim/items/procs.hpp"
#include "sim/modes/mode.hpp"

#include <limits>

namespace meatslicer::sim {
namespace {

constexpr double most_rhythm = 0.4;

double while_running(const Player& player, Timer timer, double multiplier) {
    return player.timers[timer] > 0 ? multiplier : 1;
}

} // namespace

const ModeRow& mode_of(const World& world, const Content& content) {
    return content[world.setup.mode];
}

ButcherRef butcher_of(const World& world, const Player& player) {
    return player.index == 0 ? world.setup.butcher : world.setup.partners[player.index - 1];
}

double stat_of(const World& world, const Player& player, Stat stat) {
    const std::optional<WorldStat> of_world = as_world_stat(stat);
    return of_world ? world.stat(*of_world) : player.stat(stat);
}

const Player& nearest_player(const World& world, Vec2 point) {
    return *std::ranges::min_element(world.players, {}, [&](const Player& player) {
        return player.is_standing() ? length_squared(player.position - point) : std::numeric_limits<double>::max();
    });
}

Boons boons_of(const World& world, const Content& content, const Player& player) {
    return hooks_of(mode_of(world, content)).boons(world, content, player);
}

WeaponRef sidearm_of(const Player& player, const Content& content) {
    if (player.arms.bandolier.is_worn()) {
        return player.arms.bandolier.held().weapon;
    }
    return player.arms.sidearm ? player.arms.sidearm : content.rules.player.sidearm;
}

WeaponRef weapon_in_hand(const Player& player, const Content& content) {
    const Arms& arms = player.arms;
    return arms.special_in_hand ? arms.special : sidearm_of(player, content);
}

double ammo_capacity(const World& world, const Content& content, const Player& player) {
    const double magazines = content.rules.pickups.ammo_capacity + boons_of(world, content, player).magazines;
    return player.arms.special ? content[player.arms.special].magazine * magazines : 0;
}

double walking_speed(const Player& player, const Content& content) {
    const PlayerRules& rules = content.rules.player;
    const Arms& arms = player.arms;
    const double usual_pace = arms.special_in_hand ? rules.special_pace : rules.sidearm_pace;
    const double own_pace = content[weapon_in_hand(player, content)].pace;
    const double firing_pace = own_pace > 0 ? own_pace : usual_pace;
    return rules.speed * player.stat(Stat::move_speed) * (arms.firing ? firing_pace : 1);
}

double xp_needed(const Content& content, int level) {
    return std::max(1.0, content.rules.player.xp_needed.at(level));
}

double power_score(const World& world, const Content& content) {
    const ScalingRules& scaling = content.rules.scaling;
    double power = 0;
    for (const Player& player : world.players) {
        if (player.away) {
            continue;
        }
        power += (player.level - 1) * scaling.power_per_level + (player.arms.active ? scaling.power_for_active : 0);
        for (const OwnedItem& owned : player.items) {
            power += owned.tier * scaling.power_per_tier[content[owned.item].band];
        }
    }
    return power / party_size(world);
}

int tier_of(const Player& player, ItemRef item) {
    const auto owned =
        std::find_if(player.items.begin(), player.items.end(), [&](OwnedItem held) { return held.item == item; });
    return owned == player.items.end() ? 0 : owned->tier;
}

bool is_immune(const World& world, const Content& content, const Player& player) {
    return player.timers[Timer::immunity] > 0 || player.timers[Timer::panic] > 0 ||
           boons_of(world, content, player).invulnerable > 0;
}

double damage_multiplier(const World& world, const Content& content, const Player& player) {
    return player.stat(Stat::damage) * while_running(player, Timer::pain, 1 + player.stat(Stat::pain_bonus)) *
           boons_of(world, content, player).damage * (player.hp == 1 ? std::max(1.0, player.stat(Stat::last_cut)) : 1);
}

double fire_rate_multiplier(const World& world, const Content& content, const Player& player) {
    const int kills =
        count_recent(player.procs.recent_kills, world.play_ticks, content.rules.procs[ProcKind::frenzy].time);
    const double footing =
        is_built_up(content, player, Quirk::dug_in) ? figures_of(content, player, Quirk::dug_in).share : 0;
    return player.stat(Stat::fire_rate) * (1 + footing) *
           while_running(player, Timer::frenzy, 1 + player.stat(Stat::frenzy)) *
           while_running(player, Timer::draught, 1 + player.procs.draught_bonus) *
           (1 + std::min(most_rhythm, kills * player.stat(Stat::kill_rhythm)));
}

double stun_chance_of(double rating) {
    constexpr double most = 0.5;
    return rating > 0 ? std::min(most, rating / (1 + rating)) : 0;
}

const Enemy* find_enemy(const World& world, EntityId id) {
    const auto found =
        std::find_if(world.enemies.begin(), world.enemies.end(), [&](const Enemy& enemy) { return enemy.id == id; });
    return found == world.enemies.end() ? nullptr : &*found;
}

const Enemy* boss_body(const World& world) {
    return world.boss ? find_enemy(world, world.boss->body) : nullptr;
}

BossRef boss_of_floor(const World& world, const Content& content, int floor) {
    const ModeRow& mode = mode_of(world, content);
    if (mode.final_boss && mode.final_floor > 0 && floor % mode.final_floor == 0) {
        return mode.final_boss;
    }
    if (place_in_acts(mode, floor).is_last) {
        const ZoneRef zone = zone_of_floor(content, mode, world.seed, floor, world.zone);
        if (zone && content[zone].boss) {
            return content[zone].boss;
        }
    }
    std::vector<BossRef> rotation;
    for (const BossRow& row : content.bosses) {
        if (row.in_rotation()) {
            rotation.push_back(content.ref_to(row));
        }
    }
    const int lap = mode.final_boss && mode.final_floor > 0 ? mode.final_floor : static_cast<int>(rotation.size());
    const std::size_t place = static_cast<std::size_t>((floor - 1) % lap) % rotation.size();
    const std::size_t first = place - place % mode.boss_shuffle;
    const std::span group =
        std::span(rotation).subspan(first, std::min<std::size_t>(mode.boss_shuffle, rotation.size() - first));
    Random::derive(world.seed, "bosses", {(floor - 1) / lap, static_cast<std::int64_t>(first)}).shuffle(group);
    return rotation[place];
}

std::string_view attacker_id(const Content& content, const Attacker& attacker) {
    if (attacker.boss) {
        return content[attacker.boss].id;
    }
    return attacker.enemy ? std::string_view(content[attacker.enemy].id) : core::name_of(attacker.how);
}

} // namespace meatslicer::sim
