#include "meatslicer/core/random.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "view/modes/day_shift/day_shift_view.hpp"
#include "view/modes/day_shift/sound/deed_cues.hpp"
#include "view/modes/day_shift/sound/earshot.hpp"
#include "view/modes/day_shift/sound/machines.hpp"
#include "view/modes/day_shift/sound/site_music.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace meatslicer::view {
namespace day_shift {
namespace {

namespace deeds = sim::day_shift::deeds;
using platform::Priority;
using sim::EventKind;
using sim::day_shift::Job;
using sim::day_shift::job_of;
using sim::day_shift::state_of;

constexpr double pitch_spread = 0.05;

/// Semitones: a combo climbs a pentatonic scale from its second thing, then goes round and round the top of it.
constexpr std::array combo_scale{-12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19};
constexpr int combo_top_notes = 4;
constexpr int first_combo_heard = 2;

/// The rage from which the heart is heard.
constexpr double stirring_rage = 0.15;

/// In seconds: the clock ticks for the last ten, and twice as fast for the last three.
constexpr double ticking_time = 10;
constexpr double hurried_time = 3;
constexpr double tock_pitch = 0.8;

double combo_pitch(int combo) {
    const int note = combo - first_combo_heard;
    const int top = static_cast<int>(combo_scale.size()) - combo_top_notes;
    return pitch_up(combo_scale[static_cast<std::size_t>(note < top ? note : top + (note - top) % combo_top_notes)]);
}

/// How many ticks the clock has yet to make. It stays the same until the last seconds.
int ticks_to_come(double time_left) {
    const double slow = std::clamp(time_left - hurried_time, 0.0, ticking_time - hurried_time + 1);
    return static_cast<int>(std::ceil(slow) + std::ceil(2 * std::min(time_left, hurried_time)));
}

bool repeats(const sim::Event& event) {
    return event.deed == deeds::swung || event.deed == deeds::landed || event.deed == deeds::futile;
}

class SiteSounds final : public ModeSounds {
public:
    bool hear(const SoundFrame& frame, const sim::Event& event) override {
        switch (event.kind) {
        case EventKind::body_hit:
        case EventKind::body_broke:
        case EventKind::body_bumped:
        case EventKind::dashed: return false;
        case EventKind::rule_acted: sound_deed(frame, event); return true;
        default: return true; // The rest belong to fights and floors.
        }
    }

    void follow(const SoundFrame& frame) override {
        const auto& finish = state_of(frame.world).finish;
        const bool is_playing = frame.world.phase == sim::Phase::playing;
        if (std::exchange(was_playing_, is_playing) && !is_playing && finish) {
            frame.speaker.play(finish->passed ? "job_passed" : "job_failed", {.priority = Priority::vital, .cap = 1});
        }
        if (!is_playing) {
            return;
        }
        hold_machines(frame);
        climb_combo(frame);
        if (!finish) {
            sound_nuisance(frame);
            ping_microwave(frame);
            beat_heart(frame);
            tick_clock(frame);
        }
    }

    bool is_on_foot(const sim::World& world, const sim::Player&) const override { return !state_of(world).worker.ride; }

    std::optional<MusicCue> music(const sim::World& world, const sim::Content& content) const override {
        // A job that is abandoned has no verdict, and ends as any run does.
        if (world.phase != sim::Phase::playing && !state_of(world).finish) {
            return {};
        }
        return music_of_job(world, content);
    }

private:
    void sound_deed(const SoundFrame& frame, const sim::Event& event) {
        const double pitch = repeats(event) ? 1 + random_.spread(pitch_spread) : 1;
        for (Cue& cue : deed_cues(event, frame.content)) {
            cue.playback.pitch *= pitch;
            frame.speaker.play(cue.effect, placed(cue.playback, frame.world, event.position, carries));
        }
    }

    void climb_combo(const SoundFrame& frame) {
        const int combo = state_of(frame.world).wreckage.combo;
        if (combo > std::exchange(combo_, combo).value_or(combo) && combo >= first_combo_heard) {
            frame.speaker.play("combo_step", {.pitch = combo_pitch(combo), .cap = 2});
        }
    }

    void ping_microwave(const SoundFrame& frame) {
        const auto& nuisance = state_of(frame.world).office.nuisance;
        if (nuisance && nuisance->kind == sim::day_shift::NuisanceKind::fish) {
            microwave_ = nuisance->position;
        } else if (const auto done = std::exchange(microwave_, std::nullopt)) {
            frame.speaker.play("microwave_ping",
                               placed({.priority = Priority::important}, frame.world, *done, carries));
        }
    }

    void beat_heart(const SoundFrame& frame) {
        constexpr double minute = 60;
        const double rage = state_of(frame.world).office.rage;
        // It beats unheard too, to stay in step with the veins.
        heart_ += sim::day_shift::heartbeat(frame.world, frame.content) / minute * sim::dt;
        const bool beats = heart_ >= 1;
        heart_ -= beats ? 1 : 0;
        if (beats && rage > stirring_rage) {
            const double gain = (rage - stirring_rage) / (1 - stirring_rage);
            frame.speaker.play("rage_heartbeat", {.gain = gain, .priority = Priority::important, .cap = 2});
        }
    }

    void tick_clock(const SoundFrame& frame) {
        if (job_of(frame.world, frame.content) == Job::clear_out) {
            return;
        }
        const int ticks = ticks_to_come(state_of(frame.world).time_left);
        if (ticks < std::exchange(ticks_to_come_, ticks) && ticks > 0) {
            frame.speaker.play("clock_ticks",
                               {.pitch = ticks % 2 == 0 ? tock_pitch : 1, .priority = Priority::important});
        }
    }

    core::Random random_;
    bool was_playing_ = false;
    /// None until a tick has been heard, so that a run that is continued does not start with a note.
    std::optional<int> combo_;
    /// Where the fish is, while it cooks.
    std::optional<core::Vec2> microwave_;
    /// From 0 to 1: how near the next beat is.
    double heart_ = 0;
    int ticks_to_come_ = 0;
};

} // namespace
} // namespace day_shift

std::unique_ptr<ModeSounds> DayShiftView::make_sounds() const {
    return std::make_unique<day_shift::SiteSounds>();
}

} // namespace meatslicer::view
