#include "support.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/error.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fstream>
#include <iterator>
#include <zlib.h>

namespace meatslicer::test {
namespace {

constexpr std::string_view signature = "\x89MEAT\r\n\x1a";

std::string everywhere(const std::string& text, char from, std::string_view to) {
    std::string changed;
    for (const char letter : text) {
        changed += letter == from ? to : std::string_view(&letter, 1);
    }
    return changed;
}

std::string utf16(const std::string& text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : fs::path(std::u8string(text.begin(), text.end())).u16string()) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

core::Vec2 goal_in_cleared_room(const sim::World& world) {
    const sim::Room& room = world.room();
    for (const sim::Pickup& pickup : room.pickups) {
        if (pickup.kind == sim::PickupKind::stairs) {
            return pickup.position;
        }
    }
    for (int index = 0; index < std::ssize(world.rooms); ++index) {
        const auto side = world.rooms[index].visited ? std::nullopt : sim::door_toward(world, index);
        if (side) {
            return sim::door_position(room.bounds, *side);
        }
    }
    return room.bounds.centre();
}

std::uint32_t take_word(std::string_view& bytes) {
    std::uint32_t word = 0;
    for (int byte = 3; byte >= 0; --byte) {
        word = word << 8 | static_cast<unsigned char>(bytes.at(byte));
    }
    bytes.remove_prefix(4);
    return word;
}

std::string word(std::size_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
            static_cast<char>(value >> 24)};
}

const Bytef* raw(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

} // namespace

const std::shared_ptr<const sim::Content>& stock_tables() {
    static const auto content = std::make_shared<const sim::Content>(storage::load_content(source_dir() / "data"));
    return content;
}

sim::Content with_mods(const std::string& table, const std::vector<std::string>& texts) {
    const ScratchDir scratch;
    std::vector<fs::path> mods;
    for (const std::string& text : texts) {
        mods.push_back(scratch.path() / fmt::format("mod_{}", mods.size()));
        spill(mods.back() / (table + ".json"), text);
    }
    return storage::load_content(source_dir() / "data", mods);
}

std::string slurp(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

void spill(const fs::path& file, std::string_view bytes) {
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to); // Throws if there is nothing to replace.
}

storage::Recording opened(std::string_view bytes) {
    return storage::parse_replay(bytes, "gift", *stock_tables());
}

std::string error_of(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const storage::Error& error) {
        return error.what();
    }
    return "no error";
}

std::string notices_of(storage::UserDir& user) {
    std::string all;
    for (const std::string& notice : user.take_notices()) {
        all += notice + "\n";
    }
    return all;
}

bool record_run(storage::UserDir& user, storage::Records& records, const storage::RunSummary& run) {
    storage::store_run(user, run);
    return storage::enter_run(records, run);
}

std::vector<std::pair<std::string, std::string>> as_people_save_it(const std::string& clean) {
    const std::string mark = "\xef\xbb\xbf";
    std::string upper = clean;
    std::transform(upper.begin(), upper.end(), upper.begin(),
                   [](char letter) { return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter; });
    return {{"byte order mark", mark + clean},
            {"CRLF", everywhere(clean, '\n', "\r\n")},
            {"UTF-16 LE", utf16(mark + clean, false)},
            {"UTF-16 BE", utf16(mark + clean, true)},
            {"UTF-16 with no mark", utf16(clean, false)},
            {"comments", "// \"mine\", {\n" + everywhere(clean, '\n', " /* a, ] */ // b\n")},
            {"comments and CR", "// mine\r" + everywhere(clean, '\n', "\r")},
            {"trailing commas", everywhere(everywhere(clean, '}', ", /* last */ }"), ']', ",\n]")},
            {"capitals", upper}};
}

sim::Input rough_input(const sim::World& world) {
    const core::Vec2 here = world.players[0].position;
    const auto nearest =
        std::min_element(world.enemies.begin(), world.enemies.end(), [&](const auto& a, const auto& b) {
            return core::distance(a.position, here) < core::distance(b.position, here);
        });
    sim::Input input;
    if (nearest != world.enemies.end()) {
        const core::Vec2 toward = core::normalized(nearest->position - here);
        const double closing = core::within(nearest->position, here, 170) ? -1 : 1;
        input.set_aim(nearest->position);
        input.set_move(core::normalized(toward * closing + core::right_of(toward)));
        input.fire = world.tick % 90 != 0;
        input.dash = world.tick % 170 == 0;
        input.use = world.tick % 50 == 0;
    } else if (world.room().cleared) {
        input.set_move(core::normalized(goal_in_cleared_room(world) - here));
    }
    if (world.phase == sim::Phase::draft) {
        input.choice = world.tick % 7 == 0 ? sim::Choice::random : sim::Choice::reroll;
    }
    return input;
}

RecordedRun::RecordedRun(const sim::RunSetup& setup, const std::shared_ptr<const sim::Content>& tables)
    : RecordedRun(sim::start_run(*tables, setup), tables) {}

RecordedRun::RecordedRun(sim::World start, std::shared_ptr<const sim::Content> tables)
    : content(std::move(tables)), world(std::move(start)),
      recorder(content, world, {}), hashes{sim::hash_world(world)} {}

storage::Recorder::Due RecordedRun::play(int ticks) {
    auto due = storage::Recorder::Due::nothing;
    for (sim::Events events; ticks > 0; --ticks) {
        const sim::Input input = rough_input(world);
        sim::step(world, *content, {input}, events);
        due = recorder.record({input}, world);
        hashes.push_back(sim::hash_world(world));
    }
    return due;
}

ReplayParts::ReplayParts(std::string_view bytes) {
    REQUIRE(bytes.starts_with(signature));
    for (bytes.remove_prefix(signature.size()); !bytes.empty();) {
        Part& part = parts.emplace_back(Part{std::string(bytes.substr(0, 4))});
        bytes.remove_prefix(4);
        part.ticks = take_word(bytes);
        uLongf size = take_word(bytes);
        const std::uint32_t stored = take_word(bytes);
        part.payload.resize(size);
        REQUIRE(uncompress(reinterpret_cast<Bytef*>(part.payload.data()), &size, raw(bytes), stored) == Z_OK);
        bytes.remove_prefix(stored + 4);
    }
}

ReplayParts::Part& ReplayParts::find(std::string_view tag, int skipped) {
    const auto found =
        std::find_if(parts.begin(), parts.end(), [&](const Part& part) { return part.tag == tag && skipped-- == 0; });
    return parts.at(found - parts.begin());
}

std::string ReplayParts::bytes() const {
    std::string file(signature);
    for (const Part& part : parts) {
        uLongf size = compressBound(part.payload.size());
        std::string stored(size, '\0');
        compress2(reinterpret_cast<Bytef*>(stored.data()), &size, raw(part.payload), part.payload.size(), Z_BEST_SPEED);
        const std::string chunk = part.tag + word(part.ticks) +
                                  word(part.claimed_size != 0 ? part.claimed_size : part.payload.size()) + word(size) +
                                  stored.substr(0, size);
        file += chunk + word(crc32_z(0, raw(chunk), chunk.size()));
    }
    return file;
}

} // namespace meatslicer::test
