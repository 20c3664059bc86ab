#include "meatslicer/storage/recorder.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/report.hpp"
#include "meatslicer/sim/step.hpp"
#include "storage/limits.hpp"
#include "storage/modes/job.hpp"
#include "storage/replay/parts.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <span>
#include <utility>

namespace meatslicer::storage {
namespace {

/// A kill loses at most this much, which is under half a second even at half speed.
constexpr std::size_t ticks_between_saves = 12;
constexpr int shortest_snapshot_gap = 5 * sim::ticks_per_second;
constexpr int longest_snapshot_gap = 30 * sim::ticks_per_second;
/// A crowded world makes a large snapshot, so each thing in it puts off the next one, and the file grows evenly.
constexpr int gap_ticks_per_thing = 3;

int snapshot_gap(const sim::World& world) {
    std::size_t things = 2 * world.enemies.size() + world.shots.size() + world.shards.size() + world.lobs.size() +
                         world.traps.size() + world.pools.size() + world.hostile_shots.size() + world.hazards.size();
    for (const sim::Room& room : world.rooms) {
        things += room.pickups.size() + room.bodies.list.size();
    }
    return std::clamp(static_cast<int>(things) * gap_ticks_per_thing, shortest_snapshot_gap, longest_snapshot_gap);
}

int as_ticks(std::int64_t ticks) {
    return static_cast<int>(std::min<std::int64_t>(ticks, limits::replay_ticks));
}

/// What the timeline's marks are made from, and the count of those who came after the win.
struct Watched {
    Watched(const sim::World& world, const sim::Content& content)
        : floor(world.floor), room(world.room_index), boss(world.boss.has_value()), damage(world.log.damage_taken),
          players(static_cast<int>(world.players.size())), won(world.won_at > 0), job(job_counts(world, content)) {
        for (const sim::Player& player : world.players) {
            present[player.index] = !player.away;
        }
    }

    int floor;
    int room;
    bool boss;
    std::int64_t damage;
    int players;
    bool won;
    JobCounts job;
    std::array<bool, sim::max_players> present{};
};

RunBuild build_of(const sim::Content& content, const sim::Player& player) {
    RunBuild build{.weapon = content[player.arms.special ? player.arms.special : sim::sidearm_of(player, content)].id,
                   .active = player.arms.active ? content[player.arms.active].id : ""};
    for (const sim::OwnedItem& owned : player.items) {
        build.items.push_back({content[owned.item].id, owned.tier});
    }
    for (const sim::OwnedPerk& owned : player.perks) {
        build.perks.push_back({content[owned.perk].id, owned.stacks});
    }
    build.items.resize(std::min(build.items.size(), limits::items_in_a_summary));
    build.perks.resize(std::min(build.perks.size(), limits::perks_in_a_summary));
    return build;
}

} // namespace

std::string new_run_id() {
    std::random_device entropy;
    const std::uint64_t high = entropy();
    return core::to_hex(high << 32 | entropy());
}

struct Recorder::State {
    State(Recording so_far, const sim::World& world) : closed(std::move(so_far)), watched(world, *closed.content) {}

    /// Ends the last segment of `recording` with the inputs since its snapshot, and begins another.
    void add_snapshot(Recording& recording, std::string_view tag, const sim::World& world) const {
        int tick = 0;
        if (!recording.segments.empty()) {
            Recording::Segment& last = recording.segments.back();
            last.length = static_cast<int>(open.ticks());
            last.inputs = defer_inputs(tags::inputs, open);
            tick = recording.length();
        }
        recording.segments.push_back({tick, 0, layout, defer_snapshot(tag, recording.content, world), {}});
    }

    void begin_segment(std::string_view tag, const sim::World& world) {
        add_snapshot(closed, tag, world);
        open.inputs.clear();
        open.checks.clear();
        taken = 0;
        gap = snapshot_gap(world);
    }

