// A program of its own, because it replaces the global allocator with one that counts.
#include "meatslicer/sim/benchmarks.hpp"
#include "support/fight.hpp"

#include <cstdlib>
#include <new>

namespace {

std::size_t& allocations() {
    thread_local std::size_t count = 0;
    return count;
}

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations();
    return std::malloc(size + 1);
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

// Not inlined, or GCC sees `free` meet `new` and warns of a mismatch.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

namespace meatslicer::sim {
namespace {

constexpr int warm_up_ticks = 300;

std::size_t allocations_after_warm_up(World& world, int ticks) {
    Events events;
    std::size_t before = 0;
    for (int tick = -warm_up_ticks; tick < ticks; ++tick) {
        if (tick == 0) {
            before = allocations();
        }
        step(world, test::stock(), {benchmark_input(world)}, events);
    }
    return allocations() - before;
}

TEST_CASE("The count sees the simulation's allocations") {
    const Content& content = test::stock();
    const std::size_t before = allocations();
    const World world = start_run(content, {.seed = "1"});
    CHECK(allocations() > before);
}

TEST_CASE("A steady tick of any benchmark allocates nothing") {
    const Benchmark benchmark = GENERATE(Benchmark::horde, Benchmark::maxed, Benchmark::rain);
    World world = stage_benchmark(test::stock(), benchmark);
    CHECK(allocations_after_warm_up(world, benchmark == Benchmark::horde ? 1800 : 600) == 0);
    CHECK(world.players[0].arms.pulls > 0);
}

TEST_CASE("A steady tick allocates nothing with any weapon or against any boss") {
    const Content& content = test::stock();
    for (std::size_t index = 0; index < content.weapons.size(); ++index) {
        Scenario scenario{.floor = 9,
                          .boss = ScenarioBoss{.type = content.ref_to(content.bosses[index % content.bosses.size()])}};
        scenario.player = {.weapon = content.ref_to(content.weapons[index]), .infinite_ammo = true, .god = true};
        for (const ItemRow& row : content.items) {
            scenario.player.items.push_back({content.ref_to(row), 1});
        }
        World world = stage(content, scenario);
        world.enemies.back().hp = world.enemies.back().max_hp = 1e12;
        CAPTURE(content.weapons[index].id);
        CHECK(allocations_after_warm_up(world, 1200) == 0);
    }
}

TEST_CASE("A steady tick allocates nothing with every quirk, dashing and swapping among enemies that die") {
    const Content& content = test::stock();
    Scenario scenario{.floor = 9, .mode = content.find<ModeRow>("contract")};
    scenario.player = {.weapon = content.find<WeaponRow>("hemophage"), .infinite_ammo = true, .god = true};
    for (const ItemRow& row : content.items) {
        scenario.player.items.push_back({content.ref_to(row), row.extra ? row.cap : 1});
    }
    for (const PerkRow& row : content.perks) {
        scenario.player.perks.push_back(content.ref_to(row));
    }
    scenario.enemies.assign(12, {.type = content.find<EnemyRow>("spitter"), .hp = 1e15});
    World world = stage(content, scenario);
    Events events;
    std::size_t before = 0;
    for (int tick = 0; tick < 2 * warm_up_ticks; ++tick) {
        before = tick == warm_up_ticks ? allocations() : before;
        if (tick % 70 == 0) {
            world.enemies.back().hp = 1;
        }
        Input input = benchmark_input(world);
        input.set_move(core::heading(tick / 40.0));
        input.dash = tick % 25 == 0;
        input.swap = tick % 60 == 0;
        step(world, content, {input}, events);
    }
    CHECK(allocations() == before);
    CHECK(world.log.kills > 4);
}

} // namespace
} // namespace meatslicer::sim
