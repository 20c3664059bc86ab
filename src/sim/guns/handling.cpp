// Drawing, reloading and spending.
#include "meatslicer/sim/queries.hpp"
#include "sim/guns/guns.hpp"
#include "sim/items/quirks/hooks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace meatslicer::sim {
namespace {

/// A tap that comes this little before the gun is ready still fires it.
constexpr double press_grace = 0.2;

void find(Gun& gun, const WeaponRow& row) {
    gun.found = true;
    gun.loaded = row.magazine;
    gun.reserve = row.handling.first_reserve;
}

/// A reload is lost, and so is a press that was meant for the last gun.
void draw(Arms& arms, int slot) {
    Bandolier& bandolier = arms.bandolier;
    bandolier.held().cooldown = arms.cooldown;
    bandolier.in_hand = slot;
    arms.cooldown = bandolier.held().cooldown;
    arms.charge = bandolier.reloading = bandolier.press = 0;
}

void announce(Tick& tick, const Player& player, EventKind kind) {
    tick.emit(player, {.kind = kind, .position = player.position, .weapon = player.arms.bandolier.held().weapon});
}

/// Past those that are missing or empty.
int next_gun(const Content& content, const Player& player, int way) {
    const Bandolier& bandolier = player.arms.bandolier;
    const int count = static_cast<int>(bandolier.guns.size());
    for (int steps = 1; steps < count; ++steps) {
        const int slot = (bandolier.in_hand + count + way * steps) % count;
        if (bandolier.guns[slot].found && has_rounds(content, player, bandolier.guns[slot])) {
            return slot;
        }
    }
    return bandolier.in_hand;
}

void choose_gun(Tick& tick, Player& player, const Input& input) {
    const Bandolier& bandolier = player.arms.bandolier;
    int slot = bandolier.in_hand;
    if (input.gun >= 1 && input.gun <= std::ssize(bandolier.guns)) {
        slot = input.gun - 1;
    } else if (input.cycle != 0) {
        slot = next_gun(tick.content, player, input.cycle > 0 ? 1 : -1);
    }
    if (slot != bandolier.in_hand && bandolier.guns[slot].found) {
        draw(player.arms, slot);
        announce(tick, player, EventKind::swapped);
        quirks_on_swap(tick, player);
    }
}

void fill_magazine(Gun& gun, const WeaponRow& row) {
    const int rounds = static_cast<int>(std::clamp(1.0 * row.magazine - gun.loaded, 0.0, gun.reserve));
    gun.reserve -= rounds;
    gun.loaded = std::max(gun.loaded + rounds, std::min(row.handling.pocket_rounds, row.magazine));
}

void reload(Tick& tick, Player& player, bool asked, double progress) {
    Bandolier& bandolier = player.arms.bandolier;
    Gun& gun = bandolier.held();
    const WeaponRow& row = tick.content[gun.weapon];
    if (bandolier.reloading == 0) {
        if (!(asked || gun.loaded == 0) || !can_reload(tick.content, gun)) {
            return;
        }
        // Any round from his pockets makes it slow.
        const bool rummages = gun.reserve < 1 || gun.loaded + gun.reserve < row.handling.pocket_rounds;
        bandolier.reloading = bandolier.full_reload = rummages ? row.handling.pocket_reload : row.handling.reload;
        announce(tick, player, EventKind::reload_began);
    }
    count_down(bandolier.reloading, progress);
    if (bandolier.reloading == 0) {
        fill_magazine(gun, row);
        announce(tick, player, EventKind::reloaded);
    }
}

/// Returns whether it was pressed on this tick.
bool read_trigger(Bandolier& bandolier, bool held) {
    const bool pressed = !std::exchange(bandolier.trigger_held, held) && held;
    if (pressed) {
        bandolier.press = press_grace;
    } else if (!held) {
        count_down(bandolier.press);
    }
    return pressed;
}

/// His magazines hold what their rows say in every mode, so the mode's own tuning of the cost is taken back out.
double tuned_cost(const Tick& tick) {
    double cost = 1;
    for (const Effect& effect : mode_of(tick.world, tick.content).effects) {
        cost *= effect.stat == Stat::ammo_cost && effect.multiply > 0 ? effect.multiply : 1;
    }
    return cost;
}

} // namespace

void strap_on_guns(const World& world, const Content& content, Player& player, const ButcherRow& butcher) {
    std::vector<Gun>& guns = player.arms.bandolier.guns;
    for (const WeaponRef weapon : butcher.guns) {
        guns.push_back({.weapon = weapon});
        const int first_floor = content[weapon].handling.first_floor;
        if (guns.size() == 1 || first_floor < std::max(2, world.setup.start_floor) || world.setup.armory) {
            find(guns.back(), content[weapon]);
        }
    }
}

void give_gun(Player& player, const Content& content, WeaponRef weapon) {
    if (const int slot = slot_of(player, weapon); slot >= 0) {
        find(player.arms.bandolier.guns[slot], content[weapon]);
        draw(player.arms, slot);
    }
}

void handle_guns(Tick& tick, Player& player, const Input& input) {
    Arms& arms = player.arms;
    Bandolier& bandolier = arms.bandolier;
    const double progress = dt * fire_rate_multiplier(tick.world, tick.content, player);
    choose_gun(tick, player, input);
    for (Gun& gun : bandolier.guns) {
        count_down(gun.cooldown, progress);
    }
    const bool pressed = read_trigger(bandolier, input.fire);
    const WeaponRow& row = tick.content[bandolier.held().weapon];
    const bool pulls =
        row.handling.once_a_press ? bandolier.press > 0 && player.timers[Timer::panic] == 0 : arms.firing;
    if (pulls && !has_rounds(tick.content, player, bandolier.held())) {
        announce(tick, player, EventKind::ran_dry);
        draw(arms, 0);
        arms.firing = false;
        return;
    }
    const bool was_reloading = bandolier.reloading > 0;
    reload(tick, player, input.swap, progress);

    arms.firing = pulls && !was_reloading && bandolier.reloading == 0;
    if (pressed && bandolier.reloading > press_grace) {
        announce(tick, player, EventKind::dry_fired);
    }
}

void spend_rounds(Tick& tick, Player& player, double cost) {
    constexpr double rounding = 1e-9;
    Gun& gun = player.arms.bandolier.held();
    if (tick.content[gun.weapon].magazine == 0) {
        return;
    }
    const double owed = std::min(cost / tuned_cost(tick), 1e6) - gun.saved;
    const double rounds = std::max(0.0, std::ceil(owed - rounding));
    gun.saved = std::clamp(rounds - owed, 0.0, 1.0);
    gun.reserve = std::max(0.0, gun.reserve - std::max(0.0, rounds - gun.loaded));
    gun.loaded = static_cast<int>(std::max(0.0, gun.loaded - rounds));
    if (gun.loaded == 0) {
        quirks_on_empty(tick, player);
    }
    player.arms.firing = player.arms.firing && gun.loaded > 0;
}

} // namespace meatslicer::sim
