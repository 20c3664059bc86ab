#include "meatslicer/view/world/arena_view.hpp"

#include "doors.hpp"
#include "edge_marks.hpp"
#include "loot.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/actors/bosses/boss_view.hpp"
#include "meatslicer/view/world/camera.hpp"
#include "player_signs.hpp"
#include "props.hpp"
#include "room_layer.hpp"
#include "uprights.hpp"
#include "view/effects/arsenal.hpp"
#include "view/effects/party.hpp"
#include "view/effects/quirks/gadgets.hpp"
#include "view/effects/reactions.hpp"
#include "view/effects/threats.hpp"
#include "view/modes/mode_scene.hpp"
#include "view/modes/mode_view.hpp"
#include "view/world/zone_art.hpp"

#include <chrono>
#include <map>
#include <utility>

namespace meatslicer::view {
namespace {

constexpr double slide_time = 0.26;
constexpr double iris_time = 0.6;
/// The player's effects start to thin when there are this many.
constexpr double roomy_clutter = 200;
constexpr double thinnest = 0.33;
/// Once shots or effects are thinned to this, the fire is heavy, and passes under every warning and creature.
constexpr double heavy_fire_below = 0.85;
/// From a butcher's place to the floor under him, and to the middle of his picture.
constexpr Vec2 butcher_feet{0, 19};
constexpr Vec2 butcher_middle{0, -6};

/// How opaque the player's effects can be without hiding the fight.
double clarity_of(const sim::World& world, const Particles& particles) {
    const double clutter = static_cast<double>(world.shots.size() + world.shards.size() + 3 * world.pools.size()) +
                           static_cast<double>(particles.size()) / 3;
    return std::max(thinnest, std::sqrt(roomy_clutter / std::max(clutter, roomy_clutter)));
}

/// A dark ground that grows with the clutter, so that the eye always finds the butchers.
void draw_dark_grounds(const ArenaFrame& frame) {
    for (const sim::Player& player : frame.world.players) {
        if (frame.clutter > 0.02 && !frame.world.over() && player.is_standing()) {
            const Vec2 at = frame.place(player);
            frame.art.draw_shadow(frame.painter, at + butcher_middle, {58, 70},
                                  0.85 * frame.clutter * (1 - frame.veil.cover(at)));
        }
    }
}

void draw_iris(Painter& painter, Vec2 centre, double opened) {
    constexpr double past_the_corners = 1200;
    const double radius = core::lerp(40, past_the_corners, opened * opened);
    painter.ring(centre, radius * 0.6, radius, platform::transparent, platform::black);
    painter.ring(centre, radius - 1, past_the_corners, platform::black, platform::black);
}

} // namespace

struct ArenaView::State {
    explicit State(const Sprites& all) : sprites(all) {}

    void begin_floor(const sim::World& world, const sim::Content& content);
    void change_room(const sim::World& world, const sim::Content& content, Vec2 travel);
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events);
    void follow_player(const sim::World& world, const sim::Content& content, const sim::Events& events);
    void draw_room_left(const ArenaFrame& frame, const PaintedControls& controls);
    void draw_ground(const ArenaFrame& frame, double effects_fraction, const PaintedControls& controls);
    void draw_fight(const ArenaFrame& frame, double effects_fraction);
    void draw_own_fire(const ArenaFrame& frame, double effects_fraction);
    void thin_effects(const sim::World& world);
    bool is_fire_heavy() const { return std::min(clarity, shot_share) < heavy_fire_below; }
    Glare glare(const ArenaFrame& frame) const;
    BossVeil veil(const sim::World& world, double fraction) const;
    RoomShow& show() { return rooms.at(room_index); }

    const Sprites& sprites;
    Fonts fonts{sprites};
    Effects effects{sprites};
    Actors actors{sprites};
    BossView boss{sprites};
    Arsenal arsenal{sprites};
    Gadgets gadgets{sprites};
    Threats threats{sprites};
    Doors doors{sprites};
    Props props{sprites};
    Loot loot{sprites};
    ZoneArt zone_art{sprites};
    ZoneShows zone{sprites};
    Uprights uprights{props, loot, actors, boss, zone};
    WeaponLooks looks;
    /// The present room's and the last one's, which swap at each door.
    std::array<RoomLayer, 2> layers{RoomLayer{fonts}, RoomLayer{fonts}};
    std::size_t present_layer = 0;
    /// The rooms of this floor that have been seen, by their place in the world.
    std::map<int, RoomShow> rooms;
    int floor = 0;
    int room_index = 0;
    int room_left = 0;
    /// Where the camera was on the last tick, and as the last room was left.
    Vec2 last_camera;
    Vec2 camera_left;
    Vec2 slide_direction;
    double slide_left = 0;
    double iris_left = 0;
    double clarity = 1;
    double shot_share = 1;
    /// The opacity of the player's effects over a boss.
    double clarity_over_boss = 1;
    ArenaCounts counts;
};

