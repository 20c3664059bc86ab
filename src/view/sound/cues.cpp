#include "view/sound/cues.hpp"

#include "meatslicer/sim/warnings.hpp"
#include "view/actors/enemy_looks.hpp"
#include "view/sound/thing_cues.hpp"
#include "view/sound/voice_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace meatslicer::view {
namespace {

using platform::Playback;
using platform::Priority;
using sim::Content;
using sim::DamageKind;
using sim::Event;
using Cues = std::vector<Cue>;

constexpr Playback texture{.priority = Priority::texture, .cap = 2};
constexpr Playback normal{.priority = Priority::normal, .cap = 3};
constexpr Playback important{.priority = Priority::important, .cap = 2};
constexpr Playback vital{.priority = Priority::vital, .cap = 1};

constexpr double widest_pan = 0.7;
constexpr double elite_pitch = 0.8;
constexpr double enraged_pitch = 1.15;
constexpr double dying_pitch = 0.75;

/// The effect that has the event's own name.
Cues own(const Event& event, const Playback& playback) {
    return {{std::string(core::name_of(event.kind)), playback}};
}

Cues shot_cues(const Event& event, const Content& content) {
    if (!event.weapon || is_held(content[event.weapon])) {
        return {};
    }
    return {{weapon_effect(content[event.weapon]), {.priority = Priority::important, .cap = 4}}};
}

/// By what it takes, so that a mod's gun has one too.
Cue reload_cue(const sim::WeaponRow& gun) {
    return named("reload",
                 gun.heat != sim::Heat::none ? "tank"
                 : gun.magazine == 1         ? "breech"
                 : gun.handling.once_a_press ? "shells"
                                             : "clip",
                 {.priority = Priority::important, .cap = 1});
}

Cues blast_cues(const Event& event, const Content& content) {
    const sim::TrickKind trick = event.weapon ? content[event.weapon].trick.kind : sim::TrickKind::none;
    if (trick == sim::TrickKind::bubble || trick == sim::TrickKind::freeze) {
        return {{trick == sim::TrickKind::bubble ? "bubble_burst" : "frost_burst", normal}};
    }
    switch (event.damage_kind) {
    case DamageKind::thresher:
    case DamageKind::grinder_aura: return {{"aura_pulse", texture}};
    case DamageKind::kill_blast:
    case DamageKind::kill_burst:
    case DamageKind::mortar: return {{"gore_burst", normal}};
    case DamageKind::thorns:
    case DamageKind::retaliation: return {{"thorns", normal}};
    default:
        const bool is_slam = event.weapon && content[event.weapon].delivery == sim::Delivery::slam;
        return {{is_slam ? "gore_burst" : "explosion", normal}};
    }
}

Cue hit_cue(const Event& event, const Content& content) {
    if (event.critical) {
        return {"hit_critical", normal};
    }
    switch (event.damage_kind) {
    case DamageKind::orbital:
    case DamageKind::cleaver_storm: return {"hit_blade", texture};
    case DamageKind::shard:
    case DamageKind::expiry_shard: return {"hit_shard", texture};
    case DamageKind::thorns: return {"thorns", normal};
    case DamageKind::machinery: return {"grinder_bites", normal};
    default:
        const bool is_cut = event.weapon && content[event.weapon].delivery == sim::Delivery::sweep;
        return {is_cut ? "hit_blade" : "hit", normal};
    }
}

Cue attack_cue(const sim::EnemyRow& enemy) {
    const std::string_view sound = look_of(enemy.behaviour).attack_sound;
    if (sound.empty()) {
        return named("death", voice_of(enemy), normal);
    }
    return {std::string(sound), sim::role_of(enemy.behaviour) == sim::Role::supporter ? normal : important};
}

Cues enemy_cues(const Event& event, const Content& content) {
    if (!event.enemy) {
        return {}; // A boss's body: the boss's own event comes too.
    }
    const sim::EnemyRow& enemy = content[event.enemy];
    Cues cues{event.kind == sim::EventKind::enemy_tell     ? named("tell", voice_of(enemy), important)
              : event.kind == sim::EventKind::enemy_attack ? attack_cue(enemy)
                                                           : named("death", voice_of(enemy), normal)};
    if (event.elite) {
        cues.front().playback.pitch = elite_pitch;
        if (event.kind == sim::EventKind::enemy_died) {
            cues.push_back({"death_elite", important});
        }
    }
    return cues;
}

Cue boss_voice(std::string_view family, const Event& event, const Content& content, Playback playback,
               double pitch = 1) {
    playback.pitch = pitch;
    return named(family, voice_of(event.boss ? content[event.boss] : content.bosses.front()), playback);
}

Cue hazard_cue(const Event& event) {
    switch (event.harm) {
    case sim::HarmKind::knives: return {"knives_erupt", important};
    case sim::HarmKind::fire: return {"ignited", important};
    case sim::HarmKind::beam: return {"move_beam", important};
    case sim::HarmKind::blast: return {"hostile_blast", important};
    default: return {"pool_erupts", normal};
    }
}

Cue pickup_cue(const Event& event, const Content& content) {
    if (event.item && content[event.item].band == sim::Band::legendary) {
        return {"take_legendary", important};
    }
    const bool comes_in_heaps = sim::is_currency(event.pickup) && event.pickup != sim::PickupKind::big_gem;
    return named("take", core::name_of(event.pickup), comes_in_heaps ? normal : important);
}

Cues body_cues(const Event& event, const Content& content) {
    if (event.thing) {
        return thing_cues(event, content);
    }
    const std::string_view material = core::name_of(event.material);
    return {event.kind == sim::EventKind::body_hit ? named("knock", material, texture)
                                                   : named("break", material, normal)};
}

Cue station_cue(const Event& event, const Content& content) {
    // Each bell, or each cut, is a step up a major chord.
    constexpr std::array chord{1.0, 1.26, 1.5, 2.0};
    const sim::EncounterKind kind = event.encounter ? content[event.encounter].kind : sim::EncounterKind::lockers;
    if (event.amount < 0) {
        return {"event_hook", important};
    }
    const auto note = std::min(static_cast<std::size_t>(event.amount), chord.size() - 1);
    if (kind == sim::EncounterKind::break_room && note > 0) {
        return {"event_whetstone", important};
    }
    Cue cue = named("event", core::name_of(kind), important);
    cue.playback.pitch = chord[note];
    return cue;
}

// No default: a new kind of event does not compile until it has been given a sound, or a reason for none.
Cues unpanned_cues(const Event& event, const Content& content) {
    using enum sim::EventKind;
    switch (event.kind) {
    case fired: return shot_cues(event, content);
    case swept:
    case ground:
    case beamed:  // The pull of the trigger is heard.
    case damaged: // Each hit is.
        return {};
    case blast: return blast_cues(event, content);
    case landed:
        return {
            {event.weapon && content[event.weapon].delivery == sim::Delivery::jar ? "jar_broke" : "trap_set", normal}};
    case hit: return {hit_cue(event, content)};
    case reload_began: return {reload_cue(event.weapon ? content[event.weapon] : content.weapons.front())};
    case enemy_tell:
    case enemy_attack:
    case enemy_died: return enemy_cues(event, content);
    case affix_stirred:
        return {named("affix", core::name_of(event.affix ? content[event.affix].kind : sim::AffixKind::wrap), normal)};
    case boss_approach: return {{"boss_approach", important}, boss_voice("roar", event, content, vital)};
    case boss_tell: return {named("warn", core::name_of(event.move), vital)};
    case boss_attack:
        return {named("move", core::name_of(event.move), important), boss_voice("strike", event, content, important)};
    case boss_enraged:
    case boss_phase: return {boss_voice("roar", event, content, vital, enraged_pitch)};
    case boss_died: return {{"boss_died", vital}, boss_voice("roar", event, content, important, dying_pitch)};
    case hazard_live: return {hazard_cue(event)};
    case picked_up: return {pickup_cue(event, content)};
    case quirk: return {named("quirk", core::name_of(event.quirk), {.priority = Priority::normal, .cap = 2})};
    case recipe_made:
        return {
            named("recipe", core::name_of(event.recipe ? content[event.recipe].kind() : sim::RecipeKind::cut), vital)};
    case body_hit:
    case body_broke: return body_cues(event, content);
    case body_bumped: return {bump_cue(event, content)};
    case rule_acted: return {{std::string(event.deed), important}};
    case station_worked: return {station_cue(event, content)};
    case clerk_spoke: return {{"oink", important}};
    case active_used:
        return {named("use", core::name_of(event.active ? content[event.active].effect : sim::ActiveEffect::nova),
                      important)};
    case score: return {{"bonus", texture}};
    case draft_opened: return {{"menu_draft_open", important}};
    case draft_rerolled: return {{"menu_draft_reroll", important}};
    case perk_taken: return {{"menu_draft_pick", important}};
    case shot_bounced:
    case shot_hit_wall:
    case arc:
    case shards_burst:
    case ignited:
    case shrugged:
    case chilled:
    case stunned:
    case rooted:
    case pulled:
    case hostile_shot_ended: return own(event, texture);
    case trap_bit:
    case guarded:
    case enemy_appeared:
    case enemy_vanished:
    case enemy_crashed:
    case purse_snatched:
    case enemy_landed:
    case healed:
    case spoiled:
    case hauled:
    case room_entered: return own(event, normal);
    case charge_full:
    case ran_dry:
    case swapped:
    case reloaded:
    case dry_fired:
    case boss_plate_broke:
    case hostile_blast:
    case blocked:
    case borrowed:
    case dashed:
    case item_maxed:
    case active_ready:
    case level_up:
    case doors_shut:
    case wave_began:
    case room_cleared:
    case refused:
    case door_locked:
    case door_unlocked:
    case secret_found:
    case stairs_opened:
    case floor_began:
    case encounter_won:
    case encounter_lost:
    case pledge_due:
    case joined:
    case left:
    case raised:
    case wailed:
    case departure_called:
    case barrel_lit: return own(event, important);
    case hurt:
    case shield_hit:
    case shield_down:
    case plating_broke:
    case revived:
    case fell:
    case died:
    case won: return own(event, vital);
    }
    return {};
}

/// Things go on rolling and breaking beyond the screen, where they are fainter.
double gain_at(core::Vec2 position, core::Vec2 camera) {
    constexpr double fades_over = 700;
    constexpr double faintest = 0.3;
    const core::Rect screen = core::Rect::around(camera + core::canvas_size / 2, core::canvas_size / 2);
    return std::max(1 - distance(position, screen.clamp(position)) / fades_over, faintest);
}

} // namespace

Cue named(std::string_view family, std::string_view member, const Playback& playback) {
    return {fmt::format("{}_{}", family, member), playback};
}

std::vector<Cue> cues_for(const Event& event, const Content& content, core::Vec2 camera) {
    Cues cues = unpanned_cues(event, content);
    // An event of the whole room has no position, and the canvas's corner is inside a wall.
    const double pan = event.position == core::Vec2{} ? 0 : pan_at(event.position, camera);
    for (Cue& cue : cues) {
        cue.playback.pan = pan;
        cue.playback.gain *= event.thing ? gain_at(event.position, camera) : 1;
    }
    return cues;
}

double pitch_up(double semitones) {
    return std::exp2(semitones / 12);
}

double pan_at(core::Vec2 position, core::Vec2 camera) {
    return widest_pan * std::clamp(2 * (position.x - camera.x) / core::canvas_size.x - 1, -1.0, 1.0);
}

} // namespace meatslicer::view
