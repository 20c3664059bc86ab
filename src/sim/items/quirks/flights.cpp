#include "meatslicer/sim/zones/in_force.hpp"
#include "sim/items/quirks/use.hpp"

// Quirks that change how a shot flies. They set its velocity and life, and `move_shots` does the rest.
namespace meatslicer::sim {
namespace quirks {
namespace {

/// A hanging shot keeps a little speed, and so its heading.
constexpr double drift = 6;
constexpr double catching_gap = 30;
constexpr int most_forks = 3;

bool has_shots(const WeaponRow& row) {
    return row.delivery == Delivery::shot;
}

/// A shot of the weapon, or of the usual sidearm for one that has none, at the player's side.
Shot loose_shot(const Use& use, const Attack& attack, double power) {
    const bool own = has_shots(use.tick.content[attack.weapon]);
    Shot shot =
        make_shot(use.tick, use.player, own ? attack.weapon : use.tick.rules.player.sidearm, attack.direction, power);
    shot.source.quirk = use.quirk;
    shot.position = shot.previous = use.player.position;
    return shot;
}

/// One player's quirks, read once for all of their shots.
class Steering {
public:
    Steering(Tick& tick, Player& player) : tick_(tick), player_(player) {}

    void steer(Shot& shot) const {
        switch (shot.flight.stage) {
        case FlightStage::outward: fly_out(shot); break;
        case FlightStage::hanging: hang(shot); break;
        case FlightStage::returning: come_home(shot); break;
        case FlightStage::circling: circle(shot); break;
        }
    }

private:
    /// Afresh, at the speed and with the life that its weapon gives.
    void send(Shot& shot, Vec2 direction) const {
        const Shot fresh = make_shot(tick_, player_, shot.source.weapon, normalized(direction), 0);
        shot.velocity = fresh.velocity;
        shot.life = fresh.life;
        shot.struck = {};
        shot.flight.stage = FlightStage::outward;
    }

    /// A body is left to take the hit.
    bool is_about_to_end(const Shot& shot) const {
        if (shot.life <= 2 * dt) {
            return true;
        }
        const auto stop =
            obstruction(tick_.world, tick_.content, shot.position, shot.position + shot.velocity * (2 * dt));
        return stop && stop->body < 0 && shot.bounces <= 0;
    }

    void swell(Shot& shot) const {
        const double before = shot.flight.swollen;
        const double after = shot.flight.swollen = std::min(1.0, before + dt / dumpling_.time);
        shot.damage *= (1 + dumpling_.share * after) / (1 + dumpling_.share * before);
        shot.radius += dumpling_.radius * (after - before);
        if (after == 1 && dumpling_.claim()) {
            dumpling_.show(shot.position);
        }
        if (after == 1 && boil_over_.claim()) {
            boil_over_.burst(shot.position);
        }
    }

    void fork(Shot& shot) const {
        constexpr double half_angle = 0.16;
        ++shot.flight.forks;
        shot.damage *= std::min(wishbone_.share, 1.0);
        Shot twin = shot;
        twin.source.quirk = shot.source.quirk.value_or(Quirk::wishbone);
        twin.has_hit = true;
        twin.velocity = rotated(shot.velocity, half_angle);
        shot.velocity = rotated(shot.velocity, -half_angle);
        if (std::ssize(tick_.world.shots) < max_shots) {
            tick_.world.shots.push_back(twin);
        }
        if (wishbone_.claim()) {
            wishbone_.show(shot.position);
        }
    }

    void begin_stage(Shot& shot, FlightStage stage, const Use& use) const {
        shot.flight.stage = stage;
        shot.life = use.time;
        shot.struck = {};
        shot.source.quirk = use.quirk;
        if (use.claim()) {
            use.show(shot.position);
        }
    }

    void fly_out(Shot& shot) const {
        Flight& flight = shot.flight;
        if (dumpling_ && flight.swollen < 1) {
            swell(shot);
        }
        if (flight.forks < std::min(wishbone_.count, most_forks) && shot.age >= wishbone_.time * (flight.forks + 1)) {
            fork(shot);
        }
        const bool hangs = aspic_ && !flight.has_hung;
        if ((!hangs && !rib_) || !is_about_to_end(shot)) {
            return;
        }
        if (hangs) {
            flight.has_hung = true;
            shot.velocity = normalized(shot.velocity) * -drift;
            shot.damage *= aspic_.share;
            begin_stage(shot, FlightStage::hanging, aspic_);
        } else {
            begin_stage(shot, FlightStage::returning, rib_);
            come_home(shot);
        }
    }