void ArenaView::State::begin_floor(const sim::World& world, const sim::Content& content) {
    zone_art.begin_floor(world, content);
    rooms.clear();
    floor = world.floor;
    change_room(world, content, {});
}

void ArenaView::State::change_room(const sim::World& world, const sim::Content& content, Vec2 travel) {
    room_left = std::exchange(room_index, world.room_index);
    rooms.try_emplace(room_index, sprites, world);
    present_layer = 1 - present_layer;
    layers[present_layer].discard();
    effects.clear_room();
    props.breakables().clear_room();
    props.things().enter(world.room());
    zone.enter_room(world, content);
    doors.walk_in(world.room());
    camera_left = last_camera;
    slide_direction = travel;
    slide_left = travel == Vec2{} ? 0 : slide_time;
}

void ArenaView::State::follow_player(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    slide_left = std::max(0.0, slide_left - sim::dt);
    iris_left = std::max(0.0, iris_left - sim::dt);
    if (world.floor != floor || events.count(sim::EventKind::floor_began) > 0) {
        begin_floor(world, content);
        iris_left = iris_time;
    } else if (world.room_index != room_index) {
        const auto entry = std::ranges::find(events, sim::EventKind::room_entered, &sim::Event::kind);
        // A boss's card covers the change of room.
        const bool slides = entry != events.end() && events.count(sim::EventKind::boss_approach) == 0;
        change_room(world, content, slides ? entry->direction : Vec2{});
    }
    last_camera = camera_at(world);
}

void ArenaView::State::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    follow_player(world, content, events);
    effects.update(world.room().bounds);
    const Reaction reaction{effects, world, content, looks};
    for (const sim::Event& event : events) {
        effects.screen.muffle(is_private(world, event));
        show_attack(reaction, event);
        show_combat(reaction, event);
        show_player_event(reaction, event);
        show_party_event(reaction, event);
        view_of(world, content).react(reaction, event);
        show_quirk(reaction, event);
    }
    effects.screen.muffle(false);
    show_lasting_states(reaction);
    doors.update(world, effects);
    props.breakables().update(world, events, effects);
    for (const Remnant& remnant : props.things().update(world, content, events, effects).remnants) {
        effects.fresh_stains.push_back(remnant.stain);
    }
    zone.update(world, content, events, effects);
    show().update(world, events, effects);
    actors.update(world, content, events);
    boss.update(world, events);
    thin_effects(world);
}

BossVeil ArenaView::State::veil(const sim::World& world, double fraction) const {
    const std::optional<Standing> body = boss.standing(fraction);
    const sim::Enemy* living = sim::boss_body(world);
    const bool phantom = living != nullptr && living->stance == sim::Stance::gone;
    return body && !phantom ? BossVeil(body->picture, clarity_over_boss) : BossVeil();
}

/// Effects thin out at once and come back slowly, so that a lull does not make them pulse.
void ArenaView::State::thin_effects(const sim::World& world) {
    const auto ease = [](double& share, double wanted, double haste) {
        share = core::lerp(share, wanted, wanted < share ? haste : 0.05);
    };
    ease(clarity, clarity_of(world, effects.particles), 0.3);
    ease(shot_share, affordable_share_of_shots(world, looks), 0.3);
    if (const BossVeil over = veil(world, 1); over.picture()) {
        const double area = effects.particles.area_over(over) + effects.strokes.area_over(over) +
                            area_of_shots_over(over, world, looks);
        ease(clarity_over_boss, over.opacity_for(area), 1);
    }
}

Glare ArenaView::State::glare(const ArenaFrame& frame) const {
    Glare glare(frame.camera());
    effects.particles.add_to(glare);
    add_escort_to(glare, frame.world, frame.content);
    if (!is_fire_heavy()) {
        effects.strokes.add_to(glare);
        add_shots_to(glare, frame.world, looks);
    }
    return glare;
}

