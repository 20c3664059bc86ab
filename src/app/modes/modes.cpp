#include "app/modes/contract/screens.hpp"
#include "app/modes/day_shift/aim.hpp"
#include "app/modes/day_shift/screens.hpp"
#include "app/modes/gauntlet/screens.hpp"
#include "meatslicer/sim/modes/contract/contract.hpp"

namespace meatslicer::app {
namespace {

class ClassicScreens final : public ModeScreens {
    std::vector<MenuScene> scenes() const override {
        return {mode_choice_scene("descent"), manual_scene("together", "descent", "Working together")};
    }
};

} // namespace

const ModeScreens& screens_of(sim::Plan plan) {
    static constexpr ClassicScreens classic{};
    static constexpr ContractScreens contract{};
    static constexpr GauntletScreens gauntlet{};
    static constexpr DayShiftScreens day_shift{};
    switch (plan) {
    case sim::Plan::classic: break;
    case sim::Plan::contract: return contract;
    case sim::Plan::gauntlet: return gauntlet;
    case sim::Plan::day_shift: return day_shift;
    }
    return classic;
}

const ModeAim* own_aim_of(sim::Plan plan) {
    static constexpr DayShiftAim day_shift{};
    return plan == sim::Plan::day_shift ? &day_shift : nullptr;
}

sim::ModeRef showcase_mode(const sim::Content& content) {
    const auto mode = std::ranges::find(content.modes, sim::Plan::contract, &sim::ModeRow::plan);
    return mode == content.modes.end() ? sim::ModeRef{} : content.ref_to(*mode);
}

sim::Machines showcase_machines(const sim::Content& content) {
    return sim::contract::machines(content);
}

} // namespace meatslicer::app
