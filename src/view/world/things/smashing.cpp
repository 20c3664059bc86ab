#include "smashing.hpp"

#include "meatslicer/sim/floor/cover.hpp"
#include "puddles.hpp"
#include "view/world/fixtures.hpp"

namespace meatslicer::view {
namespace {

using sim::Material;

/// What lies broken is duller than anything whole.
constexpr Color wreck_tint = rgb(0xe0dcd8);
constexpr Color litter_tint = rgb(0x989290, 0.88);
constexpr Color toner = rgb(0x101014);
constexpr Color electric = rgb(0x9cd8ff);
constexpr Cause cause = Cause::world;

/// Throws pieces from all over a thing, mostly the way that it was struck.
struct Thrower {
    const Smasher& with;
    const Smash& smash;
    core::Random& random;
    const sim::ThingRow& row = with.content[smash.thing];
    const ThingLook& look = with.art[smash.thing];
    double heft = heft_of(row);

    /// Short of any wall in the way.
    Vec2 reachable(Vec2 from, Vec2 to) const {
        constexpr double step = 12;
        const int steps = 1 + static_cast<int>(core::distance(from, to) / step);
        for (int taken = 0; taken < steps; ++taken) {
            const Vec2 next = core::lerp(from, to, (taken + 1.0) / steps);
            const auto blocks = [&](const sim::Prop& prop) {
                return sim::stops_shots(prop) && prop.area.contains(next);
            };
            if (!with.room.bounds.inset(4).contains(next) || std::ranges::any_of(with.room.props, blocks)) {
                return core::lerp(from, to, 1.0 * taken / steps);
            }
        }
        return to;
    }

    Piece piece(Sprite sprite, Material material, double force) const {
        Piece piece{.from = somewhere_in(random, Rect::around(smash.position, row.size * 0.38)),
                    .flight = flight_of(material)};
        Flight& flight = piece.flight;
        const Vec2 way = core::heading(random.between(0, core::tau)) * 0.8 + smash.direction * 0.65;
        const double range = flight.range * force * core::lerp(0.8, 1.7, heft) * random.between(0.3, 1);
        piece.height = smash.height + random.between(0.2, 0.8) * std::max(0.0, -look.picture.top - row.size.y / 2);
        flight.time *= random.between(0.75, 1.2);
        flight.peak *= force * random.between(0.4, 1.25);
        flight.spins *= random.spread(1);
        const Vec2 to = reachable(piece.from, piece.from + Vec2{way.x, way.y * 0.8} * range);
        const double angle = random.spread(core::pi);
        const double size = core::lerp(0.8, 1.3, heft) * random.between(0.8, 1.15);
        piece.rest = {{sprite, to, angle, size, litter_tint, StainKind::soot}, smash.body};
        return piece;
    }

    /// Produce is pulp of its own colour, so it keeps to its own pieces if it has any.
    Piece piece_of(Material material, double force) const {
        const bool is_own = material == Material::produce && !look.bits.empty();
        return piece(one_of(random, is_own ? std::span(look.bits) : with.art.bits_of(material)), material, force);
    }

    void shower(Pieces& pieces, Material material, int count, double force, double lasting = 0) const {
        for (int thrown = 0; thrown < count; ++thrown) {
            Piece one = piece_of(material, force);
            one.age = -lasting * thrown / count;
            pieces.add(one);
        }
    }

