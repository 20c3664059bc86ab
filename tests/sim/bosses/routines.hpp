#pragma once

#include "meatslicer/sim/bosses/forecasts.hpp"

#include <variant>

namespace meatslicer::test {

/// Null for a boss that has none.
inline const sim::Routine* routine_of(const sim::BossRow& row) {
    const auto of_kit = [](const auto& kit) -> const sim::Routine* {
        if constexpr (requires { kit.routine; }) {
            return &kit.routine;
        } else {
            return nullptr;
        }
    };
    return std::visit(of_kit, row.kit);
}

inline int changes_of_phase(const sim::BossRow& row) {
    const sim::Routine* routine = routine_of(row);
    return routine != nullptr ? static_cast<int>(routine->phases.size()) - 1 : 0;
}

} // namespace meatslicer::test
