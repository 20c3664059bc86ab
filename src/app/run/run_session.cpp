#include "meatslicer/app/run_session.hpp"

#include "app/run/crew.hpp"
#include "app/run/stage.hpp"
#include "app/run/tick_clock.hpp"
#include "meatslicer/app/context.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/storage/recorder.hpp"
#include "meatslicer/storage/saves.hpp"

#include <algorithm>
#include <utility>

namespace meatslicer::app {
namespace {

using sim::EventKind;
using sim::Phase;

constexpr double ease_in_seconds = 0.5;
constexpr double ease_in_first_speed = 0.3;

bool is_assisted(const storage::Settings& settings) {
    return settings.auto_fire || settings.auto_aim || settings.game_speed < 1;
}

} // namespace

struct RunSession::State {
    State(Context& shared, std::shared_ptr<const sim::Content> rows, sim::World start, RunKind who)
        : context(shared), tables(std::move(rows)), content(*tables), world(std::move(start)), kind(who), stage(shared),
          crew(shared, world, who) {
        stage.enter(world, content);
    }

    sim::Inputs next_inputs() { return crew.inputs(world, content); }

    void step(const sim::Inputs& inputs, bool audible) {
        const Phase before = world.phase;
        const bool was_over = world.over();
        sim::step(world, content, inputs, events);
        show(audible);
        if (was_over) {
            return;
        }
        if (crew.is_hands_on() && before == Phase::playing && is_assisted(context.settings)) {
            recorder->mark_assisted();
        }
        using Due = storage::Recorder::Due;
        const Due due = is_recorded() ? recorder->record(inputs, world) : Due::nothing;
        if (world.over()) {
            finish();
        } else if (world.phase == Phase::victory && before != Phase::victory) {
            record_win();
        } else if (due == Due::snapshot) {
            save();
        } else if (due == Due::ticks && claim) {
            claim->save_ticks(recorder->take_ticks());
        }
    }

    void show(bool audible) {
        stage.show_tick(world, content, events, audible);
        crew.react(events, audible);
        boss_approaches = boss_approaches || events.count(EventKind::boss_approach) > 0;
    }

    /// A benchmark times the game and not its saving; a demo is nobody's.
    bool is_recorded() const { return kind != RunKind::benchmark && kind != RunKind::attract; }

    void save() {
        if (!is_recorded() || world.over()) {
            return;
        }
        recorder->take_snapshot(world);
        storage::Recording recording = recorder->recording(world);
        export_replay(recording);
        if (claim) {
            claim->save(std::move(recording));
        } else {
            context.writes.supersede("compressing",
                                     [recording = std::move(recording)] { storage::compress_recording(recording); });
        }
    }

    void export_replay(const storage::Recording& recording) {
        if (context.recorded_run.empty()) {
            context.recorded_run = recording.summary.id;
        }
        if (context.record_file && context.recorded_run == recording.summary.id) {
            context.writes.supersede("--record", [file = context.record_file, recording] { file->write(recording); });
        }
    }

    /// A win is entered at once, and again when the run ends; the second entry replaces the first.
    void record_win() {
        save();
        if (claim) {
            const storage::RunSummary run = recorder->summary(world);
            new_best = enter_in_records(context, run) || new_best;
            context.writes.add("wins", [&user = context.user, run] { storage::store_run(user, run); });
        }
    }

    void finish() {
        if (!is_recorded()) {
            return;
        }
        whole_run = recorder->recording(world);
        if (claim) {
            new_best = enter_in_records(context, whole_run->summary) || new_best;
            claim->finish(*whole_run);
            claim.reset();
        }
        export_replay(*whole_run);
    }

