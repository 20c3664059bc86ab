#include "view/sound/arena_sounds.hpp"

#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"
#include "view/actors/enemy_looks.hpp"
#include "view/effects/party.hpp"
#include "view/modes/mode_view.hpp"
#include "view/sound/cues.hpp"
#include "view/sound/voice_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace meatslicer::view {
namespace {

using platform::Playback;
using platform::Priority;
using sim::EventKind;
using sim::Timer;

/// Semitones: a streak of gems climbs a pentatonic scale, and stays on its top note.
constexpr std::array gem_scale{0, 3, 5, 7, 10, 12, 15, 17, 19};
constexpr int gem_streak_ticks = 50;
/// Gems that arrive closer than this share one note, so that a heap is heard as a run and not as a chord.
constexpr int gem_note_ticks = 3;

constexpr double pitch_spread = 0.04;
constexpr double stride = 62;
constexpr int heartbeat_ticks = 56;
constexpr int cry_ticks = 75;
constexpr double machinery_earshot = 320;

bool is_gem(const sim::Event& event) {
    return event.kind == EventKind::picked_up &&
           (event.pickup == sim::PickupKind::gem || event.pickup == sim::PickupKind::big_gem);
}

/// What repeats many times a second is detuned a little each time, or it would sound like a machine.
bool repeats(const sim::Event& event) {
    return event.kind == EventKind::fired || event.kind == EventKind::hit || event.kind == EventKind::quirk ||
           event.kind == EventKind::enemy_died || event.thing;
}

bool is_a_blow(const sim::Event& event) {
    return event.kind == EventKind::hurt || event.kind == EventKind::shield_hit ||
           event.kind == EventKind::shield_down || event.kind == EventKind::plating_broke;
}

} // namespace

void ArenaSounds::hear(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    ModeSounds& mode = mode_sounds(world, content);
    const SoundFrame frame{speaker_, world, content};
    for (const sim::Event& event : events) {
        if (mode.hear(frame, event)) {
            continue;
        }
        double pitch = repeats(event) ? 1 + random_.spread(pitch_spread) : 1;
        if (is_gem(event)) {
            if (gem_streak_ > 0 && world.tick - last_gem_tick_ < gem_note_ticks) {
                continue;
            }
            pitch = next_gem_pitch(world.tick);
        }
        for (Cue& cue : cues_for(event, content, world.camera.position)) {
            cue.playback.pitch *= pitch;
            // A vital sound ducks all the rest, which friends still need to hear.
            if (is_a_blow(event) && sim::party_size(world) > 1) {
                cue.playback.priority = Priority::important;
                cue.playback.cap = 2;
            }
            speaker_.play(cue.effect, cue.playback);
        }
    }
    if (world.phase == sim::Phase::playing) {
        for (const sim::Player& player : world.players) {
            if (!shows_escort(world, player)) {
                continue;
            }
            hold_weapon(world, content, player);
            sound_body(world, player);
        }
        hold_room(world);
        sound_crowd(world, content);
    }
    mode.follow(frame);
}

ModeSounds& ArenaSounds::mode_sounds(const sim::World& world, const sim::Content& content) {
    const sim::ModeRow& mode = sim::mode_of(world, content);
    if (!mode_ || mode.plan != plan_) {
        plan_ = mode.plan;
        mode_ = view_of(mode).make_sounds();
    }
    return *mode_;
}

double ArenaSounds::next_gem_pitch(std::int64_t tick) {
    const bool continues = tick - last_gem_tick_ <= gem_streak_ticks;
    gem_streak_ = continues ? std::min(gem_streak_ + 1, static_cast<int>(gem_scale.size())) : 1;
    last_gem_tick_ = tick;
    return pitch_up(gem_scale[gem_streak_ - 1]);
}

void ArenaSounds::hold_weapon(const sim::World& world, const sim::Content& content, const sim::Player& player) {
    const sim::WeaponRow& weapon = content[sim::weapon_in_hand(player, content)];
    Playback playback{.pan = pan_at(player.position, world.camera.position), .priority = Priority::important};
    if (player.arms.firing && is_held(weapon)) {
        speaker_.hold(weapon_effect(weapon), playback);
    }
    if (player.timers[Timer::storm] > 0) {
        speaker_.hold("hold_storm", playback);
    }
    if (sim::boons_of(world, content, player).invulnerable > 0 || player.timers[Timer::panic] > 0) {
        speaker_.hold("hold_invulnerable", playback);
    }
    if (player.arms.charge > 0) {
        playback.pitch = std::exp2(2 * std::min(player.arms.charge, 1.0) - 1);
        speaker_.hold("hold_beam_charge", playback);
    }
}

void ArenaSounds::hold_room(const sim::World& world) {
    const core::Vec2 ear = party_middle(world);
    for (const sim::PropKind kind : {sim::PropKind::belt, sim::PropKind::grinder, sim::PropKind::pit}) {
        Playback nearest{.gain = 0, .priority = Priority::texture};
        for (const sim::Prop& prop : world.room().props) {
            const core::Vec2 source = prop.area.clamp(ear);
            const double gain = 1 - distance(ear, source) / machinery_earshot;
            if (prop.kind == kind && gain > nearest.gain) {
                nearest.gain = gain;
                nearest.pan = pan_at(source, world.camera.position);
            }
        }
        if (nearest.gain > 0) {
            speaker_.hold(fmt::format("hold_{}", core::name_of(kind)), nearest);
        }
    }
    for (const sim::Hazard& hazard : world.hazards) {
        if (hazard.attacker.how == sim::HarmKind::beam && hazard.warning <= 0) {
            speaker_.hold("hold_boss_beam",
                          {.pan = pan_at(hazard.position, world.camera.position), .priority = Priority::important});
        }
    }
}

void ArenaSounds::sound_body(const sim::World& world, const sim::Player& player) {
    if (mode_->is_on_foot(world, player)) {
        walked_[player.index] += length(player.velocity) * sim::dt;
    }
    if (walked_[player.index] >= stride) {
        walked_[player.index] = 0;
        speaker_.play("footstep",
                      {.pan = pan_at(player.position, world.camera.position), .priority = Priority::texture});
    }
    if (player.is_standing() && is_failing(player) && !world.enemies.empty() && world.tick % heartbeat_ticks == 0) {
        const double pan = world.is_shared() ? pan_at(player.position, world.camera.position) : 0;
        speaker_.play("heartbeat", {.pan = pan, .priority = Priority::important, .cap = 1});
    }
}

void ArenaSounds::sound_crowd(const sim::World& world, const sim::Content& content) {
    if (world.enemies.empty() || world.tick % cry_ticks != 0) {
        return;
    }
    const sim::Enemy& enemy = world.enemies[random_.below(world.enemies.size())];
    if (enemy.type && enemy.sigil <= 0 && look_of(content[enemy.type].behaviour).only_cries) {
        speaker_.play(fmt::format("tell_{}", voice_of(content[enemy.type])),
                      {.pan = pan_at(enemy.position, world.camera.position), .priority = Priority::texture, .cap = 1});
    }
}

} // namespace meatslicer::view
