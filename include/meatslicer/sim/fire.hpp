#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/entities.hpp"

namespace meatslicer::sim {

inline Heat heat_of(const Content& content, const Source& source) {
    if (source.weapon && content[source.weapon].heat != Heat::none) {
        return content[source.weapon].heat;
    }
    return source.kind == DamageKind::burn || source.kind == DamageKind::dash_fire ? Heat::fire : Heat::none;
}

/// Whether it takes nothing from this source.
inline bool shrugs_off(const Content& content, const Enemy& enemy, const Source& source) {
    return enemy.type && content[enemy.type].fireproof && heat_of(content, source) == Heat::fire;
}

} // namespace meatslicer::sim
