#include "sim/run.hpp"

#include "meatslicer/sim/staging.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/guns/guns.hpp"
#include "sim/modes/mode.hpp"
#include "sim/pressure.hpp"

namespace meatslicer::sim {
namespace {

constexpr std::size_t most_samples = 240;
/// Long enough to watch the boss fall, and shorter than the seal on the stairs.
constexpr int victory_delay_ticks = 150;

} // namespace

void equip(const World& world, const Content& content, Player& player) {
    const ModeRow& mode = mode_of(world, content);
    player.max_hp = content.rules.player.max_hp;
    player.arms.endless_ammo = world.setup.armory;
    apply_grant(player, mode.grant);
    if (mode.butchers_have_rules()) {
        const ButcherRow& butcher = content[butcher_of(world, player)];
        apply_grant(player, butcher.grant);
        strap_on_guns(world, content, player, butcher);
        if (butcher.weapon) {
            give_weapon(player, content, butcher.weapon);
        }
    }
    if (world.setup.twist) {
        apply_grant(player, content[world.setup.twist].grant);
    }
    player.hp = player.max_hp;
}

World start_run(const Content& content, const RunSetup& setup) {
    World world{.setup = setup, .seed = core::hash_text(setup.seed)};
    world.setup.mode.index = std::max(0, setup.mode.index);
    const ModeRow& mode = mode_of(world, content);
    world.setup.site.index = mode.has_sites() ? std::max(0, setup.site.index) : -1;
    std::vector<ButcherRef>& partners = world.setup.partners;
    partners.resize(std::min<std::size_t>(partners.size(), mode.allows_partners() ? max_players - 1 : 0));
    world.setup.butcher.index = mode.butchers_have_rules() || !partners.empty() ? std::max(0, setup.butcher.index) : 0;
    std::ranges::replace(partners, ButcherRef{}, ButcherRef{0});
    world.mode = hooks_of(mode).fresh_state();
    world.combat = Random::derive(world.seed, "combat");
    world.log.samples.reserve(most_samples);

    for (int index = 0; index <= std::ssize(partners); ++index) {
        world.players.push_back({.index = index});
    }
    derive_stats(world, content);
    for (Player& player : world.players) {
        equip(world, content, player);
    }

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
    Sample& sample = log.samples.emplace_back(Sample{.pressure = world.pressure, .floor = world.floor});
    for (const Player& player : world.players) {
        sample.hp += player.away ? 0 : player.hp;
        sample.max_hp += player.away ? 0 : player.max_hp;
    }
}

bool awaits_victory(const World& world) {
    return world.won_at > 0 && world.play_ticks < world.won_at + victory_delay_ticks;
}

void end_if_lost(Tick& tick) {
    if (tick.mode.is_lost(tick)) {
        enter_phase(tick.world, Phase::dead);
    }
}

void end_if_won(Tick& tick) {
    World& world = tick.world;
    if (world.won_at == 0 && tick.mode.is_won(tick)) {
        world.won_at = world.play_ticks;
        award_bonus(tick, tick.rules.score.victory, world.room().bounds.centre());
    }
    if (world.won_at > 0 && world.play_ticks == world.won_at + victory_delay_ticks) {
        enter_phase(world, Phase::victory);
        tick.emit({.kind = EventKind::won});
    }
}

void offer_overtime(Tick& tick, const Inputs& inputs) {
    for (const Player& player : tick.world.players) {
        const Choice choice = inputs[player.index].choice;
        if (!player.away && (choice == Choice::overtime || choice == Choice::retire)) {
            const bool goes_on = choice == Choice::overtime && mode_of(tick.world, tick.content).has_overtime;
            enter_phase(tick.world, goes_on ? Phase::playing : Phase::retired);
            return;
        }
    }
}

} // namespace meatslicer::sim
