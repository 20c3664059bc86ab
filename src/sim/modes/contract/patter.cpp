#include "sim/modes/contract/patter.hpp"

#include "meatslicer/sim/modes/contract/contract.hpp"

#include <algorithm>
#include <vector>

namespace meatslicer::sim::contract {
namespace {

constexpr int calls_of_a_regular = 4;
constexpr int big_spending = 150;
constexpr int thin_purse = 10;
constexpr int fat_purse = 120;
constexpr double poor_health = 0.4;
constexpr int patience_ticks = 18 * ticks_per_second;
/// He finishes what he is saying before he complains.
constexpr int breath_ticks = 4 * ticks_per_second;

using Topics = EnumMap<Topic, bool>;

bool is_open(const Tick& tick) {
    return tick.world.room().type == RoomType::counter && mode_of(tick.world, tick.content).has_extras;
}

/// He repeats himself only when he has nothing else to say.
void speak(Tick& tick, const Player& customer, const Topics& topics) {
    World& world = tick.world;
    Custom& custom = state_of(world).custom;
    std::vector<double> fitting;
    for (const RemarkRow& row : tick.content.remarks) {
        const bool fits = topics[row.topic] && row.suits(world.zone, butcher_of(world, customer));
        fitting.push_back(fits ? row.weight : 0);
    }
    std::vector<double> unsaid = fitting;
    for (const RemarkRef said : custom.said) {
        unsaid[said.index] = 0;
    }
    Random random = Random::derive(world.seed, "patter", {world.play_ticks});
    RemarkRef remark{random.weighted(unsaid)};
    if (remark) {
        custom.said.push_back(remark);
    } else {
        remark = {random.weighted(fitting)};
    }
    custom.remark = remark;
    custom.is_first_word = false;
    custom.spoke_at = world.play_ticks;
    if (remark) {
        tick.emit(customer, {.kind = EventKind::clerk_spoke, .amount = 1.0 * remark.index});
    }
}

void speak(Tick& tick, const Player& customer, Topic topic) {
    Topics topics;
    topics[topic] = true;
    speak(tick, customer, topics);
}

Topics greetings_for(const Tick& tick, const Player& customer) {
    const World& world = tick.world;
    const ContractState& state = state_of(world);
    const Custom& custom = state.custom;
    const int final_floor = mode_of(world, tick.content).final_floor;
    Topics topics;
    topics[Topic::greeting] = true;
    topics[Topic::first_visit] = custom.calls == 0;
    topics[Topic::regular] = custom.calls >= calls_of_a_regular;
    topics[Topic::bought_last_time] = custom.bought_here && custom.last_item;
    topics[Topic::bought_nothing] = custom.calls > 0 && !custom.bought_here;
    topics[Topic::big_spender] = custom.spent >= big_spending;
    topics[Topic::hurt] = customer.hp <= customer.max_hp * poor_health;
    topics[Topic::broke] = world.purse < thin_purse;
    topics[Topic::rich] = world.purse >= fat_purse;
    topics[Topic::kicked] = custom.kicked;
    topics[Topic::cursed] = std::ranges::any_of(
        state.pledges, [&](const Pledge& held) { return tick.content[held.row].kind == EncounterKind::curse; });
    topics[Topic::overtime] = final_floor > 0 && world.floor > final_floor;
    return topics;
}

} // namespace

void greet_customer(Tick& tick, bool is_new) {
    if (!is_open(tick)) {
        return;
    }
    const Player& customer = nearest_player(tick.world, tick.world.room().bounds.centre());
    Custom& custom = state_of(tick.world).custom;
    if (!is_new) {
        speak(tick, customer, Topic::back_again);
        return;
    }
    speak(tick, customer, greetings_for(tick, customer));
    custom.is_first_word = custom.calls++ == 0;
    custom.bought_here = false;
}

void note_sale(Tick& tick, const Player& customer, const Pickup& goods) {
    if (!is_open(tick)) {
        return;
    }
    constexpr std::int64_t most_spent = 1'000'000;
    Custom& custom = state_of(tick.world).custom;
    custom.last_item = goods.item || !custom.bought_here ? goods.item : custom.last_item;
    custom.bought_here = true;
    custom.spent = static_cast<int>(std::min(most_spent, std::int64_t{custom.spent} + goods.price));
    speak(tick, customer, goods.item ? Topic::sold_item : Topic::sold_supply);
}

void note_refusal(Tick& tick, const Player& customer, const Pickup& goods) {
    if (is_open(tick) && goods.price > tick.world.purse) {
        speak(tick, customer, Topic::too_dear);
    }
}

void watch_customers(Tick& tick) {
    const std::int64_t silence = tick.world.play_ticks - state_of(tick.world).custom.spoke_at;
    if (!is_open(tick) || silence < breath_ticks) {
        return;
    }
    for (const Player* player : tick.players) {
        if (player->arms.firing || silence >= patience_ticks) {
            speak(tick, *player, player->arms.firing ? Topic::gunfire : Topic::loitering);
            return;
        }
    }
}

} // namespace meatslicer::sim::contract
