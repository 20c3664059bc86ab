#include "meatslicer/sim/queries.hpp"

#include "sim/items/procs.hpp"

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

WeaponRef weapon_in_hand(const World& world, const Content& content) {
    const Arms& arms = world.player.arms;
    return arms.special_in_hand ? arms.special : content.rules.player.sidearm;
}

double ammo_capacity(const World& world, const Content& content) {
    const Arms& arms = world.player.arms;
    return arms.special ? content[arms.special].magazine * (content.rules.pickups.ammo_capacity + arms.backpacks) : 0;
}

double walking_speed(const World& world, const Content& content) {
    const PlayerRules& rules = content.rules.player;
    const Arms& arms = world.player.arms;
    const double firing_pace = arms.special_in_hand ? rules.special_pace : rules.sidearm_pace;
    return rules.speed * world.stat(Stat::move_speed) * (arms.firing ? firing_pace : 1);
}

double xp_needed(const Content& content, int level) {
    return std::max(1.0, content.rules.player.xp_needed.at(level));
}

double power_score(const World& world, const Content& content) {
    const ScalingRules& scaling = content.rules.scaling;
    double power =
        (world.player.level - 1) * scaling.power_per_level + (world.player.arms.active ? scaling.power_for_active : 0);
    for (const OwnedItem& owned : world.player.items) {
        power += owned.tier * scaling.power_per_tier[content[owned.item].band];
    }
    return power;
}

int tier_of(const Player& player, ItemRef item) {
    const auto owned =
        std::find_if(player.items.begin(), player.items.end(), [&](OwnedItem held) { return held.item == item; });
    return owned == player.items.end() ? 0 : owned->tier;
}

bool is_immune(const Player& player) {
    return player.timers[Timer::immunity] > 0 || player.timers[Timer::panic] > 0 ||
           player.timers[Timer::invulnerable] > 0;
}

double damage_multiplier(const World& world, const Content& content) {
    const Player& player = world.player;
    return world.stat(Stat::damage) * while_running(player, Timer::pain, 1 + world.stat(Stat::pain_bonus)) *
           while_running(player, Timer::berserk, content.rules.contract.berserk_damage) *
           (player.hp == 1 ? std::max(1.0, world.stat(Stat::last_cut)) : 1);
}

double fire_rate_multiplier(const World& world, const Content& content) {
    const Player& player = world.player;
    const int kills =
        count_recent(player.procs.recent_kills, world.play_ticks, content.rules.procs[ProcKind::frenzy].time);
    return world.stat(Stat::fire_rate) * while_running(player, Timer::frenzy, 1 + world.stat(Stat::frenzy)) *
           while_running(player, Timer::draught, 1 + player.procs.draught_bonus) *
           (1 + std::min(most_rhythm, kills * world.stat(Stat::kill_rhythm)));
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
    std::vector<BossRef> rotation;
    for (const BossRow& row : content.bosses) {
        if (!row.finale) {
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

} // namespace meatslicer::sim
