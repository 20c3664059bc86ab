#include "meatslicer/storage/playback.hpp"

#include "meatslicer/storage/error.hpp"
#include "storage/replay/parts.hpp"

#include <algorithm>

namespace meatslicer::storage {
namespace {

constexpr const char* changed_rules_notice =
    "This replay was made under different rules. It rejoins the recorded run every few seconds.";
constexpr const char* cut_short_notice = "This replay is cut short. It plays as far as it goes.";

} // namespace

struct Playback::State {
    explicit State(Recording source) : recording(std::move(source)), reader(recording), world(reader.world(0)) {
        length = recording.length();
        sound_segments = recording.segments.size();
        notice = recording.cut_short ? cut_short_notice : "";
        open_inputs(0);
    }

    /// Gives up everything from `index` on.
    void cut_at(std::size_t index, const Error& error) {
        sound_segments = std::max<std::size_t>(index, 1);
        length = recording.segments[index].tick;
        notice = std::string("This replay is damaged, and plays as far as it goes. ") + error.what();
    }

    void open_inputs(std::size_t index) {
        segment = index;
        tick = recording.segments[index].tick;
        try {
            block = reader.inputs(index);
        } catch (const Error& error) {
            cut_at(index, error);
        }
    }

    /// Passes each snapshot of the present tick, and says whether one of them replaced the world.
    bool rejoin() {
        bool jumped = false;
        for (std::size_t next = segment + 1; next < sound_segments && recording.segments[next].tick == tick; ++next) {
            try {
                if (reader.compare(next, world)) {
                    world = reader.world(next);
                    jumped = true;
                    if (!reader.is_edit(next) && notice.empty()) {
                        notice = changed_rules_notice;
                    }
                }
                open_inputs(next);
            } catch (const Error& error) {
                cut_at(next, error);
            }
        }
        return jumped;
    }

    /// Starts from the last sound snapshot at or before `target`, unless playing on is shorter.
    void rewind_for(int target) {
        while (true) {
            const auto first = recording.segments.begin();
            const auto after =
                std::partition_point(first, first + static_cast<std::ptrdiff_t>(sound_segments),
                                     [&](const Recording::Segment& stored) { return stored.tick <= target; });
            const auto index = static_cast<std::size_t>(after - first) - 1;
            if (index == segment && tick <= target) {
                return;
            }
            try {
                world = reader.world(index);
                return open_inputs(index);
            } catch (const Error& error) {
                cut_at(index, error);
            }
        }
    }

    Recording recording;
    SegmentReader reader;
    sim::World world;
    InputBlock block;
    std::size_t segment = 0;
    std::size_t sound_segments = 0;
    int tick = 0;
    int length = 0;
    std::string notice;
};

Playback::Playback(Recording recording) : state_(std::make_unique<State>(std::move(recording))) {
    state_->rejoin();
}

Playback::Playback(Playback&&) noexcept = default;
Playback& Playback::operator=(Playback&&) noexcept = default;
Playback::~Playback() = default;

const Recording& Playback::recording() const {
    return state_->recording;
}

const sim::World& Playback::world() const {
    return state_->world;
}

int Playback::tick() const {
    return state_->tick;
}

int Playback::length() const {
    return state_->length;
}

const std::string& Playback::notice() const {
    return state_->notice;
}

bool Playback::step(sim::Events& events) {
    State& state = *state_;
    if (finished()) {
        events.clear();
        return false;
    }
    const auto index = static_cast<std::size_t>(state.tick++ - state.recording.segments[state.segment].tick);
    sim::step(state.world, content(), state.block.at(index), events);
    if (check_byte(state.world) != state.block.checks[index] && state.notice.empty()) {
        state.notice = changed_rules_notice;
    }
    return state.rejoin();
}

void Playback::seek(int target) {
    target = std::clamp(target, 0, length());
    state_->rewind_for(target);
    for (sim::Events unseen; tick() < std::min(target, length());) {
        step(unseen);
    }
}

} // namespace meatslicer::storage
