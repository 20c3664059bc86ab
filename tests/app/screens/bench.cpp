#include "app/screens/bench.hpp"

#include "meatslicer/app/app.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/platform/window.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/staging.hpp"

#include <algorithm>

namespace meatslicer::test {
namespace {

constexpr double long_frame = 0.25;
constexpr int frames_past_any_guard = 5;

app::MenuScene scene_named(const std::string& name) {
    const std::vector<app::MenuScene> scenes = app::menu_scenes();
    return *std::ranges::find(scenes, name, &app::MenuScene::name);
}

template <class Row>
sim::Ref<Row> longest_named(const sim::Content& content, const std::vector<Row>& rows) {
    return content.ref_to(*std::ranges::max_element(rows, {}, [](const Row& row) { return row.name.size(); }));
}

void max_out_build(sim::World& world, const sim::Content& content, sim::Player& player) {
    const int hp = player.hp;
    for (const sim::ItemRow& item : content.items) {
        for (int tier = 0; tier < item.cap; ++tier) {
            sim::add_item(world, content, player, content.ref_to(item));
        }
    }
    for (const sim::PerkRow& perk : content.perks) {
        for (int stack = 0; stack < 12; ++stack) {
            sim::add_perk(world, content, player, {content.ref_to(perk)});
        }
    }
    sim::give_weapon(player, content, longest_named(content, content.weapons));
    sim::give_active(player, content, longest_named(content, content.actives));
    player.hp = std::min(hp, player.max_hp);
    player.level = 888;
    player.rerolls = 888;
    player.contribution = {888'888, 8.8e21, 888'888, 888, 888};
}

/// Each job among the past runs, and a best on every site.
void fill_jobs(app::Context& context) {
    storage::Records& records = context.records;
    std::size_t place = 5;
    for (const sim::ModeRow& mode : context.content->modes) {
        if (mode.has_sites()) {
            storage::RunSummary& run = records.runs.at(place++);
            run.mode = mode.id;
            run.timed = mode.timed;
            run.job = {"inspectorate", -888'888, 2048, 2048, 888'888, 2048};
        }
    }
    for (const sim::SiteRow& site : context.content->sites) {
        records.sites[site.id] = {records.modes, 2048, 88'888};
    }
    records.job_totals = {888'888, 888'888, 800'000'000, 888'888, 888'888};
}

/// Every thing on the bill, and on each of many incident reports.
void max_out_job(sim::World& world, const sim::Content& content) {
    sim::DayShiftState& state = sim::day_shift::state_of(world);
    state.wreckage.bill.clear();
    for (const sim::ThingRow& thing : content.things) {
        state.wreckage.bill.push_back({content.ref_to(thing), 888});
    }
    state.wreckage.eaten = 888'888;
    state.wreckage.litres = 88'888;
    state.wreckage.best_combo = 2048;
    state.office.work.values.fill({888, 888});
    state.office.incidents.assign(state.office.incidents.empty() ? 0 : 88, {1, 2, state.wreckage.bill});
    world.setup.seed = std::string(120, 'W');
}

} // namespace

Bench::Bench(const std::string& scene) {
    stage(scene);
}

void Bench::stage(const std::string& scene) {
    screen_.reset();
    context().run.reset();
    context().records = {};
    context().suspended.clear();
    context().next_run = {};
    scene_ = scene_named(scene);
    game_.app().open(app::find_scene(*context().content, scene));
    staged_ = context().run ? std::optional(game_.world()) : std::nullopt;
}

void Bench::open() {
    app::Context& shared = context();
    if (!staged_) {
        shared.run.reset();
    } else if (!shared.run || sim::hash_world(shared.run->world()) != sim::hash_world(*staged_)) {
        shared.run.reset();
        shared.run = std::make_unique<app::RunSession>(shared, *staged_, storage::RunFlags{true, true, true, true},
                                                       app::RunKind::staged);
    }
    shared.notices = {};
    screen_ = scene_.make(shared);
    has_left_ = false;
    const bool guarded = staged_ && staged_->phase != sim::Phase::playing;
    for (int count = 0; count < (guarded ? frames_past_any_guard : 2) || (shared.run && shared.run->is_locked());
         ++count) {
        frame(long_frame);
    }
    frame();
}

void Bench::frame(double seconds) {
    if (has_left_) {
        return;
    }
    platform::Window& window = game_.app().window();
    const platform::FrameInput& input = window.poll(seconds);
    platform::Painter& painter = window.canvas().begin_frame();
    const auto blind = painter.fade(0);
    const auto clipped = painter.clip({});
    context().ui.begin_frame(painter, input);
    has_left_ = static_cast<bool>(screen_->frame(context()));
    sounds_ = context().ui.take_sounds();
}

void Bench::tap(platform::Control control) {
    game_.hold(control);
    game_.release(control);
    frame();
}

void Bench::point_at(core::Vec2 point) {
    game_.point_at(point);
    frame();
}

std::string Bench::focus() const {
    const auto focused = std::ranges::find(layout().widgets, true, &view::LayoutLog::Widget::focused);
    return focused != layout().widgets.end() ? focused->id : "";
}

void fill_records(app::Context& context) {
    storage::RunSummary run{.date = "2026-12-28T23:59:59Z",
                            .mode = "boss_gauntlet",
                            .butcher = "the_renderer",
                            .seed = std::string(120, 'W'),
                            .dial = -10,
                            .flags = {true, true, true, true},
                            .end = storage::RunEnd::died,
                            .floor = 999,
                            .ticks = 2'000'000,
                            .score = sim::max_score,
                            .kills = 888'888,
                            .level = 888,
                            .killed_by = "Knife Floor Crawl's knives",
                            .rank = "S"};
    run.build = {.weapon = "sawblade_launcher", .active = "gone_with_its_mod"};
    for (const sim::ItemRow& item : context.content->items) {
        run.build->items.push_back({item.id, item.cap});
    }
    for (const sim::PerkRow& perk : context.content->perks) {
        run.build->perks.push_back({perk.id, 12});
    }
    context.suspended = {run, run};
    context.suspended[1].mode = "descent";
    context.records.runs.clear();
    for (int index = 0; index < 30; ++index) {
        run.kills -= 1;
        context.records.runs.push_back(run);
    }
    context.records.runs[1].build.reset();
    for (int players = 2; players <= sim::max_players; ++players) {
        context.records.runs[players].partners.assign(players - 1, {run.butcher, run.level, run.build});
    }
    context.records.runs[3].partners[0].build.reset();
    context.records.totals = {888'888, 888'888, 888'888, 888'888, 888'888, 800'000'000, sim::max_score};
    for (const sim::ModeRow& mode : context.content->modes) {
        context.records.modes[mode.id] = {888'888, 999, 2'000'000, 888'888, 888'888, {true, true, true}};
    }
    context.records.parties["4"] = context.records.modes;
    fill_jobs(context);
}

void max_out(sim::World& world, const sim::Content& content) {
    if (sim::mode_of(world, content).has_sites()) {
        max_out_job(world, content);
        return;
    }
    for (sim::Player& player : world.players) {
        max_out_build(world, content, player);
    }
    for (const sim::WeaponRow& weapon : content.weapons) {
        world.log.by_weapon.push_back({content.ref_to(weapon), {888'888, 888'888}});
    }
    world.log.by_kind.values.fill({8.8e21, 88'888});
    world.log.kills = 888'888;
    world.log.damage_taken = 88'888;
    world.log.last_attacker = {.how = sim::HarmKind::knives, .boss = longest_named(content, content.bosses)};
    world.score = sim::max_score;
    world.play_ticks = 2'000'000;
    world.pressure = 2;
    world.setup.dial = -10;
    world.setup.seed = std::string(120, 'W');
}

void press(Game& game, std::string_view id) {
    game.click(game.box_of(id).centre());
}

} // namespace meatslicer::test
