#pragma once

#include "meatslicer/sim/entities.hpp"

#include <vector>

namespace meatslicer::sim {

// What each kind fills in, besides `position` and the `player` whom it befell or whose doing it is:
//   fired            weapon, direction; one a pull, at the muzzle
//   swept            weapon, direction, radius, amount (half the arc); from the player
//   ground           weapon, radius: one bite of a grinding disc
//   beamed           weapon, target (its far end), radius (half its width), amount (charge)
//   blast            radius, and weapon or damage_kind: every explosion, nova and aura pulse that hurts enemies
//   landed           weapon: a trap is set or a jar breaks
//   hit              subject, direction, amount, critical, damage_kind, weapon; not for damage over time
//   damaged          subject, amount, critical: all that one enemy lost this tick, never thinned
//   guarded          subject, direction: a shield or plate turned most of a hit
//   shrugged         subject: fire did nothing to it
//   reload_began, reloaded, dry_fired             weapon
//   arc              target: one hop of a chain
//   shards_burst     amount (how many)
//   ignited, chilled, stunned, rooted, pulled     subject (and target, for a pull)
//   enemy_*          subject, enemy or boss, elite, radius; a death adds direction and damage_kind
//   affix_stirred    affix, and as for enemy_*: it turned a blow, or did what it does
//   purse_snatched   amount, and as for enemy_*
//   boss_*           subject, boss; tells and attacks add move and direction
//   hostile_blast    radius: an Exploder, a barrel or a slam
//   hazard_live      harm, radius: a warning ran out
//   hurt             amount, direction, harm, enemy or boss. `shield_hit` is the same, when no red HP went
//   fell             as for hurt: a friend still stands. The last to fall has `died` instead
//   raised           amount (the HP), target (the friend who gave it; the position itself, after a boss)
//   wailed           radius: a ghost's
//   hauled           target (where they were): they were stuck at the screen's edge, and are now beside a friend
//   dashed           target (where it began), direction
//   picked_up        pickup, amount, and item, weapon, active or key. For an item, amount is the new tier
//   recipe_made      recipe, and for a cut the new weapon
//   refused          pickup: too dear, or an active that is not ready
//   room_cleared     flawless
//   quirk            quirk, target, radius: it has acted
//   body_hit         radius, direction, material, subject (its id in the room), thing, amount (its height off the
//   floor).
//                    `body_broke` is the same, for the last
//   body_bumped      the same, with amount as the speed: a thing has hit something or dropped, and is none the worse
//   rule_acted       deed, and whatever the header that names the deed says
//   room_entered     direction of travel; zero on a new floor
//   station_worked   encounter, amount (which of its sounds)
//   encounter_*      encounter, amount (the money won). `pledge_due` is the same, from the player
//   clerk_spoke      amount (which remark)
//   score            amount: a bonus worth showing
// clang-format off
MEATSLICER_ENUM(EventKind,
    fired, swept, ground, beamed, blast, landed, trap_bit, shot_bounced, shot_hit_wall, charge_full, ran_dry, swapped,
    reload_began, reloaded, dry_fired, shrugged,
    hit, damaged, guarded, arc, shards_burst, ignited, chilled, stunned, rooted, pulled,
    enemy_appeared, enemy_tell, enemy_attack, enemy_died, enemy_vanished, enemy_crashed, affix_stirred,
    purse_snatched,
    enemy_landed,
    boss_approach, boss_tell, boss_attack, boss_enraged, boss_plate_broke, boss_phase, boss_died,
    hostile_blast, hazard_live, hostile_shot_ended,
    hurt, shield_hit, shield_down, blocked, plating_broke, revived, borrowed, healed, dashed, died,
    joined, left, fell, raised, wailed, hauled, departure_called,
    picked_up, recipe_made, item_maxed, spoiled, refused, active_ready, active_used, score,
    level_up, draft_opened, draft_rerolled, perk_taken,
    room_entered, doors_shut, wave_began, room_cleared, door_locked, door_unlocked, secret_found, stairs_opened, floor_began,
    station_worked, encounter_won, encounter_lost, pledge_due, clerk_spoke,
    quirk, barrel_lit, body_hit, body_broke, body_bumped, rule_acted, won)
// clang-format on

// clang-format off
MEATSLICER_ENUM(BossMove,
    fan, ring, charge, summon, knives, blink, hooks, fires, beam, pools, slam,
    leap, spray,
    toll, lasso, drove,
    throb, heave, cramp,
    pound, blow_off, intake,
    baste, stoke,
    trumpet, inhale, shake)
// clang-format on

struct Event {
    EventKind kind = EventKind::fired;
    Vec2 position;
    Vec2 direction;
    Vec2 target;
    double amount = 0;
    double radius = 0;
    EntityId subject = 0;
    WeaponRef weapon;
    ItemRef item;
    PerkRef perk;
    RecipeRef recipe;
    ActiveRef active;
    EnemyRef enemy;
    AffixRef affix;
    BossRef boss;
    EncounterRef encounter;
    ThingRef thing;
    DamageKind damage_kind = DamageKind::weapon;
    HarmKind harm = HarmKind::touch;
    PickupKind pickup = PickupKind::gem;
    Key key = Key::none;
    BossMove move = BossMove::fan;
    bool critical = false;
    bool elite = false;
    bool flawless = false;
    Quirk quirk = Quirk::stray;
    int player = nobody;
    Material material = Material::wood;
    /// What a rule of the room did: a constant from its header, which also names the sound.
    std::string_view deed;
    /// The enemy that it is about is frozen solid.
    bool frozen = false;
};

/// What happened in one tick, for the view. `step` clears it first.
class Events {
public:
    void add(const Event& event) { list_.push_back(event); }

    /// For kinds that come by the thousand: counts one, and is true for the first few of a tick, which are all that can
    /// be seen.
    bool claim_slot(EventKind kind) {
        constexpr int most_of_a_kind = 24;
        return ++asked_[kind] <= most_of_a_kind;
    }

    void reserve(std::size_t count) { list_.reserve(count); }

    void clear() {
        list_.clear();
        asked_ = {};
    }

    auto begin() const { return list_.begin(); }
    auto end() const { return list_.end(); }
    std::size_t size() const { return list_.size(); }

    int count(EventKind kind) const {
        return static_cast<int>(std::count_if(begin(), end(), [&](const Event& event) { return event.kind == kind; }));
    }

private:
    std::vector<Event> list_;
    EnumMap<EventKind, int> asked_;
};

} // namespace meatslicer::sim
