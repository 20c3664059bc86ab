// A whole replay or save file.
#include "driver.hpp"
#include "meatslicer/storage/playback.hpp"
#include "meatslicer/storage/recorder.hpp"
#include "meatslicer/storage/verify.hpp"
#include "storage/replay/chunk.hpp"
#include "storage/replay/parts.hpp"

namespace meatslicer::fuzz {

std::vector<std::string> seeds() {
    const sim::Content& content = *stock_tables();
    std::vector<std::string> files;
    for (const sim::ModeRow& mode : content.modes) {
        sim::World world = sim::start_run(content, {.mode = content.ref_to(mode)});
        storage::Recorder recorder(stock_tables(), world, {});
        for (sim::Events events; world.tick < 40;) {
            const sim::Input input{.move_y = sim::full_tilt, .fire = true};
            sim::step(world, content, {input}, events);
            recorder.record({input}, world);
        }
        files.push_back(storage::replay_bytes(recorder.recording(world)));
    }
    return files;
}

/// A checksum would stop nearly every change at the door, so most are made inside a chunk that is then sealed again.
std::string mutate(std::string input, core::Random& random) {
    std::vector<storage::Chunk> chunks;
    std::string_view rest = std::string_view(input).substr(std::min(input.size(), storage::replay_signature.size()));
    while (const std::optional<storage::Chunk> chunk = storage::first_chunk(rest)) {
        chunks.push_back(*chunk);
        rest.remove_prefix(chunk->whole.size());
    }
    if (chunks.empty() || random.chance(0.1)) {
        return mutate_bytes(std::move(input));
    }
    const storage::Chunk chunk = chunks[random.below(chunks.size())];
    std::string changed(chunks[random.below(chunks.size())].whole);
    if (random.chance(0.9)) {
        const int ticks = random.chance(0.95) ? static_cast<int>(chunk.ticks) : random.below(5000);
        changed = storage::make_chunk(chunk.tag, mutate_bytes(storage::unpack_chunk(chunk.whole, "")), ticks);
    }
    return input.replace(chunk.whole.data() - input.data(), chunk.whole.size(), changed);
}

void try_input(std::string_view input) {
    storage::Playback playback(storage::parse_replay(input, "fuzz", *stock_tables()));
    for (sim::Events events; !playback.finished();) {
        playback.step(events);
    }
    playback.seek(0);
    playback.seek(playback.length());
    sim::World world = playback.world();
    play(world, playback.content(), 30);
    storage::verify(playback.recording());
}

} // namespace meatslicer::fuzz
