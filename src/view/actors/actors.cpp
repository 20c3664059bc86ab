#include "meatslicer/view/actors/actors.hpp"

#include "butcher.hpp"
#include "dying.hpp"
#include "enemy_drawing.hpp"
#include "ghost.hpp"
#include "meatslicer/sim/warnings.hpp"

namespace meatslicer::view {
namespace {

/// Without the weapon.
constexpr Rect butcher_box{-21, -40, 21, 20 + foot_room};

Rect picture_about(Vec2 at, const Rect& box, double size, double side) {
    return Rect::spanning(at + Vec2{box.left * side, box.top} * size, at + Vec2{box.right * side, box.bottom} * size);
}

std::string folder_of(const sim::BossRow& boss) {
    return std::visit([](const auto& kit) { return "boss/" + std::string(kit.variant_name) + "/"; }, boss.kit);
}

} // namespace

struct Actors::State {
    explicit State(const Sprites& sprites) : art(sprites) {}

    ActorFrame frame(Painter& painter, const sim::World& world, const sim::Content& content, double fraction) {
        return {{painter, world, content, world.phase == sim::Phase::playing ? fraction : 1}, art};
    }

    void for_each_enemy(const ActorFrame& frame,
                        void (*draw)(const ActorFrame&, const sim::Enemy&, const EnemyMotion&)) const {
        for (const sim::Enemy& enemy : frame.world.enemies) {
            if (enemy.type) {
                draw(frame, enemy, enemies.of(enemy));
            }
        }
    }

    bool has_body(const sim::World& world, const sim::Player& player) const {
        return !player.away && !ghosts[player.index].haunts(world, player);
    }

    ActorArt art;
    EnemyMotions enemies;
    DyingEnemies dying;
    std::array<ButcherFigure, sim::max_players> butchers;
    std::array<GhostFigure, sim::max_players> ghosts;
};

Actors::Actors(const Sprites& sprites) : state_(std::make_unique<State>(sprites)) {}

Actors::~Actors() = default;

void Actors::reset() {
    state_ = std::make_unique<State>(state_->art.effects.all);
}

void Actors::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    state_->enemies.update(world, events);
    state_->dying.update(events);
    for (const sim::Player& player : world.players) {
        state_->butchers[player.index].update(state_->art.effects.all, world, content, player, events);
        state_->ghosts[player.index].update(world, player, events);
    }
}

void Actors::draw_shadows(Painter& painter, const sim::World& world, const sim::Content& content,
                          double fraction) const {
    const ActorFrame frame = state_->frame(painter, world, content, fraction);
    state_->for_each_enemy(frame, draw_enemy_ground);
    for (const sim::Player& player : world.players) {
        if (state_->has_body(world, player)) {
            state_->butchers[player.index].draw_ground(frame, player);
        }
    }
}

void Actors::draw_dying(Painter& painter, const sim::World& world, const sim::Content& content, double fraction) const {
    const ActorFrame frame = state_->frame(painter, world, content, fraction);
    state_->dying.draw(frame);
    for (const sim::Player& player : world.players) {
        if (state_->ghosts[player.index].haunts(world, player)) {
            state_->butchers[player.index].draw_remains(frame, player);
        }
    }
}

void Actors::list_standing(const sim::World& world, const sim::Content& content, double fraction,
                           std::vector<Standing>& things) const {
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (const sim::Enemy& enemy = world.enemies[index]; enemy.type) {
            const EnemyArt& art = state_->art.enemy(content[enemy.type]);
            const Rect picture = picture_about(core::lerp(enemy.previous, enemy.position, fraction), art.box,
                                               enemy.radius / art.radius, state_->enemies.of(enemy).side);
            things.push_back({Standing::Kind::enemy, index, picture.bottom, picture});
        }
    }
    for (const sim::Player& player : world.players) {
        if (!state_->has_body(world, player)) {
            continue;
        }
        const Rect picture = picture_about(core::lerp(player.previous, player.position, fraction), butcher_box, 1, 1);
        things.push_back({Standing::Kind::butcher, static_cast<std::size_t>(player.index), picture.bottom, picture});
    }
}

void Actors::draw(Painter& painter, const sim::World& world, const sim::Content& content, double fraction,
                  const Standing& thing, double rim) const {
    const ActorFrame frame = state_->frame(painter, world, content, fraction);
    if (thing.kind == Standing::Kind::butcher) {
        state_->butchers[thing.index].draw(frame, world.players[thing.index], rim);
    } else {
        draw_enemy(frame, world.enemies[thing.index], state_->enemies.of(world.enemies[thing.index]), rim > 0);
    }
}

void Actors::draw_ghosts(Painter& painter, const sim::World& world, const sim::Content& content,
                         double fraction) const {
    for (const sim::Player& player : world.players) {
        if (const GhostFigure& ghost = state_->ghosts[player.index]; ghost.haunts(world, player)) {
            ghost.draw(state_->frame(painter, world, content, fraction), player);
        }
    }
}

void Actors::draw_health(Painter& painter, const sim::World& world, const sim::Content& content,
                         double fraction) const {
    state_->for_each_enemy(state_->frame(painter, world, content, fraction), draw_enemy_health);
}

std::vector<Rect> Actors::draw_names(Painter& painter, const Fonts& fonts, const sim::World& world,
                                     const sim::Content& content, double fraction) const {
    const ActorFrame frame = state_->frame(painter, world, content, fraction);
    std::vector<Rect> labels;
    for (const sim::Enemy& enemy : world.enemies) {
        draw_affix_names(frame, fonts, enemy, labels);
    }
    return labels;
}

void draw_enemy_showcase(Painter& painter, const sim::EnemyRow& row, Vec2 at, const Showcase& showcase, bool elite) {
    // A page has no room for a larger one.
    constexpr double most_growth = 1.25;
    constexpr Vec2 shield_facing{0.8, 0.6};
    ActorArt all(painter.sprites());
    const EnemyArt& art = all.enemy(row);
    const double scale = showcase.scale * std::min(row.radius / art.radius, most_growth);
    draw_enemy_figure(painter, all, looped(art.front.walk, showcase.seconds), at - art.box.centre() * scale,
                      {.scale = both(scale)}, elite,
                      sim::role_of(row.behaviour) == sim::Role::guard ? std::optional(shield_facing) : std::nullopt);
}

std::string emblem_of(const sim::AffixRow& affix) {
    return "affix/emblem/" + std::string(core::name_of(affix.kind));
}

std::string portrait_of(const sim::BossRow& boss) {
    return folder_of(boss) + "portrait";
}

std::string corpse_of(const sim::BossRow& boss) {
    return folder_of(boss) + "corpse";
}

std::string ending_scene_of(const sim::ButcherRow& butcher) {
    return "ending/" + butcher.id;
}

std::string portrait_of(const Sprites& sprites, const sim::ButcherRow& butcher) {
    return butcher_art_prefix(sprites, butcher.id) + "portrait";
}

} // namespace meatslicer::view
