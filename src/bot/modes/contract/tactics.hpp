#pragma once

#include "bot/modes/tactics.hpp"

namespace meatslicer::bot {

class ContractTactics final : public Tactics {
public:
    std::optional<Errand> errand(const Observation& seen) const override;
    double appetite(const Observation& seen, const sim::Pickup& pickup) const override;
};

} // namespace meatslicer::bot
