#include "app/dev/diagnostics.hpp"

#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/world/arena_view.hpp"
#include "meatslicer/view/world/camera.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace meatslicer::app {
namespace {

namespace palette = view::palette;

constexpr double budget_ms = 1000 * sim::dt;
constexpr double line_height = 14;
constexpr double graph_height = 40;

} // namespace

void Diagnostics::add_frame(double seconds) {
    frame_ms_[next_] = seconds * 1000;
    next_ = (next_ + 1) % frame_ms_.size();
}

void Diagnostics::draw(Context& context, const sim::World* world, platform::Window& window) const {
    view::Ui& ui = context.ui;
    const double mean =
        std::accumulate(frame_ms_.begin(), frame_ms_.end(), 0.0) / static_cast<double>(frame_ms_.size());
    std::vector<std::string> lines{
        fmt::format("{:.0f} fps, mean {:.1f} ms, worst {:.1f}", 1000 / std::max(mean, 0.1), mean,
                    std::ranges::max(frame_ms_)),
        fmt::format("{} at {:.2f}x, {} draw calls", window.renderer_name(), ui.painter().resolution(),
                    window.canvas().draw_calls()),
    };
    if (world != nullptr) {
        lines.push_back(fmt::format("tick {}, {} enemies", world->tick, world->enemies.size()));
        lines.push_back(fmt::format("{} shots, {} hostile, {} hazards", world->shots.size() + world->shards.size(),
                                    world->hostile_shots.size(), world->hazards.size()));
    }
    if (context.run && world == &context.run->world()) {
        const view::ArenaCounts counts = context.run->arena().counts();
        lines.push_back(
            fmt::format("{} particles, {} stains, {:.2f} ms", counts.particles, counts.stains, counts.update_ms));
    }

    const double height = static_cast<double>(lines.size()) * line_height + graph_height + 20;
    const core::Rect box = core::Rect::sized(6, core::canvas_size.y - 52 - height, 226, height);
    ui.panel(box, view::Surface::plate);
    core::Rect area = box.inset(8);
    for (const std::string& line : lines) {
        ui.outside_text(view::cut_top(area, line_height), line, {view::Face::small});
    }
    const core::Rect graph = view::cut_bottom(area, graph_height);
    for (std::size_t age = 0; age < frame_ms_.size(); ++age) {
        const double ms = frame_ms_[(next_ + age) % frame_ms_.size()];
        const double left = graph.left + 2.0 * static_cast<double>(age);
        const double top = graph.bottom - graph_height * std::min(1.0, ms / (2 * budget_ms));
        ui.painter().fill({left, top, left + 2, graph.bottom}, ms > 1.5 * budget_ms ? palette::alarm : palette::teal);
    }
    ui.painter().fill({graph.left, graph.centre().y, graph.right, graph.centre().y + 1}, palette::bone);
}

void draw_hit_circles(platform::Painter& painter, const sim::World& world, const sim::Content& content) {
    const auto moved = painter.shift(-view::camera_at(world));
    const auto circle = [&](core::Vec2 centre, double radius, platform::Color color) {
        painter.ring(centre, radius - 2.5, radius + 1, platform::black, platform::black);
        painter.ring(centre, radius - 1.5, radius, color, color);
    };
    const auto circles = [&](const auto& things, platform::Color color) {
        for (const auto& thing : things) {
            circle(thing.position, thing.radius, color);
        }
    };
    circles(world.shots, palette::frost);
    circles(world.traps, palette::frost);
    circles(world.pools, palette::frost);
    circles(world.enemies, palette::brass);
    circles(world.hostile_shots, platform::white);
    circles(world.hazards, platform::white);
    for (const sim::Player& player : world.players) {
        if (player.is_standing() || !world.is_shared()) {
            circle(player.position, content.rules.player.radius, palette::fresh);
        }
    }
}

} // namespace meatslicer::app
