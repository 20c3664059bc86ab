// The bytes of a save's snapshot, inside their checksum and compression. The file around them is fuzz_replay's.
#include "driver.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/recorder.hpp"
#include "storage/replay/chunk.hpp"
#include "storage/replay/parts.hpp"

#include <array>
#include <bit>

namespace meatslicer::fuzz {

std::vector<std::string> seeds() {
    const sim::Content& content = *stock_tables();
    std::vector<std::string> snapshots;
    const auto add = [&](sim::World world, int ticks) {
        play(world, content, ticks);
        snapshots.push_back(storage::pack(storage::value_of(world), storage::Catalogue(storage::value_of(content))));
    };
    for (int index = 0; index < std::ssize(content.weapons); ++index) {
        const auto one_of = [&](const auto& rows) { return content.ref_to(rows[index % rows.size()]); };
        add(sim::stage(content, {.floor = 19,
                                 .player = {.weapon = {index}, .god = true, .active = one_of(content.actives)},
                                 .enemies = {{.type = one_of(content.enemies), .hp = 1e4}},
                                 .boss = {{.type = one_of(content.bosses)}}}),
            40 + 20 * index);
    }
    for (const sim::ModeRow& mode : content.modes) {
        sim::World world = sim::start_run(content, {.mode = content.ref_to(mode), .start_floor = 4});
        sim::add_item(world, content, world.players[0], {0});
        sim::give_xp(world, content, world.players[0], 20);
        add(world, 2);
        add(world, 300);
    }
    return snapshots;
}

/// Bytes that go in or out shift every later value, so most changes keep the length.
std::string mutate(std::string input, core::Random& random) {
    constexpr std::array awkward{0.0, -1.0, 1e-300, 1e-6, 999.0, 1e6, -1e6, 1e15, -1e15, 1e300};
    if (input.size() < sizeof(double) || random.chance(0.2)) {
        return mutate_bytes(std::move(input));
    }
    const auto at = static_cast<std::size_t>(random.below(input.size() - sizeof(double)));
    if (random.chance(0.5)) {
        input[at] = static_cast<char>(random.below(128));
        return input;
    }
    // A real of everyday size ends in one of these bytes.
    const std::size_t last = std::min(input.find_first_of("\x3f\x40\xbf\xc0", at + 7), input.size() - 1);
    const auto bytes = std::bit_cast<std::array<char, sizeof(double)>>(awkward[random.below(awkward.size())]);
    return input.replace(last - 7, bytes.size(), bytes.data(), bytes.size());
}

void try_input(std::string_view input) {
    const sim::Content& content = *stock_tables();
    static const sim::World start = sim::start_run(content, {});
    static const storage::Recording sound = storage::Recorder(stock_tables(), start, {}).recording(start);
    std::promise<std::string> snapshot;
    snapshot.set_value(storage::make_chunk(storage::tags::snapshot, input));
    storage::Recording save = sound;
    save.segments.back().snapshot = snapshot.get_future();
    sim::World world = storage::SegmentReader(save).world(0);
    storage::Recorder recorder(save, world);
    play(world, content, 90);
    recorder.record({}, world);
    recorder.recording(world);
}

} // namespace meatslicer::fuzz
