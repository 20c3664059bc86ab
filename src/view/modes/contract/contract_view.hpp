#pragma once

#include "view/modes/mode_view.hpp"

namespace meatslicer::view {

class ContractView final : public ModeView {
public:
    // hud.cpp
    void draw_guides(const hud::HudFrame& frame) const override;
    void draw_kit(const hud::HudFrame& frame, core::Rect& row) const override;
    void draw_timers(const hud::HudFrame& frame, core::Rect& column) const override;
    std::optional<platform::Color> outline_of_room(const sim::World& world, int room) const override;
    std::string next_job(const sim::World& world) const override;
    ModeTerms terms() const override { return {"scraps", "pickup/scrap", "Locked: find the keycard"}; }

    // supplies.cpp
    SupplyLook look_of(sim::PickupKind kind, sim::Key key) const override;
    std::string effect_of(const sim::Content& content, sim::PickupKind kind) const override;
};

} // namespace meatslicer::view