    void mark(MarkKind kind, const sim::World& world, int player = 0) {
        if (closed.marks.size() < limits::list_length) {
            closed.marks.push_back({closed.length() + static_cast<int>(open.ticks()), kind, world.floor,
                                    as_ticks(world.play_ticks), player});
        }
    }

    /// Marks what has happened since the last look, and says whether the player has changed rooms.
    bool watch(const sim::World& world) {
        const Watched before = std::exchange(watched, Watched(world, *closed.content));
        if (watched.floor != before.floor) {
            mark(MarkKind::floor, world);
        }
        if (watched.boss && !before.boss) {
            mark(MarkKind::boss, world);
        }
        if (watched.damage > before.damage) {
            mark(MarkKind::hit, world);
        }
        for (const auto& [count, kind] : {std::pair{&JobCounts::milestones, MarkKind::milestone},
                                          {&JobCounts::incidents, MarkKind::incident},
                                          {&JobCounts::setbacks, MarkKind::setback}}) {
            if (watched.job.*count > before.job.*count) {
                mark(kind, world);
            }
        }
        for (int player = 0; player < sim::max_players; ++player) {
            if (watched.present[player] != before.present[player]) {
                mark(watched.present[player] ? MarkKind::joined : MarkKind::left, world, player);
            }
        }
        if (before.won) {
            closed.summary.joined_after_win += std::max(0, watched.players - before.players);
        }
        return watched.floor != before.floor || watched.room != before.room;
    }

