#include "bot/office.hpp"

namespace meatslicer::bot {
namespace {

const sim::OfficeRule* rule_of(const Observation& seen) {
    return seen.world.zone ? std::get_if<sim::OfficeRule>(&seen.content[seen.world.zone].rule) : nullptr;
}

} // namespace

bool is_up_for_promotion(const Observation& seen, const sim::Enemy& enemy) {
    const sim::OfficeRule* rule = rule_of(seen);
    const auto* state = std::get_if<sim::OfficeState>(&seen.world.rule);
    return rule != nullptr && state != nullptr && state->review.candidate == enemy.id &&
           seen.notices(rule->review.notice - state->review.left);
}

std::optional<Vec2> hour_to_clock_in(const Observation& seen) {
    const sim::OfficeRule* rule = rule_of(seen);
    const auto* state = std::get_if<sim::OfficeState>(&seen.world.rule);
    if (rule == nullptr || state == nullptr || !seen.notices(rule->night.lit_time - state->clock.left)) {
        return std::nullopt;
    }
    const std::optional<int> hour = state->clock.hour;
    return hour ? std::optional(sim::place_of_hour(seen.room.bounds, *hour)) : std::nullopt;
}

} // namespace meatslicer::bot
