#include "meatslicer/sim/queries.hpp"
#include "view/effects/radial_warnings.hpp"
#include "zone_shows.hpp"

namespace meatslicer::view {
namespace {

using sim::Carcass;
using sim::Rail;

/// From a place on the floor to the rail over it, and from a carcass's middle to the eye of its hook.
constexpr Vec2 up_to_rail{0, -86};
constexpr double eye_height = 50;
constexpr double hoist_height = 44;
constexpr double rail_piece = 12;
constexpr double hanger_gap = 108;
constexpr double link_length = 9;
/// The rail is seen through, so that it hides nothing and cannot be taken for a wall.
constexpr double rail_opacity = 0.62;
constexpr Color rail_ink = rgb(0x0c0a10);
constexpr Color rail_steel = rgb(0x8494a4);
constexpr double flinch_time = 0.14;

const sim::RailState* state_of(const sim::World& world) {
    return std::get_if<sim::RailState>(&world.rule);
}

/// A carcass as it is in one frame.
struct Hanging {
    const Carcass* carcass = nullptr;
    Vec2 at;
    Vec2 trolley;
    double lowered = 0;
};

Hanging hanging_of(const ArenaFrame& frame, const Carcass& carcass) {
    const sim::Room& room = frame.world.room();
    const auto body = std::ranges::find(room.bodies.list, carcass.body, &sim::Body::id);
    const std::optional<Rail> rail = sim::rail_of(room.markers[carcass.marker]);
    if (body == room.bodies.list.end() || !rail) {
        return {&carcass};
    }
    const Vec2 at = frame.place(*body);
    const Vec2 sway = carcass.sway - carcass.swing * frame.lag();
    return {&carcass, at, at - sway + up_to_rail, rail->lowered_at(carcass.along)};
}

/// How far the boss is through a tell that will make this one spit, or zero.
double waking_share(const ArenaFrame& frame, Vec2 at) {
    const std::optional<sim::BossFight>& fight = frame.world.boss;
    const sim::Enemy* body = sim::boss_body(frame.world);
    if (!fight || !fight->tell || body == nullptr || body->target == sim::nobody) {
        return 0;
    }
    const auto* kit = std::get_if<sim::GambrelKit>(&frame.content[fight->boss].kit_if(fight->revised));
    const auto* mind = std::get_if<sim::GambrelMind>(&fight->mind);
    const bool wakes = kit != nullptr && mind != nullptr && kit->trick_in_hand(*mind) == sim::GambrelTrick::wake &&
                       kit->would_spit(at, frame.world.players[body->target].position);
    return wakes ? saturate(fight->tell->progress()) : 0;
}

class RailShow : public ZoneShow {
public:
    RailShow(const Sprites& sprites, const sim::RailRule& rule)
        : sprites_(sprites), radius_(rule.radius), bowling_speed_(rule.bowling_speed) {}

    void update(const sim::World& world, const sim::Content&, const sim::Events& events, Effects& effects) override {
        const sim::RailState* state = state_of(world);
        if (state == nullptr) {
            return;
        }
        for (const sim::Event& event : events) {
            if (event.deed == sim::carcass_struck) {
                effects.spurt(event.position, event.direction, 0.7);
                effects.drops(event.position, hue::blood, {3, 260, event.direction, 0.9});
            } else if (event.deed == sim::carcass_bowled) {
                effects.impact(event.position - event.direction * event.radius, 1.5, hue::bone, Cause::world);
                effects.wave(event.position, 46, hue::bone, Cause::world);
                effects.drops(event.position, hue::blood, {9, 520, event.direction, 0.7});
                effects.spatter(event.position, event.direction, 1.2);
                effects.screen.shake(0.45);
            }
        }
        for (std::size_t index = 0; index < state->carcasses.size(); ++index) {
            const Carcass& carcass = state->carcasses[index];
            const auto struck_it = [&](const sim::Event& event) {
                return event.deed == sim::carcass_struck && event.subject == carcass.body;
            };
            flinches_[index] =
                std::ranges::any_of(events, struck_it) ? 1 : saturate(flinches_[index] - sim::dt / flinch_time);
            if (world.phase == sim::Phase::playing && effects.now_and_then(is_bowling(carcass) ? 14 : 0.5)) {
                effects.drops(carcass.position() + Vec2{0, radius_}, hue::blood, {1, 50});
            }
        }
    }

    void draw_ground(const ArenaFrame& frame) const override {
        const sim::Enemy* boss = sim::boss_body(frame.world);
        for (const Carcass& carcass : carcasses(frame)) {
            const Hanging hanging = hanging_of(frame, carcass);
            frame.art.draw_shadow(frame.painter, hanging.at + Vec2{0, radius_ + 8}, Vec2{1.1, 0.45} * radius_,
                                  0.55 * hanging.lowered);
            if (const double waking = waking_share(frame, hanging.at); waking > 0 && boss != nullptr) {
                const double aim = core::angle_of(frame.place(frame.world.players[boss->target]) - hanging.at);
                draw_rays(frame.painter, {hanging.at, radius_, aim, 0, 1}, waking, frame.options.hostile_colour());
            }
        }
    }

