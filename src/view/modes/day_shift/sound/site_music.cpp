#include "view/modes/day_shift/sound/site_music.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/view/sound/jukebox.hpp"

#include <algorithm>

namespace meatslicer::view::day_shift {
namespace {

constexpr double cut_seconds = 0.05;
constexpr double start_seconds = 0.7;
constexpr double calming_seconds = 2;
/// The last piece has all but gone when the verdict's sting comes, which is in the key of the next.
constexpr double ending_seconds = 1.8;

constexpr std::string_view usual_hold_music = "head_office";

std::string_view hold_music(const sim::SiteRow& site) {
    const bool exists = std::ranges::count(soundtrack(), site.voice, &Track::id) > 0;
    return exists ? std::string_view(site.voice) : usual_hold_music;
}

} // namespace

MusicCue music_of_job(const sim::World& world, const sim::Content& content) {
    using sim::day_shift::Job;
    const sim::DayShiftState& state = sim::day_shift::state_of(world);
    if (state.finish) {
        return {state.finish->passed ? "victory" : "death", ending_seconds};
    }
    if (state.office.is_melting_down()) {
        return {"meltdown", cut_seconds};
    }
    if (const Job job = sim::day_shift::job_of(world, content); job != Job::shift) {
        return {core::name_of(job), start_seconds};
    }
    return {hold_music(sim::day_shift::site_of(world, content)),
            state.office.incidents.empty() ? start_seconds : calming_seconds};
}

} // namespace meatslicer::view::day_shift
