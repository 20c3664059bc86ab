#include "view/modes/day_shift/stations/close_up.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "view/modes/day_shift/stations/panel.hpp"

namespace meatslicer::view {
namespace {

using namespace close_up;

constexpr double easing_time = 0.2;
constexpr double rise = 40;
/// The share of the way to its goal that the focus goes in a tick.
constexpr double focus_pace = 0.35;

/// A station as it stood on one tick, which outlasts his getting up.
struct Sight {
    Sitting sitting;
    Workplace workplace;
};

std::optional<Sight> sight_of(const sim::World& world) {
    const sim::DayShiftState& state = state_of(world);
    const std::optional<Sitting>& sitting = state.worker.sitting;
    return sitting ? std::optional(Sight{*sitting, state.office.workplaces[sitting->station]}) : std::nullopt;
}

} // namespace

struct CloseUp::State {
    std::optional<Sight> last;
    /// From 0 to 1. A world that is entered with him sitting shows it at once.
    std::optional<double> openness;
    double focus = 0;
    Ages ages;
};

CloseUp::CloseUp() : state_(std::make_unique<State>()) {}

CloseUp::~CloseUp() = default;

void CloseUp::update(const sim::World& world, const sim::Content&, const sim::Events& events) {
    State& state = *state_;
    std::optional<Sight> sight = sight_of(world);
    const double goal = sight ? 1 : 0;
    state.openness = approach(state.openness.value_or(goal), goal, sim::dt / easing_time);
    if (!sight) {
        return;
    }
    for (auto& age : state.ages) {
        age.second += sim::dt;
    }
    const double focus = focus_of(*sight->workplace.task);
    state.focus = state.last ? core::lerp(state.focus, focus, focus_pace) : focus;
    state.last = std::move(sight);
    for (const sim::Event& event : events) {
        if (event.deed == deeds::sat_down) {
            state.ages.clear();
            state.focus = focus;
        } else if (event.kind == sim::EventKind::rule_acted) {
            state.ages[event.deed] = 0;
        }
    }
}

void CloseUp::draw(const hud::HudFrame& frame) const {
    const State& state = *state_;
    const Office& office = state_of(frame.world).office;
    if (office.workplaces.empty()) {
        return;
    }
    platform::Painter& painter = frame.ui.painter();
    // All shift, so that sitting down never waits for the page.
    painter.preload(frame.ui.sprites().get("close_up/plank"));
    const std::optional<Sight> sight = state_of(frame.world).worker.sitting ? sight_of(frame.world) : state.last;
    const double shown = eased(state.openness.value_or(1), 1);
    if (!sight || shown <= 0) {
        return;
    }
    const DayShiftRules& rules = frame.content.rules.day_shift;
    const StationKind kind = site_of(frame.world, frame.content).stations[sight->sitting.station].kind;
    const int finished = office.work[kind].clean + office.work[kind].botched;
    const Desk desk{.ui = frame.ui,
                    .painter = painter,
                    .rules = rules.stations,
                    .office = office,
                    .sitting = sight->sitting,
                    .ages = state.ages,
                    .lag = (1 - frame.options.fraction) * sim::dt,
                    .focus = state.last ? state.focus : focus_of(*sight->workplace.task),
                    .piece = std::max(0, finished - (sight->sitting.verdict == Verdict::open ? 0 : 1)),
                    .flashes = frame.options.comfort.flashes};
    const auto fading = painter.fade(shown);
    const auto rising = painter.shift({0, std::round(rise * (1 - shown))});
    draw_panel(frame, desk, sight->workplace, rules.shift.wages[kind]);
}

} // namespace meatslicer::view
