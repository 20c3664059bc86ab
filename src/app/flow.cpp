#include "meatslicer/app/flow.hpp"

#include "app/replay/replay_viewer.hpp"
#include "app/run/play_screen.hpp"
#include "app/screens/butcher_parts.hpp"
#include "app/screens/question.hpp"
#include "meatslicer/app/screens.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/recorder.hpp"
#include "meatslicer/storage/saves.hpp"

#include <algorithm>
#include <fmt/chrono.h>
#include <fmt/format.h>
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

std::string day_of(std::chrono::system_clock::time_point moment) {
    return fmt::format("{:%Y-%m-%d}", fmt::gmtime(std::chrono::system_clock::to_time_t(moment)));
}

/// `day` is for a daily mode.
sim::RunSetup setup_for(const Context& context, const RunRequest& request, const std::string& day) {
    sim::RunSetup setup = context.aids;
    setup.mode = request.mode;
    if (is_daily(*context.content, request.mode)) {
        // Everyone plays the same day's run, at the same difficulty.
        const sim::RunSetup daily = sim::daily_setup(*context.content, request.mode, day);
        setup.seed = daily.seed;
        setup.butcher = daily.butcher;
        setup.twist = daily.twist;
        setup.dial = daily.dial;
        setup.nightmare = daily.nightmare;
        return setup;
    }
    setup.seed = request.seed.empty() ? fresh_seed() : request.seed;
    if (request.mode && (*context.content)[request.mode].has_sites()) {
        // The flags and the dial are for floors, whichever mode was chosen after them.
        setup.site = request.site;
        setup.start_floor = 1;
        setup.nightmare = false;
    } else {
        setup.butcher = request.butcher;
        setup.partners = request.partners;
        setup.dial = context.settings.pressure_dial;
    }
    return setup;
}

std::optional<storage::Claim> claim_mode(Context& context, const std::string& mode) {
    std::optional<storage::Claim> claim = context.saves.claim(mode);
    refresh_runs(context);
    if (!claim) {
        context.notices.post("That mode is being played in another copy of the game. Leave its run there first.");
    }
    return claim;
}

void abandon_suspended_run(Context& context, storage::Claim& claim) {
    if (std::optional<storage::SavedRun> saved = claim.load()) {
        storage::RunSummary& summary = saved->recording.summary;
        if (summary.end == storage::RunEnd::unfinished) {
            summary.end = storage::RunEnd::abandoned;
        }
        enter_in_records(context, summary);
        claim.finish(std::move(saved->recording));
    }
}

void seat_party(Seats& seats, const RunRequest& request, const sim::RunSetup& setup) {
    seats.reset();
    const bool names_any = request.devices != RunRequest().devices;
    for (int player = names_any ? 0 : 1; player <= std::ssize(setup.partners); ++player) {
        seats.take(player, request.devices[player]);
    }
}

/// Those who are present, closed up from the first place. A continued run has tables of its own, so its rows are found
/// again by id.
RunRequest same_party(const Context& context) {
    const RunSession& run = *context.run;
    RunRequest request{.mode = context.content->find<sim::ModeRow>(run.summary().mode)};
    if (const std::optional<storage::JobSheet> job = run.summary().job) {
        request.site = context.content->find<sim::SiteRow>(job->site);
    }
    std::vector<sim::ButcherRef> butchers;
    for (const sim::Player& player : run.world().players) {
        if (player.away) {
            continue;
        }
        if (const platform::InputDevice* device = context.seats.device_of(player.index);
            device != nullptr && context.seats.is_shared()) {
            request.devices[butchers.size()] = device->id;
        }
        butchers.push_back(
            context.content->find<sim::ButcherRow>(run.content()[sim::butcher_of(run.world(), player)].id));
    }
    request.butcher = butchers.front();
    request.partners.assign(butchers.begin() + 1, butchers.end());
    return request;
}

void begin_unsaved_run(Context& context, const sim::RunSetup& setup, RunKind kind) {
    context.run.reset();
    context.run =
        std::make_unique<RunSession>(context, sim::start_run(*context.content, setup),
                                     storage::RunFlags{.practice = true, .modded = !context.mods.empty()}, kind);
}

Transition open_viewer(Context& context, const std::function<storage::Playback()>& open) {
    try {
        return Transition::push(make_replay_viewer(context, open()));
    } catch (const storage::Error& error) {
        context.notices.post(error.what());
        return {};
    }
}

/// With no `ticks`, the whole of it.
Transition watch_end_of_run(Context& context, std::optional<int> ticks) {
    std::optional<storage::Recording> recording = context.run->recording();
    if (!recording) {
        return {};
    }
    return open_viewer(context, [&] {
        storage::Playback playback(std::move(*recording));
        if (ticks) {
            playback.seek(playback.length() - *ticks);
        }
        return playback;
    });
}

} // namespace

void refresh_runs(Context& context) {
    // While a write is waiting, this copy knows more than the file does.
    if (const auto stamp = storage::records_stamp(context.user);
        stamp != context.records_stamp && context.writes.is_idle()) {
        context.records = storage::load_records(context.user);
        context.records_stamp = stamp;
    }
    context.suspended = context.saves.list(context.records);
}

DailyOffer daily_offer(const Context& context, bool agreed, const std::string& day) {
    const auto now = std::chrono::system_clock::now();
    const std::string wanted = day.empty() ? day_of(now) : day;
    const bool is_to_come = wanted >= day_of(now) && !context.records.tried_daily(wanted);
    if (is_to_come && wanted == day_of(now) && agreed && !context.aids.practice() && context.mods.empty()) {
        return {wanted, true};
    }
    return {is_to_come ? day_of(now - std::chrono::hours(24)) : wanted};
}

