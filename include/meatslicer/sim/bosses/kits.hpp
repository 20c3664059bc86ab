#pragma once

#include "meatslicer/sim/bosses/auger_prime.hpp"
#include "meatslicer/sim/bosses/best_before.hpp"
#include "meatslicer/sim/bosses/bone_saw.hpp"
#include "meatslicer/sim/bosses/gore_crown.hpp"
#include "meatslicer/sim/bosses/hook_choir.hpp"
#include "meatslicer/sim/bosses/judas_goat.hpp"
#include "meatslicer/sim/bosses/knife_floor_crawl.hpp"
#include "meatslicer/sim/bosses/old_ticker.hpp"
#include "meatslicer/sim/bosses/plate_father.hpp"
#include "meatslicer/sim/bosses/the_digester.hpp"
#include "meatslicer/sim/bosses/the_flenser.hpp"
#include "meatslicer/sim/bosses/the_foreman.hpp"
#include "meatslicer/sim/bosses/the_gambrel.hpp"
#include "meatslicer/sim/bosses/the_pitmaster.hpp"
#include "meatslicer/sim/bosses/the_scald.hpp"
#include "meatslicer/sim/bosses/veal_mother.hpp"

#include <variant>

namespace meatslicer::sim {

/// The one list of bosses.
// clang-format off
using BossKit = std::variant<
    BoneSawKit, GoreCrownKit, KnifeFloorCrawlKit, VealMotherKit, FlenserKit, HookChoirKit, PlateFatherKit,
    AugerPrimeKit, ScaldKit, ForemanKit,
    JudasGoatKit,
    OldTickerKit,
    GambrelKit,
    DigesterKit,
    PitmasterKit,
    BestBeforeKit>;
// clang-format on

template <class Kits>
struct MindsOf;

template <class... Kits>
struct MindsOf<std::variant<Kits...>> {
    using Type = std::variant<typename Kits::Mind...>;
};

using BossMind = MindsOf<BossKit>::Type;

} // namespace meatslicer::sim
