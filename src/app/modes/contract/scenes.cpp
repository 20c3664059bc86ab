#include "app/dev/staged_worlds.hpp"
#include "app/modes/contract/screens.hpp"
#include "meatslicer/sim/modes/contract/surprises.hpp"
#include "meatslicer/sim/queries.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

/// Before its first station, with money to spend.
sim::World stage_encounter(const sim::Content& content, sim::EncounterRef encounter) {
    const sim::EncounterRow& row = content[encounter];
    sim::World world = stage_visit(content, row.first_floor, sim::RoomType::event, [&](sim::World& fresh) {
        sim::contract::state_of(fresh).encounter.row = encounter;
        return true;
    });
    const core::Rect station = world.room().props.front().area;
    sim::Player& player = world.players.front();
    player.previous = player.position = {station.left - 20, station.bottom + 8};
    world.purse = 60;
    return world;
}

sim::World stage_secret(const sim::Content& content, sim::SecretRef secret) {
    return stage_visit(content, 1, sim::RoomType::secret, [&](const sim::World& fresh) {
        return sim::contract::secret_of_floor(content, sim::mode_of(fresh, content), fresh.seed, 1) == secret;
    });
}

sim::World stage_pig(const sim::Content& content) {
    return stage_visit(content, 4, sim::RoomType::counter, [](sim::World& fresh) {
        sim::Custom& custom = sim::contract::state_of(fresh).custom;
        custom.calls = 3;
        custom.kicked = true;
        return true;
    });
}

} // namespace

std::vector<StagedWorld> ContractScreens::staged_worlds(const sim::Content& tables) const {
    const sim::ModeRef mode = showcase_mode(tables);
    if (!mode || !tables[mode].has_extras) {
        return {};
    }
    std::vector<StagedWorld> worlds{{"pig", stage_pig}};
    for (const sim::EncounterRow& row : tables.events) {
        worlds.push_back({"event_" + row.id, [encounter = tables.ref_to(row)](const sim::Content& content) {
                              return stage_encounter(content, encounter);
                          }});
    }
    for (const sim::SecretRow& row : tables.secrets) {
        worlds.push_back({"secret_" + row.id, [secret = tables.ref_to(row)](const sim::Content& content) {
                              return stage_secret(content, secret);
                          }});
    }
    for (const sim::ButcherRow& row : tables.butchers) {
        worlds.push_back({"opening_" + row.id, [mode, butcher = tables.ref_to(row)](const sim::Content& content) {
                              return sim::start_run(content, {.seed = "SCENE", .mode = mode, .butcher = butcher});
                          }});
        worlds.push_back({"ending_" + row.id, [butcher = tables.ref_to(row)](const sim::Content& content) {
                              return stage_victory(content, butcher);
                          }});
    }
    return worlds;
}

} // namespace meatslicer::app
