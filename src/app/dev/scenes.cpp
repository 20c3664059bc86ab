#include "meatslicer/app/scenes.hpp"

#include "app/dev/party_scenes.hpp"
#include "app/dev/recipe_scenes.hpp"
#include "app/dev/shared_backdrops.hpp"
#include "app/dev/staged_worlds.hpp"
#include "app/modes/mode_screens.hpp"
#include "app/run/play_screen.hpp"
#include "app/screens/common.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/sim/benchmarks.hpp"
#include "meatslicer/storage/ids.hpp"
#include "meatslicer/view/world/arena_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace meatslicer::app {
namespace {

using sim::Content;
using Staging = std::function<sim::World(const Content&)>;
using Screens = std::vector<ScreenPtr>;

// How long a scene has already run when its first frame is drawn.
constexpr int wave_under_way = 150;
constexpr int first_attack_in_flight = 170;
constexpr int first_shots_landed = 45;
constexpr int hatches_open = 240;
constexpr int replay_length = 1200;
constexpr double enraged_hp = 0.3;

struct Fight {
    Staging stage;
    int warm_up = 0;
    /// How many kills' blood is already on the floor.
    int blood = 0;
    RunKind kind = RunKind::staged;
};

Screens stack_of(ScreenPtr bottom, ScreenPtr top = nullptr) {
    Screens screens;
    screens.push_back(std::move(bottom));
    if (top) {
        screens.push_back(std::move(top));
    }
    return screens;
}

void begin(Context& context, const Fight& fight) {
    context.run = std::make_unique<RunSession>(context, fight.stage(*context.content),
                                               storage::RunFlags{.practice = true}, fight.kind);
    context.run->arena().soak(context.run->world(), fight.blood);
    context.run->skip(fight.warm_up);
}

Scene fight_scene(std::string name, const Fight& fight) {
    return {std::move(name), [fight](Context& context) {
                begin(context, fight);
                return stack_of(make_play());
            }};
}

Scene menu_scene(const MenuScene& menu) {
    return {menu.name, [menu](Context& context) {
                if (menu.backdrop == Backdrop::none) {
                    ScreenPtr title = leave_to_title(context).screen;
                    return stack_of(std::move(title), menu.make(context));
                }
                if (menu.stage) {
                    begin(context, {menu.stage});
                    return stack_of(make_play(), menu.make(context));
                }
                const bool is_fight = menu.backdrop == Backdrop::fight || menu.backdrop == Backdrop::full_build;
                begin(context, {[&](const Content& content) {
                                    return menu.players > 1
                                               ? stage_shared_backdrop(content, menu.backdrop, menu.players)
                                               : stage_backdrop(content, menu.backdrop);
                                },
                                is_fight ? wave_under_way : 0});
                return stack_of(make_play(), menu.make(context));
            }};
}

Fight theme_fight(sim::Theme theme) {
    return {[theme](const Content& content) { return stage_theme(content, theme); }, wave_under_way, 6};
}

Fight boss_fight(sim::BossRef boss, double hp_fraction, int blood = 0) {
    return {[=](const Content& content) { return stage_boss(content, boss, hp_fraction); }, first_attack_in_flight,
            blood};
}

void add_screens(std::vector<Scene>& scenes) {
    std::ranges::transform(menu_scenes(), std::back_inserter(scenes), menu_scene);
    scenes.push_back(
        fight_scene("play", {[](const Content& content) { return sim::start_run(content, {.seed = "SCENE"}); }}));
    scenes.push_back({"attract", [](Context& context) { return stack_of(start_attract_demo(context).screen); }});
    scenes.push_back({"replay", [](Context& context) {
                          Fight fight = theme_fight(sim::Theme::plant);
                          fight.warm_up = replay_length;
                          begin(context, fight);
                          return stack_of(make_play(), watch_last_seconds(context).screen);
                      }});
    scenes.push_back({"console", [](Context& context) {
                          context.aids.console = true;
                          begin(context, theme_fight(sim::Theme::oxide));
                          return stack_of(make_play(Opening::console));
                      }});
}

void add_enemies(std::vector<Scene>& scenes, const Content& tables) {
    const auto add_bestiary = [&](std::string name, sim::ZoneRef zone) {
        const Staging stage = [zone](const Content& content) { return stage_bestiary(content, zone); };
        scenes.push_back(fight_scene(std::move(name), {stage, first_shots_landed}));
    };
    add_bestiary("bestiary", {});
    scenes.push_back(fight_scene("affixes", {stage_affixes, first_shots_landed}));
    for (const sim::ZoneRow& row : tables.zones) {
        if (std::ranges::count(tables.enemies, tables.ref_to(row), &sim::EnemyRow::zone) > 0) {
            add_bestiary("bestiary_" + row.id, tables.ref_to(row));
        }
    }
    for (const sim::EnemyRow& row : tables.enemies) {
        const Staging stage = [enemy = tables.ref_to(row)](const Content& content) {
            return stage_enemy(content, enemy);
        };
        scenes.push_back(fight_scene("enemy_" + row.id, {stage, first_shots_landed}));
    }
}

void add_descent_fights(std::vector<Scene>& scenes, const Content& tables) {
    for (const sim::Theme theme : core::all_of<sim::Theme>()) {
        scenes.push_back(fight_scene(fmt::format("theme_{}", core::name_of(theme)), theme_fight(theme)));
    }
    for (const sim::BossRow& boss : tables.bosses) {
        scenes.push_back(fight_scene("boss_" + boss.id, boss_fight(tables.ref_to(boss), 1)));
        // Some hold their temper for longer.
        const double hp = std::min(enraged_hp, boss.enrage_below * 0.9);
        scenes.push_back(fight_scene("boss_" + boss.id + "_enraged", boss_fight(tables.ref_to(boss), hp)));
    }
    scenes.push_back(fight_scene(
        "bloodbath", boss_fight({std::min(1, static_cast<int>(tables.bosses.size()) - 1)}, enraged_hp, 300)));
    for (const sim::Benchmark benchmark : core::all_of<sim::Benchmark>()) {
        const Staging stage = [benchmark](const Content& content) { return sim::stage_benchmark(content, benchmark); };
        scenes.push_back(
            fight_scene(std::string(core::name_of(benchmark)), {.stage = stage, .kind = RunKind::benchmark}));
    }
    const Staging tour = [](const Content& content) { return sim::start_run(content, {.seed = "TOUR", .god = true}); };
    scenes.push_back(fight_scene("tour", {.stage = tour, .kind = RunKind::bot}));
    scenes.push_back(fight_scene("great_hall", {stage_great_hall, wave_under_way}));
    add_enemies(scenes, tables);
    scenes.push_back(fight_scene("pickups", {stage_pickups, first_shots_landed}));
    for (const sim::WeaponRow& row : tables.weapons) {
        const Staging stage = [weapon = tables.ref_to(row)](const Content& content) {
            return stage_weapon(content, weapon);
        };
        scenes.push_back(fight_scene("weapon_" + row.id, {stage, first_shots_landed}));
    }
}

void add_effects(std::vector<Scene>& scenes) {
    using sim::Stat;
    scenes.push_back(fight_scene("warnings", {stage_warnings}));
    scenes.push_back(fight_scene(
        "maxed_boss", {[](const Content& content) { return stage_maxed_boss(content, {0}); }, first_shots_landed}));
    const std::vector<std::pair<std::string, std::vector<Stat>>> builds{
        {"fire", {Stat::ignite_chance, Stat::homing, Stat::pierce}},
        {"frost", {Stat::chill_chance, Stat::bounce, Stat::stun_chance}},
        {"acid", {Stat::acid_chance, Stat::chain, Stat::size}},
        {"blood", {Stat::bleed, Stat::shards}},
        {"iron", {Stat::pull_chance, Stat::mortar}},
        {"elements", {Stat::ignite_chance, Stat::chill_chance, Stat::acid_chance}}};
    for (const auto& build : builds) {
        const Staging stage = [stats = build.second](const Content& content) { return stage_build(content, stats); };
        scenes.push_back(fight_scene("shots_" + build.first, {stage, first_shots_landed}));
    }
}

/// A screen over a run that has made recipes.
Scene cooked_scene(std::string name, const std::function<ScreenPtr(Context&)>& make,
                   sim::Phase phase = sim::Phase::playing) {
    const Staging stage = [phase](const Content& content) {
        sim::World world = stage_recipes_made(content);
        world.phase = phase;
        return world;
    };
    return {std::move(name), [=](Context& context) {
                begin(context, {stage});
                return stack_of(make_play(), make(context));
            }};
}

void add_recipes(std::vector<Scene>& scenes, const Content& tables) {
    constexpr double reading_distance = 100;
    for (const sim::RecipeRow& row : tables.recipes) {
        const auto at = [recipe = tables.ref_to(row)](double distance) -> Staging {
            return [=](const Content& content) { return stage_recipe(content, recipe, distance); };
        };
        scenes.push_back(fight_scene("recipe_" + row.id, {at(0)}));
        if (&row == &*std::ranges::find(tables.recipes, row.kind(), &sim::RecipeRow::kind)) {
            scenes.push_back(fight_scene(fmt::format("offer_{}", core::name_of(row.kind())), {at(reading_distance)}));
        }
    }
    scenes.push_back(cooked_scene("pause_recipes", make_pause));
    scenes.push_back(cooked_scene("receipt_recipes", make_game_over, sim::Phase::retired));
    for (const char* title : {"Cuts", "Pairings", "Sets"}) {
        scenes.push_back(cooked_scene("manual_" + storage::to_id(title), [title](Context& context) {
            return make_manual_at(context, context.run->world().setup.mode, title);
        }));
    }
}

void add_rooms(std::vector<Scene>& scenes, const Content& tables) {
    for (const sim::RoomType type : core::all_of<sim::RoomType>()) {
        const Staging stage = [type](const Content& content) { return stage_room(content, type); };
        scenes.push_back(fight_scene(fmt::format("room_{}", core::name_of(type)), {stage, first_shots_landed}));
    }
    scenes.push_back(fight_scene("arrival", {stage_arrival, first_shots_landed}));
    scenes.push_back(fight_scene("hatches", {stage_hatches, hatches_open}));
    for (const sim::ButcherRow& row : tables.butchers) {
        const Staging stage = [butcher = tables.ref_to(row)](const Content& content) {
            return stage_room(content, sim::RoomType::combat, butcher);
        };
        scenes.push_back(fight_scene("butcher_" + row.id, {stage, wave_under_way}));
    }
    for (const sim::LayoutRow& row : tables.layouts) {
        const Staging stage = [layout = tables.ref_to(row)](const Content& content) {
            return stage_layout(content, layout);
        };
        scenes.push_back(fight_scene("layout_" + row.id, {stage, first_shots_landed}));
    }
}

void add_zones(std::vector<Scene>& scenes, const Content& tables) {
    for (const sim::ZoneRow& row : tables.zones) {
        const auto fight_in = [zone = tables.ref_to(row)](sim::RoomType type) -> Staging {
            return [=](const Content& content) { return stage_zone(content, zone, type); };
        };
        scenes.push_back(fight_scene("zone_" + row.id, {fight_in(sim::RoomType::combat), wave_under_way}));
        scenes.push_back(
            fight_scene("zone_" + row.id + "_boss", {fight_in(sim::RoomType::boss), first_attack_in_flight}));
    }
}

void add_parties(std::vector<Scene>& scenes) {
    scenes.push_back(fight_scene("party", {.stage = stage_party_crowd, .kind = RunKind::bot}));
    scenes.push_back(fight_scene("party_boss", {.stage = stage_party_boss, .kind = RunKind::bot}));
    scenes.push_back(fight_scene("party_pair", {stage_pair, wave_under_way}));
    scenes.push_back(fight_scene("party_ghost", {stage_ghost}));
    scenes.push_back(fight_scene("party_items", {stage_party_items}));
    scenes.push_back(fight_scene("party_door", {stage_departure}));
}

} // namespace

