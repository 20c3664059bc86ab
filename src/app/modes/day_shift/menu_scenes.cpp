// The screens around a job, for `--scene`, and the jobs that are staged behind them.
#include "app/modes/day_shift/job_words.hpp"
#include "app/modes/day_shift/scenes.hpp"
#include "app/modes/day_shift/screens.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace day_shift {
namespace {

struct Staging {
    Job job = Job::shift;
    /// A place in the table, or else its last.
    int site = 0;
    /// Of the site's things, in each outburst.
    double share_broken = 0;
    int outbursts = 1;
    bool is_over = true;
};

void let_pass(sim::World& world, const sim::Content& content, int ticks) {
    sim::Events unseen;
    for (int tick = 0; tick < ticks && !world.over(); ++tick) {
        sim::step(world, content, {}, unseen);
    }
}

/// The nearest, or in a small meltdown the cheapest of the near.
void break_things(sim::World& world, const sim::Content& content, double share) {
    constexpr double careful_share = 0.1;
    std::vector<sim::Body*> bodies;
    for (sim::Body& body : world.room().bodies.list) {
        if (is_to_be_broken(world, body)) {
            bodies.push_back(&body);
        }
    }
    const bool is_careful = job_of(world, content) == Job::shift && share < careful_share;
    std::ranges::stable_sort(bodies, {}, [&](const sim::Body* body) {
        const double away = core::distance(body->position, world.players.front().position);
        return is_careful ? away * (1 + content[body->thing].price) : away;
    });
    bodies.resize(std::min(bodies.size(), static_cast<std::size_t>(share * state_of(world).wreckage.things)));
    for (sim::Body* body : bodies) {
        body->hp = 0;
    }
    let_pass(world, content, 2);
}

void add_progress(sim::World& world) {
    constexpr int ticks_in = 14'413;
    sim::DayShiftState& state = state_of(world);
    world.play_ticks += ticks_in;
    state.time_left /= 2;
    state.audit.done = state.audit.cabinets.empty() ? 0 : 7;
    if (!state.office.workplaces.empty()) {
        state.office.work = {{{{9, 2}, {6, 0}, {8, 1}, {7, 3}, {8, 0}, {5, 1}}}};
    }
}

sim::World stage_job(const sim::Content& content, const Staging& staging) {
    const auto mode = std::ranges::find_if(
        content.modes, [&](const sim::ModeRow& row) { return row.has_sites() && row.job == staging.job; });
    if (mode == content.modes.end()) {
        return sim::start_run(content, {.seed = "SCENE"});
    }
    const sim::SiteRef site{std::min(staging.site, static_cast<int>(content.sites.size()) - 1)};
    sim::World world = sim::start_run(content, {.seed = "SCENE", .mode = content.ref_to(*mode), .site = site});
    add_progress(world);
    for (int outburst = 0; outburst < staging.outbursts; ++outburst) {
        state_of(world).office.rage = staging.job == Job::shift ? 1 : 0;
        let_pass(world, content, 1);
        break_things(world, content, staging.share_broken);
    }
    if (staging.is_over) {
        state_of(world).time_left = std::min(state_of(world).time_left, sim::dt);
        let_pass(world, content, 3 * sim::ticks_per_second);
    }
    return world;
}

MenuScene scene_over(std::string name, const std::function<ScreenPtr(Context&)>& make, const Staging& staging) {
    return {.name = std::move(name),
            .backdrop = staging.is_over ? Backdrop::dead : Backdrop::fight,
            .make = make,
            .stage = [staging](const sim::Content& content) { return stage_job(content, staging); }};
}

} // namespace
} // namespace day_shift

std::vector<MenuScene> DayShiftScreens::scenes() const {
    using day_shift::Job;
    using day_shift::scene_over;
    std::vector<MenuScene> scenes{
        {"jobs", Backdrop::none, [this](Context& context) { return make_choice(context, {}); }},
        scene_over("pause_shift", app::make_pause, {Job::shift, 0, 0.08, 1, false}),
        scene_over("pause_audit", app::make_pause, {Job::audit, 1, 0.05, 1, false}),
        scene_over("pause_clear_out", app::make_pause, {Job::clear_out, 3, 0.94, 1, false}),
        scene_over("payslip", make_game_over, {Job::shift, 0, 0.07, 3}),
        scene_over("payslip_fired", make_game_over, {Job::shift, 2, 0.6, 1}),
        scene_over("audit_finding", make_game_over, {Job::audit, 1, 0.04, 1}),
        scene_over("clearance_certificate", make_game_over, {Job::clear_out, 4, 1, 1}),
        scene_over("loss_assessment", make_game_over, {Job::against_the_clock, 3, 0.4, 1})};
    for (const auto& [name, title] : {std::pair{"jobs", "The jobs"},
                                      {"job_controls", "Controls"},
                                      {"tools", "Tools"},
                                      {"premises", "About the premises"},
                                      {"stations", "The stations"},
                                      {"rage", "Rage"},
                                      {"sites", "The sites"}}) {
        scenes.push_back(manual_scene(name, "day_shift", title));
    }
    return scenes;
}

std::vector<StagedWorld> DayShiftScreens::staged_worlds(const sim::Content& tables) const {
    return staged_sites(tables);
}

} // namespace meatslicer::app
