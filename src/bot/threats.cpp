#include "bot/threats.hpp"

#include "bot/boss_lore.hpp"
#include "meatslicer/sim/parasites.hpp"
#include "meatslicer/sim/zones/cold_staff.hpp"
#include "meatslicer/sim/zones/in_force.hpp"

#include <algorithm>

namespace meatslicer::bot {
namespace {

constexpr double forecast_time = forecast_steps * forecast_step;
/// Further than a dash and a sprint go within the forecast.
constexpr double own_range = 260;
constexpr double shot_berth = 16;
constexpr double body_berth = 25;
constexpr double near_miss = 0.35;
/// What lies further ahead can still be dodged at a later look.
constexpr std::array<double, forecast_steps> urgency{1, 0.8, 0.55};
/// Warned ground is left well before it goes off.
constexpr double warning_margin = 0.35;
/// The share of its `speed` at which an enemy settles once it is under way.
constexpr double cruising_share = 0.37;

// Without these two limits the bot dodges as no person can, and a game tuned against it would be unplayable. They were
// set on Descent. Changing one changes every figure in docs/balance.md.
constexpr std::size_t attention_span = 2;
/// Threats are judged this much worse than the target, which is where the bot is looking.
constexpr double corner_of_the_eye = 2;

void spot_warning(const Observation& seen, const sim::Enemy& enemy, const sim::Warning& warning,
                  std::vector<Threat>& threats) {
    using Shape = sim::Warning::Shape;
    Threat threat{.position = warning.from,
                  .reach = warning.radius + seen.body_radius(),
                  .berth = shot_berth,
                  .from = warning.left - warning_margin,
                  .bar = warning.along * warning.length};
    if (warning.shape == Shape::tether) {
        threat.velocity = seen_velocity(enemy);
    } else if (warning.shape == Shape::cone) {
        // As wide as it is where the player stands.
        const double gap = std::min(distance(warning.from, seen.player.position), warning.length);
        threat.reach = gap * core::sin(std::min(warning.gap, core::pi / 2)) + seen.body_radius();
        threat.bar = warning.along * std::max(0.0, warning.length - threat.reach / 2);
    }
    for (int ray = 0; ray < warning.count; ++ray) {
        threats.push_back(threat);
        threat.bar = rotated(threat.bar, warning.gap);
    }
}

void spot_enemy(const Observation& seen, const sim::Enemy& enemy, std::vector<Threat>& threats) {
    Threat threat{.position = enemy.position,
                  .reach = enemy.radius + seen.body_radius(),
                  .berth = body_berth,
                  .harm = 1.0 * enemy.touch,
                  .pursuit = enemy.speed * cruising_share};
    if (enemy.frozen.is_solid() && (enemy.frozen.is_skidding() || enemy.frozen.left > forecast_time)) {
        return;
    }
    if (enemy.boss && seen.world.boss && seen.world.boss->dash_left > 0) {
        threat.velocity = seen.world.boss->dash;
        threat.pursuit = 0;
    } else if (seen.plays(enemy, sim::Role::bomb)) {
        // It is given the berth of its blast whether or not that has been lit.
        threat.reach = std::max(threat.reach, seen.content[enemy.type].move.radius);
        threats.push_back(threat);
        return;
    } else if (enemy.stance == sim::Stance::rushing) {
        threat.velocity = seen_velocity(enemy);
        threat.pursuit = 0;
    } else if (enemy.stance == sim::Stance::reeling || enemy.stance == sim::Stance::leaping) {
        threat.from = enemy.stance_time - warning_margin;
        threat.pursuit = 0;
    }
    threats.push_back(threat);
    for (const sim::Warning& warning : sim::warnings_of(seen.world, seen.content, enemy)) {
        if (warning.left == 0 || seen.notices(warning.full - warning.left)) {
            spot_warning(seen, enemy, warning, threats);
        }
    }
}

void spot_tell(const Observation& seen, std::vector<Threat>& threats) {
    const sim::Enemy* body = sim::boss_body(seen.world);
    if (body == nullptr || !seen.world.boss->tell) {
        return;
    }
    const sim::Tell& tell = *seen.world.boss->tell;
    if (!seen.notices(tell.full - tell.left) || (tell.lane <= 0 && tell.circle <= 0) || seen.world.boss->banks) {
        return;
    }
    const double half_width = tell.move == sim::BossMove::charge ? body->radius : tell.circle;
    threats.push_back({.position = body->position,
                       .reach = half_width + seen.body_radius(),
                       .berth = shot_berth,
                       .from = tell.left - warning_margin,
                       .bar = body->facing * tell.lane});
}

Threat threat_of(const Observation& seen, const sim::Hazard& hazard) {
    Threat threat{.position = hazard.position,
                  .reach = hazard.radius + seen.body_radius() / 2,
                  .berth = shot_berth,
                  .from = hazard.warning - warning_margin,
                  .until = hazard.warning + hazard.life};
    if (hazard.attacker.how == sim::HarmKind::beam) {
        threat.reach = hazard.radius + seen.body_radius();
        threat.bar = core::heading(hazard.angle) * hazard.length;
        threat.spin = hazard.spin;
    }
    return threat;
}

void spot_machinery(const Observation& seen, std::vector<Threat>& threats) {
    for (const sim::Prop& prop : seen.room.props) {
        if (prop.kind == sim::PropKind::grinder) {
            threats.push_back({.position = prop.area.centre(),
                               .reach = (prop.area.width() + seen.body_radius()) / 2,
                               .berth = shot_berth});
        }
    }
    for (const sim::Body& body : seen.room.bodies.list) {
        if (body.fuse > 0 && seen.notices(body.explosive.delay - body.fuse)) {
            threats.push_back({.position = body.position,
                               .reach = body.explosive.radius,
                               .berth = shot_berth,
                               .harm = 1.0 * body.explosive.harm,
                               .from = body.fuse - forecast_step});
        }
    }
}

void spot_room_dangers(const Observation& seen, std::vector<Threat>& threats) {
    const double speed = std::max(1.0, sim::walking_speed(seen.player, seen.content));
    for (const sim::Danger& danger : sim::room_dangers(seen.world, seen.content)) {
        if (seen.notices(danger.age)) {
            // Wide ground takes longer to leave.
            threats.push_back({.position = danger.position,
                               .velocity = danger.velocity,
                               .reach = danger.radius + seen.body_radius() / 2,
                               .berth = shot_berth,
                               .harm = 1.0 * danger.harm,
                               .from = danger.from - warning_margin - danger.radius / speed,
                               .until = danger.until,
                               .bar = danger.bar});
        }
    }
}

/// The part of a threat that is nearest to the player at some time.
Vec2 nearest_part(const Threat& threat, double time, Vec2 player) {
    const Vec2 position = threat.position + threat.velocity * time;
    if (threat.pursuit > 0) {
        const Vec2 way = player - position;
        return position + way * std::min(1.0, threat.pursuit * time / std::max(1.0, length(way)));
    }
    if (threat.bar == Vec2{}) {
        return position;
    }
    const double turn = threat.spin * std::max(0.0, time - std::max(0.0, threat.from));
    return nearest_on_segment(position, position + rotated(threat.bar, turn), player);
}

/// Keeps the few that are closest to hurting, since nobody can follow a whole room.
void narrow_attention(Vec2 player, std::vector<Threat>& threats) {
    for (Threat& threat : threats) {
        const Vec2 soon = nearest_part(threat, forecast_time, player);
        threat.gap = distance(player, nearest_on_segment(nearest_part(threat, 0, player), soon, player)) - threat.reach;
    }
    std::erase_if(threats, [](const Threat& threat) { return threat.gap > own_range; });
    if (threats.size() > attention_span) {
        std::ranges::stable_sort(threats, {}, &Threat::gap);
        threats.resize(attention_span);
    }
}

/// The error that spoils the bot's aim also spoils its sense of where things are, and where they are going.
void misjudge(const Observation& seen, std::vector<Threat>& threats) {
    core::Random eye = core::Random::derive(seen.world.seed, "bot's judgement", {seen.world.tick});
    const double error = seen.aim_error * corner_of_the_eye;
    const auto slip = [&](Vec2 truth) {
        const Vec2 sideways = right_of(truth) * eye.spread(error);
        return sideways + truth * eye.spread(error);
    };
    for (Threat& threat : threats) {
        threat.position += slip(nearest_part(threat, 0, seen.player.position) - seen.player.position);
        threat.velocity += slip(threat.velocity);
    }
}

} // namespace

void spot_threats(const Observation& seen, std::vector<Threat>& threats) {
    threats.clear();
    for (const sim::Enemy& enemy : seen.world.enemies) {
        if (seen.notices(enemy.age) && !is_in_the_air(seen, enemy) && !sim::is_latched(seen.content, enemy) &&
            !sim::is_lurking(seen.content, enemy)) {
            spot_enemy(seen, enemy, threats);
        }
    }
    for (const sim::HostileShot& shot : seen.world.hostile_shots) {
        if (shot.held || seen.notices(shot.age)) {
            threats.push_back({.position = shot.position,
                               .velocity = seen_velocity(shot),
                               .reach = shot.radius + seen.body_radius(),
                               .berth = shot_berth});
        }
    }
    for (const sim::Hazard& hazard : seen.world.hazards) {
        if (seen.notices(hazard.age)) {
            threats.push_back(threat_of(seen, hazard));
        }
    }
    spot_tell(seen, threats);
    spot_boss_footwork(seen, threats);
    spot_machinery(seen, threats);
    spot_room_dangers(seen, threats);
    narrow_attention(seen.player.position, threats);
    misjudge(seen, threats);
}

double danger_along(const Track& track, std::span<const Threat> threats, double immune_for) {
    double danger = 0;
    for (const Threat& threat : threats) {
        double worst = 0;
        double sum = 0;
        Vec2 before = track[0] - nearest_part(threat, 0, track[0]);
        for (std::size_t step = 1; step < track.size(); ++step) {
            const double time = forecast_step * static_cast<double>(step);
            const Vec2 offset = track[step] - nearest_part(threat, time, track[step]);
            // Where the player is now cannot be helped, so the first step is judged from its middle.
            const Vec2 start = step == 1 ? lerp(before, offset, 0.5) : before;
            const Vec2 closest = nearest_on_segment(start, offset, {});
            before = offset;
            if (time < std::max(threat.from, immune_for) || time - forecast_step > threat.until ||
                !within(closest, {}, threat.reach + threat.berth)) {
                continue;
            }
            const double gap = length(closest) - threat.reach;
            const double risk =
                gap > 0 ? near_miss * core::squared(1 - gap / threat.berth) : 1 - gap / threat.reach / 2;
            worst = std::max(worst, risk * urgency[step - 1]);
            sum += risk * urgency[step - 1];
        }
        // The sum favours the quickest way out of something that can no longer be avoided.
        danger += threat.harm * core::lerp(worst, sum, 0.25);
    }
    return danger;
}

} // namespace meatslicer::bot
