#include "view/modes/day_shift/sound/machines.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "view/modes/day_shift/sound/deed_cues.hpp"
#include "view/modes/day_shift/sound/earshot.hpp"

#include <array>
#include <cmath>

namespace meatslicer::view::day_shift {
namespace {

using platform::Playback;
using platform::Priority;
using sim::day_shift::NuisanceKind;
using sim::day_shift::site_of;
using sim::day_shift::state_of;
using sim::day_shift::VacuumMood;

constexpr double basement_air_pitch = 0.7;
constexpr double seconds_between_rings = 2.2;
constexpr int replies = 14;
/// Semitones: no two colleagues have chosen the same chime.
constexpr std::array reply_notes{0, 2, -3, 4, -1, 5, 1};

void hold_at(const SoundFrame& frame, std::string_view effect, core::Vec2 position, double faintest,
             const Playback& playback = {}) {
    if (const Playback heard = placed(playback, frame.world, position, faintest); heard.gain > 0) {
        frame.speaker.hold(effect, heard);
    }
}

void hold_castors(const SoundFrame& frame) {
    constexpr double least_heard = 0.03;
    constexpr double slowest_pitch = 0.7;
    constexpr double fastest_pitch = 1.6;
    const auto& ride = state_of(frame.world).worker.ride;
    const sim::Body* chair = ride ? frame.world.room().bodies.find(ride->chair) : nullptr;
    if (chair == nullptr) {
        return;
    }
    const double haste = std::min(length(chair->velocity) / frame.content.rules.day_shift.chair.top_speed, 1.0);
    if (haste > least_heard) {
        hold_at(frame, "hold_castors", chair->position, 0,
                {.gain = std::sqrt(haste), .pitch = core::lerp(slowest_pitch, fastest_pitch, haste)});
    }
}

std::optional<Playback> motor_of(VacuumMood mood) {
    switch (mood) {
    case VacuumMood::seeking: return Playback{};
    case VacuumMood::eating: return Playback{.gain = 1.6, .pitch = 0.8};
    case VacuumMood::fleeing: return Playback{.gain = 1.3, .pitch = 1.5};
    case VacuumMood::docked:
    case VacuumMood::dead: break;
    }
    return {};
}

void hold_vacuum(const SoundFrame& frame) {
    const sim::day_shift::Vacuum& vacuum = state_of(frame.world).vacuum;
    if (const std::optional<Playback> motor = motor_of(vacuum.mood)) {
        if (const sim::Body* body = frame.world.room().bodies.find(vacuum.body)) {
            hold_at(frame, "hold_vacuum", body->position, 0, *motor);
        }
    }
}

/// How many times a nuisance has sounded again, `seconds` after it began. Replies come faster and faster.
int repeats_by(NuisanceKind kind, double seconds, double lasts) {
    if (seconds <= 0 || lasts <= 0) {
        return 0;
    }
    return static_cast<int>(kind == NuisanceKind::telephone ? seconds / seconds_between_rings
                                                            : replies * core::squared(seconds / lasts));
}

void repeat(const SoundFrame& frame, const sim::day_shift::Nuisance& nuisance) {
    const double lasts = frame.content.rules.day_shift.rage.nuisances[nuisance.kind].lasts;
    const double seconds = lasts - nuisance.left;
    const int count = repeats_by(nuisance.kind, seconds, lasts);
    if (count == repeats_by(nuisance.kind, seconds - sim::dt, lasts)) {
        return;
    }
    Cue cue = nuisance_cue(nuisance.kind);
    cue.playback = placed(cue.playback, frame.world, nuisance.position, carries);
    if (nuisance.kind == NuisanceKind::reply_all) {
        constexpr double desks_apart = 0.5;
        cue.playback.pitch = pitch_up(reply_notes[static_cast<std::size_t>(count) % reply_notes.size()]);
        cue.playback.pan += desks_apart * (count % 3 - 1);
    }
    frame.speaker.play(cue.effect, cue.playback);
}

} // namespace

void hold_machines(const SoundFrame& frame) {
    const sim::SiteRow& site = site_of(frame.world, frame.content);
    frame.speaker.hold("hold_air_conditioning",
                       {.pitch = site.palette.windows ? 1 : basement_air_pitch, .priority = Priority::texture});
    hold_castors(frame);
    hold_vacuum(frame);
    if (state_of(frame.world).audit.shredding > 0) {
        hold_at(frame, "hold_shredder", site.shredder, carries);
    }
}

void sound_nuisance(const SoundFrame& frame) {
    const auto& nuisance = state_of(frame.world).office.nuisance;
    if (!nuisance) {
        return;
    }
    switch (nuisance->kind) {
    case NuisanceKind::tube: hold_at(frame, "hold_tube", nuisance->position, carries); break;
    case NuisanceKind::fish: hold_at(frame, "hold_microwave", nuisance->position, carries); break;
    case NuisanceKind::telephone:
    case NuisanceKind::reply_all: repeat(frame, *nuisance); break;
    }
}

} // namespace meatslicer::view::day_shift