std::vector<Scene> all_scenes(const Content& content) {
    std::vector<Scene> scenes;
    add_screens(scenes);
    add_descent_fights(scenes, content);
    add_effects(scenes);
    add_recipes(scenes, content);
    add_rooms(scenes, content);
    add_zones(scenes, content);
    add_parties(scenes);
    for (const sim::Plan plan : core::all_of<sim::Plan>()) {
        for (const StagedWorld& world : screens_of(plan).staged_worlds(content)) {
            scenes.push_back(
                fight_scene(world.name, {.stage = world.stage,
                                         .warm_up = world.warm_up.value_or(first_shots_landed),
                                         .kind = world.is_played_by_bot ? RunKind::bot : RunKind::staged}));
        }
    }
    return scenes;
}

Scene find_scene(const Content& content, std::string_view name) {
    const std::vector<Scene> scenes = all_scenes(content);
    for (const char* prefix : {"", "theme_", "boss_"}) {
        if (const auto scene = std::ranges::find(scenes, prefix + storage::to_id(name), &Scene::name);
            scene != scenes.end()) {
            return *scene;
        }
    }
    std::vector<storage::Choice> choices;
    for (const Scene& scene : scenes) {
        choices.push_back({scene.name, scene.name});
    }
    return scenes[storage::choose("scene", name, choices)];
}

} // namespace meatslicer::app
