#include "driver.hpp"

#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/report.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/words/blame.hpp"
#include "meatslicer/words/describe.hpp"
#include "meatslicer/words/preview.hpp"
#include "support/paths.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace meatslicer::fuzz {

std::string mutate_bytes(std::string bytes) {
    constexpr std::size_t room_to_grow = 64;
    const std::size_t size = bytes.size();
    bytes.resize(size + room_to_grow);
    bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
    return bytes;
}

const std::shared_ptr<const sim::Content>& stock_tables() {
    static const auto content =
        std::make_shared<const sim::Content>(storage::load_content(test::source_dir() / "data"));
    return content;
}

void play(sim::World& world, const sim::Content& content, int ticks) {
    sim::Events events;
    for (int tick = 0; tick < ticks; ++tick) {
        sim::Input input{.move_x = sim::full_tilt,
                         .fire = tick % 50 != 49,
                         .dash = tick == 3,
                         .swap = tick == 55,
                         .use = tick == 5,
                         .search = tick == 7};
        input.choice = static_cast<sim::Choice>(tick % core::enum_count<sim::Choice>());
        input.set_aim(world.enemies.empty() ? core::Vec2{} : world.enemies.front().position);
        sim::step(world, content, {input}, events);
    }
    sim::credits(world, content);
    if (std::holds_alternative<sim::ContractState>(world.mode)) {
        sim::contract::compass(world);
    }
    words::describe(content, world.log.last_attacker);
    words::describe(content, sim::weapon_in_hand(world.players[0], content));
    for (const sim::OwnedItem& owned : world.players[0].items) {
        words::describe(content, owned.item);
    }
    for (const sim::PerkOffer& offer : world.players[0].draft.offers) {
        words::preview(world, content, world.players[0], offer);
    }
}

} // namespace meatslicer::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    using namespace meatslicer;
    constexpr double fresh_start_chance = 0.3;
    static const std::vector<std::string> seeds = fuzz::seeds();
    core::Random random{seed};
    const bool fresh = size < 2 || random.chance(fresh_start_chance);
    const std::string input = fresh ? seeds[random.below(seeds.size())] : std::string(data, data + size);
    return fuzz::mutate(input, random).copy(reinterpret_cast<char*>(data), most);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        meatslicer::fuzz::try_input({reinterpret_cast<const char*>(data), size});
    } catch (const meatslicer::storage::Error&) {
        // Refused with a message, as bad input should be.
    }
    return 0;
}
