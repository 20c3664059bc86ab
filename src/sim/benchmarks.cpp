#include "meatslicer/sim/benchmarks.hpp"

#include "meatslicer/sim/scenario.hpp"

namespace meatslicer::sim {
namespace {

Vec2 grid_point(const Rect& area, int columns, int rows, int index) {
    const int row = index / columns;
    return {area.left + area.width() * (index % columns) / (columns - 1), area.top + area.height() * row / (rows - 1)};
}

Scenario armed_hall(const Content& content) {
    return {.seed = "bench",
            .floor = 9,
            .player = {.weapon = content.find<WeaponRow>("ribcage_repeater"), .infinite_ammo = true, .god = true}};
}

World stage_horde(const Content& content, bool maxed) {
    constexpr int columns = 12;
    constexpr int rows = 6;
    Scenario scenario = armed_hall(content);
    for (const ItemRow& row : content.items) {
        if (row.band != Band::legendary && !row.extra) {
            scenario.player.items.push_back({content.ref_to(row), maxed ? row.cap : 1});
        }
    }
    const Rect area = content.rules.shapes[RoomShape::full_hall].bounds.inset(40);
    for (int index = 0; index < columns * rows; ++index) {
        const Vec2 at = grid_point(area, columns, rows, index);
        scenario.enemies.push_back({.type = content.find<EnemyRow>("shambler"), .x = at.x, .y = at.y, .hp = 1e9});
    }
    return stage(content, scenario);
}

/// Four belts chase each other round the room, so the bodies tumble over one another and never rest.
World stage_rain(const Content& content) {
    constexpr int columns = 25;
    constexpr int rows = 20;
    constexpr double belt_speed = 160;
    constexpr Span sizes{7, 11};
    World world = stage(content, armed_hall(content));
    Room& room = world.room();
    const Rect all = room.bounds;
    const double middle = all.centre().y;
    const double lane = all.shorter_side() / 2;
    room.props = {{PropKind::belt, {all.left, all.top, all.right - lane, middle}, {belt_speed, 0}},
                  {PropKind::belt, {all.right - lane, all.top, all.right, middle}, {0, belt_speed}},
                  {PropKind::belt, {all.left + lane, middle, all.right, all.bottom}, {-belt_speed, 0}},
                  {PropKind::belt, {all.left, middle, all.left + lane, all.bottom}, {0, -belt_speed}}};
    Random random = Random::derive(world.seed, "rain");
    for (int index = 0; index < columns * rows; ++index) {
        const double half = sizes.draw(random);
        room.bodies.add({.kind = index % 2 == 0 ? BodyKind::barrel : BodyKind::crate,
                         .material = Material::steel,
                         .position = grid_point(all.inset(2 * sizes.high), columns, rows, index),
                         .velocity = core::heading(random.between(0, core::tau)) * belt_speed,
                         .half = {half, half},
                         .mass = half * half / 2,
                         .hp = 1e9});
    }
    return world;
}

} // namespace

World stage_benchmark(const Content& content, Benchmark benchmark) {
    return benchmark == Benchmark::rain ? stage_rain(content) : stage_horde(content, benchmark == Benchmark::maxed);
}

Input benchmark_input(const World& world) {
    constexpr double aim_distance = 300;
    Input input{.fire = true};
    input.set_aim(world.players.front().position + core::heading(static_cast<double>(world.tick) * dt) * aim_distance);
    return input;
}

} // namespace meatslicer::sim
