#include "butcher_puppet.hpp"

#include <cmath>

namespace meatslicer::view {
namespace {

using platform::SpriteStyle;

// As the parts are sculpted: see puppet.py.
constexpr Vec2 hips{0, 11};
constexpr Vec2 neck{1, -8};
constexpr Vec2 middle_of_head{0, -10};
constexpr Vec2 mouth{3.5, 7};
constexpr Vec2 far_shoulder{12, -2};
constexpr Vec2 near_shoulder{-12, -2};
constexpr double arm_bone = 12;
/// A weapon aimed higher than this passes behind the head.
constexpr double raised_aim = -0.2;

/// Works as though he faced right, about the middle of his hit circle, and mirrors each part as it is drawn.
struct Puppet {
    const ActorFrame& frame;
    const ButcherArt& art;
    const ButcherPose& pose;
    std::span<const Worn> worn;
    const SpriteStyle& look;

    double lean() const { return pose.lean * pose.side; }
    Vec2 aim() const { return {pose.aim.x * pose.side, pose.aim.y}; }
    Vec2 on_trunk(Vec2 point) const { return hips + core::rotated(point - hips, lean()) + pose.bob; }
    Vec2 on_head(Vec2 point) const { return on_trunk(neck + middle_of_head + point) + pose.nod; }
    Vec2 on_weapon(Vec2 point) const {
        return core::rotated(pose.hold.grip + core::rotated(point, pose.hold.angle), aim());
    }

    void part(Sprite sprite, Vec2 place, double angle, Vec2 scale = {1, 1}, Color dye = {}) const {
        SpriteStyle style = look;
        style.tint = filtered(look.tint, dye);
        style.angle = angle * pose.side;
        style.scale = {scale.x * pose.side, scale.y};
        frame.painter.sprite(sprite, pose.at + frame.snapped({place.x * pose.side, place.y}), style);
    }

    /// The elbow hangs low and outward. An arm that cannot reach is stretched.
    void arm(Vec2 joint, Vec2 hand) const {
        const Vec2 shoulder = on_trunk(joint);
        const Vec2 half = (hand - shoulder) / 2;
        const Vec2 across = core::right_of(core::normalized(half));
        const double bend = std::sqrt(std::max(0.0, core::squared(arm_bone) - core::length_squared(half)));
        const Vec2 elbow =
            shoulder + half + across * (0.7 * bend * std::clamp(2 * core::dot(across, {joint.x / 12, 1}), -1.0, 1.0));
        for (const auto& [sprite, from, to] :
             {std::tuple{art.forearm, elbow, hand}, {art.upper_arm, shoulder, elbow}}) {
            part(sprite, from, core::angle_of(to - from), {core::distance(from, to) / arm_bone, 1});
        }
    }

    void wear(WornOn on) const {
        for (const Worn& thing : worn) {
            if (thing.on == on) {
                const Vec2 place = on == WornOn::hat    ? on_head(art.crown + thing.offset)
                                   : on == WornOn::face ? on_head(mouth + thing.offset)
                                                        : on_trunk(thing.offset);
                part(thing.sprite, place, lean() + thing.angle, both(thing.size));
            }
        }
    }

    bool uses_both_hands() const { return pose.hold.second_hand && !pose.aloft; }
    Vec2 near_hand() const { return uses_both_hands() ? on_weapon(*pose.hold.second_hand) : on_trunk(pose.free_hand); }

    void weapon() const {
        const double angle = core::angle_of(aim()) + pose.hold.angle;
        part(pose.weapon, on_weapon({}), angle, pose.hold.scale);
        part(art.hand, on_weapon(pose.hold.hand), angle);
        if (uses_both_hands()) {
            part(art.hand, near_hand(), angle);
        }
    }

    void near_arm() const {
        arm(near_shoulder, near_hand());
        if (!uses_both_hands()) {
            part(art.hand, near_hand(), core::angle_of(pose.free_hand - near_shoulder));
        }
    }

    void torso(Sprite sprite) const { part(sprite, on_trunk(hips), lean(), {1, 1}, pose.dye); }

    void head() const {
        part(art.heads[pose.face], on_head(-middle_of_head), lean(), {1, 1}, pose.blush);
        wear(WornOn::hat);
    }

    void from_behind() const {
        arm(far_shoulder, on_weapon(pose.hold.hand));
        near_arm();
        weapon();
        part(pose.legs, {}, 0);
        torso(art.torso_back);
        wear(WornOn::belt);
        head();
        wear(WornOn::shoulder);
        wear(WornOn::back);
    }

    void from_the_front() const {
        const bool raised = pose.is_shouldered || pose.aim.y < raised_aim;
        const bool lowered = pose.aim.y > 0.5;
        wear(WornOn::back);
        if (!lowered) {
            arm(far_shoulder, on_weapon(pose.hold.hand));
        }
        part(pose.legs, {}, 0);
        torso(art.torso);
        wear(WornOn::belly);
        wear(WornOn::belt);
        if (lowered) {
            arm(far_shoulder, on_weapon(pose.hold.hand));
        }
        near_arm();
        wear(WornOn::shoulder);
        if (raised) {
            weapon();
        }
        head();
        wear(WornOn::face);
        if (!raised) {
            weapon();
        }
    }
};

} // namespace

void take_hold(ButcherPose& pose, const Hold& hold) {
    const Vec2 thrust = Vec2{pose.aim.x * pose.side, pose.aim.y * 0.5} * hold.thrust;
    pose.hold = hold;
    pose.bob += thrust * 0.6;
    pose.nod += thrust * 0.5;
}

void draw_puppet(const ActorFrame& frame, const ButcherArt& art, const ButcherPose& pose, std::span<const Worn> worn,
                 const SpriteStyle& look) {
    const Puppet puppet{frame, art, pose, worn, look};
    if (pose.face == Expression::back) {
        puppet.from_behind();
    } else {
        puppet.from_the_front();
    }
    if (pose.aloft) {
        const Vec2 hand = puppet.near_hand();
        const Vec2 at = pose.at + frame.snapped({(hand.x - 2) * pose.side, hand.y - 17});
        frame.art.effects.draw_glow(frame.painter, at, 34, hue::gold.faded(0.45));
        frame.painter.sprite(pose.aloft, at);
    }
}

} // namespace meatslicer::view