void ArenaView::State::draw_own_fire(const ArenaFrame& frame, double effects_fraction) {
    counts.shots_drawn = arsenal.draw_shots(frame, looks);
    const auto in_the_room = frame.painter.clip(frame.world.room().bounds.inset(-6));
    // Lines hide little, so they thin out less than the rest.
    effects.strokes.draw(frame.painter, effects_fraction, std::sqrt(clarity) * frame.options.own_effects_alpha,
                         frame.veil);
}

void ArenaView::State::draw_room_left(const ArenaFrame& frame, const PaintedControls& controls) {
    const sim::Room& room = frame.world.rooms[room_left];
    const RoomShow& left = rooms.at(room_left);
    const auto on_its_screen = frame.painter.clip(whole_canvas);
    const auto moved = frame.painter.shift(-camera_left);
    layers[1 - present_layer].draw(frame, left, room, controls, camera_left);
    props.draw_sunken(frame, room);
    doors.draw(frame, room);
    left.draw_dressing(frame);
    view_of(frame.world, frame.content).draw_dressing(frame, room);
    uprights.draw_props(frame, room);
}

void ArenaView::State::draw_ground(const ArenaFrame& frame, double effects_fraction, const PaintedControls& controls) {
    Painter& painter = frame.painter;
    const sim::Room& room = frame.world.room();
    layers[present_layer].draw(frame, show(), room, controls, frame.camera());
    zone.draw(&ZoneShow::draw_floor, frame);
    props.draw_sunken(frame, room);
    loot.draw_hatches(frame);
    for (const sim::Player& player : frame.world.players) {
        if (shows_escort(frame.world, player)) {
            effects.art.draw_floor_light(painter, frame.place(player) + butcher_feet, 76, rgb(0xffe0b0, 0.13));
        }
    }
    effects.particles.draw(painter, Plane::light, effects_fraction, frame.own_opacity, frame.options);
    {
        const auto on_the_floor = painter.clip(room.bounds);
        arsenal.draw_ground(frame, looks);
    }
    doors.draw(frame, room);
    show().draw_dressing(frame);
    view_of(frame.world, frame.content).draw_dressing(frame, room);
    effects.particles.draw(painter, Plane::ground, effects_fraction, frame.own_opacity, frame.options);
    if (is_fire_heavy()) {
        draw_own_fire(frame, effects_fraction);
    }
    zone.draw(&ZoneShow::draw_ground, frame);
    boss.draw_ground(painter, frame.world, frame.content, frame.fraction, frame.options.hostile_colour());
    threats.draw_ground(frame);
    {
        const auto on_the_floor = painter.clip(room.bounds);
        actors.draw_shadows(painter, frame.world, frame.content, frame.fraction);
    }
    loot.draw(frame);
}

void ArenaView::State::draw_fight(const ArenaFrame& frame, double effects_fraction) {
    Painter& painter = frame.painter;
    gadgets.draw_low(frame);
    uprights.draw(frame);
    gadgets.draw_high(frame);
    if (!is_fire_heavy()) {
        draw_own_fire(frame, effects_fraction);
    }
    arsenal.draw_air(frame);
    props.things().draw_air(frame);
    effects.particles.draw(painter, Plane::air, effects_fraction, frame.own_opacity, frame.options, frame.veil);
    uprights.draw_through(frame, glare(frame));
    zone.draw(&ZoneShow::draw_air, frame);
    actors.draw_health(painter, frame.world, frame.content, frame.fraction);
    const std::vector<Rect> labels = actors.draw_names(painter, fonts, frame.world, frame.content, frame.fraction);
    effects.text.draw(painter, fonts, effects_fraction, frame.options, frame.camera(), frame.veil.picture(), labels);
    draw_dark_grounds(frame);
    draw_player_rings(frame);
    actors.draw_ghosts(painter, frame.world, frame.content, frame.fraction);
    threats.draw_hazards(frame);
    uprights.draw_butchers(frame);
    draw_overhead_marks(frame);
}

ArenaView::ArenaView(const Sprites& sprites) : state_(std::make_unique<State>(sprites)) {}

ArenaView::~ArenaView() = default;

bool ArenaView::has_entered() const {
    return scene_ || !state_->rooms.empty();
}

