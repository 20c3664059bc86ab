#include "meatslicer/sim/bodies.hpp"

namespace meatslicer::sim {

void Bodies::add(Body body) {
    if (std::ssize(list) >= max_bodies) {
        return;
    }
    body.id = ++last_id;
    body.previous = body.position;
    body.asleep = body.asleep || body.mass <= 0;
    widest = std::max(widest, 2 * body.half.x);
    list.insert(std::ranges::upper_bound(list, body.left(), {}, &Body::left), body);
}

// An insertion sort: it is stable, allocates nothing, and in one tick few bodies pass each other.
void Bodies::sort() {
    for (std::size_t next = 1; next < list.size(); ++next) {
        if (list[next - 1].left() <= list[next].left()) {
            continue;
        }
        const Body moved = list[next];
        std::size_t place = next;
        for (; place > 0 && list[place - 1].left() > moved.left(); --place) {
            list[place] = list[place - 1];
        }
        list[place] = moved;
    }
}

} // namespace meatslicer::sim
