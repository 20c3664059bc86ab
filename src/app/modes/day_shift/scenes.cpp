#include "app/modes/day_shift/scenes.hpp"

#include "app/modes/day_shift/hud_scenes.hpp"
#include "app/modes/day_shift/station_scenes.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/sim/things.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

namespace rules = sim::day_shift;
using core::Rect;
using core::Vec2;
using rules::Job;
using sim::Content;
using sim::World;

World start_job(const Content& content, Job job, sim::SiteRef site = {}) {
    return sim::start_run(content, {.seed = "SCENE", .mode = mode_for(content, job), .site = site});
}

void wait(World& world, const Content& content, int ticks, sim::Input input = {}) {
    sim::Events events;
    input.set_aim(world.players.front().aim_point);
    for (int tick = 0; tick < ticks; ++tick) {
        sim::step(world, content, {input}, events);
    }
}

/// The rules do the rest: the bill, the debris, the puddles, and the fall of what stood on top.
World stage_wreck(const Content& content, sim::SiteRef site, double share) {
    World world = start_job(content, Job::clear_out, site);
    core::Random random = core::Random::derive(world.seed, "wreck");
    for (sim::Body& body : world.room().bodies.list) {
        if (rules::is_to_be_broken(world, body)) {
            body.hp *= random.chance(share) ? 0 : random.between(0.3, 1);
        }
    }
    wait(world, content, sim::ticks_per_second / 2);
    rules::Wreckage& wreckage = rules::state_of(world).wreckage;
    wreckage.combo = wreckage.best_combo = 0;
    return world;
}

/// The middle of the nearest floor of this size to the start that no part of the building stands on.
Vec2 find_open_floor(const World& world, Vec2 half) {
    constexpr int step = 32;
    const sim::Room& room = world.room();
    const Vec2 start = world.players.front().position;
    std::optional<Vec2> nearest;
    for (int y = 0; y < room.bounds.bottom; y += step) {
        for (int x = 0; x < room.bounds.right; x += step) {
            const Rect area = Rect::around({1.0 * x, 1.0 * y}, half);
            const auto is_in_the_way = [&](const sim::Prop& prop) { return prop.area.overlaps(area); };
            if (room.bounds.encloses(area) && std::ranges::none_of(room.props, is_in_the_way) &&
                (!nearest || core::distance(area.centre(), start) < core::distance(*nearest, start))) {
                nearest = area.centre();
            }
        }
    }
    return nearest.value_or(start);
}

/// A site with a space cleared of its things, and the butcher at the left of the middle of that.
class Clearing {
public:
    Clearing(const Content& content, Job job) : content_(content), world_(start_job(content, job)) {
        constexpr Vec2 half{230, 120};
        middle_ = find_open_floor(world_, half);
        std::vector<sim::Body>& list = bodies().list;
        std::erase_if(list, [&](const sim::Body& body) {
            return body.is_on_floor() && rules::is_to_be_broken(world_, body) &&
                   body.outline().area.overlaps(Rect::around(middle_, half));
        });
        const sim::Bodies left = bodies();
        std::erase_if(list,
                      [&](const sim::Body& body) { return !body.is_on_floor() && !left.find(body.perch.holder); });
    }

    /// Returns its id, or zero where the tables have no such thing.
    int put(std::string_view id, Vec2 offset, std::initializer_list<std::string_view> on_top = {}) {
        const sim::ThingRef thing = content_.find<sim::ThingRow>(id);
        const int body = thing ? bodies().add(sim::body_of(content_, thing, middle_ + offset)) : 0;
        if (thing && content_[thing].swings) {
            rules::state_of(world_).pivots.push_back({body, middle_ + offset});
        }
        std::vector<sim::ThingRef> held;
        for (const std::string_view each : on_top) {
            held.push_back(content_.find<sim::ThingRow>(each));
        }
        std::erase(held, sim::ThingRef{});
        core::Random random = core::Random::derive(world_.seed, "clearing", {body});
        sim::lay_on_top(bodies(), content_, body, held, random);
        return body;
    }

    void put_desk(Vec2 offset) { put("desk", offset, {"monitor", "keyboard", "mug", "telephone", "paper_stack"}); }

