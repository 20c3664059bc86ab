#include "meatslicer/sim/bodies.hpp"

namespace meatslicer::sim {

int Bodies::add(Body body) {
    if (std::ssize(list) >= max_bodies) {
        return 0;
    }
    body.id = ++last_id;
    put_back(body);
    return body.id;
}

void Bodies::put_back(Body body) {
    body.previous = body.position;
    body.asleep = body.asleep || body.mass <= 0;
    widest = std::max(widest, 2 * body.half.x);
    list.insert(std::ranges::upper_bound(list, body.left(), {}, &Body::left), body);
}

const Body* Bodies::find(int id) const {
    const auto found = std::ranges::find(list, id, &Body::id);
    return found == list.end() ? nullptr : &*found;
}

Body* Bodies::find(int id) {
    const auto found = std::ranges::find(list, id, &Body::id);
    return found == list.end() ? nullptr : &*found;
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
