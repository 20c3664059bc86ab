#include "meatslicer/sim/things.hpp"

namespace meatslicer::sim {
namespace {

/// Of each thing on a holder after the first.
constexpr double chance_of_being_there = 0.85;
/// From a holder's edge, and between the things on it.
constexpr double spacing = 2;
/// Fruit lies a hair apart, so that rounding cannot make it overlap.
constexpr double hair = 0.1;
/// Of a fruit's width: how much higher each layer lies.
constexpr double layer_rise = 0.7;
constexpr int most_layers = 5;

/// The space that things can stand in.
Rect top_of(const Body& holder) {
    constexpr double square_in_circle = 0.7;
    return Rect::around(holder.position, holder.half * (holder.outline().round ? square_in_circle : 1)).inset(spacing);
}

/// Things side by side across a holder.
struct Shelf {
    std::vector<ThingRef> things;
    Vec2 size;
};

/// Each goes on the first shelf that has space for it, or else on a new one in front.
std::vector<Shelf> shelve(const Content& content, const std::vector<ThingRef>& things, const Rect& top) {
    std::vector<Shelf> shelves;
    double depth = 0;
    for (const ThingRef thing : things) {
        const Vec2 size = content[thing].size;
        const auto has_space = [&](const Shelf& shelf) {
            return shelf.size.x + spacing + size.x <= top.width() && depth + size.y - shelf.size.y <= top.height();
        };
        if (const auto shelf = std::ranges::find_if(shelves, has_space); shelf != shelves.end()) {
            depth += std::max(0.0, size.y - shelf->size.y);
            shelf->things.push_back(thing);
            shelf->size = {shelf->size.x + spacing + size.x, std::max(shelf->size.y, size.y)};
        } else if (const double deeper = depth + (shelves.empty() ? 0 : spacing) + size.y;
                   size.x <= top.width() && deeper <= top.height()) {
            depth = deeper;
            shelves.push_back({{thing}, size});
        }
    }
    return shelves;
}

} // namespace

Body body_of(const Content& content, ThingRef thing, Vec2 position) {
    const ThingRow& row = content[thing];
    return {.kind = row.swings  ? BodyKind::hung
                    : row.round ? BodyKind::tub
                                : BodyKind::crate,
            .material = row.material,
            .position = position,
            .half = row.size / 2,
            .mass = row.mass,
            .hp = row.full_hp(),
            .asleep = true,
            .thing = thing};
}

void lay_on_top(Bodies& bodies, const Content& content, int holder, std::span<const ThingRef> things, Random& random) {
    const Body* base = bodies.find(holder);
    if (base == nullptr || things.empty()) {
        return;
    }
    const Rect top = top_of(*base);
    const Perch perch{holder, 0, content[base->thing].top};
    std::vector<ThingRef> chosen{things.front()};
    std::ranges::copy_if(things.subspan(1), std::back_inserter(chosen),
                         [&](ThingRef) { return random.chance(chance_of_being_there); });
    random.shuffle(std::span(chosen).subspan(1));

    std::vector<Shelf> shelves = shelve(content, chosen, top);
    const auto count = static_cast<double>(shelves.size());
    double spare_depth = top.height() - spacing * (count - 1);
    for (const Shelf& shelf : shelves) {
        spare_depth -= shelf.size.y;
    }
    double back = top.top + spare_depth / (count + 1);
    for (Shelf& shelf : shelves) {
        random.shuffle(shelf.things);
        const double play = (top.width() - shelf.size.x) / static_cast<double>(shelf.things.size());
        double left = top.left;
        for (const ThingRef thing : shelf.things) {
            const double width = content[thing].size.x;
            Body body = body_of(content, thing, {left + width / 2 + random.between(0, play), back + shelf.size.y / 2});
            body.perch = perch;
            bodies.add(body);
            left += width + play + spacing;
        }
        back += shelf.size.y + spacing + spare_depth / (count + 1);
    }
}

void stack_pyramid(Bodies& bodies, const Content& content, int holder, ThingRef fruit) {
    const Body* base = bodies.find(holder);
    if (base == nullptr) {
        return;
    }
    const Rect top = top_of(*base);
    const double height = content[base->thing].top;
    const double step = content[fruit].size.x + hair;
    const int layers = std::min(most_layers, static_cast<int>(top.shorter_side() / step));
    for (int layer = 0; layer < layers; ++layer) {
        const int side = layers - layer;
        const Vec2 corner = top.centre() - Vec2{1, 1} * (step * (side - 1) / 2);
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                Body body = body_of(content, fruit, corner + Vec2{step * column, step * row});
                body.perch = {holder, layer, height + step * layer_rise * layer};
                bodies.add(body);
            }
        }
    }
}

} // namespace meatslicer::sim
