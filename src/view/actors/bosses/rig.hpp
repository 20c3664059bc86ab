#pragma once

#include "view/actors/bosses/motion.hpp"
#include "view/actors/bosses/piece.hpp"

#include <array>
#include <initializer_list>
#include <string_view>
#include <vector>

// A boss is a list of sprites, laid out afresh each tick from its motion. It is seen from the front: +x is to the
// right, +y is down, and the origin is the middle of its hit circle.
namespace meatslicer::view::bosses {

using core::Vec2;
using sim::BossMove;

/// Where a hand, head or trunk is in one pose. An angle of 0 is upright, and more leans it outward.
struct Key {
    Vec2 at;
    double angle = 0;
    /// Taller and thinner above 0; squashed below.
    double stretch = 0;
    /// Larger all over.
    double swell = 0;
};

struct Weighted {
    double share = 0;
    Key key;
};

/// Goes from `rest` toward each pose in turn, as far as its share. So the last has the most say.
Key blend(Key rest, std::initializer_list<Weighted> poses);

/// A frame of reference. A mirrored one lets a limb be posed once for both sides.
struct Joint {
    Vec2 at;
    double angle = 0;
    /// Its x is negative when mirrored.
    Vec2 scale{1, 1};

    double side() const { return scale.x < 0 ? -1 : 1; }
    Joint moved(Vec2 offset, double turn = 0) const;
    Joint posed(const Key& key) const;
    Joint sized(double factor) const { return {at, angle, scale * factor}; }
    /// For a wheel, which would wobble if it were squashed along its own axes.
    Joint spun(double turn) const;
    /// Its +x toward the right of the screen (1) or the left (-1).
    Joint facing(double way) const { return {at, angle, {scale.x * side() * way, scale.y}}; }
    std::array<Joint, 2> sides() const { return {facing(-1), facing(1)}; }
};

/// Two parts of one length, sculpted with `@boss.bone`.
struct Limb {
    std::string_view upper;
    std::string_view lower;
    double bone = 0;
};

struct Rig {
    const platform::Sprites& sprites;
    const sim::World& world;
    const sim::Enemy& body;
    const sim::BossFight& fight;
    const Motion& motion;
    std::string_view art;
    std::vector<Piece> pieces;
    /// Set by `stand`: how far below the middle it meets the floor, and half the width of its shadow.
    double feet = 0;
    double footprint = 0;
    /// How far its walk rocks and lifts its trunk. Nothing, for one that rolls or hovers.
    Vec2 waddle{3, 4};

    /// The frame that feet are planted in. The art was made for `art_radius`, with the floor at `floor_y`.
    Joint stand(double art_radius, double floor_y, double half_width);
    /// The body's frame in a pose, to which it adds breath, gait, lean, flinches, the entrance and the throes.
    Joint trunk(const Joint& ground, const Key& key) const;

    /// A part, as wounded or enraged as its art allows.
    Piece& put(std::string_view part, const Joint& joint, Piece::Role role = Piece::Role::limb);
    /// One of the `count` frames of a part that goes through one for each unit of `progress`.
    void put_frame(std::string_view part, int count, double progress, const Joint& joint);
    /// A head, open if it `shouts`, and behind it eyes that follow its target, blink, or are `shut`.
    void put_head(const Joint& joint, bool shouts, bool shut = false, std::string_view part = "head");
    /// One bone from a joint to a point.
    void put_bone(std::string_view part, const Joint& from, Vec2 to, double length);
    /// Its elbow is on the outer side of a hand that hangs if `bend` is 1, and of one that is raised if -1.
    void put_limb(const Limb& limb, const Joint& shoulder, Vec2 hand, double bend);
    /// A limb whose elbow stays on the outer side, however high the hand goes.
    void put_arm(const Limb& limb, const Joint& shoulder, Vec2 hand);
    /// A part with its sole at the origin on each side, stepping by turns.
    void put_legs(std::string_view part, const Joint& ground, Vec2 sole, double phase = 0);
    /// One of them, on one flank.
    void put_leg(std::string_view part, const Joint& flank, Vec2 sole, double turn = 0, double phase = 0);
    /// Puffs that rise from a stack. `force` is from 0 to 1.
    void put_smoke(const Joint& stack, platform::Color colour, double force);
    void put_flame(const Joint& stack, double force);
    /// They circle its head while it is winded, which is the time to hit it.
    void put_stars(const Joint& crown);

    double wind(BossMove move) const { return motion.wind[move]; }
    double strike(BossMove move) const;
    /// For as long as the rounds of a routine's step go on.
    double stream(BossMove move) const { return motion.last_move == move ? motion.streaming : 0; }
    /// From the strike to the last of its rounds.
    double loosing(BossMove move) const;
    /// The same, from the start of its tell.
    double doing(BossMove move) const;
    /// While it is winded, or has yet to wake.
    double slack() const;
    /// Winded enough to shut its eyes.
    bool is_dazed() const { return motion.winded > 0.5; }
    /// Whichever move it is.
    double wind() const;
    double strike() const;
    /// At its entrance, when it enrages or changes, and as it dies.
    double roar() const;
    /// Whether it winds up, strikes, dashes or roars.
    bool is_roused() const;
    /// From -1 to 1, at `rate` radians a second.
    double sway(double rate, double phase = 0) const;
    /// From -1 to 1, in step with its walk; 0 while it stands.
    double stride(double phase = 0) const;
    /// Where a foot is, from where it rests.
    Vec2 step(const Joint& flank, double phase = 0) const;
    /// The way to its target, in a joint's frame.
    Vec2 aim(const Joint& joint) const { return {motion.gaze.x * joint.side(), motion.gaze.y}; }
    /// The angle at which an upright part points at its target.
    double pointing(const Joint& joint) const;
    /// A shift toward its target that turns the figure: ahead for what is near the viewer, back for what is behind.
    Vec2 turn(const Joint& joint, double nearness) const;
    /// Each beam in the room.
    std::vector<const sim::Hazard*> beams() const;
};

/// Lays out a boss's pieces. Each boss specialises this in its own file of rigs/, or the game does not link.
template <class Mind>
void pose(Rig& rig, const Mind& mind);

} // namespace meatslicer::view::bosses
