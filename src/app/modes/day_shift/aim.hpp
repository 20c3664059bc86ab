#pragma once

#include "app/run/aim.hpp"

namespace meatslicer::app {

/// The helping hands on a site. They never cost a worker his pay: in a shift they wait for a meltdown.
class DayShiftAim final : public ModeAim {
public:
    std::vector<AimMark> marks(const sim::World& world, const sim::Content& content) const override;
    bool pulls_trigger(const sim::World& world, const sim::Content& content) const override;
    std::optional<double> arms_length(const sim::World& world, const sim::Content& content) const override;
    bool is_aiming(const sim::World& world) const override;
    core::Vec2 sentry_move(const sim::World& world) const override;
};

} // namespace meatslicer::app
