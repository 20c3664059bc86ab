#include "bot/modes/day_shift/tactics.hpp"

#include "bot/modes/day_shift/legs.hpp"
#include "bot/modes/day_shift/paperwork.hpp"
#include "bot/modes/day_shift/targets.hpp"

namespace meatslicer::bot {
namespace {

namespace rules = sim::day_shift;
using Kind = rules::Offer::Kind;

/// The seconds of getting nowhere after which he breaks what is in the way, and after which he tries something else.
constexpr double patience = 0.5;
constexpr double careful_patience = 2.5;
constexpr double gives_up_after = 5;
/// What he reckons on: the seconds for a piece of work and for a folder, and a walk against a straight line.
constexpr double seconds_a_piece = 5;
constexpr double seconds_a_folder = 0.6;
constexpr double winding = 1.4;

/// Does any of the four jobs.
class Temp final : public Specialist {
public:
    sim::Input play(const Observation& seen) override {
        const sim::DayShiftState& state = rules::state_of(seen.world);
        if (state.worker.sitting) {
            station_.reset();
            return paperwork_.play(seen);
        }
        if (++ticks_since_look_ * sim::dt >= seen.reaction) {
            ticks_since_look_ = 0;
            look(seen);
        }
        sim::Input input = held_;
        held_.search = false;
        held_.gun = 0;
        if (walks_) {
            heading_ = legs_.stride(seen);
            input.set_move(heading_);
        }
        input.set_aim(seen.player.position + rotated(mark_ - seen.player.position, tremor_));
        return input;
    }

private:
    void look(const Observation& seen) {
        const sim::DayShiftState& state = rules::state_of(seen.world);
        const rules::Job job = rules::job_of(seen.world, seen.content);
        care_ = job == rules::Job::shift;
        held_ = {.sprint = !care_};
        walks_ = false;
        tremor_ = core::heading(
            core::Random::derive(seen.world.seed, "bot's hand", {seen.world.tick}).spread(seen.aim_error));
        if (state.worker.carried) {
            held_.search = true;
        } else if (job == rules::Job::shift && !state.office.is_melting_down()) {
            go_to_work(seen);
        } else if (job == rules::Job::audit && state.audit.folders.empty()) {
            fetch_drawer(seen);
        } else {
            smash(seen);
        }
    }

    void walk(const Observation& seen, Vec2 goal, bool goes_round) {
        legs_.set_out(seen, goal, goes_round);
        walks_ = true;
        mark_ = goal;
        if (legs_.held_up() > (care_ ? careful_patience : patience) || !goes_round) {
            if (const sim::Body* obstacle = thing_in_the_way(seen, heading_)) {
                clear_the_way(seen, *obstacle);
            }
        }
    }

    void clear_the_way(const Observation& seen, const sim::Body& obstacle) {
        const sim::DayShiftState& state = rules::state_of(seen.world);
        const bool is_stuck = legs_.held_up() > careful_patience;
        // Fire would throw a drawer, and the vacuum is dear.
        if (is_stuck || (!state.worker.drawer && obstacle.id != state.vacuum.body)) {
            strike(seen, obstacle);
        }
    }

    void strike(const Observation& seen, const sim::Body& body) {
        const rules::Worker& worker = rules::state_of(seen.world).worker;
        const rules::Tool tool = tool_for(seen, body, care_);
        const bool is_winding_up = worker.swing && !worker.swing->landed;
        held_.gun = tool != worker.tool && !is_winding_up ? static_cast<int>(tool) + 1 : 0;
        held_.fire = !is_winding_up && !worker.must_let_go;
        mark_ = body.position;
    }

    /// Walks to something, and presses the one key when it offers this.
    void use(const Observation& seen, Vec2 place, Kind kind, int index) {
        const rules::Offer offer = rules::offer_at_hand(seen.world, seen.content);
        held_.search = offer.kind == kind && offer.index == index;
        mark_ = place;
        if (!held_.search) {
            walk(seen, place, true);
        }
    }

    void go_to_work(const Observation& seen) {
        const std::vector<rules::Workplace>& workplaces = rules::state_of(seen.world).office.workplaces;
        const std::vector<rules::StationPlace>& stations = rules::site_of(seen.world, seen.content).stations;
        if (!station_ || workplaces[*station_].backlog == 0) {
            station_.reset();
            double best = 0;
            for (int index = 0; index < std::ssize(stations); ++index) {
                const int pieces = workplaces[index].backlog;
                const double pay = pieces * seen.content.rules.day_shift.shift.wages[stations[index].kind];
                const double rate = pay / (seconds_to(seen, stations[index].at) + pieces * seconds_a_piece);
                station_ = rate > best ? index : station_;
                best = std::max(best, rate);
            }
        }
        if (station_) {
            use(seen, stations[*station_].at, Kind::work, *station_);
        }
    }

    void fetch_drawer(const Observation& seen) {
        const sim::DayShiftState& state = rules::state_of(seen.world);
        const sim::SiteRow& site = rules::site_of(seen.world, seen.content);
        const rules::AuditRules& audit = seen.content.rules.day_shift.audit;
        const int cabinet = rules::cabinet_of_client(seen.world, seen.content);
        const double by_machine = seconds_to(seen, site.shredder) + audit.shredding;
        if (state.worker.drawer == cabinet && by_machine < audit.folders * seconds_a_folder) {
            use(seen, site.shredder, Kind::shred, 0);
        } else if (state.worker.drawer) {
            use(seen, site.start, Kind::put_down, 0);
        } else if (!state.audit.cabinets[cabinet].pulled) {
            use(seen, site.cabinets[cabinet], Kind::pull_drawer, cabinet);
        }
    }

    void smash(const Observation& seen) {
        const sim::Body* target = seen.room.bodies.find(target_);
        fruitless_ += seen.reaction;
        if (target != nullptr && std::min(fruitless_, legs_.held_up()) > gives_up_after) {
            given_up_.push_back(target_);
            target = nullptr;
        }
        if (target == nullptr) {
            target = choose_target(seen, given_up_);
            fruitless_ = 0;
        }
        if (target == nullptr) {
            return;
        }
        target_ = target->id;
        if (can_strike(seen, *target, tool_for(seen, *target, care_))) {
            strike(seen, *target);
        } else {
            walk(seen, target->position, rules::job_of(seen.world, seen.content) != rules::Job::clear_out);
        }
    }

    static double seconds_to(const Observation& seen, Vec2 place) {
        return distance(seen.player.position, place) * winding / seen.content.rules.player.speed;
    }

    Paperwork paperwork_;
    Legs legs_;
    int ticks_since_look_ = 0;
    /// Breakages come out of his pay.
    bool care_ = false;
    bool walks_ = false;
    Vec2 heading_{1, 0};
    sim::Input held_;
    Vec2 mark_;
    /// The turn by which the aim is off.
    Vec2 tremor_{1, 0};
    std::optional<int> station_;
    /// The id of the body that he is after, and the seconds since he chose it.
    int target_ = 0;
    double fruitless_ = 0;
    std::vector<int> given_up_;
};

} // namespace

std::unique_ptr<Specialist> DayShiftTactics::specialist() const {
    return std::make_unique<Temp>();
}

} // namespace meatslicer::bot
