#pragma once

#include "loot.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/actors/bosses/boss_view.hpp"
#include "meatslicer/view/effects/glare.hpp"
#include "props.hpp"
#include "view/zones/zone_shows.hpp"

namespace meatslicer::view {

/// Draws all that stands in a room from the back to the front. What matters shows through whatever hides it.
class Uprights {
public:
    Uprights(const Props& props, const Loot& loot, const Actors& actors, const BossView& boss, const ZoneShows& zone)
        : props_(props), loot_(loot), actors_(actors), boss_(boss), zone_(zone) {}

    void draw(const ArenaFrame& frame);
    /// After `draw` and the effects: each enemy that they cover shows through them.
    void draw_through(const ArenaFrame& frame, const Glare& glare) const;
    /// After `draw` and the effects, so that nothing hides a butcher.
    void draw_butchers(const ArenaFrame& frame) const;
    /// For a room that is being left, where nothing lives.
    void draw_props(const ArenaFrame& frame, const sim::Room& room);

private:
    void sort();
    /// Starts the list afresh.
    void list_props(const ArenaFrame& frame, const sim::Room& room);
    void draw_one(const ArenaFrame& frame, const sim::Room& room, const Standing& thing) const;

    const Props& props_;
    const Loot& loot_;
    const Actors& actors_;
    const BossView& boss_;
    const ZoneShows& zone_;
    /// From the back.
    std::vector<Standing> things_;
};

} // namespace meatslicer::view
