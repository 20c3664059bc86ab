#include "own_shots.hpp"

#include "meatslicer/sim/queries.hpp"
#include "tricks.hpp"

#include <bitset>

namespace meatslicer::view {
namespace {

constexpr double shot_art_radius = 3.6;
constexpr double largest_shot_scale = 1.65;
/// In a crowd.
constexpr double modest_shot_scale = 1.15;
constexpr double longest_trail = 60;
constexpr double boomerang_spin = 24;
/// Both stay well under a hostile shot's.
constexpr double trail_opacity = 0.34;
constexpr double glow_opacity = 0.2;
constexpr double followed_wake_opacity = 0.35;
/// Behind the shot's tail.
constexpr double wake_middle = 10;
/// From a shot down to its shadow: it flies at the height of the butcher's middle.
constexpr double flying_height = 19;
/// The newest keep their full size, light and trail. The rest give way.
constexpr std::size_t most_bright_shots = 32;
constexpr std::size_t most_lit_shots = 24;
constexpr std::size_t most_shots = 80;
constexpr int most_shards = 40;
/// Canvas pixels. Shots that would fill more are drawn smaller and fainter, down to these shares.
constexpr double shot_area_budget = 30'000;
constexpr double least_heavy_scale = 0.7;
constexpr double least_heavy_opacity = 0.55;
/// What they fill. The least of shots has traits and a trail too.
constexpr double least_shot_area = 350;
constexpr double shard_area = 50;
constexpr double lob_area = 700;
constexpr std::size_t most_lobs = 60;
/// More traits on one shot could not be told apart, so a larger build's shots take turns.
constexpr int most_traits_a_shot = 3;
/// Over all the shots that are drawn. Clutter halves it. In a crowd each shows fewer, but always one.
constexpr int trait_budget = 100;

/// Lets one thing into each cell of the screen, since a second would only hide the first.
class ShotThinner {
public:
    /// The cells grow with the crowd.
    explicit ShotThinner(std::size_t crowd)
        : cell_(std::clamp(std::sqrt(static_cast<double>(crowd)) * 1.2, finest_cell, 56.0)), open_(crowd < 80) {}

    bool claim_cell(Vec2 position) {
        if (!whole_canvas.inset(-furthest_trail).contains(position)) {
            return false;
        }
        const Vec2 cell = whole_canvas.inset(1).clamp(position) / cell_;
        auto taken = taken_[static_cast<std::size_t>(cell.y) * columns + static_cast<std::size_t>(cell.x)];
        const bool free = open_ || !taken;
        taken = true;
        return free;
    }

private:
    static constexpr double finest_cell = 8;
    static constexpr double furthest_trail = 64;
    static constexpr std::size_t columns = 120;

