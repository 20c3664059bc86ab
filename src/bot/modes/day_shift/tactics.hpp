#pragma once

#include "bot/modes/tactics.hpp"

namespace meatslicer::bot {

class DayShiftTactics final : public Tactics {
public:
    std::unique_ptr<Specialist> specialist() const override;
};

} // namespace meatslicer::bot
