#include "meatslicer/view/effects/particles.hpp"

#include "drawing.hpp"
#include "meatslicer/sim/basics.hpp"

namespace meatslicer::view {
namespace {

constexpr double gravity = 900;
constexpr double bounce = 0.4;
/// For this share of its life a blast is never thinned, so that even in a crowd it has a hot core.
constexpr double hot_share = 0.2;
/// Past this share of the pool, only the world's particles get in.
constexpr double shared_room = 0.85;
/// Of 255. Anything fainter cannot be seen, but would cost as much to draw.
constexpr double faintest_alpha = 12;
/// Most of a particle's box is empty.
constexpr double filled_share = 0.5;
/// Canvas pixels: a box that an enemy would fit in.
constexpr double bulky_area = 80 * 80;

/// Light adds up, so more of one colour in one place would burn a white hole in the floor.
constexpr int most_lights_in_a_place = 2;

bool shine_together(const Particle& a, const Particle& b) {
    return a.plane == b.plane && a.colour == b.colour && core::within(a.position, b.position, 30);
}

} // namespace

void Particles::add(const Particle& particle) {
    const Rect box = sprites_.bounds(particle.frames.empty() ? particle.sprite : particle.frames.back());
    const double area = box.width() * box.height() * core::squared(std::max(particle.size, particle.end_size));
    const bool favoured = particle.cause == Cause::world;
    // Small things still find room after big ones have spent the budget.
    const double most_area = area_budget * (favoured ? 2 : area < 400 ? 1 : shared_room);
    if (static_cast<double>(live_.size()) >= capacity * (favoured ? 1 : shared_room) ||
        area_of(particle.cause) + area > most_area) {
        return;
    }
    const auto twin = [&](const Live& live) { return shine_together(particle, live.particle); };
    if (particle.plane == Plane::light && std::ranges::count_if(live_, twin) >= most_lights_in_a_place) {
        return;
    }
    area_of(particle.cause) += area;
    live_.push_back({particle, particle.position, area, scattered(static_cast<double>(added_++)), -particle.delay});
    if (particle.plane == Plane::air && particle.cause == Cause::own && area > bulky_area) {
        live_.back().particle.plane = Plane::ground;
    }
}

void Particles::clear() {
    live_.clear();
    own_area_ = 0;
    world_area_ = 0;
    added_ = 0;
}

std::vector<Particle> Particles::update(const Rect& floor) {
    std::vector<Particle> settled;
    own_area_ = 0;
    world_area_ = 0;
    for (Live& live : live_) {
        Particle& particle = live.particle;
        live.age += sim::dt;
        live.previous = particle.position;
        particle.position += particle.velocity * sim::dt;
        particle.velocity *= 1 - particle.drag;
        particle.angle += particle.spin * sim::dt;
        particle.spin *= 1 - particle.drag;
        if (particle.lift != 0) {
            particle.position = floor.clamp(particle.position);
            particle.lift -= gravity * sim::dt;
            live.height += particle.lift * sim::dt;
            if (live.height < 0) {
                live.height = 0;
                particle.lift *= -bounce;
            }
        }
        if (live.age < particle.life) {
            area_of(particle.cause) += live.area;
        } else if (particle.settles) {
            settled.push_back(particle);
        }
    }
    std::erase_if(live_, [](const Live& live) { return live.age >= live.particle.life; });
    return settled;
}

double Particles::area_over(const BossVeil& veil) const {
    double area = 0;
    for (const Live& live : live_) {
        if (live.particle.plane == Plane::air && live.particle.cause != Cause::world) {
            area += live.area * filled_share * veil.cover(live.particle.position, std::sqrt(live.area) / 2);
        }
    }
    return area;
}

void Particles::add_to(Glare& glare) const {
    for (const Live& live : live_) {
        if (live.particle.plane == Plane::air && live.particle.cause != Cause::world && live.age >= 0) {
            glare.add(live.particle.position - Vec2{0, live.height}, live.area * filled_share);
        }
    }
}

void Particles::draw(Painter& painter, Plane plane, double fraction, double own_opacity, const ArenaOptions& options,
                     const BossVeil& veil) const {
    for (const Live& live : live_) {
        const Particle& particle = live.particle;
        if (particle.plane != plane || live.age < 0 || (particle.cause == Cause::gore && live.rank >= options.gore)) {
            continue;
        }
        const double spent = saturate((live.age + (fraction - 1) * sim::dt) / particle.life);
        const bool solid = particle.settles || !particle.frames.empty();
        double opacity = (solid ? 1 : 1 - spent * spent) * (particle.cause == Cause::own ? own_opacity : 1);
        if (particle.cause == Cause::own && !particle.frames.empty() && spent < hot_share) {
            opacity = options.own_effects_alpha;
        }
        const Vec2 at = core::lerp(live.previous, particle.position, fraction) - Vec2{0, live.height};
        Vec2 scale = both(core::lerp(particle.size, particle.end_size, eased_out(spent)));
        if (plane == Plane::light) {
            opacity *= options.flashes;
            scale.y *= floor_squash;
        } else if (particle.cause != Cause::world) {
            opacity *= veil.opacity(at, std::sqrt(live.area) / 2);
        }
        if (opacity * particle.colour.alpha < faintest_alpha) {
            continue;
        }
        painter.sprite(
            particle.frames.empty() ? particle.sprite : looped(particle.frames, spent), at,
            {.angle = particle.angle, .scale = scale, .tint = particle.colour.faded(opacity), .blend = particle.blend});
    }
}

} // namespace meatslicer::view
