// Who is in the party, and how they come and go.
#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/recipes.hpp"
#include "meatslicer/sim/rolls.hpp"
#include "sim/party/party.hpp"
#include "sim/player/player.hpp"
#include "sim/run.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace meatslicer::sim {
namespace {

constexpr Vec2 beside_a_friend{40, 0};

/// Until a second player comes, the run's figures are the first's.
Contribution contribution_so_far(const RunLog& log) {
    Contribution all{.kills = log.kills, .damage_taken = log.damage_taken};
    for (const WeaponTally& entry : log.by_weapon) {
        all.damage += entry.tally.damage;
    }
    for (const Tally& tally : log.by_kind.values) {
        all.damage += tally.damage;
    }
    for (const Tally& tally : log.by_quirk.values) {
        all.damage += tally.damage;
    }
    return all;
}

int count_tiers(const Player& player) {
    return std::accumulate(player.items.begin(), player.items.end(), 0,
                           [](int sum, const OwnedItem& owned) { return sum + owned.tier; });
}

/// As many as the poorest of the party holds, or a friend who came late would only make the fights harder. Legendaries
/// and what costs hearts are left for the player to choose.
void issue_items(World& world, const Content& content, Player& newcomer) {
    constexpr int rolls_for_each = 3;
    const auto fewer = [](const Player* player) { return count_tiers(*player); };
    int owed = count_tiers(*std::ranges::min(party_of(world), {}, fewer));
    Random random = Random::derive(world.seed, "newcomer", {newcomer.index});
    for (int rolls = owed * rolls_for_each; rolls > 0 && owed > 0; --rolls) {
        const ItemRef item = roll_item(world, content, newcomer, ItemSource::elite, random);
        if (item && content[item].band != Band::legendary && content[item].grant.max_hp >= 0 &&
            content[item].grant.set_max_hp == 0) {
            add_item(world, content, newcomer, item);
            --owed;
        }
    }
    Events unseen;
    make_recipes(world, content, newcomer, unseen);
}

void add_place(World& world, const Content& content, ButcherRef butcher) {
    if (!world.is_shared()) {
        world.players.front().contribution = contribution_so_far(world.log);
    }
    world.setup.partners.push_back(butcher);
    Player& newcomer =
        world.players.emplace_back(Player{.index = static_cast<int>(world.players.size()), .away = true});
    derive_stats(world, content);
    equip(world, content, newcomer);
    issue_items(world, content, newcomer);
}

/// A party has one level.
void catch_up(Tick& tick, Player& late) {
    const Player& present = first_present(tick.world);
    gain_levels(tick, late, present.level - late.level);
    late.xp = present.xp;
}

void join(Tick& tick, int place, ButcherRef butcher) {
    World& world = tick.world;
    const Vec2 spot = nearest_player(world, world.room().bounds.centre()).position + beside_a_friend;
    if (place == std::ssize(world.players)) {
        add_place(world, tick.content, butcher);
    }
    Player& player = world.players[place];
    catch_up(tick, player);
    player.away = false;
    derive_stats(world, tick.content);
    player.previous = player.position = safe_spot(world.room(), spot, tick.rules.player.radius);
    player.timers[Timer::immunity] = tick.rules.player.entry_immunity;
    for (Pickup& pickup : world.room().pickups) {
        // Nobody buys, swaps or descends by arriving.
        pickup.underfoot = pickup.underfoot || within(pickup.position, player.position, tick.rules.pickups.reach);
    }
    tick.emit(player, {.kind = EventKind::joined, .position = player.position});
}

void leave(Tick& tick, Player& player) {
    World& world = tick.world;
    player.away = true;
    player.draft.offers.clear();
    derive_stats(world, tick.content);
    tick.emit(player, {.kind = EventKind::left, .position = player.position});
    // Leaving never ends the run: the last who stood hands their life to a ghost.
    if (std::ranges::none_of(world.players, &Player::is_standing)) {
        raise_ghost(tick, world.players[first_present(world).index], std::exchange(player.hp, 0), player.position);
    }
    if (world.phase == Phase::draft && !is_anyone_drafting(world)) {
        enter_phase(world, Phase::playing);
    }
}

} // namespace

int party_size(const World& world) {
    return static_cast<int>(std::ranges::count(world.players, false, &Player::away));
}

const Player& first_present(const World& world) {
    return *std::ranges::min_element(world.players, {}, &Player::away);
}

core::FixedList<Player*, max_players> party_of(World& world) {
    core::FixedList<Player*, max_players> party;
    for (Player& player : world.players) {
        if (!player.away) {
            party.push(&player);
        }
    }
    return party;
}

const Player& player_in_turn(World& world, int turn) {
    return *party_of(world)[turn % party_size(world)];
}

const PartyScale* party_scale(const World& world, const Content& content) {
    const PartyRules& rules = content.rules.party;
    const std::array<const PartyScale*, max_players + 1> by_size{nullptr, nullptr, &rules.two, &rules.three,
                                                                 &rules.four};
    return by_size[party_size(world)];
}

double crowd_scale(const Tick& tick) {
    const PartyScale* scale = party_scale(tick.world, tick.content);
    return scale != nullptr ? scale->crowd : 1;
}

bool may_join(const World& world, const Content& content, int place) {
    const int taken = static_cast<int>(world.players.size());
    const bool is_free =
        place >= 0 && place < taken ? world.players[place].away : place == taken && taken < max_players;
    return is_free && mode_of(world, content).allows_partners() && world.phase == Phase::playing &&
           world.room().cleared;
}

bool may_leave(const World& world, int place) {
    return place >= 0 && place < std::ssize(world.players) && !world.players[place].away && party_size(world) > 1 &&
           !world.over();
}

void change_party(World& world, const Content& content, const Inputs& inputs, Events& events) {
    if (std::ranges::none_of(inputs, [](const Input& input) { return input.join != 0 || input.leave; })) {
        return;
    }
    // A newcomer then moves nobody whom the tick points to.
    world.players.reserve(max_players);
    Tick tick(world, content, events);
    for (int place = 0; place < max_players; ++place) {
        const Input& input = inputs[place];
        if (input.join > 0 && input.join <= std::ssize(content.butchers) && may_join(world, content, place)) {
            join(tick, place, {input.join - 1});
        } else if (input.leave && may_leave(world, place)) {
            leave(tick, world.players[place]);
        }
    }
}

} // namespace meatslicer::sim
