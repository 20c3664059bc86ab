#include "meatslicer/app/flow.hpp"

#include "app/replay/replay_viewer.hpp"
#include "app/run/play_screen.hpp"
#include "meatslicer/app/screens.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/save.hpp"

#include <algorithm>
#include <random>
#include <utility>

namespace meatslicer::app {
namespace {

/// Deep enough for a crowd, and shallow enough for the bot to last.
constexpr int attract_floor = 2;

/// Easy to read out and to type: no letter in it looks like a digit.
std::string fresh_seed() {
    constexpr std::string_view letters = "ACDEFGHJKMNPQRTUVWXY34679";
    std::random_device entropy;
    std::string seed(8, ' ');
    std::generate(seed.begin(), seed.end(), [&] { return letters[entropy() % letters.size()]; });
    return seed;
}

bool is_daily(const sim::Content& content, sim::ModeRef mode) {
    return mode && content[mode].daily;
}

sim::RunSetup setup_for(const Context& context, const RunRequest& request) {
    sim::RunSetup setup = context.aids;
    setup.mode = request.mode;
    if (is_daily(*context.content, request.mode)) {
        // Everyone plays the same day's run, at the same difficulty.
        const sim::RunSetup daily = sim::daily_setup(*context.content, request.mode, today());
        setup.seed = daily.seed;
        setup.butcher = daily.butcher;
        setup.twist = daily.twist;
        setup.dial = daily.dial;
        setup.nightmare = daily.nightmare;
    } else {
        setup.seed = request.seed.empty() ? fresh_seed() : request.seed;
        setup.butcher = request.butcher;
        setup.dial = context.settings.pressure_dial;
    }
    return setup;
}

std::optional<storage::SavedRun> take_up_save(Context& context) {
    context.run.reset();
    context.autosaver.wait();
    context.suspended.reset();
    return storage::load_save(context.user, *context.content);
}

void abandon_suspended_run(Context& context) {
    if (std::optional<storage::SavedRun> saved = take_up_save(context)) {
        storage::RunSummary& summary = saved->recording.summary;
        if (summary.end == storage::RunEnd::unfinished) {
            summary.end = storage::RunEnd::abandoned;
        }
        record_finished_run(context, summary);
        context.autosaver.finish(std::move(saved->recording));
    }
}

void begin_session(Context& context, const sim::RunSetup& setup, storage::RunFlags flags, RunKind kind) {
    flags.practice = flags.practice || setup.practice() || kind != RunKind::played;
    flags.modded = !context.mods.empty();
    context.run.reset();
    context.run = std::make_unique<RunSession>(context, sim::start_run(*context.content, setup), flags, kind);
}

Transition open_viewer(Context& context, const std::function<storage::Playback()>& open) {
    try {
        return Transition::push(make_replay_viewer(context, open()));
    } catch (const storage::Error& error) {
        context.notices.post(error.what());
        return {};
    }
}

} // namespace

Transition start_run(Context& context, const RunRequest& request) {
    const sim::RunSetup setup = setup_for(context, request);
    const bool daily = is_daily(*context.content, request.mode);
    storage::RunFlags flags{.chosen_seed = !daily && !request.seed.empty()};
    if (context.suspended) {
        abandon_suspended_run(context);
    }
    if (daily && !setup.practice() && !storage::claim_daily_try(context.user, context.records, today())) {
        flags.practice = true;
        context.notices.post("Today's cut is already scored, so this one is practice");
    }
    context.next_run.seed.clear();
    begin_session(context, setup, flags, RunKind::played);
    return Transition::go_to(make_play());
}

Transition start_autoplay(Context& context, const RunRequest& request) {
    const sim::RunSetup setup = setup_for(context, request);
    context.next_run.seed.clear();
    begin_session(context, setup, {}, RunKind::bot);
    return Transition::go_to(make_play());
}

Transition restart_run(Context& context, Seed seed) {
    // A continued run has tables of its own, so its rows are found again by id.
    const storage::RunSummary last = context.run->summary();
    const RunRequest request{context.content->find<sim::ModeRow>(last.mode),
                             context.content->find<sim::ButcherRow>(last.butcher), seed == Seed::same ? last.seed : ""};
    const RunKind kind = context.run->kind();
    if (kind == RunKind::bot) {
        return start_autoplay(context, request);
    }
    // Behind a staged scene there may be a player's run, which only the title may ask to abandon.
    return kind != RunKind::played && context.suspended ? leave_to_title(context) : start_run(context, request);
}

Transition continue_run(Context& context) {
    std::optional<storage::SavedRun> saved = take_up_save(context);
    if (!saved) {
        context.notices.post("There is no run to continue");
        return {};
    }
    context.suspended = saved->recording.summary;
    context.run = std::make_unique<RunSession>(context, std::move(*saved));
    return Transition::go_to(make_play(Opening::paused));
}

Transition leave_to_title(Context& context) {
    context.run.reset();
    context.sound.enter_title();
    return Transition::go_to(make_title(context));
}

Transition watch_replay(Context& context, const std::filesystem::path& file) {
    context.autosaver.wait();
    return open_viewer(context, [&] { return storage::Playback(storage::read_replay(file, *context.content)); });
}

Transition watch_last_seconds(Context& context) {
    std::optional<storage::Recording> recording = context.run->recording();
    if (!recording) {
        return {};
    }
    return open_viewer(context, [&] {
        storage::Playback playback(std::move(*recording));
        playback.seek(playback.length() - last_seconds_ticks);
        return playback;
    });
}

Transition start_attract_demo(Context& context) {
    begin_session(context, {.seed = fresh_seed(), .start_floor = attract_floor}, {}, RunKind::attract);
    return Transition::go_to(make_attract_demo());
}

std::string today() {
    return storage::utc_now().substr(0, std::string_view("2026-01-31").size());
}

} // namespace meatslicer::app
