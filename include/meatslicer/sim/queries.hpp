#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// Questions about a world, shared by the rules, the bot and the view.
namespace meatslicer::sim {

const ModeRow& mode_of(const World& world, const Content& content);
WeaponRef weapon_in_hand(const World& world, const Content& content);
double ammo_capacity(const World& world, const Content& content);
double walking_speed(const World& world, const Content& content);
double xp_needed(const Content& content, int level);
double power_score(const World& world, const Content& content);
int tier_of(const Player& player, ItemRef item);
bool is_immune(const Player& player);

/// The damage and fire-rate stats with every passing bonus included.
double damage_multiplier(const World& world, const Content& content);
double fire_rate_multiplier(const World& world, const Content& content);

/// From the final boss's death until the victory is shown. Doors and stairs stay shut meanwhile.
bool awaits_victory(const World& world);

/// Shots that leave a boss together, `gap` apart.
struct Spread {
    int count = 0;
    /// The first shot's angle: from the aim for a fan, and from a turn that is drawn as it fires for a ring.
    double first = 0;
    double gap = 0;
    bool is_ring = false;
};
/// What will fly when the boss's tell runs out.
std::vector<Spread> told_volleys(const World& world, const Content& content);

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

int orbital_count(const World& world);
Circle orbital_knife(const World& world, const Content& content, int index);
/// Zero while there is no Cleaver Storm.
int storm_blade_count(const World& world, const Content& content);
Circle storm_blade(const World& world, const Content& content, int index);

/// How far an attack straight ahead can hurt, from the player's centre.
double weapon_reach(const World& world, const Content& content, WeaponRef weapon);

/// Whether the player could pay for this and has a use for it.
bool can_take(const World& world, const Content& content, const Pickup& pickup);

/// Whether the map shows this room: visited, next to one that is, or revealed by the practice aid.
bool is_on_map(const World& world, int room_index);

struct Compass {
    /// The door to take next.
    Side door = Side::north;
    /// The card it leads to, or none once it leads to the exit.
    Keycard keycard = Keycard::none;
};

/// On a floor with a keycard, until the goal's room is reached.
std::optional<Compass> compass(const World& world);

/// The first door on a shortest walk to a room, through doors that are open to the player.
std::optional<Side> door_toward(const World& world, int room_index);

} // namespace meatslicer::sim