std::vector<sim::ButcherRef> partners_after(const sim::Content& content, sim::ButcherRef first, int players) {
    std::vector<sim::ButcherRef> partners;
    for (int player = 1; player < players; ++player) {
        partners.push_back(butcher_after(content, first, player));
    }
    return partners;
}

Transition start_run(Context& context, const RunRequest& request) {
    const sim::ModeRow& mode = context.content->modes[std::max(request.mode.index, 0)];
    std::optional<storage::Claim> claim = claim_mode(context, mode.id);
    if (!claim) {
        return {};
    }
    const storage::RunSummary* suspended = context.suspended_in(mode.id);
    if (suspended != nullptr && suspended->id != request.abandons) {
        return Transition::push(make_abandon_question(request, *suspended));
    }
    const DailyOffer daily =
        mode.daily ? daily_offer(context, request.daily_try != DailyTry::keep, request.day) : DailyOffer{};
    if (daily.scored && request.daily_try == DailyTry::unasked) {
        RunRequest for_that_day = request;
        for_that_day.day = daily.day;
        return Transition::push(make_daily_question(for_that_day));
    }

    const sim::RunSetup setup = setup_for(context, request, daily.day);
    storage::RunFlags flags{.practice = setup.practice(),
                            .chosen_seed = !mode.daily && !request.seed.empty(),
                            .modded = !context.mods.empty()};
    context.run.reset();
    if (suspended != nullptr) {
        abandon_suspended_run(context, *claim);
    }
    if (mode.daily &&
        !(daily.scored && storage::claim_daily_try(context.user, context.writes, context.records, daily.day))) {
        flags.practice = true;
        context.notices.post(
            context.records.tried_daily(today())
                ? fmt::format("This is practice, on the cut of {}", daily.day)
                : fmt::format("This is practice, on the cut of {}. Today's scored try is still yours", daily.day));
    }
    if (mode.has_sites()) {
        context.settings.last_job = mode.id;
        context.settings.last_site = context.content->sites[std::max(request.site.index, 0)].id;
    }
    context.next_run.seed.clear();
    seat_party(context.seats, request, setup);
    context.run = std::make_unique<RunSession>(context, sim::start_run(*context.content, setup), flags, RunKind::played,
                                               std::move(claim));
    return Transition::go_to(make_play());
}

Transition start_autoplay(Context& context, const RunRequest& request) {
    const sim::RunSetup setup = setup_for(context, request, daily_offer(context, false, request.day).day);
    context.next_run.seed.clear();
    begin_unsaved_run(context, setup, RunKind::bot);
    return Transition::go_to(make_play());
}

Transition restart_run(Context& context, Seed seed) {
    RunRequest request = same_party(context);
    request.seed = request.day = seed == Seed::same ? context.run->summary().seed : "";
    request.abandons = context.run->world().over() ? "" : context.run->summary().id;
    const RunKind kind = context.run->kind();
    if (kind == RunKind::bot) {
        return start_autoplay(context, request);
    }
    // A staged scene is no place to be asked about a player's own run.
    return kind != RunKind::played && !context.suspended.empty() ? leave_to_title(context)
                                                                 : start_run(context, request);
}

Transition continue_run(Context& context, std::string_view wanted) {
    const std::string mode(wanted); // It may lie in the list that is about to be read again.
    std::optional<storage::Claim> claim = claim_mode(context, mode);
    if (!claim) {
        return {};
    }
    std::optional<storage::SavedRun> saved = context.suspended_in(mode) != nullptr ? claim->load() : std::nullopt;
    if (!saved) {
        context.notices.post("There is no run to continue");
        return {};
    }
    // A party says afresh who is who.
    context.seats.reset();
    context.seats.take(0);
    context.run = std::make_unique<RunSession>(context, std::move(*saved), std::move(*claim));
    return Transition::go_to(make_play(Opening::continued));
}

void quick_load(Context& context) {
    const storage::RunSummary present = context.run->summary();
    std::optional<storage::SavedRun> saved = context.saves.quick_load();
    if (!saved || !saved->recording.summary.flags.practice || saved->recording.summary.mode != present.mode) {
        context.notices.post("There is no quick-save of this mode: F5 makes one");
        return;
    }
    std::optional<storage::Claim> claim = claim_mode(context, present.mode);
    const storage::RunSummary* suspended = context.suspended_in(present.mode);
    if (!claim || (suspended != nullptr && suspended->id != present.id)) {
        context.notices.post("Another run of this mode has begun since this one ended");
        return;
    }
    // The run that it branches from may have ended since.
    saved->recording.summary.id = storage::new_run_id();
    context.run.reset();
    context.run = std::make_unique<RunSession>(context, std::move(*saved), std::move(*claim));
    context.run->ease_in();
}

Transition leave_to_title(Context& context) {
    context.run.reset();
    context.seats.reset();
    context.writes.flush();
    refresh_runs(context);
    context.sound.enter_title();
    return Transition::go_to(make_title(context));
}

Transition watch_replay(Context& context, const std::filesystem::path& file) {
    context.writes.flush();
    return open_viewer(context, [&] { return storage::Playback(storage::read_replay(file, *context.content)); });
}

Transition watch_run(Context& context) {
    return watch_end_of_run(context, std::nullopt);
}

Transition watch_last_seconds(Context& context) {
    return watch_end_of_run(context, last_seconds_ticks);
}

Transition start_attract_demo(Context& context) {
    begin_unsaved_run(context, {.seed = fresh_seed(), .start_floor = attract_floor}, RunKind::attract);
    return Transition::go_to(make_attract_demo());
}

std::string today() {
    return day_of(std::chrono::system_clock::now());
}

} // namespace meatslicer::app
