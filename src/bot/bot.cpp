#include "meatslicer/bot/bot.hpp"

#include "bot/errands.hpp"
#include "bot/footwork.hpp"
#include "bot/gunnery.hpp"
#include "bot/taste.hpp"

#include <utility>

namespace meatslicer::bot {
namespace {

struct Reflexes {
    int reaction_ticks = 0;
    /// Each way, in radians.
    double aim_error = 0;
};

constexpr core::EnumMap<Skill, Reflexes> reflexes_of{{{{18, 0.3}, {12, 0.15}, {8, 0.06}}}};

/// Long enough for whoever is watching to read the cards.
constexpr double reading_time = 0.8;
constexpr double likely_hit = 0.7;

} // namespace

class Bot::Mind {
public:
    explicit Mind(Skill skill) : reflexes_(reflexes_of[skill]) {}

    sim::Input play(const sim::World& world, const sim::Content& content) {
        const Glance glance{world, content, reflexes_.reaction_ticks * sim::dt, reflexes_.aim_error};
        if (world.phase != sim::Phase::playing) {
            return {.choice = answer(glance)};
        }
        // Walking through a door is the bot's own doing, so it is no surprise.
        const std::pair place{world.floor, world.room_index};
        if (std::exchange(place_, place) != place || ++ticks_since_glance_ >= reflexes_.reaction_ticks) {
            ticks_since_glance_ = 0;
            decide(glance);
        }
        return fighting_ ? carry_on_fighting(world.player) : errands_.walk(world.player.position);
    }

private:
    static sim::Choice answer(const Glance& glance) {
        if (glance.world.phase_time < reading_time || glance.world.over()) {
            return sim::Choice::none;
        }
        return glance.world.phase == sim::Phase::draft ? answer_draft(glance) : sim::Choice::overtime;
    }

    void decide(const Glance& glance) {
        fighting_ = !glance.room.cleared;
        if (!fighting_) {
            errands_.plan(glance);
            return;
        }
        const sim::Enemy* target = pick_target(glance);
        const Stride stride = footwork_.choose(glance, target);
        held_ = {.sprint = stride.sprint, .dash = stride.dash};
        held_.set_move(stride.direction);
        held_.use = should_use_active(glance, stride.danger > likely_hit);
        mark_ = glance.room.bounds.centre();
        mark_velocity_ = {};
        if (target != nullptr) {
            held_.fire = should_fire(glance, *target);
            held_.swap = should_swap(glance, *target);
            mark_ = aim_at(glance, *target);
            mark_velocity_ = seen_velocity(*target);
        }
        core::Random hand = core::Random::derive(glance.world.seed, "bot's hand", {glance.world.tick});
        tremor_ = core::heading(hand.spread(reflexes_.aim_error));
    }

    /// Between glances the bot knows its own body and weapon, and nothing else.
    sim::Input carry_on_fighting(const sim::Player& player) {
        sim::Input input = held_;
        held_.dash = held_.swap = held_.use = false;
        input.fire = input.fire && player.arms.charge < 1;
        input.set_aim(player.position + rotated(mark_ - player.position, tremor_));
        mark_ += mark_velocity_ * sim::dt;
        return input;
    }

    Reflexes reflexes_;
    Errands errands_;
    Footwork footwork_;
    /// The floor and room of the last glance.
    std::pair<int, int> place_;
    int ticks_since_glance_ = 0;
    bool fighting_ = false;
    sim::Input held_;
    /// Where the target is believed to be.
    Vec2 mark_;
    Vec2 mark_velocity_;
    /// The turn by which the aim is off.
    Vec2 tremor_{1, 0};
};

Bot::Bot(Skill skill) : mind_(std::make_unique<Mind>(skill)) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

sim::Input Bot::play(const sim::World& world, const sim::Content& content) {
    return mind_->play(world, content);
}

} // namespace meatslicer::bot
