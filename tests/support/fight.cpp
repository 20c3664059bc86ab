#include "support/fight.hpp"

#include "meatslicer/storage/content.hpp"
#include "support/paths.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>
#include <utility>

namespace meatslicer::test {
namespace {

sim::Scenario scenario_of(const FightSetup& setup) {
    sim::Scenario scenario{.seed = std::to_string(setup.seed),
                           .floor = setup.floor,
                           .dial = setup.dial,
                           .pressure = setup.pressure,
                           .player = {.x = setup.at.x,
                                      .y = setup.at.y,
                                      .hp = setup.hp,
                                      .weapon = ref<sim::WeaponRow>(setup.weapon),
                                      .infinite_ammo = setup.infinite_ammo,
                                      .god = setup.god,
                                      .active = ref<sim::ActiveRow>(setup.active)},
                           .boss = setup.boss,
                           .mode = ref<sim::ModeRow>(setup.mode),
                           .butcher = ref<sim::ButcherRow>(setup.butcher)};
    for (const Owned& owned : setup.items) {
        scenario.player.items.push_back({ref<sim::ItemRow>(owned.item), owned.tier});
    }
    for (const std::string_view perk : setup.perks) {
        scenario.player.perks.push_back(ref<sim::PerkRow>(perk));
    }
    for (const Foe& foe : setup.enemies) {
        scenario.enemies.push_back({ref<sim::EnemyRow>(foe.type), foe.at.x, foe.at.y, foe.elite, foe.hp, foe.pinned,
                                    ref<sim::AffixRow>(foe.affix)});
    }
    return scenario;
}

} // namespace

const sim::Content& stock() {
    static const sim::Content content = storage::load_content(source_dir() / "data");
    return content;
}

Fight::Fight(const FightSetup& setup, const sim::Content& content)
    : Fight(sim::stage(content, scenario_of(setup)), content) {}

Fight::Fight(sim::World start, const sim::Content& content)
    : world(std::move(start)), content_(&content), at_start_(world.enemies) {}

void Fight::step() {
    sim::Events happened;
    sim::step(world, *content_, {input, partner_input}, happened);
    for (const sim::Event& event : happened) {
        history.push_back({event, time()});
    }
    for (sim::Input* held : {&input, &partner_input}) {
        held->dash = held->swap = held->use = held->search = false;
        held->choice = sim::Choice::none;
        held->gun = held->cycle = held->join = 0;
        held->leave = false;
    }
}

void Fight::run_ticks(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        step();
    }
}

void Fight::run(double seconds) {
    run_ticks(static_cast<int>(std::lround(seconds * sim::ticks_per_second)));
}

void Fight::run_until(const std::function<bool()>& happened, double limit) {
    const double deadline = time() + limit;
    while (!happened()) {
        if (time() >= deadline) {
            FAIL("still waiting after " << limit << " s");
        }
        step();
    }
}

TimedEvent Fight::run_until(sim::EventKind kind, double limit) {
    std::size_t next = history.size();
    run_until(
        [&] {
            while (next < history.size() && history[next].kind != kind) {
                ++next;
            }
            return next < history.size();
        },
        limit);
    return history[next];
}

void Fight::fire_once() {
    input.fire = true;
    run_until(sim::EventKind::fired);
    input.fire = false;
}

std::vector<TimedEvent> Fight::events(sim::EventKind kind) const {
    std::vector<TimedEvent> matching;
    std::ranges::copy_if(history, std::back_inserter(matching),
                         [&](const TimedEvent& event) { return event.kind == kind; });
    return matching;
}

std::vector<double> Fight::times(sim::EventKind kind) const {
    std::vector<double> moments;
    std::ranges::transform(events(kind), std::back_inserter(moments), &TimedEvent::time);
    return moments;
}

int Fight::count(sim::EventKind kind) const {
    return static_cast<int>(std::ranges::count(history, kind, &TimedEvent::kind));
}

sim::Enemy& Fight::enemy(int index) {
    const auto found = std::ranges::find(world.enemies, at_start_.at(index).id, &sim::Enemy::id);
    if (found == world.enemies.end()) {
        FAIL("enemy " << index << " is gone");
    }
    return *found;
}

bool Fight::alive(int index) const {
    return sim::find_enemy(world, at_start_.at(index).id) != nullptr;
}

double Fight::damage_to(int index) const {
    const sim::Enemy* now = sim::find_enemy(world, at_start_.at(index).id);
    return at_start_[index].hp - (now != nullptr ? now->hp : 0);
}

double Fight::damage_dealt() const {
    double total = 0;
    for (int index = 0; index < std::ssize(at_start_); ++index) {
        total += damage_to(index);
    }
    return total;
}

} // namespace meatslicer::test
