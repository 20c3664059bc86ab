#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// Questions about a world, shared by the rules, the bot and the view.
namespace meatslicer::sim {

const ModeRow& mode_of(const World& world, const Content& content);
ButcherRef butcher_of(const World& world, const Player& player);
/// One of the player's stats, or of the world's.
double stat_of(const World& world, const Player& player, Stat stat);
/// Of those who stand; once all have fallen, the first.
const Player& nearest_player(const World& world, Vec2 point);

/// What the mode lends a player just now.
struct Boons {
    /// Seconds left of each.
    double invulnerable = 0;
    double empowered = 0;
    /// Multiplies all damage, and then that of melee weapons again.
    double damage = 1;
    double melee = 1;
    /// Added to the special's capacity.
    int magazines = 0;
};

Boons boons_of(const World& world, const Content& content, const Player& player);

/// For a butcher who keeps guns, the one in hand.
WeaponRef sidearm_of(const Player& player, const Content& content);
WeaponRef weapon_in_hand(const Player& player, const Content& content);
double ammo_capacity(const World& world, const Content& content, const Player& player);
double walking_speed(const Player& player, const Content& content);
double xp_needed(const Content& content, int level);
/// The players' mean.
double power_score(const World& world, const Content& content);
int tier_of(const Player& player, ItemRef item);
bool is_immune(const World& world, const Content& content, const Player& player);
/// Multiplies a weapon's damage: pierce, bounce and homing that it has no use for are not wasted.
double unusable_bonus(const ModeRow& mode, const Player& player, const WeaponRow& row);

/// However efficient, a round costs this share of itself.
inline constexpr double least_ammo_cost = 0.51;
/// The chance to stun that `Stat::stun_rating` adds.
double stun_chance_of(double rating);

/// The damage and fire-rate stats with every passing bonus included.
double damage_multiplier(const World& world, const Content& content, const Player& player);
double fire_rate_multiplier(const World& world, const Content& content, const Player& player);

/// From the final boss's death until the victory is shown. Doors and stairs stay shut meanwhile.
bool awaits_victory(const World& world);

/// Shots that leave a boss together, `gap` apart.
struct Spread {
    int count = 0;
    /// The first shot's angle: from the aim for a fan, and from a turn that is drawn as it fires for a ring.
    double first = 0;
    double gap = 0;
    bool is_ring = false;
    /// A fan's aim is the body's facing, instead of wherever the target stands as it fires.
    bool aim_is_fixed = false;
    /// A ring's `first` is from the body's facing, on which its gap is centred.
    bool ring_is_aimed = false;
};
/// What will fly when the boss's tell runs out.
std::vector<Spread> told_volleys(const World& world, const Content& content);
/// The wall of shots that will cross the room when the boss's tell runs out.
std::optional<LineCall> told_line(const World& world, const Content& content);

const Enemy* find_enemy(const World& world, EntityId id);
const Enemy* boss_body(const World& world);
BossRef boss_of_floor(const World& world, const Content& content, int floor);

/// The sizes of a combat room's waves, before the crowd limit.
std::vector<int> wave_sizes(const Content& content, int floor, double scale = 1);

/// The rise and the relief at any setting of the dial.
DialAnchor dial_tuning(const Content& content, int dial);

struct Circle {
    Vec2 centre;
    double radius = 0;
};

int orbital_count(const Player& player);
Circle orbital_knife(const Player& player, const Content& content, int index);
/// Zero while there is no Cleaver Storm.
int storm_blade_count(const Player& player, const Content& content);
Circle storm_blade(const Player& player, const Content& content, int index);

/// How far an attack straight ahead can hurt, from the player's centre.
double weapon_reach(const Player& player, const Content& content, WeaponRef weapon);
/// The earlier trap that a wire joins to this one of the world's, or null.
const Trap* wired_to(const World& world, const Content& content, const Trap& trap);

/// Whether the player could pay for this and has a use for it.
bool can_take(const World& world, const Content& content, const Player& player, const Pickup& pickup);
/// The id of the enemy or boss, or the machine's name.
std::string_view attacker_id(const Content& content, const Attacker& attacker);

/// Whether the map shows this room: visited, next to one that is, or revealed by the practice aid.
bool is_on_map(const World& world, int room_index);

/// The first door on a shortest walk to a room, through doors that are open to the players.
std::optional<Side> door_toward(const World& world, int room_index);

} // namespace meatslicer::sim
