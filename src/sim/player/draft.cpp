#include "sim/items/inventory.hpp"
#include "sim/player/player.hpp"

#include <numeric>

namespace meatslicer::sim {
namespace {

constexpr std::size_t cards_in_a_draft = 3;

Random draft_stream(const World& world, std::string_view purpose) {
    return Random::derive(world.seed, purpose, {world.draft.taken, world.draft.rerolls_spent});
}

void deal_offers(Tick& tick) {
    Random random = draft_stream(tick.world, "draft");
    std::vector<int> deck(tick.content.perks.size());
    std::iota(deck.begin(), deck.end(), 0);
    random.shuffle(deck);
    deck.resize(std::min(deck.size(), cards_in_a_draft));

    std::vector<double> weights;
    for (const PerkStrength& strength : mode_of(tick.world, tick.content).perk_strengths) {
        weights.push_back(strength.weight);
    }
    tick.world.draft.offers.clear();
    for (const int perk : deck) {
        tick.world.draft.offers.push_back({{perk}, std::max(0, random.weighted(weights))});
    }
}

void take_offer(Tick& tick, std::size_t card) {
    Draft& draft = tick.world.draft;
    if (card >= draft.offers.size()) {
        return;
    }
    const PerkOffer offer = draft.offers[card];
    add_perk(tick.player, tick.content, mode_of(tick.world, tick.content), offer);
    tick.emit({.kind = EventKind::perk_taken,
               .position = tick.player.position,
               .amount = 1.0 * offer.strength,
               .perk = offer.perk});
    draft = {.owed = draft.owed - 1, .taken = draft.taken + 1};
    enter_phase(tick.world, Phase::playing);
}

void take_any_offer(Tick& tick) {
    take_offer(tick, draft_stream(tick.world, "random cut").below(tick.world.draft.offers.size()));
}

void reroll(Tick& tick) {
    if (tick.player.rerolls > 0) {
        --tick.player.rerolls;
        ++tick.world.draft.rerolls_spent;
        deal_offers(tick);
        tick.emit({.kind = EventKind::draft_rerolled, .position = tick.player.position});
    }
}

} // namespace

void gain_level(Tick& tick) {
    Player& player = tick.player;
    ++player.level;
    player.rerolls += tick.whole_stat(Stat::rerolls_per_level);
    ++tick.world.draft.owed;
    tick.emit_thinned({.kind = EventKind::level_up, .position = player.position, .amount = 1.0 * player.level});
}

void gain_xp(Tick& tick, double xp) {
    constexpr double most_at_once = 1e6;
    Player& player = tick.player;
    player.xp = std::min(player.xp + xp, most_at_once);
    while (player.xp >= xp_needed(tick.content, player.level)) {
        player.xp -= xp_needed(tick.content, player.level);
        gain_level(tick);
    }
}

void open_draft_if_owed(Tick& tick, const Input& input) {
    World& world = tick.world;
    const bool must_wait = mode_of(world, tick.content).drafts_wait && !world.room().cleared;
    if (world.draft.owed <= 0 || world.phase != Phase::playing || world.visit.staged || must_wait) {
        return;
    }
    deal_offers(tick);
    if (input.auto_draft) {
        take_any_offer(tick);
    } else {
        enter_phase(world, Phase::draft);
        tick.emit({.kind = EventKind::draft_opened, .position = tick.player.position});
    }
}

void run_draft(Tick& tick, const Input& input) {
    if (tick.world.phase_time < draft_guard_time) {
        return;
    }
    switch (input.auto_draft ? Choice::random : input.choice) {
    case Choice::first: take_offer(tick, 0); break;
    case Choice::second: take_offer(tick, 1); break;
    case Choice::third: take_offer(tick, 2); break;
    case Choice::random: take_any_offer(tick); break;
    case Choice::reroll: reroll(tick); break;
    default: break;
    }
    open_draft_if_owed(tick, input);
}

} // namespace meatslicer::sim
