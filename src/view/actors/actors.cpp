#include "meatslicer/view/actors/actors.hpp"

#include "butcher.hpp"
#include "enemy_drawing.hpp"

namespace meatslicer::view {

struct Actors::State {
    explicit State(const Sprites& sprites) : art(sprites) {}

    ActorFrame frame(Painter& painter, const sim::World& world, const sim::Content& content, double fraction) {
        return {painter, world, content, art, world.phase == sim::Phase::playing ? fraction : 1};
    }

    void for_each_enemy(const ActorFrame& frame,
                        void (*draw)(const ActorFrame&, const sim::Enemy&, const EnemyMotion&)) const {
        for (const sim::Enemy& enemy : frame.world.enemies) {
            if (enemy.type) {
                draw(frame, enemy, enemies.of(enemy));
            }
        }
    }

    ActorArt art;
    EnemyMotions enemies;
    std::array<ButcherFigure, sim::max_players> butchers;
};

Actors::Actors(const Sprites& sprites) : state_(std::make_unique<State>(sprites)) {}

Actors::~Actors() = default;

void Actors::reset() {
    state_ = std::make_unique<State>(state_->art.effects.all);
}

void Actors::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    state_->enemies.update(world, content, events);
    for (const sim::Player& player : world.players) {
        state_->butchers[player.index].update(world, player, events);
    }
}

void Actors::draw_shadows(Painter& painter, const sim::World& world, const sim::Content& content,
                          double fraction) const {
    const ActorFrame frame = state_->frame(painter, world, content, fraction);
    state_->for_each_enemy(frame, draw_enemy_ground);
    for (const sim::Player& player : world.players) {
        state_->butchers[player.index].draw_ground(frame, player);
    }
}

void Actors::draw_dying(Painter&, const sim::World&, const sim::Content&, double) const {}

void Actors::list_standing(const sim::World& world, const sim::Content& content, double fraction,
                           std::vector<Standing>& things) const {
    const auto add = [&](Standing::Kind kind, std::size_t index, const auto& body, double radius) {
        const Rect circle = Rect::around(core::lerp(body.previous, body.position, fraction), both(radius));
        things.push_back({kind, index, circle.bottom, circle});
    };
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (world.enemies[index].type) {
            add(Standing::Kind::enemy, index, world.enemies[index], world.enemies[index].radius);
        }
    }
    for (const sim::Player& player : world.players) {
        add(Standing::Kind::butcher, player.index, player, content.rules.player.radius);
    }
}

void Actors::draw(Painter& painter, const sim::World& world, const sim::Content& content, double fraction,
                  const Standing& thing) const {
    const ActorFrame frame = state_->frame(painter, world, content, fraction);
    if (thing.kind == Standing::Kind::butcher) {
        state_->butchers[thing.index].draw(frame, world.players[thing.index]);
    } else {
        draw_enemy(frame, world.enemies[thing.index], state_->enemies.of(world.enemies[thing.index]));
    }
}

void Actors::draw_health(Painter& painter, const sim::World& world, const sim::Content& content,
                         double fraction) const {
    state_->for_each_enemy(state_->frame(painter, world, content, fraction), draw_enemy_health);
}

void draw_enemy_showcase(Painter& painter, const sim::EnemyRow& row, Vec2 at, const Showcase& showcase, bool elite) {
    // A page has no room for a larger one.
    constexpr double most_growth = 1.25;
    const EnemyArt art = load_enemy_art(painter.sprites(), row);
    const double scale = showcase.scale * std::min(row.radius / art.radius, most_growth);
    const platform::SpriteStyle style{.scale = both(scale), .tint = coat_of(row.behaviour)};
    draw_coated(painter, looped(art.walk, showcase.seconds), at, style, row.behaviour, 1);
    if (elite) {
        painter.sprite(art.regalia, at, style);
    }
}

std::string portrait_of(const sim::BossRow& boss) {
    return std::visit([](const auto& kit) { return "boss/" + std::string(kit.variant_name) + "/portrait"; }, boss.kit);
}

std::string portrait_of(const Sprites& sprites, const sim::ButcherRow& butcher) {
    return butcher_art_prefix(sprites, butcher.id) + "portrait";
}

} // namespace meatslicer::view
