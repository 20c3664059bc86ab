#include "meatslicer/bot/bot.hpp"

#include "meatslicer/sim/queries.hpp"

namespace meatslicer::bot {

class Bot::Mind {
public:
    Skill skill;
};

Bot::Bot(Skill skill) : mind_(std::make_unique<Mind>(Mind{skill})) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

sim::Input Bot::play(const sim::World& world, const sim::Content&) {
    sim::Input input;
    input.auto_draft = true;
    if (!world.enemies.empty()) {
        input.fire = true;
        input.set_aim(world.enemies.front().position);
        input.set_move(right_of(normalized(world.enemies.front().position - world.player.position)));
        return input;
    }
    for (int index = 0; index < std::ssize(world.rooms); ++index) {
        if (const auto side = sim::door_toward(world, index); side && !world.rooms[index].visited) {
            const auto door = sim::door_position(world.room().bounds, *side);
            input.set_move(normalized(door - world.player.position));
        }
    }
    return input;
}

} // namespace meatslicer::bot
