#include "meatslicer/sim/holdings.hpp"
#include "sim/player/player.hpp"

#include <numeric>

namespace meatslicer::sim {
namespace {

constexpr std::size_t cards_in_a_draft = 3;

Random draft_stream(const World& world, const Player& player, std::string_view purpose) {
    return Random::derive(world.seed + player.index, purpose, {player.draft.taken, player.draft.rerolls_spent});
}

/// One that would add to a stat that is already at its cap cannot be felt.
bool can_be_felt(const Tick& tick, const Player& player, const PerkRow& row) {
    return row.felt && std::ranges::none_of(row.effects, [&](const Effect& effect) {
               return stat_of(tick.world, player, effect.stat) >= tick.content.stats[effect.stat].cap;
           });
}

/// Unless the hand has one already, the first in the deck that can be felt takes the place of one of its cards.
void bring_up_felt_perk(const Tick& tick, const Player& player, std::vector<int>& deck, Random& random) {
    const auto felt =
        std::ranges::find_if(deck, [&](int perk) { return can_be_felt(tick, player, tick.content.perks[perk]); });
    if (felt != deck.end() && static_cast<std::size_t>(felt - deck.begin()) >= cards_in_a_draft) {
        std::swap(*felt, deck[random.below(cards_in_a_draft)]);
    }
}

void deal_offers(Tick& tick, Player& player) {
    Random random = draft_stream(tick.world, player, "draft");
    std::vector<int> deck(tick.content.perks.size());
    std::iota(deck.begin(), deck.end(), 0);
    std::erase_if(deck, [&](int perk) { return !mode_of(tick.world, tick.content).meets(tick.content.perks[perk]); });
    random.shuffle(deck);
    if (mode_of(tick.world, tick.content).has_extras) {
        bring_up_felt_perk(tick, player, deck, random);
    }
    deck.resize(std::min(deck.size(), cards_in_a_draft));

    std::vector<double> weights;
    for (const PerkStrength& strength : mode_of(tick.world, tick.content).perk_strengths) {
        weights.push_back(strength.weight);
    }
    player.draft.offers.clear();
    for (const int perk : deck) {
        player.draft.offers.push_back({{perk}, std::max(0, random.weighted(weights))});
    }
}

void take_offer(Tick& tick, Player& player, std::size_t card) {
    Draft& draft = player.draft;
    if (card >= draft.offers.size()) {
        return;
    }
    const PerkOffer offer = draft.offers[card];
    add_perk(tick.world, tick.content, player, offer);
    tick.emit(player, {.kind = EventKind::perk_taken,
                       .position = player.position,
                       .amount = 1.0 * offer.strength,
                       .perk = offer.perk});
    draft = {.owed = draft.owed - 1, .taken = draft.taken + 1};
    if (!is_anyone_drafting(tick.world)) {
        enter_phase(tick.world, Phase::playing);
    }
}

void take_any_offer(Tick& tick, Player& player) {
    take_offer(tick, player, draft_stream(tick.world, player, "random cut").below(player.draft.offers.size()));
}

void reroll(Tick& tick, Player& player) {
    if (player.rerolls > 0) {
        --player.rerolls;
        ++player.draft.rerolls_spent;
        deal_offers(tick, player);
        tick.emit(player, {.kind = EventKind::draft_rerolled, .position = player.position});
    }
}

void answer(Tick& tick, Player& player, const Input& input) {
    switch (input.auto_draft ? Choice::random : input.choice) {
    case Choice::first: take_offer(tick, player, 0); break;
    case Choice::second: take_offer(tick, player, 1); break;
    case Choice::third: take_offer(tick, player, 2); break;
    case Choice::random: take_any_offer(tick, player); break;
    case Choice::reroll: reroll(tick, player); break;
    default: break;
    }
}

} // namespace

void gain_levels(Tick& tick, Player& player, int levels) {
    for (; levels > 0; --levels) {
        ++player.level;
        player.rerolls += player.whole_stat(Stat::rerolls_per_level);
        ++player.draft.owed;
        if (!player.away) {
            tick.emit_thinned(player,
                              {.kind = EventKind::level_up, .position = player.position, .amount = 1.0 * player.level});
        }
    }
}

void gain_xp(Tick& tick, Player& player, double xp) {
    constexpr double most_at_once = 1e6;
    player.xp = std::min(player.xp + xp, most_at_once);
    while (player.xp >= xp_needed(tick.content, player.level)) {
        player.xp -= xp_needed(tick.content, player.level);
        gain_levels(tick, player, 1);
    }
}

bool is_anyone_drafting(const World& world) {
    return std::ranges::any_of(world.players, [](const Player& player) { return !player.draft.offers.empty(); });
}

void open_drafts_if_owed(Tick& tick, const Inputs& inputs) {
    World& world = tick.world;
    const bool must_wait = mode_of(world, tick.content).drafts_wait && !world.room().cleared;
    if (world.phase != Phase::playing || world.visit.staged || must_wait) {
        return;
    }
    for (Player& player : world.players) {
        if (player.draft.owed <= 0 || player.away) {
            continue;
        }
        deal_offers(tick, player);
        if (inputs[player.index].auto_draft) {
            take_any_offer(tick, player);
        } else {
            enter_phase(world, Phase::draft);
            tick.emit(player, {.kind = EventKind::draft_opened, .position = player.position});
        }
    }
}

void run_drafts(Tick& tick, const Inputs& inputs) {
    if (tick.world.phase_time < draft_guard_time) {
        return;
    }
    for (Player& player : tick.world.players) {
        if (!player.draft.offers.empty()) {
            answer(tick, player, inputs[player.index]);
        }
    }
    open_drafts_if_owed(tick, inputs);
}

} // namespace meatslicer::sim
