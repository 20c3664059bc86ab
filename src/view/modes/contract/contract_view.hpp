#pragma once

#include "view/modes/mode_view.hpp"

namespace meatslicer::view {

class ContractView final : public ModeView {
public:
    // hud.cpp
    void draw_guides(const hud::HudFrame& frame) const override;
    void draw_cards(const hud::HudFrame& frame) const override;
    void draw_kit(const hud::HudFrame& frame, core::Rect& row) const override;
    void draw_timers(const hud::HudFrame& frame, core::Rect& column) const override;
    int armor_of(const sim::World& world, const sim::Player& player) const override;
    std::optional<platform::Color> outline_of_room(const sim::World& world, int room) const override;
    std::string next_job(const sim::World& world) const override;
    ModeTerms terms() const override { return {"scraps", "pickup/scrap", "Locked: find the keycard"}; }

    // reactions.cpp
    void react(const Reaction& reaction, const sim::Event& event) const override;
    std::optional<hud::Note> news_of(const sim::World& world, const sim::Content& content,
                                     const sim::Event& event) const override;

    // secrets.cpp
    void draw_dressing(const ArenaFrame& frame, const sim::Room& room) const override;
    bool draw_hidden_door(const ArenaFrame& frame, const Wall& wall) const override;

    // speech.cpp
    std::optional<core::Rect> place_of_speech(const hud::HudFrame& frame) const override;
    bool is_clerk_talking(const sim::World& world) const override;

    // stations.cpp
    std::optional<core::Rect> picture_of_prop(const sim::World& world, const sim::Room& room,
                                              std::size_t prop) const override;
    void draw_prop(const ArenaFrame& frame, const sim::Room& room, std::size_t prop) const override;

    // supplies.cpp
    SupplyLook look_of(sim::PickupKind kind, sim::Key key) const override;
    std::string effect_of(const sim::Content& content, sim::PickupKind kind) const override;
};

} // namespace meatslicer::view