    Context& context;
    std::shared_ptr<const sim::Content> tables;
    const sim::Content& content;
    sim::World world;
    RunKind kind;
    std::optional<storage::Recorder> recorder;
    /// Held while a player's run lasts.
    std::optional<storage::Claim> claim;
    /// Kept from the tick that ended the run. The world goes on stepping after it, for show.
    std::optional<storage::Recording> whole_run;
    sim::Events events;
    Stage stage;
    Crew crew;
    TickClock clock;
    bool boss_approaches = false;
    bool new_best = false;
    double speed = 1;
    double ease_in_left = 0;
    double seconds_over = 0;
};

bool enter_in_records(Context& context, const storage::RunSummary& run) {
    const bool is_best = storage::enter_run(context.records, run);
    context.settings.best = std::max(context.settings.best, context.records.of("descent").best_score);
    return is_best;
}

RunSession::RunSession(Context& context, sim::World world, storage::RunFlags flags, RunKind kind,
                       std::optional<storage::Claim> claim)
    : state_(std::make_unique<State>(context, context.content, std::move(world), kind)) {
    state_->claim = std::move(claim);
    state_->recorder.emplace(context.content, state_->world, flags);
    state_->save();
}

RunSession::RunSession(Context& context, storage::SavedRun saved, storage::Claim claim)
    : state_(std::make_unique<State>(context, saved.recording.content, *saved.world, RunKind::played)) {
    state_->claim = std::move(claim);
    state_->recorder.emplace(std::move(saved.recording), state_->world);
    state_->save();
    if (state_->world.over()) {
        // Only a replay that was put in the save's place can be over.
        state_->finish();
    }
}

RunSession::~RunSession() {
    state_->save();
}

const sim::World& RunSession::world() const {
    return state_->world;
}

const sim::Content& RunSession::content() const {
    return state_->content;
}

RunKind RunSession::kind() const {
    return state_->kind;
}

bool RunSession::is_hands_on() const {
    return state_->crew.is_hands_on();
}

const storage::RunFlags& RunSession::flags() const {
    return state_->recorder->flags();
}

storage::RunSummary RunSession::summary() const {
    return state_->whole_run ? state_->whole_run->summary : state_->recorder->summary(state_->world);
}

bool RunSession::is_new_best() const {
    return state_->new_best;
}

bool RunSession::is_locked() const {
    // A job that is failed has no death to watch.
    return world().phase == Phase::dead && !content()[world().setup.mode].has_sites() &&
           state_->seconds_over < sim::death_lock_time;
}

double RunSession::seconds_over() const {
    return state_->seconds_over;
}

void RunSession::advance() {
    State& state = *state_;
    const double seconds = state.context.ui.input().seconds;
    double speed = state.speed * state.stage.pace(seconds);
    if (state.world.phase == Phase::playing) {
        speed *= core::lerp(1, ease_in_first_speed, state.ease_in_left / ease_in_seconds);
        speed *= state.crew.is_hands_on() ? state.context.settings.game_speed : 1;
        state.ease_in_left = std::max(0.0, state.ease_in_left - seconds);
    }
    state.seconds_over += state.world.over() ? seconds : 0;
    state.clock.add(seconds, speed);
    const Phase phase = state.world.phase;
    while (state.world.phase == phase && !state.boss_approaches && state.clock.take_tick()) {
        state.step(state.next_inputs(), true);
    }
    state.clock.drop_backlog();
}

void RunSession::choose(sim::Choice choice, int player) {
    sim::Inputs inputs = state_->next_inputs();
    inputs[player].choice = choice;
    state_->step(inputs, true);
}

void RunSession::join(std::span<const Arrival> arrivals) {
    sim::Inputs inputs = state_->crew.inputs_at_rest(world());
    for (const Arrival& arrival : arrivals) {
        inputs[arrival.player].join = arrival.butcher.index + 1;
    }
    state_->step(inputs, true);
    for (const Arrival& arrival : arrivals) {
        if (arrival.player < std::ssize(world().players) && !world().players[arrival.player].away) {
            state_->context.seats.take(arrival.player, arrival.device);
        }
    }
    save();
}

void RunSession::leave(int player) {
    if (!sim::may_leave(world(), player)) {
        return;
    }
    sim::Inputs inputs = state_->crew.inputs_at_rest(world());
    inputs[player].leave = true;
    state_->step(inputs, true);
    state_->context.seats.vacate(player);
    save();
}

void RunSession::draw(HudShown hud) {
    state_->stage.draw(state_->world, state_->content, state_->clock.fraction(), flags(), hud);
}

void RunSession::listen() {
    state_->crew.listen();
}

void RunSession::ease_in() {
    state_->ease_in_left = ease_in_seconds;
}

bool RunSession::take_boss_approach() {
    return std::exchange(state_->boss_approaches, false);
}

void RunSession::draw_crosshairs() {
    if (!world().over()) {
        state_->crew.draw_crosshairs(world(), content(), state_->clock.fraction());
    }
}

std::optional<storage::Recording> RunSession::recording() const {
    if (state_->whole_run || !state_->is_recorded()) {
        return state_->whole_run;
    }
    return state_->recorder->recording(state_->world);
}

void RunSession::save() {
    state_->save();
}

bool RunSession::quick_save() {
    const bool allowed = state_->kind == RunKind::played && flags().practice && !state_->world.over();
    if (allowed) {
        state_->context.saves.quick_save(state_->recorder->recording(state_->world));
    }
    return allowed;
}

void RunSession::edit(const std::function<void(sim::World&, sim::Events&)>& change) {
    State& state = *state_;
    state.events.clear();
    change(state.world, state.events);
    state.recorder->record_edit(state.world);
    state.save();
    state.show(true);
}

void RunSession::skip(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        state_->step(state_->next_inputs(), false);
    }
}

void RunSession::set_speed(double speed) {
    state_->speed = speed;
}

view::ArenaView& RunSession::arena() {
    return state_->stage.arena();
}

} // namespace meatslicer::app
