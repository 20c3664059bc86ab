#include "meatslicer/storage/verify.hpp"

#include "meatslicer/storage/recorder.hpp"
#include "storage/replay/parts.hpp"

namespace meatslicer::storage {
namespace {

constexpr std::size_t day_length = 10;

/// A scored daily run is set up by its date, whatever the file says, and no other scored run has a twist.
sim::RunSetup trusted_setup(const Recording& recording, sim::RunSetup setup) {
    const sim::Content& content = *recording.content;
    if (recording.summary.flags.practice) {
        return setup;
    }
    if (content[setup.mode].daily) {
        return sim::daily_setup(content, setup.mode, recording.summary.date.substr(0, day_length));
    }
    setup.twist = {};
    return setup;
}

Mismatch mismatch_of(const Difference& difference, int first_tick, int tick) {
    return {first_tick, difference.field, tick, difference.recorded, difference.played};
}

/// The figures that a list of replays would show, as against those that were played.
std::optional<Difference> compare_claims(const Recording& recording, const sim::World& world) {
    const RunSummary& claimed = recording.summary;
    const RunSummary played = Recorder(recording.content, world, claimed.flags).summary(world);
    const auto figures = [](const RunSummary& run) {
        Node root = Node::object();
        Node& head = root.add("head", Node::object());
        head.add("mode", Node::of_text(run.mode));
        head.add("butcher", Node::of_text(run.butcher));
        head.add("players", Node::of_integer(run.players()));
        head.add("dial", Node::of_integer(run.dial));
        head.add("kills", Node::of_integer(run.kills));
        head.add("level", Node::of_integer(run.level));
        head.add("score", Node::of_integer(run.score));
        head.add("floor", Node::of_integer(run.floor));
        head.add("ticks", Node::of_integer(run.ticks));
        head.add("won_at", Node::of_integer(run.won_at));
        if (run.job) {
            head.add("site", Node::of_text(run.job->site));
            head.add("balance", Node::of_integer(run.job->balance));
            head.add("broken", Node::of_integer(run.job->broken));
        }
        return root;
    };
    return first_difference(figures(claimed), figures(played));
}

} // namespace

Verdict verify(const Recording& recording) {
    const sim::Content& content = *recording.content;
    SegmentReader reader(recording);
    Verdict verdict{sim::start_run(content, trusted_setup(recording, reader.world(0).setup))};
    sim::World& world = verdict.world;
    sim::Events events;
    std::optional<Mismatch> parted; // The first wrong check byte, until the next snapshot names a field.
    for (std::size_t segment = 0; segment < recording.segments.size(); ++segment) {
        if (const std::optional<Difference> difference = reader.compare(segment, world)) {
            verdict.mismatch = mismatch_of(*difference, parted ? parted->tick : verdict.ticks, verdict.ticks);
            return verdict;
        }
        if (parted) {
            break;
        }
        const InputBlock block = reader.inputs(segment);
        for (std::size_t index = 0; index < block.ticks(); ++index) {
            sim::step(world, content, block.at(index), events);
            ++verdict.ticks;
            if (const int check = check_byte(world); check != block.checks[index] && !parted) {
                parted = Mismatch{verdict.ticks, "check_byte", verdict.ticks, std::to_string(block.checks[index]),
                                  std::to_string(check)};
            }
        }
    }
    if (parted) {
        verdict.mismatch = parted;
    } else if (recording.cut_short) {
        verdict.mismatch =
            mismatch_of({"head.length", "a longer run", "a file cut short"}, verdict.ticks, verdict.ticks);
    } else if (const std::optional<Difference> difference = compare_claims(recording, world)) {
        verdict.mismatch = mismatch_of(*difference, verdict.ticks, verdict.ticks);
    }
    return verdict;
}

} // namespace meatslicer::storage
