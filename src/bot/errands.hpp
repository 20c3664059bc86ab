#pragma once

#include "bot/glance.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/input.hpp"

namespace meatslicer::bot {

/// The bot between fights: it loots, shops, tries odd walls, picks the next room, and takes the stairs last.
class Errands {
public:
    void plan(const Glance& glance);
    /// Needs only the player's own position, so it can run between glances.
    sim::Input walk(Vec2 position);

private:
    struct Errand {
        Vec2 place;
        /// What is fetched there, or zero.
        sim::EntityId pickup = 0;
        /// The way through, when the place is a door.
        Vec2 onward;
        bool searches = false;
    };

    double appetite_for(const Glance& glance, const sim::Pickup& pickup) const;
    std::optional<Errand> loot(const Glance& glance) const;
    std::optional<Errand> travel(const Glance& glance) const;
    Errand choose(const Glance& glance) const;
    void chart(const Glance& glance);

    Errand errand_;
    double time_on_errand_ = 0;
    /// Pickups that could not be reached.
    std::vector<sim::EntityId> given_up_;
    /// The room, with a pillar on each pickup that must not be trodden on.
    sim::Room chart_;
    double body_radius_ = 0;
    std::optional<sim::PathField> path_;
};

} // namespace meatslicer::bot