    void put_pyramid(std::string_view id, Vec2 offset) {
        if (const sim::ThingRef fruit = content_.find<sim::ThingRow>(id)) {
            sim::stack_pyramid(bodies(), content_, put("produce_tray", offset), fruit);
        }
    }

    /// He faces the east, and the camera has caught up.
    World with_butcher(Vec2 offset) {
        constexpr Vec2 ahead{80, 0};
        const auto counts = [&](const sim::Body& body) { return rules::is_to_be_broken(world_, body); };
        rules::state_of(world_).wreckage.things = static_cast<int>(std::ranges::count_if(bodies().list, counts));
        sim::Player& player = world_.players.front();
        player.previous = player.position = middle_ + offset;
        player.aim_point = player.position + ahead;
        wait(world_, content_, sim::ticks_per_second);
        return world_;
    }

private:
    sim::Bodies& bodies() { return world_.room().bodies; }

    const Content& content_;
    World world_;
    Vec2 middle_;
};

World stage_one_desk(const Content& content) {
    Clearing clearing(content, Job::against_the_clock);
    clearing.put_desk({30, 0});
    return clearing.with_butcher({-62, 0});
}

World stage_printer(const Content& content) {
    Clearing clearing(content, Job::against_the_clock);
    clearing.put("printer", {20, 0});
    World world = clearing.with_butcher({-50, 0});
    rules::state_of(world).worker.tool = rules::Tool::sledgehammer;
    return world;
}

World stage_chair_ride(const Content& content) {
    Clearing clearing(content, Job::against_the_clock);
    clearing.put("office_chair", {-160, -60});
    clearing.put("water_cooler", {90, 20});
    clearing.put("bin", {20, -30});
    World world = clearing.with_butcher({-205, -60});
    wait(world, content, 1, {.search = true});
    return world;
}

World stage_pyramid(const Content& content) {
    Clearing clearing(content, Job::against_the_clock);
    clearing.put_pyramid("orange", {10, 0});
    clearing.put_pyramid("melon", {130, 0});
    clearing.put("scales", {-40, -70});
    return clearing.with_butcher({-84, 0});
}

World stage_meltdown(const Content& content) {
    Clearing clearing(content, Job::shift);
    clearing.put_desk({40, -10});
    clearing.put("water_cooler", {-50, -66});
    clearing.put("archive_box", {-30, 60});
    clearing.put("pot_plant", {-110, 30});
    World world = clearing.with_butcher({-52, 0});
    rules::state_of(world).office.rage = 1;
    return world;
}

} // namespace

sim::ModeRef mode_for(const Content& content, Job job) {
    const auto mode =
        std::ranges::find_if(content.modes, [&](const sim::ModeRow& row) { return row.has_sites() && row.job == job; });
    return mode == content.modes.end() ? sim::ModeRef{} : content.ref_to(*mode);
}

std::vector<StagedWorld> staged_sites(const Content& tables) {
    constexpr double most = 0.9;
    constexpr double enough_to_go_on_with = 0.7;
    constexpr int at_once = 0;
    const auto is_on_offer = [&](Job job) { return static_cast<bool>(mode_for(tables, job)); };
    if (tables.sites.empty() || !std::ranges::all_of(core::all_of<Job>(), is_on_offer)) {
        return {};
    }
    std::vector<StagedWorld> worlds{{"one_desk", stage_one_desk, at_once},
                                    {"printer", stage_printer, at_once},
                                    {"chair_ride", stage_chair_ride, at_once},
                                    {"pyramid", stage_pyramid, at_once},
                                    {"meltdown", stage_meltdown}};
    worlds.push_back({.name = "wreck",
                      .stage = [=](const Content& content) { return stage_wreck(content, {}, enough_to_go_on_with); },
                      .is_played_by_bot = true});
    for (const sim::SiteRow& row : tables.sites) {
        const sim::SiteRef site = tables.ref_to(row);
        worlds.push_back(
            {"site_" + row.id, [=](const Content& content) { return start_job(content, Job::shift, site); }});
        worlds.push_back(
            {"site_" + row.id + "_wrecked", [=](const Content& content) { return stage_wreck(content, site, most); }});
    }
    add_hud_scenes(worlds, tables);
    add_station_scenes(worlds, tables);
    return worlds;
}

} // namespace meatslicer::app