    void hang(Shot& shot) const {
        if (const int prey = frogspawn_ ? frogspawn_.nearest(shot.position) : -1; prey >= 0) {
            send(shot, tick_.crowd.position(prey) - shot.position);
            begin_stage(shot, FlightStage::outward, frogspawn_);
        } else if (rib_ && shot.life <= 2 * dt) {
            begin_stage(shot, FlightStage::returning, rib_);
        }
    }

    void come_home(Shot& shot) const {
        shot.velocity = normalized(player_.position - shot.position) * rib_.speed;
        if (!within(shot.position, player_.position, catching_gap)) {
            return;
        }
        if (!juggler_ || shot.flight.was_caught) {
            shot.life = 0;
            return;
        }
        shot.flight.was_caught = true;
        shot.source.quirk = juggler_.quirk;
        send(shot, player_.aim_point - shot.position);
        if (juggler_.claim()) {
            juggler_.show(shot.position);
        }
    }

    void circle(Shot& shot) const {
        constexpr double least_time = 0.5;
        constexpr double top_speed = 900;
        if (shot.age >= susan_.time || (!player_.arms.firing && shot.age >= least_time)) {
            send(shot, player_.aim_point - shot.position);
            shot.age = 0;
            susan_.show(shot.position, player_.aim_point);
            return;
        }
        const Vec2 arm = rotated(normalized(shot.position - player_.previous, player_.aim), susan_.speed * dt);
        const Vec2 way =
            tick_.world.room().bounds.inset(2).clamp(player_.position + arm * susan_.radius) - shot.position;
        shot.velocity = normalized(way) * std::min(length(way) / dt, top_speed);
    }

    Tick& tick_;
    Player& player_;
    Use wishbone_{tick_, player_, Quirk::wishbone};
    Use rib_{tick_, player_, Quirk::bent_rib};
    Use susan_{tick_, player_, Quirk::lazy_susan};
    Use aspic_{tick_, player_, Quirk::aspic};
    Use dumpling_{tick_, player_, Quirk::dumpling};
    Use juggler_{tick_, player_, Quirk::juggler};
    Use frogspawn_{tick_, player_, Quirk::frogspawn};
    Use boil_over_{tick_, player_, Quirk::boil_over};
};

const Quirk* first_flight_quirk(const Player& player) {
    const auto found = std::ranges::find_if(flight_quirks, [&](Quirk quirk) { return knows(player, quirk); });
    return found == flight_quirks.end() ? nullptr : &*found;
}

} // namespace

void launch_flights(Tick& tick, Player& player, const Attack& attack) {
    if (const Use susan(tick, player, Quirk::lazy_susan); susan.claim()) {
        Shot shot = loose_shot(susan, attack, susan.damage + attack.damage * susan.share);
        shot.flight.stage = FlightStage::circling;
        shot.life = susan.time + 1;
        add_shot(tick, shot);
    }
    if (const Quirk* quirk = has_shots(tick.content[attack.weapon]) ? nullptr : first_flight_quirk(player)) {
        add_shot(tick, loose_shot({tick, player, *quirk}, attack, attack.damage * tick.rules.thrown_shot_share));
    }
}

} // namespace quirks

void steer_flights(Tick& tick) {
    std::vector<Shot>& shots = tick.world.shots;
    for (Player& player : tick.world.players) {
        if (quirks::first_flight_quirk(player) == nullptr && !knows(player, Quirk::lazy_susan)) {
            continue;
        }
        const quirks::Steering steering(tick, player);
        // A fork adds to the list, but never past its capacity.
        for (std::size_t index = 0, count = shots.size(); index < count; ++index) {
            if (Shot& shot = shots[index]; shot.source.owner == player.index && !shot.in_barrel && shot.dragged == 0) {
                steering.steer(shot);
            }
        }
    }
}

} // namespace meatslicer::sim