void ArenaView::enter(const sim::World& world, const sim::Content& content) {
    State& state = *state_;
    state.rooms.clear();
    scene_ = view_of(world, content).make_scene(state.sprites, world, content);
    if (scene_) {
        return;
    }
    state.props.things().look_up(content);
    state.looks = WeaponLooks(state.sprites, content);
    state.effects.screen = {};
    state.effects.random = core::Random::derive(world.seed, "effects", {world.tick});
    state.actors.reset();
    state.boss.enter(world);
    state.begin_floor(world, content);
    state.doors.settle(world);
    state.iris_left = 0;
    state.last_camera = camera_at(world);
    state.clarity = clarity_of(world, state.effects.particles);
    state.shot_share = affordable_share_of_shots(world, state.looks);
    state.clarity_over_boss = 1;
}

Emphasis ArenaView::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    const auto began = std::chrono::steady_clock::now();
    if (!has_entered()) {
        enter(world, content);
    }
    Emphasis emphasis;
    if (scene_) {
        emphasis = scene_->update(world, content, events);
    } else {
        state_->update(world, content, events);
        emphasis.slow_motion = events.count(sim::EventKind::boss_died) + events.count(sim::EventKind::died) > 0;
    }
    state_->counts.update_ms =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
    return emphasis;
}

void ArenaView::draw(Painter& painter, const sim::World& world, const sim::Content& content, double fraction,
                     const ArenaOptions& options, const PaintedControls& controls) {
    State& state = *state_;
    if (!has_entered()) {
        enter(world, content);
    }
    if (scene_) {
        scene_->draw(painter, world, content, fraction, options);
        return;
    }
    state.zone_art.preload(painter, world, content);
    if (world.zone && !content[world.zone].things.empty()) {
        state.props.things().preload(painter);
    }
    const double crowd = static_cast<double>(world.enemies.size()) / 20 - 0.8;
    // Outside play the world stands still, but its effects run on.
    const double moved_share = world.phase == sim::Phase::playing ? fraction : 1;
    const ArenaFrame frame{{painter, world, content, moved_share},
                           options,
                           state.effects.art,
                           state.clarity * options.own_effects_alpha,
                           saturate(std::max((1 - state.clarity) * 2.5, crowd)),
                           state.veil(world, moved_share),
                           state.shot_share};
    const Vec2 span{state.slide_direction.x * core::canvas_size.x, state.slide_direction.y * core::canvas_size.y};
    const Vec2 slid = span * (1 - eased_out(1 - (state.slide_left - fraction * sim::dt) / slide_time));
    if (slid != Vec2{}) {
        const auto behind = painter.shift(slid - span);
        state.draw_room_left(frame, controls);
    } else if (state.slide_left == 0) {
        state.layers[1 - state.present_layer].put_away();
    }
    const Vec2 offset = slid + state.effects.screen.offset(fraction, options) - frame.camera();
    {
        const auto on_its_screen = painter.clip(Rect::spanning(slid, slid + core::canvas_size));
        const auto moved = painter.shift(offset);
        state.draw_ground(frame, fraction, controls);
        state.draw_fight(frame, fraction);
    }
    state.effects.screen.draw(painter, options);
    if (state.iris_left > 0) {
        draw_iris(painter, party_middle(world, frame.fraction) - frame.camera(),
                  1 - saturate((state.iris_left - fraction * sim::dt) / iris_time));
    }
    const auto moved = painter.shift(offset);
    draw_edge_marks(frame);
    state.threats.draw_shots(frame);
}

void ArenaView::soak(const sim::World& world, int kills) {
    Effects& effects = state_->effects;
    const Rect floor = world.room().bounds.inset(20);
    for (int kill = 0; kill < kills && !state_->rooms.empty(); ++kill) {
        const double x = effects.random.between(floor.left, floor.right);
        const Vec2 at{x, effects.random.between(floor.top, floor.bottom)};
        spill(effects, at, 20, core::heading(effects.any_angle()));
        // Long enough for the gibs to come to rest.
        for (int tick = 0; tick < sim::ticks_per_second; ++tick) {
            effects.update(floor);
        }
        state_->show().take_stains(effects);
    }
}

ArenaCounts ArenaView::counts() const {
    ArenaCounts counts = scene_ ? scene_->counts() : state_->counts;
    if (scene_) {
        counts.update_ms = state_->counts.update_ms;
        return counts;
    }
    counts.particles = static_cast<int>(state_->effects.particles.size());
    counts.stains = state_->rooms.empty() ? 0 : static_cast<int>(state_->show().stains().list().size());
    return counts;
}

} // namespace meatslicer::view
