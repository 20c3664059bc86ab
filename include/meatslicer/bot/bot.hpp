#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/input.hpp"
#include "meatslicer/sim/world.hpp"

#include <memory>

namespace meatslicer::bot {

/// The skills differ in reaction time and aim, and in nothing else.
MEATSLICER_ENUM(Skill, novice, average, expert)

/// Plays one run through the same `Input` as a person. The same run and skill always give the same inputs.
class Bot {
public:
    /// `player` is its place in `World::players`.
    explicit Bot(Skill skill = Skill::average, int player = 0);
    Bot(Bot&& other) noexcept;
    Bot& operator=(Bot&& other) noexcept;
    ~Bot();

    /// Call once before each `step`. It answers drafts, and goes on into Overtime when that is offered.
    sim::Input play(const sim::World& world, const sim::Content& content);

private:
    class Mind;
    std::unique_ptr<Mind> mind_;
};

} // namespace meatslicer::bot