    double cell_;
    bool open_;
    std::bitset<columns * 80> taken_;
};

double scale_of(const sim::Shot& shot, bool roomy) {
    return std::min(std::sqrt(shot.radius / shot_art_radius), roomy ? largest_shot_scale : modest_shot_scale);
}

double area_of(const sim::Shot& shot, const WeaponLooks& looks, bool roomy = true) {
    return std::max(looks[shot.source.weapon].area, least_shot_area) * core::squared(scale_of(shot, roomy));
}

/// The same for as long as it flies, because it goes by the tick on which it was fired.
Traits traits_of(const ArenaFrame& frame, const sim::Source& source, double age) {
    const double fired = static_cast<double>(frame.world.play_ticks) - std::round(age / sim::dt);
    const auto crowd = static_cast<int>(frame.world.shots.size() + frame.world.lobs.size());
    const auto budget = static_cast<int>(trait_budget * (1 - frame.clutter / 2));
    const int most = std::clamp(budget / std::max(crowd, 1), 1, most_traits_a_shot);
    return Traits(frame.world.players[source.owner]).some(most, scattered(fired));
}

/// Less what it has used up.
Traits traits_of(const ArenaFrame& frame, const sim::Shot& shot) {
    Traits traits = traits_of(frame, shot.source, shot.age);
    if (shot.pierce <= 0) {
        traits.remove(Trait::pierce);
    }
    if (shot.bounces <= 0) {
        traits.remove(Trait::bounce);
    }
    return traits;
}

void draw_trail(const ArenaFrame& frame, const sim::Shot& shot, const ShotPose& pose, double length, Color colour) {
    const Vec2 ahead = core::normalized(shot.velocity);
    // After a bounce the tail would otherwise poke through the wall.
    const Vec2 tail = frame.world.room().bounds.clamp(pose.at - ahead * length);
    const Vec2 side = core::right_of(ahead) * (3.5 * pose.scale);
    frame.painter.triangle({pose.at + side, colour}, {pose.at - side, colour}, {tail, colour.faded(0)}, Blend::add);
}

/// A flamer's shot is a tongue of fire that leans back from its way, and climbs as it burns out.
void draw_flame(const ArenaFrame& frame, const sim::Shot& shot, const ShotPose& pose) {
    const double burnt = saturate(pose.age / (pose.age + shot.life + sim::dt));
    frame.painter.sprite(looped(frame.art.flames, pose.heading * 40 + pose.age * 3),
                         pose.at - Vec2{0, 10 * burnt * burnt},
                         {.angle = core::cos(pose.heading) * -1.1 * (1 - burnt),
                          .scale = both(pose.scale * (0.45 + 0.95 * burnt)),
                          .tint = platform::mix(platform::white, rgb(0xe05030, 0.15), burnt * burnt * burnt)});
}

int draw_shards(const ArenaFrame& frame, ShotThinner& thinner) {
    int shards = 0;
    for (const sim::Shot& shard : frame.world.shards) {
        const Vec2 at = frame.place(shard);
        if (!shard.source.quirk && shards < most_shards && thinner.claim_cell(at - frame.camera())) {
            const Color tint = shard.source.kind == sim::DamageKind::expiry_shard ? hue::steel : platform::white;
            frame.painter.sprite(frame.art.shard, at,
                                 {.angle = core::angle_of(shard.velocity), .tint = tint.faded(frame.veil.opacity(at))});
            ++shards;
        }
    }
    return shards;
}

} // namespace

struct OwnShots::Shown {
    const sim::Shot& shot;
    const WeaponLook& look;
    ShotPose pose;
    Traits traits;
    double opacity = 1;
    bool roomy = true;
};

void OwnShots::draw_ground(const ArenaFrame& frame, const WeaponLooks& looks) const {
    for (const sim::Shot& shot : at_most(most_lit_shots, frame.world.shots)) {
        const WeaponLook& look = looks[shot.source.weapon];
        const Vec2 below = frame.place(shot) + Vec2{0, flying_height};
        if (look.stuff == Stuff::fire || look.stuff == Stuff::bile) {
            frame.art.draw_floor_light(frame.painter, below, 34, look.colour.faded(0.14));
        } else {
            frame.art.draw_shadow(frame.painter, below, Vec2{8, 4} * scale_of(shot, true), 0.4);
        }
    }
}

void OwnShots::draw_shot(const ArenaFrame& frame, const Shown& shown) const {
    const auto& [shot, look, pose, traits, opacity, roomy] = shown;
    const sim::WeaponRow& weapon = frame.content[shot.source.weapon];
    Painter& painter = frame.painter;
    const auto faded = painter.fade(opacity);
    if (weapon.release_share > 0 && frame.world.shots.size() < most_lit_shots / 3) {
        const sim::Player& owner = frame.world.players[shot.source.owner];
        frame.art.draw_chain(painter, frame.place(owner) + owner.aim * 40, pose.at);
    }
    if (shot.flight.stage == sim::FlightStage::hanging) {
        const double wobble = 0.1 * core::sin(pose.age * 14);
        painter.sprite(jelly_, pose.at, {.scale = Vec2{1 + wobble, 1 - wobble}, .tint = platform::white.faded(0.7)});
    }
    traits_.draw_under(painter, traits, pose);
    if (shapes_its_shots(weapon.trick)) {
        draw_trick_shot(frame, shot, pose, look);
    } else if (look.stuff == Stuff::fire) {
        draw_flame(frame, shot, pose);
    } else if (weapon.delivery == sim::Delivery::jar) {
        painter.sprite(maggot_, pose.at,
                       {.angle = pose.heading + 0.5 * core::sin(pose.age * 30), .scale = both(pose.scale)});
    } else {
        const double spin = shot.flight.stage == sim::FlightStage::returning ? boomerang_spin : look.spin;
        painter.sprite(look.sprite, pose.at, {.angle = pose.heading + pose.age * spin, .scale = both(pose.scale)});
    }
    traits_.draw_over(painter, traits, pose);
}

void OwnShots::draw_lob(const ArenaFrame& frame, const sim::Lob& lob, const WeaponLook& look) const {
    if (lob.is_aftermath && lob.from == lob.to) {
        return; // A quake travels under the floor.
    }
    const double age = std::max(0.0, lob.age - frame.lag());
    const double flown = saturate(age / lob.flight_time);
    const double rise = 4 * flown * (1 - flown);
    const double peak = 20 + 80 * lob.flight_time;
    const Vec2 ground = core::lerp(lob.from, lob.to, flown);
    const ShotPose pose{ground - Vec2{0, rise * peak},
                        core::angle_of(lob.to - lob.from - Vec2{0, peak * (4 - 8 * flown)}),
                        (lob.is_aftermath ? 0.55 : 1) + 0.3 * rise, frame.art.all.bounds(look.sprite).right, age};
    Traits traits = traits_of(frame, lob.source, lob.age);
    for (const Trait useless : {Trait::homing, Trait::pierce, Trait::bounce}) {
        traits.remove(useless);
    }
    const auto veiled = frame.painter.fade(frame.veil.opacity(pose.at, pose.reach));
    draw_hoop(frame.painter, lob.to, 7 + 9 * (1 - flown), 1.5, look.colour.faded(0.5));
    frame.art.draw_shadow(frame.painter, ground + Vec2{0, 8}, Vec2{12, 6} * (1 - 0.3 * rise));
    if (lob.source.weapon) {
        traits_.draw_wakes(frame.painter, traits, pose);
        traits_.draw_under(frame.painter, traits, pose);
    }
    frame.painter.sprite(look.sprite, pose.at, {.angle = age * look.spin, .scale = both(pose.scale)});
    if (lob.source.weapon) {
        traits_.draw_over(frame.painter, traits, pose);
    }
}

int OwnShots::draw_air(const ArenaFrame& frame, const WeaponLooks& looks) const {
    const sim::World& world = frame.world;
    // A faint shot reads as litter on the floor, so a crowd is thinned in number more than in light.
    const double older_opacity = core::lerp(frame.own_opacity, frame.options.own_effects_alpha, 0.75);
    const double heavy_scale = std::max(least_heavy_scale, std::sqrt(frame.shot_share));
    const double heavy_opacity = std::max(least_heavy_opacity, frame.shot_share);
    const Vec2 camera = frame.camera();
    ShotThinner thinner(world.shots.size() + world.shards.size());
    std::vector<Shown> shown;
    for (std::size_t left = world.shots.size(); left > 0 && shown.size() < most_shots; --left) {
        const sim::Shot& shot = world.shots[left - 1];
        const Vec2 at = frame.place(shot);
        if (!shot.source.weapon || !thinner.claim_cell(at - camera)) {
            continue;
        }
        const WeaponLook& look = looks[shot.source.weapon];
        const bool roomy = shown.size() < most_bright_shots;
        const ShotPose pose{at, core::angle_of(shot.velocity), scale_of(shot, roomy) * heavy_scale, look.reach,
                            std::max(0.0, shot.age - frame.lag())};
        const Traits traits = traits_of(frame, shot);
        const double opacity =
            (roomy ? frame.options.own_effects_alpha : older_opacity) * heavy_opacity * frame.veil.opacity(at, 12);
        shown.push_back({shot, look, pose, traits, opacity, roomy});
    }
    for (const Shown& each : shown) {
        const double length = core::length(each.shot.velocity) * std::min(each.look.trail, each.pose.age);

        draw_trail(frame, each.shot, each.pose, std::min(length, each.roomy ? longest_trail : longest_trail / 2),
                   each.traits.colour().value_or(each.look.colour).faded(trail_opacity * each.opacity));
    }
    for (const Shown& each : world.shots.size() <= most_lit_shots ? std::span(shown) : std::span<Shown>()) {
        if (each.look.stuff != Stuff::fire) {
            frame.art.draw_glow(frame.painter, each.pose.at, 15 * each.pose.scale,
                                each.traits.colour().value_or(each.look.colour).faded(glow_opacity * each.opacity));
        }
    }
    for (const Shown& each : shown) {
        // A wake gives way to the shot that follows, or a close stream would fuse into one ribbon.
        const Vec2 tail =
            each.pose.at - core::heading(each.pose.heading) * (each.pose.reach * each.pose.scale + wake_middle);
        const bool followed = std::ranges::any_of(shown, [&](const Shown& other) {
            return &other != &each && core::within(other.pose.at, tail, other.pose.reach * other.pose.scale + 2);
        });
        const auto faded = frame.painter.fade(each.opacity * (followed ? followed_wake_opacity : 1));
        traits_.draw_wakes(frame.painter, each.traits, each.pose);
    }
    // After all the trails and wakes, so that none covers a shot, and with the newest on top.
    std::for_each(shown.rbegin(), shown.rend(), [&](const Shown& each) { draw_shot(frame, each); });
    const auto thinned = frame.painter.fade(older_opacity);
    for (const sim::Lob& lob : at_most(most_lobs, world.lobs)) {
        draw_lob(frame, lob, looks[lob.source.weapon]);
    }
    return static_cast<int>(shown.size()) + draw_shards(frame, thinner);
}

double affordable_share_of_shots(const sim::World& world, const WeaponLooks& looks) {
    double area = 0;
    for (std::size_t place = 0; place < std::min(world.shots.size(), most_shots); ++place) {
        area += area_of(world.shots[world.shots.size() - 1 - place], looks, place < most_bright_shots);
    }
    return shot_area_budget / std::max(area, shot_area_budget);
}

void add_shots_to(Glare& glare, const sim::World& world, const WeaponLooks& looks) {
    for (const sim::Shot& shot : world.shots) {
        glare.add(shot.position, area_of(shot, looks));
    }
    for (const sim::Shot& shard : world.shards) {
        glare.add(shard.position, shard_area);
    }
    for (const sim::Lob& lob : world.lobs) {
        glare.add(lob.to, lob_area);
    }
}

double area_of_shots_over(const BossVeil& veil, const sim::World& world, const WeaponLooks& looks) {
    double area = 0;
    for (const sim::Shot& shot : world.shots) {
        area += veil.cover(shot.position) * area_of(shot, looks);
    }
    for (const sim::Shot& shard : world.shards) {
        area += veil.cover(shard.position) * shard_area;
    }
    for (const sim::Lob& lob : world.lobs) {
        area += veil.cover(lob.to) * lob_area;
    }
    return area;
}

} // namespace meatslicer::view
