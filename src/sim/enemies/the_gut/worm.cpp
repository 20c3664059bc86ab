// A head arrives and lets out a body: `young`, as many as `distance.high`. Each link trails the piece before it. One
// that loses its leader spits, and becomes a head: its own row's `young`. Only `share` of a blow reaches a head that
// has yet to let out its body, or a link that is growing one.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

constexpr double longest_body = 16;
/// In the radii of both.
constexpr double spacing = 0.92;
constexpr double snapping_stretch = 5;
constexpr double longest_tug = 12;

/// A piece's count is zero until it has found its place in a worm.
bool is_placed(const Enemy& piece) {
    return piece.counter != 0;
}

bool is_followed(const Tick& tick, const Enemy& piece) {
    return std::ranges::any_of(tick.world.enemies,
                               [&](const Enemy& other) { return other.partner == piece.id && other.hp > 0; });
}

/// Aims, holds it and fires. Says where the move stands.
Beat spit(Tick& tick, Enemy& enemy, const EnemyRow& row, bool may_begin) {
    const Beat beat = run_move(tick, enemy, row, may_begin);
    if (beat == Beat::begins) {
        enemy.facing = toward_target(tick, enemy);
    } else if (beat == Beat::due) {
        fire_ahead(tick, enemy, row.salvo);
    }
    if (beat != Beat::free) {
        enemy.velocity = {};
    }
    return beat;
}

void lead(Tick& tick, Enemy& head, const EnemyRow& row) {
    if (!is_placed(head)) {
        head.counter = 1;
        for (int link = 0; row.young && link < std::min(row.distance.high, longest_body); ++link) {
            summon(tick, {.type = row.young, .position = head.position, .worthless = true});
        }
    }
    const bool has_shot = is_target_within(tick, head, row.range) && has_line_to_target(tick, head);
    if (spit(tick, head, row, has_shot) == Beat::free) {
        conducts::chase.act(tick, head, row);
        push_along(tick, head, head.facing, is_followed(tick, head) ? 0 : row.second_push);
    }
}

/// Links are let out on top of their head, and each takes hold of the end of what is there.
void join_tail(Tick& tick, Enemy& link, const EnemyRow& row) {
    double least = 2 * link.radius;
    EntityId leader = 0;
    for (const Enemy& other : tick.world.enemies) {
        if ((other.type == link.type || other.type == row.young) && is_placed(other) &&
            within(other.position, link.position, least) && !is_followed(tick, other)) {
            leader = other.id;
            least = distance(other.position, link.position);
        }
    }
    link.partner = leader;
    link.counter = 1;
}

/// False once it has been pulled too far behind.
bool keep_up(Tick& tick, Enemy& link, const Enemy& leader) {
    const double length = (link.radius + leader.radius) * spacing;
    const double gap = distance(link.position, leader.position);
    link.facing = normalized(leader.position - link.position, link.facing);
    link.velocity = {};
    link.position =
        slide(tick.world.room(), link.position, link.facing * std::clamp(gap - length, 0.0, longest_tug), link.radius);
    return gap <= length * snapping_stretch;
}

void trail(Tick& tick, Enemy& link, const EnemyRow& row) {
    if (!is_placed(link)) {
        join_tail(tick, link, row);
    }
    if (const Enemy* leader = partner_of(tick, link); leader != nullptr && keep_up(tick, link, *leader)) {
        return;
    }
    link.partner = 0;
    if (spit(tick, link, row, true) == Beat::due && row.young) {
        link.type = row.young;
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.salvo(warner.row.salvo);
    }
}

double defend_head(Tick&, Enemy& head, const EnemyRow& row, const Blow&) {
    return is_placed(head) ? 1 : std::clamp(row.share, 0.0, 1.0);
}

double defend_link(Tick&, Enemy& link, const EnemyRow& row, const Blow&) {
    return link.stance == Stance::winding_up ? std::clamp(row.share, 0.0, 1.0) : 1;
}

} // namespace

const Conduct conducts::worm{Role::chaser, lead, warn, defend_head};
const Conduct conducts::trail{Role::chaser, sim::trail, warn, defend_link};

} // namespace meatslicer::sim
