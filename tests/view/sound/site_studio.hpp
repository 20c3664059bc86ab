#pragma once

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/view/sound/sound_director.hpp"
#include "notebook.hpp"

#include <set>

namespace meatslicer::test {

using Names = std::set<std::string>;

Names baked_effects();

/// Read from the header that names them, so that a new one cannot be forgotten.
std::vector<std::string> every_deed();

/// A job on the first site, with a director listening.
struct SiteStudio {
    sim::Content content;
    sim::World world;
    sim::Events events;
    Notebook speaker;
    view::SoundDirector director{speaker};

    SiteStudio();

    void start(std::string_view mode, sim::SiteRef site = {0});
    sim::DayShiftState& state() { return sim::day_shift::state_of(world); }
    void play(int ticks, const sim::Input& input = {});
    /// Stands a thing just east of the butcher, on a site with no others, and returns its id.
    int stand_alone(std::string_view thing);

    /// What one event plays, by itself.
    std::vector<Notebook::Entry> sound_of(const sim::Event& event);
    /// All that has been played or held under one name.
    std::vector<platform::Playback> heard(std::string_view effect) const;

    /// What every deed, every thing and every state of a job sounds like.
    Names every_effect();
};

} // namespace meatslicer::test
