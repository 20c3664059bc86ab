#pragma once

#include "meatslicer/sim/zones/grease.hpp"
#include "meatslicer/sim/zones/gut.hpp"
#include "meatslicer/sim/zones/ice.hpp"
#include "meatslicer/sim/zones/office_hours.hpp"
#include "meatslicer/sim/zones/rail.hpp"
#include "meatslicer/sim/zones/stampede.hpp"
#include "meatslicer/sim/zones/tempo.hpp"

#include <variant>

namespace meatslicer::sim {

/// The one list of rules of the room.
// clang-format off
using ZoneRule = std::variant<NoRule
    , StampedeRule
    , OfficeRule
    , GutRule
    , RailRule
    , TempoRule
    , GreaseRule
    , IceRule
    >;
// clang-format on

template <class Rules>
struct StatesOf;

template <class... Rules>
struct StatesOf<std::variant<Rules...>> {
    using Type = std::variant<typename Rules::State...>;
};

using RuleState = StatesOf<ZoneRule>::Type;

} // namespace meatslicer::sim
