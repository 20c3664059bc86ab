#include "sim/bodies/bodies.hpp"
#include "sim/combat/damage.hpp"
#include "sim/floor/machinery.hpp"

namespace meatslicer::sim {

double wound_body(Tick& tick, Body& body, const Blow& blow) {
    if (blow.source.owner != nobody) {
        body.owner = blow.source.owner;
    }
    if (blow.knocks_back) {
        shove(body, normalized(blow.direction, {}) * tick.rules.bodies.hit_impulse);
    }
    if (body.hp <= 0 || blow.amount <= 0) {
        return 0;
    }
    body.hp = std::max(0.0, body.hp - blow.amount);
    if (body.hp == 0 && body.explosive.delay > 0) {
        body.fuse = body.explosive.delay;
        tick.emit({.kind = EventKind::barrel_lit,
                   .position = body.position,
                   .amount = body.fuse,
                   .radius = body.explosive.radius,
                   .player = body.owner});
    } else if (body.hp == 0) {
        tick.emit_thinned({.kind = EventKind::body_broke,
                           .position = body.position,
                           .direction = normalized(blow.direction, {}),
                           .radius = body.half.x,
                           .player = body.owner});
    }
    return blow.amount;
}

void burn_fuses(Tick& tick) {
    for (Body& body : tick.world.room().bodies.list) {
        if (body.fuse > 0 && runs_out(body.fuse)) {
            const Explosive& explosive = body.explosive;
            explode(tick, {body.position, explosive.radius},
                    {.amount = machine_damage(tick, explosive.damage),
                     .source = {DamageKind::machinery, {}, body.owner},
                     .harm = Harm{explosive.harm, body.position, {HarmKind::barrel}}});
        }
    }
}

void remove_broken_bodies(Room& room) {
    std::erase_if(room.bodies.list, [](const Body& body) { return body.hp <= 0 && body.fuse <= 0; });
}

} // namespace meatslicer::sim
