#include "meatslicer/bot/bot.hpp"

#include "bot/appraisal.hpp"
#include "bot/cold_lore.hpp"
#include "bot/errands.hpp"
#include "bot/footwork.hpp"
#include "bot/friends.hpp"
#include "bot/gunnery.hpp"
#include "bot/guns.hpp"
#include "bot/modes/tactics.hpp"
#include "meatslicer/sim/guns.hpp"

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
    Mind(Skill skill, int player) : reflexes_(reflexes_of[skill]), player_(player) {}

    sim::Input play(const sim::World& world, const sim::Content& content) {
        const Observation seen{world, content, world.players[player_], reflexes_.reaction_ticks * sim::dt,
                               reflexes_.aim_error};
        if (world.phase != sim::Phase::playing) {
            return {.choice = answer(seen)};
        }
        if (!specialist_) {
            specialist_ = tactics_of(seen).specialist();
        }
        if (specialist_) {
            return specialist_->play(seen);
        }
        if (!seen.player.is_standing()) {
            place_ = {};
            return haunt(seen);
        }
        // Walking through a door is the bot's own doing, so it is no surprise.
        const std::pair place{world.floor, world.room_index};
        if (std::exchange(place_, place) != place || ++ticks_since_look_ >= reflexes_.reaction_ticks) {
            ticks_since_look_ = 0;
            decide(seen);
        }
        sim::Input input = fighting_ ? carry_on_fighting(seen) : errands_.walk(seen.player);
        input.swap = std::exchange(held_.swap, false);
        input.gun = std::exchange(held_.gun, 0);
        input.search = input.search || (ticks_since_look_ == 0 && should_raise_a_ghost(seen));
        return input;
    }

private:
    static sim::Choice answer(const Observation& seen) {
        if (seen.world.phase_time < reading_time || seen.world.over()) {
            return sim::Choice::none;
        }
        return seen.world.phase == sim::Phase::draft ? answer_draft(seen) : sim::Choice::overtime;
    }

    void decide(const Observation& seen) {
        fighting_ = !seen.room.cleared;
        if (!fighting_) {
            errands_.plan(seen);
            work_guns(seen, nullptr, held_);
            return;
        }
        const sim::Enemy* target = pick_target(seen);
        const Stride stride = footwork_.choose(seen, target);
        held_ = {.sprint = stride.sprint, .dash = stride.dash};
        held_.set_move(stride.direction);
        held_.use = should_use_active(seen, stride.danger > likely_hit);
        mark_ = seen.room.bounds.centre();
        mark_velocity_ = {};
        if (target != nullptr) {
            held_.fire = should_fire(seen, *target);
            held_.swap = should_swap(seen, *target);
            mark_ = aim_at(seen, *target);
            mark_velocity_ = seen_velocity(*target);
        }
        if (const std::optional<Vec2> chiller = chiller_to_strike(seen)) {
            held_.fire = true;
            mark_ = *chiller;
            mark_velocity_ = {};
        }
        work_guns(seen, target, held_);
        core::Random hand = core::Random::derive(seen.world.seed + player_, "bot's hand", {seen.world.tick});
        tremor_ = core::heading(hand.spread(reflexes_.aim_error));
    }

    /// Between looks the bot knows its own body and weapon, and nothing else.
    sim::Input carry_on_fighting(const Observation& seen) {
        const sim::Player& player = seen.player;
        sim::Input input = held_;
        held_.dash = held_.use = false;
        input.fire = input.fire && !sim::must_let_go(player, seen.content);
        input.set_aim(player.position + rotated(mark_ - player.position, tremor_));
        mark_ += mark_velocity_ * sim::dt;
        return input;
    }

    Reflexes reflexes_;
    int player_;
    std::unique_ptr<Specialist> specialist_;
    Errands errands_;
    Footwork footwork_;
    /// The floor and room of the last look.
    std::pair<int, int> place_;
    int ticks_since_look_ = 0;
    bool fighting_ = false;
    sim::Input held_;
    /// Where the target is believed to be.
    Vec2 mark_;
    Vec2 mark_velocity_;
    /// The turn by which the aim is off.
    Vec2 tremor_{1, 0};
};

Bot::Bot(Skill skill, int player) : mind_(std::make_unique<Mind>(skill, player)) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

sim::Input Bot::play(const sim::World& world, const sim::Content& content) {
    return mind_->play(world, content);
}

} // namespace meatslicer::bot
