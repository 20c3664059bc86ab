#include "sim/items/quirks/use.hpp"

#include <algorithm>
#include <span>

// Piano Wire pays out behind its player, as a row of gadgets. A loop that comes within its `radius` of closing
// round anyone is pulled tight.
namespace meatslicer::sim::quirks {
namespace {

constexpr double link_length = 40;
constexpr int most_links = 32;
/// Fewer would be a step back, and no loop.
constexpr std::size_t least_loop = 7;

/// Oldest first.
using Links = core::FixedList<Gadget*, most_links>;
using Loop = std::span<Gadget* const>;

Links links_of(const Use& use) {
    Links links;
    for (Gadget& gadget : use.tick.world.gadgets) {
        if (gadget.quirk == use.quirk && gadget.owner == use.player.index && gadget.life > 0) {
            links.push(&gadget);
        }
    }
    return links;
}

/// A line from the point to the east crosses a loop about it an odd number of times.
bool encloses(Loop loop, Vec2 point) {
    bool is_inside = false;
    Vec2 last = loop.back()->position;
    for (const Gadget* link : loop) {
        const Vec2 next = link->position;
        if ((last.y > point.y) != (next.y > point.y) && (cross(next - last, point - last) > 0) == (next.y > last.y)) {
            is_inside = !is_inside;
        }
        last = next;
    }
    return is_inside;
}

/// Those inside are left choking for its `rest`. An empty loop is left lying.
void pull_tight(const Use& use, Loop loop) {
    EnemySet caught;
    for (const int index : use.tick.crowd.everyone()) {
        if (encloses(loop, use.enemy(index).position)) {
            caught.add(index);
        }
    }
    if (caught.empty()) {
        return;
    }
    Vec2 knot;
    for (const Gadget* link : loop) {
        knot += link->position / static_cast<double>(loop.size());
    }
    constexpr std::size_t links_shown = 9;
    for (std::size_t shown = 0; shown < links_shown; ++shown) {
        use.show(loop[shown * loop.size() / links_shown]->position, knot);
    }
    for (Gadget* link : links_of(use)) {
        link->life = 0;
    }
    for (const int index : caught) {
        Enemy& enemy = use.enemy(index);
        const Vec2 way = knot - enemy.position;
        shove(enemy, normalized(way) * speed_to_slide(length(way) - enemy.radius));
        enemy.stunned = enemy.boss ? enemy.stunned : std::max(enemy.stunned, use.rest);
        use.cut(index, {});
    }
}

void arc_from(const Use& live, const Links& links) {
    EnemySet shocked;
    int arcs = live.count;
    for (const Gadget* link : links) {
        if (const int prey = live.tick.crowd.nearest(link->position, live.radius, shocked); prey >= 0 && arcs-- > 0) {
            shocked.add(prey);
            live.show(link->position, live.enemy(prey).position);
            live.hurt(prey, live.damage);
            live.stun(prey);
        }
    }
}

} // namespace

void trail_wire(const Use& use) {
    const Vec2 hand = use.player.position;
    const Links laid = links_of(use);
    if (const Use live = use.also(Quirk::live_wire); live.claim()) {
        arc_from(live, laid);
    }
    if (!is_fight_on(use.tick) || (!laid.empty() && within(laid[laid.size() - 1]->position, hand, link_length))) {
        return;
    }
    use.place({.position = hand, .life = use.time}, most_links);
    const Links links = links_of(use);
    const auto met =
        std::ranges::find_if(links, [&](const Gadget* link) { return within(link->position, hand, use.radius); });
    if (const Loop loop(met, links.end()); loop.size() >= least_loop) {
        pull_tight(use, loop);
    }
}

} // namespace meatslicer::sim::quirks
