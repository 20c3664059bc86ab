#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/zones/in_force.hpp"
#include "sim/items/quirks/use.hpp"
#include "sim/player/player.hpp"

#include <utility>

// Quirks that answer something: a pull, a hit, a kill, a swap, an empty weapon, a coin or a wound.
namespace meatslicer::sim {
namespace {

using quirks::Use;

constexpr int most_echoes = 24;
constexpr int most_meals = 12;
constexpr int most_skewers = 99;
constexpr double most_stored = 1e100;

void follow_the_master(const Use& use, const Attack& attack) {
    const std::vector<Gadget>& gadgets = use.tick.world.gadgets;
    for (std::size_t index = 0, count = gadgets.size(); index < count; ++index) {
        if (const Gadget& boy = gadgets[index]; boy.quirk == use.quirk && boy.owner == use.player.index) {
            use.fire(attack.weapon, boy.position, use.player.aim_point, attack.damage * use.share);
        }
    }
}

/// From the player to the first wall.
void cut_across(const Use& use, Vec2 direction, double reach) {
    const Vec2 from = use.player.position;
    const auto wall = wall_crossing(use.tick.world.room().bounds, from, from + direction * reach);
    const Vec2 to = from + direction * (reach * (wall ? wall->share : 1));
    use.show(from, to);
    for (const int index : use.along(from, to)) {
        use.hurt(index, use.damage, direction);
    }
}

void stick(const Use& use, Enemy& victim, double dealt) {
    Skewers& stuck = victim.skewers;
    stuck = {std::min(stuck.count, most_skewers - 1) + 1, use.player.index,
             std::min(stuck.damage + dealt * use.share, most_stored)};
}

void slam_into_cover(const Use& use, int index, Vec2 direction) {
    const Enemy& victim = use.enemy(index);
    const Vec2 behind = victim.position + direction * (victim.radius + use.radius);
    if (const auto stop = obstruction(use.tick.world, use.tick.content, victim.position, behind); stop && use.claim()) {
        use.show(lerp(victim.position, behind, stop->share), victim.position);
        use.hurt(index, use.damage);
        use.fling(index, direction);
    }
}

void cash_tag(const Use& use, const Enemy& victim) {
    if (const Gadget* tag = find_gadget(use.tick.world, use.player, use.quirk);
        tag != nullptr && tag->subject == victim.id) {
        use.tick.world.purse += use.count;
        use.show(victim.position);
    }
}

void pay_in_flesh(const Use& use) {
    Player& player = use.player;
    const bool has_spare = keeps_guns(player) && player.arms.bandolier.held().reserve >= 1;
    if (has_spare || player.hp <= std::max(1, use.count) || !quirks::is_fight_on(use.tick) || !use.claim()) {
        return;
    }
    --player.hp;
    const int magazine = use.tick.content[weapon_in_hand(player, use.tick.content)].magazine;
    if (keeps_guns(player)) {
        player.arms.bandolier.held().loaded = magazine;
    } else {
        load_ammo(use.tick, player, magazine);
    }
    player.timers[Timer::sure_crits] = std::max(player.timers[Timer::sure_crits], use.time);
    use.show(player.position);
    notice_last_hp(player);
}

bool fall_apart(const Use& use) {
    if (!use.is_rested() || find_gadget(use.tick.world, use.player, use.quirk) != nullptr) {
        return false;
    }
    use.claim();
    for (int bone = 0; bone < use.count; ++bone) {
        quirks::drop_nearby(use, rotated(use.player.aim, core::tau * (bone + 0.5) / use.count), use.count);
    }
    use.ring_of_darts(use.player.position, true);
    return true;
}

} // namespace

void quirks_on_pull(Tick& tick, Player& player, const Attack& attack) {
    quirks::launch_flights(tick, player, attack);
    if (const Use boys(tick, player, Quirk::apprentice); boys.claim()) {
        follow_the_master(boys, attack);
    }
    if (const Use reflux(tick, player, Quirk::acid_reflux); reflux.claim()) {
        reflux.place({.position = player.position,
                      .velocity = player.aim_point - player.position,
                      .life = reflux.time,
                      .amount = attack.damage * reflux.share,
                      .weapon = attack.weapon},
                     most_echoes);
    }
    if (const Use stone(tick, player, Quirk::whetstone); stone && std::exchange(stone.store(), 0) >= stone.time) {
        cut_across(stone, player.aim, stone.speed);
    }
    if (const Use heart(tick, player, Quirk::hale_and_hearty); player.hp >= player.max_hp && heart.claim()) {
        heart.dart(player.position, player.aim, true);
        heart.show(player.position);
    }
    if (const Use hiccups(tick, player, Quirk::hiccups); hiccups.is_rested() && tick.random().chance(hiccups.share)) {
        const int prey = hiccups.nearest(player.position);
        hiccups.claim();
        hiccups.fire(attack.weapon, player.position, prey >= 0 ? tick.crowd.position(prey) : player.aim_point,
                     attack.damage);
    }
}

void quirks_on_weapon_hit(Tick& tick, Player& player, int index, const Blow& blow, double dealt) {
    Enemy& victim = tick.world.enemies[index];
    const auto is_ready = [&](Quirk quirk) { return knows(player, quirk) && player.quirks.rests[quirk] == 0; };
    if (knows(player, Quirk::skewers)) {
        stick({tick, player, Quirk::skewers}, victim, dealt);
    }
    if (const Use effigy(tick, player, Quirk::effigy); effigy) {
        effigy.store() = std::min(effigy.store() + dealt * effigy.share, most_stored);
    }
    if (is_ready(Quirk::splashback) && victim.hp > 0) {
        slam_into_cover({tick, player, Quirk::splashback}, index,
                        normalized(blow.direction, normalized(victim.position - player.position)));
    }
    // A boss cannot be chilled, so for one the fire is enough.
    if (is_ready(Quirk::thermal_shock) && victim.burn.time > 0 && (victim.slowed > 0 || victim.boss)) {
        const Use shock(tick, player, Quirk::thermal_shock);
        shock.claim();
        victim.burn.time = 0;
        shock.burst(victim.position);
    }
    if (is_ready(Quirk::death_stare) && tick.critically_hit.has(index)) {
        const Use stare(tick, player, Quirk::death_stare);
        stare.claim();
        cut_across(stare, normalized(victim.position - player.position), stare.speed);
    }
}

void quirks_on_kill(Tick& tick, Player& player, const Enemy& victim) {
    if (const Use puppet(tick, player, Quirk::meat_puppet); puppet.claim()) {
        puppet.place({.position = victim.position, .life = puppet.time}, puppet.count);
    }
    if (const Use pork(tick, player, Quirk::long_pork); pork && !victim.worthless) {
        pork.place({.position = victim.position, .life = pork.time}, most_meals);
    }
    if (const Use skittles(tick, player, Quirk::skittles); skittles) {
        quirks::bowl(skittles, victim.position, victim.position - player.position);
    }
    if (const Use murder(tick, player, Quirk::murder); murder) {
        murder.place({.position = victim.position, .life = murder.time}, murder.count);
    }
    if (const Use maggots(tick, player, Quirk::maggot_farm); maggots) {
        maggots.ring_of_darts(victim.position, true);
    }
    // A tag pays whoever makes the kill.
    for (Player* tagger : tick.players) {
        cash_tag({tick, *tagger, Quirk::price_tag}, victim);
    }
}

void quirks_on_swap(Tick& tick, Player& player) {
    const Use use(tick, player, Quirk::switch_hitter);
    const WeaponRef weapon = weapon_in_hand(player, tick.content);
    for (int place = 0, count = use.claim() ? use.count : 0; place < count; ++place) {
        use.fire(weapon, player.position, player.position + rotated(player.aim, core::tau * place / count) * use.radius,
                 use.damage + quirks::power_of(use, weapon) * use.share);
    }
}

void quirks_on_empty(Tick& tick, Player& player) {
    if (const Use threat(tick, player, Quirk::empty_threat); threat.claim()) {
        const Vec2 to = tick.world.room().bounds.clamp(player.aim_point);
        threat.place({.position = player.position,
                      .velocity = (to - player.position) / threat.time,
                      .life = threat.time,
                      .weapon = weapon_in_hand(player, tick.content)},
                     1);
    }
    pay_in_flesh({tick, player, Quirk::pound_of_flesh});
}

void quirks_on_currency(Tick& tick, Player& player) {
    const Use change(tick, player, Quirk::loose_change);
    if (!change || tick.world.enemies.empty()) {
        return;
    }
    change.dart(player.position, player.aim, true);
    change.show(player.position);
    const Use jackpot = change.also(Quirk::jackpot);
    if (!jackpot) {
        return;
    }
    jackpot.store() += 1;
    if (jackpot.store() * jackpot.share >= 1) {
        jackpot.store() = 0;
        jackpot.ring_of_darts(player.position, true);
    }
}

void quirks_on_hurt(Tick& tick, Player& player) {
    if (const Use bag(tick, player, Quirk::doggy_bag); player.hp > 0 && player.hp < player.max_hp && bag.claim()) {
        quirks::drop_nearby(bag, random_heading(tick.random()), 1);
    }
}

bool quirks_take_hit(Tick& tick, Player& player) {
    if (fall_apart({tick, player, Quirk::bag_of_bones})) {
        return true;
    }
    const Use bribe(tick, player, Quirk::hush_money);
    if (tick.world.purse < bribe.count || !bribe.claim()) {
        return false;
    }
    tick.world.purse -= bribe.count;
    bribe.show(player.position);
    return true;
}

} // namespace meatslicer::sim
