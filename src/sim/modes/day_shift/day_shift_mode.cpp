// What happens in a tick on a site, in order.
#include "sim/modes/day_shift/day_shift_mode.hpp"

#include "meatslicer/sim/modes/day_shift/site.hpp"
#include "sim/bodies/bodies.hpp"
#include "sim/camera.hpp"
#include "sim/modes/day_shift/audit.hpp"
#include "sim/modes/day_shift/carrying.hpp"
#include "sim/modes/day_shift/chair.hpp"
#include "sim/modes/day_shift/deed.hpp"
#include "sim/modes/day_shift/jobs.hpp"
#include "sim/modes/day_shift/pivots.hpp"
#include "sim/modes/day_shift/stations/stations.hpp"
#include "sim/modes/day_shift/tools.hpp"
#include "sim/modes/day_shift/vacuum.hpp"
#include "sim/modes/day_shift/wreckage.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {
namespace {

using namespace day_shift;

void move(Tick& tick, const Input& input) {
    const Worker& worker = state_of(tick.world).worker;
    Player& player = butcher(tick);
    run_timers(player);
    swing_on_pivots(tick);
    run_vacuum(tick);
    if (worker.ride) {
        ride(tick, input);
        return;
    }
    move_bodies(tick);
    if (worker.sitting) {
        player.previous = player.position;
        player.velocity = {};
    } else {
        move_player(tick, player, input);
    }
}

void take_offer(Tick& tick) {
    const Offer offer = offer_at_hand(tick.world, tick.content);
    switch (offer.kind) {
    case Offer::Kind::none: return;
    case Offer::Kind::work: sit_down(tick, offer.index); break;
    case Offer::Kind::get_up: get_up(tick); break;
    case Offer::Kind::mount: mount(tick, offer.index); return;
    case Offer::Kind::dismount: dismount(tick); return;
    case Offer::Kind::lift: lift(tick, offer.index); break;
    case Offer::Kind::put_down: put_down(tick); break;
    case Offer::Kind::pull_drawer: pull_drawer(tick, offer.index); break;
    case Offer::Kind::return_drawer: return_drawer(tick); break;
    case Offer::Kind::shred: feed_shredder(tick); break;
    }
}

void use_hands(Tick& tick, const Input& input) {
    Worker& worker = state_of(tick.world).worker;
    worker.must_let_go = worker.must_let_go && input.fire;
    choose_tool(tick, input);
    if (input.search) {
        take_offer(tick);
    }
    if (worker.sitting) {
        worker.swing.reset();
        work(tick, input);
    } else if (worker.carried || worker.drawer) {
        worker.swing.reset();
        if (input.fire && !worker.was_firing) {
            throw_load(tick);
        }
    } else {
        swing_tool(tick, input);
    }
    worker.was_firing = input.fire;
}

} // namespace

void DayShiftMode::stock(Tick& tick) const {
    World& world = tick.world;
    const SiteRow& site = site_of(world, tick.content);
    world.room() = build_site(tick.content, site, world.seed);
    world.mode = DayShiftState{};
    butcher(tick).previous = butcher(tick).position = site.start;
    butcher(tick).timers[Timer::immunity] = 0;
    centre_camera(world);

    hang_from_pivots(world);
    dock_vacuum(tick);
    take_inventory(world);
    begin_job(tick);
}

void DayShiftMode::play(Tick& tick, const Inputs& inputs) const {
    // After the whistle he only stands and looks.
    const Input& pressed = inputs.front();
    const Input input = state_of(tick.world).finish ? Input{.aim_x = pressed.aim_x, .aim_y = pressed.aim_y} : pressed;
    move(tick, input);
    use_hands(tick, input);
    count_breakages(tick);
    remove_broken_bodies(tick);
    fall_off_broken_chair(tick);
    run_job(tick);
}

} // namespace meatslicer::sim
