#pragma once

#include "bot/modes/tactics.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/input.hpp"

namespace meatslicer::bot {

/// The bot between fights: it loots, shops, runs the mode's errands, picks the next room, and takes the stairs last.
class Errands {
public:
    void plan(const Observation& seen);
    /// Needs only the player's own body, so it can run between looks.
    sim::Input walk(const sim::Player& player);

private:
    /// A body's id holds only within its room.
    struct BodyName {
        int floor = 0;
        int room = 0;
        int id = 0;
        bool operator==(const BodyName&) const = default;
    };

    bool has_given_up(const Observation& seen, int body) const;
    void give_up(const Observation& seen, const Errand& errand);
    Vec2 way_round(Vec2 position, Vec2 straight);
    double appetite_for(const Observation& seen, const sim::Pickup& pickup) const;
    bool is_kept_for_a_friend(const Observation& seen, const sim::Pickup& pickup) const;
    std::optional<Errand> loot(const Observation& seen) const;
    std::optional<Errand> stash(const Observation& seen) const;
    std::optional<Errand> travel(const Observation& seen) const;
    Errand choose(const Observation& seen) const;
    void chart(const Observation& seen);

    Errand errand_;
    double time_on_errand_ = 0;
    /// What could not be reached.
    std::vector<sim::EntityId> pickups_given_up_;
    std::vector<BodyName> bodies_given_up_;
    /// The room, with a pillar on each pickup that must not be trodden on.
    sim::Room chart_;
    double body_radius_ = 0;
    std::optional<sim::PathField> path_;
};

} // namespace meatslicer::bot
