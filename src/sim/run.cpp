#include "sim/run.hpp"

#include "meatslicer/sim/staging.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/items/inventory.hpp"

namespace meatslicer::sim {
namespace {

constexpr std::size_t most_samples = 240;
/// Long enough to watch the boss fall, and shorter than the seal on the stairs.
constexpr int celebration_ticks = 150;

template <class Row>
void adopt(Player& player, const Content& content, const Row& row) {
    apply_effects(player.stats, content, row.effects);
    apply_grant(player, row.grant);
}

} // namespace

World start_run(const Content& content, const RunSetup& setup) {
    World world{.setup = setup, .seed = core::hash_text(setup.seed)};
    world.setup.mode.index = std::max(0, setup.mode.index);
    const ModeRow& mode = mode_of(world, content);
    const bool butcher_has_rules = mode.picks_butcher || mode.daily;
    world.setup.butcher.index = butcher_has_rules ? std::max(0, setup.butcher.index) : 0;
    world.combat = Random::derive(world.seed, "combat");
    world.log.samples.reserve(most_samples);

    Player& player = world.player;
    player.max_hp = content.rules.player.max_hp;
    player.arms.endless_ammo = setup.armory;
    for (const Stat stat : core::all_of<Stat>()) {
        player.stats[stat] = content.stats[stat].base;
    }
    adopt(player, content, mode);
    if (butcher_has_rules) {
        const ButcherRow& butcher = content[world.setup.butcher];
        adopt(player, content, butcher);
        if (butcher.weapon) {
            give_weapon(world, content, butcher.weapon);
        }
    }
    if (setup.twist) {
        adopt(player, content, content[setup.twist]);
    }
    player.hp = player.max_hp;

    Events unseen;
    Tick tick(world, content, unseen);
    begin_floor(tick, setup.start_floor);
    sample_run(world);
    return world;
}

RunSetup daily_setup(const Content& content, ModeRef mode, std::string_view date) {
    RunSetup setup{.seed = std::string(date), .mode = mode};
    Random random = Random::derive(core::hash_text(date), "daily");
    setup.butcher = {random.below(content.butchers.size())};
    setup.twist = {content.twists.empty() ? -1 : random.below(content.twists.size())};
    return setup;
}

void sample_run(World& world) {
    RunLog& log = world.log;
    if (world.play_ticks % log.sample_ticks != 0 && world.phase != Phase::dead) {
        return;
    }
    if (log.samples.size() >= most_samples) {
        for (std::size_t kept = 0; kept < most_samples / 2; ++kept) {
            log.samples[kept] = log.samples[kept * 2];
        }
        log.samples.resize(most_samples / 2);
        log.sample_ticks *= 2;
    }
    log.samples.push_back({world.pressure, world.player.hp, world.player.max_hp, world.floor});
}

bool awaits_victory(const World& world) {
    return world.won_at > 0 && world.play_ticks < world.won_at + celebration_ticks;
}

void declare_victory_if_due(Tick& tick) {
    World& world = tick.world;
    if (world.won_at > 0 && world.play_ticks == world.won_at + celebration_ticks) {
        enter_phase(world, Phase::victory);
        tick.emit({.kind = EventKind::won, .position = tick.player.position});
    }
}

void offer_overtime(Tick& tick, const Input& input) {
    if (input.choice == Choice::overtime && mode_of(tick.world, tick.content).has_overtime) {
        enter_phase(tick.world, Phase::playing);
    } else if (input.choice == Choice::overtime || input.choice == Choice::retire) {
        enter_phase(tick.world, Phase::retired);
    }
}

} // namespace meatslicer::sim
