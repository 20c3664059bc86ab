#include "view/modes/day_shift/sound/deed_cues.hpp"

#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "view/sound/thing_cues.hpp"

#include <algorithm>

namespace meatslicer::view::day_shift {
namespace {

namespace deeds = sim::day_shift::deeds;
using platform::Playback;
using platform::Priority;
using sim::day_shift::Tool;
using Cues = std::vector<Cue>;

constexpr Playback important{.priority = Priority::important, .cap = 2};
constexpr Playback vital{.priority = Priority::vital, .cap = 1};

/// A shorter combo ends in silence, and one this long at full volume.
constexpr double least_combo_rung_up = 4;
constexpr double loudest_combo = 12;

template <class Enum>
Enum amount_as(const sim::Event& event) {
    return static_cast<Enum>(static_cast<int>(event.amount));
}

Cue tool_cue(const sim::Event& event) {
    return named(event.deed, core::name_of(amount_as<Tool>(event)), important);
}

/// The tool's own weight, under whatever it broke.
Cues landing_cues(const sim::Event& event) {
    constexpr double for_one = 0.8;
    constexpr double for_each_more = 0.1;
    constexpr double heaviest = 1.2;
    if (event.radius < 1) {
        return {};
    }
    Cue cue = tool_cue(event);
    cue.playback.gain = std::min(for_one + for_each_more * (event.radius - 1), heaviest);
    return {cue};
}

} // namespace

std::vector<Cue> deed_cues(const sim::Event& event, const sim::Content& content) {
    const std::string_view deed = event.deed;
    if (deed == deeds::tool_drawn || deed == deeds::swung) {
        return {tool_cue(event)};
    }
    if (deed == deeds::landed) {
        return landing_cues(event);
    }
    if (deed == deeds::nuisance_began) {
        return {nuisance_cue(amount_as<sim::day_shift::NuisanceKind>(event))};
    }
    Cue cue{std::string(deed), deed == deeds::snapped || deed == deeds::whistle ? vital : important};
    if (deed == deeds::futile) {
        cue = named("futile", core::name_of(event.material), important);
        cue.playback.pitch = pitch_of(event.thing, content);
    } else if (deed == deeds::combo_ended) {
        if (event.amount < least_combo_rung_up) {
            return {};
        }
        cue.playback.gain = std::min(event.amount / loudest_combo, 1.0);
    } else if (deed == deeds::calmed && event.amount > 0) {
        return {cue, {"incident_printed", important}};
    }
    return {cue};
}

Cue nuisance_cue(sim::day_shift::NuisanceKind kind) {
    return named(deeds::nuisance_began, core::name_of(kind), {.priority = Priority::important, .cap = 4});
}

} // namespace meatslicer::view::day_shift