    void list_standing(const ArenaFrame& frame, std::vector<Standing>& things) const override {
        const std::span<const Carcass> all = carcasses(frame);
        for (std::size_t index = 0; index < all.size(); ++index) {
            const Vec2 at = hanging_of(frame, all[index]).at;
            things.push_back({Standing::Kind::zone,
                              index,
                              at.y + radius_,
                              {at.x - radius_, at.y - eye_height + 10, at.x + radius_, at.y + radius_}});
        }
    }

    void draw_standing(const ArenaFrame& frame, const Standing& thing) const override {
        const Hanging hanging = hanging_of(frame, carcasses(frame)[thing.index]);
        const Carcass& carcass = *hanging.carcass;
        const double size = radius_ / art_radius;
        const double waking = waking_share(frame, hanging.at);
        const double flinch = flinches_[thing.index];
        const Vec2 at = hanging.at - Vec2{3 * waking * core::sin(frame.seconds() * 60),
                                          hoist_height * core::squared(1 - hanging.lowered)};
        // It leans on its chain, and stirs a little even at rest.
        const double lean = std::clamp((hanging.trolley.x - at.x) / 150, -0.8, 0.8) +
                            0.035 * core::sin(frame.seconds() * 2.4 + carcass.body);
        const Sprite picture = meat_[static_cast<std::size_t>(carcass.body) % meat_.size()];
        const Vec2 scale = Vec2{1 + 0.14 * flinch, 1 - 0.08 * flinch} * size;
        const auto in_sight = frame.painter.fade(saturate(hanging.lowered * 1.6));
        draw_chain(frame.painter, hanging.trolley, at + core::rotated(Vec2{0, -eye_height * scale.y}, lean));
        if (is_bowling(carcass)) {
            for (const double ago : {0.05, 0.025}) {
                frame.painter.sprite(picture, at - carcass.swing * ago,
                                     {.angle = lean, .scale = scale, .tint = platform::white.faded(0.55 - 7 * ago)});
            }
        }
        if (waking > 0) {
            frame.art.draw_glow(frame.painter, at, radius_ * (2 + waking),
                                frame.options.hostile_colour().faded(waking));
        }
        frame.painter.sprite(picture, at, {.angle = lean, .scale = scale});
    }

    void draw_air(const ArenaFrame& frame) const override {
        for (const sim::Marker& marker : frame.world.room().markers) {
            if (const std::optional<Rail> rail = sim::rail_of(marker)) {
                draw_rail(frame, *rail);
            }
        }
        for (const Carcass& carcass : carcasses(frame)) {
            const Hanging hanging = hanging_of(frame, carcass);
            frame.painter.sprite(trolley_, hanging.trolley, {.tint = platform::white.faded(hanging.lowered)});
        }
    }

private:
    static constexpr double art_radius = 22;

    static std::span<const Carcass> carcasses(const ArenaFrame& frame) {
        const sim::RailState* state = state_of(frame.world);
        return state != nullptr ? std::span(state->carcasses) : std::span<const Carcass>{};
    }

    bool is_bowling(const Carcass& carcass) const {
        return carcass.loosed > 0 && core::length(carcass.swing) >= bowling_speed_;
    }

    void draw_chain(Painter& painter, Vec2 from, Vec2 to) const {
        constexpr int most_links = 40;
        const int links = std::clamp(static_cast<int>(core::distance(from, to) / link_length), 1, most_links);
        for (int link = 0; link < links; ++link) {
            painter.sprite(link_, core::lerp(from, to, (link + 0.5) / links), {.angle = core::angle_of(to - from)});
        }
    }

    void draw_rail(const ArenaFrame& frame, const Rail& rail) const {
        const auto faint = frame.painter.fade(rail_opacity);
        const bool is_loop = rail.shape == Rail::Shape::loop;
        const int pieces = is_loop ? static_cast<int>(rail.length() / rail_piece) + 1 : 1;
        const auto over = [&](double share) { return rail.at(rail.length() * share) + up_to_rail; };
        for (int piece = 0; piece < pieces && rail.shape != Rail::Shape::hook; ++piece) {
            const Vec2 from = over(1.0 * piece / pieces);
            const Vec2 to = over((piece + 1.0) / pieces);
            const auto off_the_boss = frame.painter.fade(1 - frame.veil.cover(from));
            frame.painter.line(from, to, 6, rail_ink);
            frame.painter.line(from, to, 2.5, rail_steel);
        }
        const int bays = static_cast<int>(rail.length() / hanger_gap);
        for (int hanger = is_loop ? 1 : 0; hanger <= bays; ++hanger) {
            const Vec2 at = over(1.0 * hanger / std::max(1, bays));
            frame.painter.sprite(hanger_, at, {.tint = platform::white.faded(1 - frame.veil.cover(at))});
        }
    }

    const Sprites& sprites_;
    double radius_;
    double bowling_speed_;
    /// By each carcass's place in the rule's list. It falls from 1 after a blow.
    std::array<double, sim::max_carcasses> flinches_{};
    std::vector<Sprite> meat_ = sprites_.frames("rail/carcass_");
    Sprite link_ = sprites_.get("rail/link");
    Sprite trolley_ = sprites_.get("rail/trolley");
    Sprite hanger_ = sprites_.get("rail/hanger");
};

} // namespace

std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::RailRule& rule) {
    return std::make_unique<RailShow>(sprites, rule);
}

} // namespace meatslicer::view