    int count(double least, double most) const { return static_cast<int>(std::lround(core::lerp(least, most, heft))); }
    Vec2 middle() const { return smash.position + look.picture.centre() - Vec2{0, smash.height}; }
    /// The side that was struck. Its far side is seen behind whoever struck it, so a blow from there lands on top.
    Vec2 wound() const {
        const Vec2 half{look.picture.width() * 0.4, look.picture.height() * 0.3};
        return Rect::spanning(middle() - Vec2{half.x, 0}, middle() + half)
            .clamp(middle() - smash.direction * (half.x + half.y));
    }
    double radius() const { return std::sqrt(row.size.x * row.size.y) / 2; }
};

void ring_out(Effects& effects, Vec2 at, double radius) {
    effects.wave(at, radius, hue::steel.faded(0.7), cause);
    effects.light(at, radius * 1.6, hue::spark.faded(0.3), 0.12, cause);
}

void burst_material(const Thrower& thrower, Effects& effects) {
    const Vec2 at = thrower.middle();
    const Vec2 way = thrower.smash.direction;
    const double radius = thrower.radius();
    switch (thrower.row.material) {
    case Material::glass:
        effects.sparks(at, rgb(0xd8f4ff), {thrower.count(5, 16), 420, way, 1.3}, cause);
        effects.glint(at, 1 + thrower.heft, hue::frost, cause);
        break;
    case Material::steel:
        effects.sparks(at, hue::spark, {thrower.count(7, 26), 560, way, 1.7}, cause);
        ring_out(effects, at, radius + 34);
        effects.smoke(at, hue::smoke, radius * 0.8 + 5, {thrower.count(0, 5), 110}, cause);
        break;
    case Material::wood:
        effects.smoke(at, rgb(0xd0b088, 0.4), radius * 0.7 + 5, {thrower.count(1, 7), radius * 7}, cause);
        break;
    case Material::cardboard:
    case Material::vinyl:
    case Material::straw:
        effects.smoke(at, hue::dust, radius * 0.7 + 4, {thrower.count(0, 5), radius * 6}, cause);
        break;
    case Material::paper:
    case Material::produce: break;
    }
}

void splash(const Thrower& thrower, Effects& effects) {
    const Vec2 at = thrower.middle();
    const double wetness = std::min(std::sqrt(thrower.row.litres), 3.2);
    const Color juice = thrower.look.juice.shaded(1.25);
    effects.drops(at, juice, {static_cast<int>(4 + 5 * wetness), 200 + 70 * wetness}, cause);
    effects.drops(at, platform::mix(juice, platform::white, 0.4), {3, 420, thrower.smash.direction, 0.7}, cause);
    const double size = (20 + 22 * wetness) / ThingArt::puddle_width;
    effects.particles.add({.sprite = thrower.look.puddle,
                           .position = at,
                           .life = 0.2,
                           .size = size * 0.4,
                           .end_size = size,
                           .angle = effects.any_angle(),
                           .colour = platform::white.faded(0.85),
                           .cause = cause});
}

/// `share` is 1 for all that it holds.
void spill_innards(const Thrower& thrower, double share, Pieces& pieces, Effects& effects) {
    const Vec2 at = thrower.middle();
    const auto some = [&](double least, double most) { return thrower.count(least * share, most * share); };
    switch (thrower.look.innards) {
    case Innards::paper: thrower.shower(pieces, Material::paper, some(3, 11), 1.1); break;
    case Innards::current:
        effects.sparks(at, electric, {some(8, 18), 380}, cause);
        effects.light(at, 70, electric.faded(0.4 * share), 0.16, cause);
        effects.smoke(at, hue::smoke, 12, {some(2, 4), 40}, cause);
        for (int bolt = some(2, 4); bolt > 0; --bolt) {
            const Vec2 end = at + core::heading(effects.any_angle()) * (thrower.radius() + 24);
            effects.strokes.add({StrokeShape::arc, at, end, 0, 0.14, electric, cause});
        }
        break;
    case Innards::powder:
        effects.smoke(at, rgb(0xf4f0e4, 0.7), 34, {some(9, 9), 240}, cause);
        effects.splat(thrower.smash.position, 26 * share, rgb(0xd8d4c8, 0.5));
        break;
    case Innards::soil:
        effects.debris(effects.art.drop, at, rgb(0x3c2818), {some(8, 24), 220, thrower.smash.direction, 1.6}, cause);
        break;
    case Innards::stuffing:
        effects.scatter({.sprite = effects.any(effects.art.smoke),
                         .position = at,
                         .life = 1.1,
                         .size = 0.2,
                         .end_size = 0.26,
                         .spin = 6,
                         .drag = 0.09,
                         .colour = rgb(0xfff4d0),
                         .cause = cause},
                        {some(6, 20), 380});
        break;
    case Innards::none: break;
    }
}

/// Toner, and every sheet that it ever swallowed.
void die_like_a_boss(const Thrower& thrower, Pieces& pieces, Effects& effects) {
    constexpr double fountain_time = 0.9;
    const Vec2 at = thrower.middle();
    effects.fireball(at, 72, platform::white, cause);
    effects.wave(at, 230, hue::bone, cause);
    effects.smoke(at, toner.faded(0.85), 52, {10, 520}, cause);
    for (const Color ink : {rgb(0x18b0d8), rgb(0xf0d020), toner}) {
        effects.drops(at, ink, {14, 760}, cause);
        effects.smoke(at, ink.faded(0.6), 34, {3, 620}, cause);
        for (int blot = 0; blot < 3; ++blot) {
            const Vec2 place = thrower.reachable(thrower.smash.position, effects.near(thrower.smash.position, 110));
            effects.splat(place, effects.random.between(9, 20), ink.shaded(0.6).faded(0.75));
            effects.fresh_stains.back().delay = effects.random.between(0.1, 0.35);
        }
    }
    thrower.shower(pieces, Material::paper, 70, 2.4, fountain_time);
    thrower.shower(pieces, thrower.row.material, 14, 2.2);
    effects.screen.flash(hue::bone.faded(0.35));
    effects.screen.shake(1);
}

} // namespace

double heft_of(const sim::ThingRow& row) {
    constexpr double least_span = 12;
    constexpr double most_span = 80;
    constexpr double heaviest = 200;
    const double bulk = saturate((std::sqrt(row.size.x * row.size.y) - least_span) / (most_span - least_span));
    return std::max(bulk, std::sqrt(saturate(row.mass / heaviest)));
}

std::vector<Piece> Smasher::remains_of(const Smash& smash) const {
    constexpr Flight collapsing{.time = 0.22, .peak = 0, .bounce = 0, .spins = 0};
    core::Random random = core::Random::derive(0, "remains", {smash.body});
    const Thrower thrower{*this, smash, random};
    const ThingLook& look = thrower.look;
    const double askew = random.spread(thrower.row.round ? 0.7 : 0.12);
    const Stain wreck{look.wreck, smash.position, askew, look.scale, wreck_tint, StainKind::soot, random.chance(0.5)};
    std::vector<Piece> remains{
        {.rest = {wreck, smash.body}, .from = smash.position, .flight = collapsing, .first_size = 0.7}};
    if (thrower.row.material != Material::produce) {
        for (const Sprite bit : look.bits) {
            remains.push_back(thrower.piece(bit, Material::wood, 0.9));
            remains.back().rest.stain.size = look.scale;
        }
    }
    // With no wreck of its own, it is all litter.
    for (int left = look.wreck ? thrower.count(1, 7) : thrower.count(4, 20); left > 0; --left) {
        remains.push_back(thrower.piece_of(thrower.row.material, look.wreck ? 0.85 : 0.4));
    }
    for (int left = look.innards == Innards::paper ? thrower.count(1, look.ruined ? 20 : 3) : 0; left > 0; --left) {
        remains.push_back(thrower.piece_of(Material::paper, look.ruined ? 1.8 : 0.9));
    }
    for (Piece& piece : remains) {
        piece.stays = true;
        piece.kept_until = thrower.row.litres > 0 ? Puddles::spreading_time : 0;
    }
    return remains;
}

void Smasher::show_dent(const Smash& smash, Pieces& pieces, Effects& effects) const {
    const Thrower thrower{*this, smash, effects.random};
    const Vec2 at = thrower.wound();
    for (int chip = thrower.count(2, 6); chip > 0; --chip) {
        Piece piece = thrower.piece_of(thrower.row.material, 0.8);
        piece.from = Vec2{at.x, at.y + piece.height};
        piece.rest.stain.size *= 0.7;
        pieces.add(piece);
    }
    effects.impact(at, 0.6 + 0.5 * thrower.heft, hue::bone, cause);
    if (thrower.row.material == Material::steel) {
        effects.sparks(at, hue::spark, {8, 420, -smash.direction, 1.4}, cause);
        ring_out(effects, at, 26);
    } else if (thrower.row.litres > 0) {
        effects.drops(at, thrower.look.juice, {4, 240}, cause);
    } else {
        effects.smoke(at, hue::dust, 11, {2, 110}, cause);
    }
    spill_innards(thrower, 0.25, pieces, effects);
}

void Smasher::show_break(const Smash& smash, Pieces& pieces, Effects& effects) const {
    const Thrower thrower{*this, smash, effects.random};
    const Material material = thrower.row.material;
    for (const Piece& piece : remains_of(smash)) {
        pieces.add(piece);
    }
    const bool shatters = material == Material::glass || material == Material::paper;
    thrower.shower(pieces, material, shatters ? thrower.count(8, 52) : thrower.count(3, 16), 1.25);
    effects.impact(thrower.wound(), 0.55 + 1.1 * thrower.heft, hue::bone, cause);
    burst_material(thrower, effects);
    if (thrower.row.litres > 0) {
        splash(thrower, effects);
    }
    spill_innards(thrower, 1, pieces, effects);
    if (thrower.look.ruined) {
        die_like_a_boss(thrower, pieces, effects);
    }
}

} // namespace meatslicer::view
