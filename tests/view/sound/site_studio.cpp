#include "site_studio.hpp"

#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/things.hpp"
#include "meatslicer/storage/content.hpp"
#include "support/paths.hpp"

#include <fstream>

namespace meatslicer::test {

using namespace sim::day_shift;
using sim::EventKind;

Names baked_effects() {
    Names names;
    for (const auto& file : std::filesystem::directory_iterator(test::source_dir() / "assets/sfx")) {
        const std::string stem = file.path().stem().string();
        names.insert(stem.substr(0, stem.rfind('_')));
    }
    return names;
}

std::vector<std::string> every_deed() {
    std::vector<std::string> deeds;
    std::ifstream header(source_dir() / "include/meatslicer/sim/modes/day_shift/deeds.hpp");
    for (std::string line; std::getline(header, line);) {
        if (line.starts_with("inline constexpr std::string_view")) {
            const std::size_t first = line.find('"') + 1;
            deeds.push_back(line.substr(first, line.rfind('"') - first));
        }
    }
    return deeds;
}

SiteStudio::SiteStudio() : content(storage::load_content(source_dir() / "data")) {
    start("day_shift");
}

void SiteStudio::start(std::string_view mode, sim::SiteRef site) {
    sim::RunSetup setup;
    setup.seed = "sound";
    setup.mode = content.find<sim::ModeRow>(mode);
    setup.site = site;
    world = sim::start_run(content, setup);
    speaker.forget_effects();
    director.enter(world, content);
}

void SiteStudio::play(int ticks, const sim::Input& input) {
    for (int tick = 0; tick < ticks; ++tick) {
        sim::step(world, content, {input}, events);
        director.hear(world, content, events);
    }
}

int SiteStudio::stand_alone(std::string_view thing) {
    const sim::ThingRef row = content.find<sim::ThingRow>(thing);
    const core::Vec2 beside{content.rules.player.radius + content[row].size.x / 2 + 4, 0};
    world.room().bodies.list.clear();
    world.room().props.clear();
    state().pivots.clear();
    state().vacuum = {};
    world.players[0].position = world.room().bounds.centre();
    return world.room().bodies.add(sim::body_of(content, row, world.players[0].position + beside));
}

std::vector<Notebook::Entry> SiteStudio::sound_of(const sim::Event& event) {
    speaker.forget_effects();
    events.clear();
    events.add(event);
    director.hear(world, content, events);
    return speaker.played;
}

std::vector<platform::Playback> SiteStudio::heard(std::string_view effect) const {
    std::vector<platform::Playback> found;
    for (const auto* entries : {&speaker.played, &speaker.held}) {
        for (const Notebook::Entry& entry : *entries) {
            if (entry.effect == effect) {
                found.push_back(entry.playback);
            }
        }
    }
    return found;
}

Names SiteStudio::every_effect() {
    Names used;
    const auto note = [&](const sim::Event& event) {
        sound_of(event);
        for (const auto* entries : {&speaker.played, &speaker.held}) {
            for (const Notebook::Entry& entry : *entries) {
                used.insert(entry.effect);
            }
        }
    };
    for (const std::string& deed : every_deed()) {
        const int kinds = deed == deeds::nuisance_began ? core::enum_count<NuisanceKind>() : core::enum_count<Tool>();
        for (int kind = 0; kind < kinds; ++kind) {
            note({.kind = EventKind::rule_acted, .amount = static_cast<double>(kind), .radius = 1, .deed = deed});
        }
    }
    for (const sim::ThingRow& thing : content.things) {
        for (const sim::Material material : core::all_of<sim::Material>()) {
            for (const EventKind kind : {EventKind::body_hit, EventKind::body_broke, EventKind::rule_acted}) {
                note({.kind = kind, .thing = content.ref_to(thing), .material = material, .deed = deeds::futile});
            }
        }
    }
    // These follow the state of the job, and a test of its own hears each.
    used.insert({"combo_step", "rage_heartbeat", "clock_ticks", "job_passed", "job_failed", "microwave_ping",
                 "hold_castors", "hold_vacuum", "hold_shredder", "hold_tube", "hold_microwave"});
    return used;
}

} // namespace meatslicer::test
