#include "sim/arsenal/trial.hpp"

#include "meatslicer/sim/recipes.hpp"

#include <algorithm>
#include <set>

namespace meatslicer::test::arsenal {
namespace {

/// Holds a cut's weapon, and walks over its item.
class CutTrial : public Trial {
public:
    CutTrial(std::string_view id, std::vector<Foe> enemies)
        : Trial(setup_for(stock()[ref<sim::RecipeRow>(id)], std::move(enemies))),
          row(stock()[ref<sim::WeaponRow>(id)]) {
        // The item's own effects are tested with the items, and would blur the weapon's figures here.
        const sim::PlayerStats plain = player().stats;
        collect({.kind = sim::PickupKind::item, .item = stock()[ref<sim::RecipeRow>(id)].items.front()});
        REQUIRE(count(EventKind::recipe_made) == 1);
        REQUIRE(stock()[sim::weapon_in_hand(player(), stock())].id == id);
        player().stats = plain;
        stat(Stat::damage) = 1;
    }

    void hold_fire(double seconds) {
        input.fire = true;
        run(seconds);
        input.fire = false;
    }
    double pulled_damage() const { return count(EventKind::fired) * row.damage; }
    double trick_damage() const { return row.damage * row.trick.share; }

    const sim::WeaponRow& row;

private:
    static FightSetup setup_for(const sim::RecipeRow& cut, std::vector<Foe> enemies) {
        return {.weapon = stock()[cut.weapon].id, .enemies = std::move(enemies), .god = true, .mode = "contract"};
    }
};

} // namespace

TEST_CASE("Each of the sixteen weapons has one cut, from an item that is often found, and no two play alike") {
    std::set<std::pair<sim::Delivery, sim::TrickKind>> ways;
    for (const sim::WeaponRow& weapon : stock().weapons) {
        if (weapon.extra) {
            continue;
        }
        CAPTURE(weapon.id);
        REQUIRE(std::ranges::count(stock().recipes, stock().ref_to(weapon), &sim::RecipeRow::weapon) == 1);
        const sim::RecipeRow& cut =
            *std::ranges::find(stock().recipes, stock().ref_to(weapon), &sim::RecipeRow::weapon);
        const sim::WeaponRow& made = stock()[cut.becomes];
        CHECK(stock()[cut.items.front()].band <= sim::Band::uncommon);
        CHECK(made.extra);
        CHECK((made.delivery != weapon.delivery || made.trick.kind != weapon.trick.kind));
        ways.insert({made.delivery, made.trick.kind});
    }
    CHECK(ways.size() == 16);
}

TEST_CASE("Knucklebones hop twice, round corners, for half each time") {
    CutTrial trial("knucklebones", {dummy(150), dummy(150, 120), dummy(30, 200), dummy(-90, 200)});
    trial.attack();
    trial.settle();
    CHECK(trial.damage_to(0) == Approx(trial.row.damage));
    CHECK(trial.damage_to(1) == Approx(trial.row.damage / 2));
    CHECK(trial.damage_to(2) == Approx(trial.row.damage / 4));
    CHECK(trial.damage_to(3) == 0);
}

TEST_CASE("The Rotisserie spins up while held, and down when let go") {
    CutTrial trial("rotisserie", {});
    const double full = 1 / trial.row.interval;
    CHECK(trial.pull_rate(trial.row.trick.time) == Approx(full * (1 + trial.row.trick.share) / 2).margin(1));
    CHECK(trial.pull_rate(1) == Approx(full).margin(0.5));
    trial.run(trial.row.trick.time);
    CHECK(trial.pull_rate(0.4) < full / 2);
}

TEST_CASE("The Kickback throws you back, and swats the shots ahead but not those behind") {
    CutTrial trial("the_kickback", {});
    for (const Vec2 place : {Vec2{150, 30}, {-150, 100}, {260, 0}}) {
        trial.world.hostile_shots.push_back({.id = trial.world.new_id(), .position = middle + place});
    }
    trial.attack();
    trial.run(0.6);
    CHECK(trial.world.hostile_shots.size() == 2);
    // It loses 14% a tick.
    CHECK(middle.x - trial.player().position.x == Approx(trial.row.trick.speed * sim::dt / 0.14).margin(2));
}

TEST_CASE("The Long Cut's wave goes on through all who are beyond the blade") {
    CutTrial trial("long_cut", {dummy(90), dummy(220, 30), dummy(320, -30), dummy(220, 90)});
    trial.attack();
    trial.settle();
    CHECK(trial.damage_to(0) == Approx(trial.row.damage + trial.trick_damage()));
    CHECK(trial.damage_to(1) == Approx(trial.trick_damage()));
    CHECK(trial.damage_to(2) == Approx(trial.trick_damage()));
    CHECK(trial.damage_to(3) == 0);
}

TEST_CASE("A Skirting Saw that misses runs along the wall, and leaps off square to it") {
    CutTrial trial("skirting_saw", {dummy(300, 100)});
    trial.aim_at(30, -200);
    trial.attack();
    const TimedEvent hit = trial.run_until(EventKind::hit, 3);
    CHECK(hit.amount == Approx(trial.row.damage));
    CHECK(hit.direction.y == Approx(1).margin(0.01));
    CHECK(trial.count(EventKind::shot_bounced) == 1);
}

TEST_CASE("Blood Drive drains the nearest three ahead, unaimed") {
    CutTrial trial("blood_drive", {dummy(100, 60), dummy(130, -70), dummy(170), dummy(215, 40), dummy(-80)});
    trial.player().hp = 1;
    trial.hold_fire(5);
    for (const int near : {0, 1, 2}) {
        CHECK(trial.damage_to(near) == Approx(trial.pulled_damage()));
    }
    CHECK(trial.damage_to(3) + trial.damage_to(4) == 0);
    CHECK(trial.player().hp > 1);
}

TEST_CASE("A Roving Eye turns to the crosshair after it has left, and hits again and again") {
    CutTrial trial("roving_eye", {dummy(60, 130)});
    trial.attack();
    trial.aim_at(60, 130);
    trial.settle();
    const std::vector<double> hits = trial.hits(DamageKind::weapon);
    CHECK(hits.size() >= 3);
    CHECK(static_cast<double>(hits.size()) <= trial.row.life / trial.row.trick.time);
    CHECK(trial.damage_to() == Approx(static_cast<double>(hits.size()) * trial.row.damage));
}

TEST_CASE("The Bloater's bubble waits in the air, and bursts on whoever comes and on their neighbour") {
    CutTrial trial("the_bloater", {dummy(-200), dummy(-200, 100)});
    trial.attack();
    trial.run(3);
    REQUIRE(trial.world.shots.size() == 1);
    const Vec2 place = trial.world.shots.front().position;
    CHECK(distance(place, middle) == Approx(64 + trial.row.speed * trial.row.trick.time).margin(12));
    trial.enemy(0).position = place;
    trial.enemy(1).position = place + Vec2{0, 45};
    trial.settle();
    CHECK(trial.damage_to(0) == Approx(trial.row.damage + trial.trick_damage()));
    CHECK(trial.damage_to(1) == Approx(trial.trick_damage()));
}

TEST_CASE("Shish Kebab carries a queue to the wall and pins it there") {
    CutTrial trial("shish_kebab", {walker(120), walker(200)});
    trial.halt_enemies();
    trial.attack();
    trial.settle();
    for (const int victim : {0, 1}) {
        CHECK(trial.damage_to(victim) == Approx(trial.row.damage + trial.trick_damage()));
        CHECK(trial.enemy(victim).position.x > trial.world.room().bounds.right - 70);
        CHECK(trial.enemy(victim).stunned == at_time(trial.row.trick.time));
    }
}

TEST_CASE("The Meatballer's bomb scatters six more, which scatter none") {
    CutTrial trial("meatballer", {dummy(200)});
    trial.aim_at(200);
    trial.attack();
    trial.run_until(EventKind::blast);
    REQUIRE(trial.world.lobs.size() == 6);
    CHECK(distance(trial.world.lobs.front().to, trial.enemy().position) == Approx(trial.row.trick.radius));
    trial.enemy().position = trial.world.lobs.front().to;
    trial.settle();
    CHECK(trial.count(EventKind::blast) == 7);
    CHECK(trial.damage_to() == Approx(trial.row.damage + trial.trick_damage()));
}

TEST_CASE("Cheese Wire cuts between traps and not beside them, and no faster for a second wire") {
    CutTrial trial("cheese_wire", {dummy(200), dummy(260)});
    for (const double down : {-100, 100, -100}) {
        trial.aim_at(200, down);
        trial.attack();
        trial.settle();
    }
    const double before = trial.damage_to(0);
    trial.run(2);
    CHECK(trial.damage_to(0) - before == Approx(2 / trial.row.trick.time * trial.trick_damage()));
    CHECK(trial.damage_to(1) == 0);
}

TEST_CASE("Waste Disposal sucks in an enemy from beyond its disc, and keeps it off you") {
    CutTrial trial("waste_disposal", {walker(220, 70)});
    trial.hold_fire(1);
    const double drawn_in = trial.damage_to();
    trial.history.clear();
    trial.hold_fire(2);
    CHECK(distance(trial.enemy().position, middle + Vec2{trial.row.reach, 0}) < trial.row.radius);
    CHECK(trial.damage_to() - drawn_in == Approx(trial.pulled_damage()));
}

TEST_CASE("Blast Freezer cracks an enemy on every twentieth hit") {
    CutTrial trial("blast_freezer", {dummy(90)});
    trial.input.fire = true;
    trial.run_until(EventKind::blast);
    CHECK(trial.damage_to() == Approx(20 * trial.row.damage + trial.trick_damage()));
    CHECK(trial.enemy().stunned == at_time(trial.row.trick.time));
}

TEST_CASE("Fault Line's shocks march across the floor, one after another") {
    CutTrial trial("fault_line", {dummy(50), dummy(205), dummy(400), dummy(205, 90)});
    trial.attack();
    trial.settle();
    const std::vector<double> blasts = trial.times(EventKind::blast);
    REQUIRE(blasts.size() == 6);
    CHECK(blasts.back() - blasts.front() == at_time(5 * trial.row.trick.time));
    CHECK(trial.damage_to(0) == Approx(trial.row.damage));
    CHECK(trial.damage_to(1) == Approx(trial.trick_damage()));
    CHECK(trial.damage_to(2) == Approx(trial.trick_damage()));
    CHECK(trial.damage_to(3) == 0);
}

TEST_CASE("Raw Nerve cuts a whole line for as long as it is held, with no charge") {
    CutTrial trial("raw_nerve", {dummy(100), dummy(400), dummy(250, 50)});
    trial.hold_fire(1);
    CHECK(trial.damage_to(0) == Approx(trial.row.damage / trial.row.interval));
    CHECK(trial.damage_to(1) == Approx(trial.damage_to(0)));
    CHECK(trial.damage_to(2) == 0);
}

TEST_CASE("Flyblown's hive hatches five more broods, and is gone") {
    CutTrial trial("flyblown", {dummy(200)});
    trial.aim_at(200);
    trial.attack();
    trial.run(6);
    CHECK(trial.damage_to() == Approx(6 * trial.row.count * trial.row.damage));
    CHECK(trial.world.traps.empty());
}

} // namespace meatslicer::test::arsenal
