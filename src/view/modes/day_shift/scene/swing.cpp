#include "swing.hpp"

namespace meatslicer::view::day_shift {
namespace {

/// How far the quickest tool is drawn back, and how much further for each second that a swing takes.
constexpr double least_draw_back = 1.75;
constexpr double draw_back_by_time = 1.05;
/// How far past the edge of its arc it is carried on.
constexpr double carry_on = 0.45;
// In seconds, at the tool's own pace.
constexpr double strike_time = 0.065;
constexpr double follow_time = 0.13;
constexpr double smear_time = 0.15;

double wound_angle(const SwingPath& path) {
    return -path.sense * std::min(least_draw_back + draw_back_by_time * path.tool.time, core::pi);
}

/// The progress at which the wind-up ends and the tool sets off.
double release_of(const sim::day_shift::ToolRules& tool) {
    return std::max(tool.lands_at / 2, tool.lands_at - strike_time / tool.time);
}

} // namespace

Stance blend(const Stance& from, const Stance& to, double share) {
    return {core::lerp(from.angle, to.angle, share), core::lerp(from.stretch, to.stretch, share),
            core::lerp(from.lunge, to.lunge, share)};
}

Stance SwingPath::at(double progress) const {
    const Stance wound{wound_angle(*this), 0.1, -1};
    const Stance contact{0, 1, 1};
    const double release = release_of(tool);
    if (progress < release) {
        return blend(start, wound, eased_out(progress / release));
    }
    if (progress < tool.lands_at) {
        return blend(wound, contact, core::squared((progress - release) / (tool.lands_at - release)));
    }
    const double since = (progress - tool.lands_at) * tool.time;
    const double left = std::max((1 - tool.lands_at) * tool.time, sim::dt);
    const double through = eased_out(since / std::min(follow_time, left));
    if (rebounds) {
        const double jarred = 0.22 * saturate(1 - since / left) * core::sin(since * 90);
        return blend(contact, {wound.angle * 0.6 + jarred, 0, -0.9}, through);
    }
    const Stance carried = blend(contact, {sense * (tool.arc + carry_on), 0.65, 0.8}, through);
    return blend(carried, {carried.angle, 0.1, 0}, smoothed(2 * since / left - 0.8));
}

void SwingPath::draw_smear(Painter& painter, Vec2 centre, Vec2 aim, double side, double progress) const {
    constexpr int steps = 14;
    const double faded = saturate((progress - tool.lands_at) * tool.time / smear_time);
    if (progress < release_of(tool) || faded == 1) {
        return;
    }
    const double head = rebounds ? 0 : at(progress).angle;
    const double tail = core::lerp(wound_angle(*this), head, eased_out(faded) * 0.9);
    const double depth = tool.reach * 0.5 * (1 - 0.6 * faded);
    const Color colour = rgb(0xfff8e8).faded(1 - faded * faded);
    std::array<platform::Corner, 3> last{};
    for (int step = 0; step <= steps; ++step) {
        const double along = static_cast<double>(step) / steps;
        const Vec2 out = core::rotated(aim, side * core::lerp(tail, head, along));
        const double rim = tool.reach * core::lerp(0.84, 1, along);
        const std::array<platform::Corner, 3> next{
            {{centre + out * rim, colour.faded(std::sqrt(along))},
             {centre + out * (rim - depth * along * 0.3), colour.faded(0.75 * along)},
             {centre + out * (rim - depth * along), colour.faded(0)}}};
        for (std::size_t band = 0; step > 0 && band + 1 < next.size(); ++band) {
            painter.quad(last[band], next[band], next[band + 1], last[band + 1]);
        }
        last = next;
    }
}

} // namespace meatslicer::view::day_shift
