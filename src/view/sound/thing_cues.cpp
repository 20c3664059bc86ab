#include "view/sound/thing_cues.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace meatslicer::view {
namespace {

using platform::Priority;

// Where `wreck` takes over from `smash`: in pixels across, or in kilograms.
constexpr double least_large = 30;
constexpr double least_heavy = 10;

// The size for which each sound was made.
constexpr double smashed_size = 18;
constexpr double wrecked_size = 56;
constexpr double dented_size = 44;

constexpr double loudest_bump_speed = 320;
constexpr double faintest_bump = 0.25;

/// What is heard over the material of the things that look like `art`.
struct OwnVoice {
    std::string_view art;
    std::string_view broken;
    std::string_view dented;
};

constexpr auto own_voices = std::to_array<OwnVoice>({
    {"printer", "printer_dies", "printer_complains"},
    {"vending_machine", "vending_jackpot", "vending_drops"},
    {"monitor", "screen_pops", {}},
    {"terminal", "screen_pops", {}},
    {"laptop", "screen_pops", {}},
    {"server", "server_dies", "server_beeps"},
    {"tape_drive", "server_dies", "server_beeps"},
    {"water_cooler", "tank_empties", "tank_glugs"},
    {"meat_vat", "tank_empties", "tank_glugs"},
    {"melon", "melon_bursts", {}},
    {"pumpkin", "melon_bursts", {}},
    {"keyboard", "keys_scatter", {}},
    {"telephone", "telephone_dings", {}},
    {"till", "till_opens", {}},
    {"mug", "crockery_cracks", {}},
    {"plate", "crockery_cracks", {}},
    {"pot_plant", "crockery_cracks", {}},
});

double size_of(const sim::ThingRow& thing) {
    return std::sqrt(thing.size.x * thing.size.y);
}

/// Far less than nature would have it, since a sound that is much slowed turns dull.
double pitch_for(const sim::ThingRow& thing, double made_for) {
    constexpr double steepness = 0.3;
    constexpr double lowest = 0.75;
    constexpr double highest = 1.5;
    return std::clamp(std::pow(made_for / size_of(thing), steepness), lowest, highest);
}

Cue material_cue(const sim::Event& event, const sim::ThingRow& thing) {
    const std::string_view material = core::name_of(event.material);
    if (event.kind == sim::EventKind::body_hit) {
        return named("dent", material, {.pitch = pitch_for(thing, dented_size), .cap = 2});
    }
    if (size_of(thing) >= least_large || thing.mass >= least_heavy) {
        return named("wreck", material,
                     {.pitch = pitch_for(thing, wrecked_size), .priority = Priority::important, .cap = 2});
    }
    return named("smash", material, {.pitch = pitch_for(thing, smashed_size)});
}

/// Empty for none.
std::string_view own_voice(const sim::ThingRow& thing, bool broke) {
    const std::string_view art = thing.art_name();
    if (const auto voice = std::ranges::find(own_voices, art, &OwnVoice::art); voice != own_voices.end()) {
        return broke ? voice->broken : voice->dented;
    }
    return broke && thing.litres > 0 && thing.material != sim::Material::produce ? "liquid_spills" : "";
}

} // namespace

std::vector<Cue> thing_cues(const sim::Event& event, const sim::Content& content) {
    const sim::ThingRow& thing = content[event.thing];
    std::vector cues{material_cue(event, thing)};
    if (const std::string_view voice = own_voice(thing, event.kind == sim::EventKind::body_broke); !voice.empty()) {
        cues.push_back({std::string(voice), {.priority = cues.front().playback.priority, .cap = 2}});
    }
    return cues;
}

Cue bump_cue(const sim::Event& event, const sim::Content& content) {
    // As a texture, a hundred rolling oranges are a patter and not a roar.
    return named("bump", core::name_of(event.material),
                 {.gain = std::clamp(event.amount / loudest_bump_speed, faintest_bump, 1.0),
                  .pitch = pitch_of(event.thing, content),
                  .priority = Priority::texture,
                  .cap = 2});
}

double pitch_of(sim::ThingRef thing, const sim::Content& content) {
    return thing ? pitch_for(content[thing], dented_size) : 1;
}

} // namespace meatslicer::view