    /// Up to the latest snapshot.
    Recording closed;
    /// The ticks since.
    InputBlock open;
    Recording::Bytes layout = defer_layout();
    Watched watched;
    int gap = shortest_snapshot_gap;
    /// How many of the open ticks `take_ticks` has given out.
    std::size_t taken = 0;
};

Recorder::Recorder(const std::shared_ptr<const sim::Content>& content, const sim::World& world, RunFlags flags)
    : state_(std::make_unique<State>(Recording{.summary = {.id = new_run_id(), .date = utc_now(), .flags = flags},
                                               .content = content,
                                               .tables = defer_tables(content),
                                               .rules = sim::rules_version},
                                     world)) {
    state_->closed.summary.flags.practice = flags.practice || world.setup.practice();
    state_->begin_segment(tags::snapshot, world);
    if (!world.setup.site) {
        state_->mark(MarkKind::floor, world);
    }
    if (world.boss) {
        state_->mark(MarkKind::boss, world);
    }
}

Recorder::Recorder(Recording so_far, const sim::World& world)
    : state_(std::make_unique<State>(std::move(so_far), world)) {
    Recording& closed = state_->closed;
    closed.rules = sim::rules_version;
    closed.cut_short = closed.ragged = false;
    closed.tables = defer_tables(closed.content); // With any keys that have been added since it was saved.
    // The save may be in an older layout, and the inputs that follow a snapshot share its layout.
    Recording::Segment& last = closed.segments.back();
    const std::string_view tag =
        SegmentReader(closed).is_edit(closed.segments.size() - 1) ? tags::edit : tags::snapshot;
    last = {last.tick, 0, state_->layout, defer_snapshot(tag, closed.content, world), {}};
}

Recorder::Recorder(Recorder&&) noexcept = default;
Recorder& Recorder::operator=(Recorder&&) noexcept = default;
Recorder::~Recorder() = default;

Recorder::Due Recorder::record(const sim::Inputs& inputs, const sim::World& world) {
    State& state = *state_;
    state.open.add(inputs, world);
    if (state.watch(world) || std::ssize(state.open.checks) >= state.gap) {
        state.begin_segment(tags::snapshot, world);
        return Due::snapshot;
    }
    return state.open.ticks() - state.taken >= ticks_between_saves ? Due::ticks : Due::nothing;
}

Recording::Bytes Recorder::take_ticks() {
    const InputBlock& open = state_->open;
    return defer_inputs(tags::tail, open.since(std::exchange(state_->taken, open.ticks())));
}

void Recorder::take_snapshot(const sim::World& world) {
    if (!state_->open.inputs.empty()) {
        state_->begin_segment(tags::snapshot, world);
    }
}

void Recorder::record_edit(const sim::World& world) {
    state_->closed.summary.flags.practice = true;
    state_->watch(world);
    state_->begin_segment(tags::edit, world);
}

void Recorder::mark_assisted() {
    if (!std::exchange(state_->closed.summary.flags.assisted, true)) {
        state_->gap = 0;
    }
}

const RunFlags& Recorder::flags() const {
    return state_->closed.summary.flags;
}

RunSummary Recorder::summary(const sim::World& world) const {
    const sim::Content& content = *state_->closed.content;
    const sim::ModeRow& mode = sim::mode_of(world, content);
    const bool dead = world.phase == sim::Phase::dead;
    RunSummary summary = state_->closed.summary;
    summary.mode = mode.id;
    summary.butcher = world.setup.butcher ? content[world.setup.butcher].id : "";
    summary.seed = world.setup.seed;
    summary.dial = world.setup.dial;
    summary.end = world.won_at > 0 ? RunEnd::won : dead ? RunEnd::died : RunEnd::unfinished;
    summary.floor = world.floor;
    summary.ticks = as_ticks(world.play_ticks);
    summary.won_at = as_ticks(world.won_at);
    summary.timed = mode.timed;
    summary.score = world.score;
    summary.kills = world.log.kills;
    summary.level = world.players.front().level;
    summary.job = job_sheet(world, content);
    if (summary.job) {
        return summary;
    }
    const sim::Attacker& killer = world.log.last_attacker;
    summary.killed_by = dead ? sim::attacker_id(content, killer) : "";
    summary.fatal_blow = dead ? std::optional(FatalBlow{killer.how, killer.elite}) : std::nullopt;
    summary.rank = std::string(1, sim::rank(world.log));
    summary.build = build_of(content, world.players.front());
    summary.partners.clear();
    for (const sim::Player& player : std::span(world.players).subspan(1)) {
        const sim::ButcherRef butcher = sim::butcher_of(world, player);
        summary.partners.push_back({butcher ? content[butcher].id : "", player.level, build_of(content, player)});
    }
    return summary;
}

Recording Recorder::recording(const sim::World& world) const {
    Recording recording = state_->closed;
    recording.summary = summary(world);
    if (!state_->open.inputs.empty()) {
        state_->add_snapshot(recording, tags::snapshot, world);
    }
    return recording;
}

Recording played_out(Recording recording) {
    const std::size_t last = recording.segments.size() - 1;
    std::vector<Recording::Bytes> chunks = std::exchange(recording.tail, {});
    if (std::exchange(recording.segments[last].length, 0) > 0) {
        chunks = {std::exchange(recording.segments[last].inputs, {})};
    }
    std::erase_if(recording.marks, [&](const Mark& mark) { return mark.tick > recording.length(); });
    if (chunks.empty()) {
        return recording;
    }
    SegmentReader reader(recording);
    sim::World world = reader.world(last);
    Recorder recorder(recording, world);
    sim::Events unseen;
    bool as_recorded = true;
    for (auto chunk = chunks.begin(); chunk != chunks.end() && as_recorded; ++chunk) {
        const InputBlock block = reader.inputs_in(*chunk, last);
        for (std::size_t index = 0; index < block.ticks() && as_recorded; ++index) {
            // Under other rules the old inputs could walk the player into a death that never happened.
            sim::World next = world;
            sim::step(next, *recording.content, block.at(index), unseen);
            as_recorded = check_byte(next) == block.checks[index];
            if (as_recorded) {
                world = std::move(next);
                recorder.record(block.at(index), world);
            }
        }
    }
    Recording whole = recorder.recording(world);
    whole.cut_short = recording.cut_short;
    return whole;
}

} // namespace meatslicer::storage
