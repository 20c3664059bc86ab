#include "app/screens/run_graph.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double line = 15;
constexpr double skull_width = 14;
constexpr double caption_width = 48;
constexpr double dash_pitch = 4;

double across(const Rect& plot, double time) {
    return std::round(core::lerp(plot.left, plot.right, time));
}

/// A party's health is the sum of those present.
sim::Sample last_sample(const sim::World& world) {
    sim::Sample sample{.pressure = world.pressure, .floor = world.floor};
    for (const sim::Player& player : world.players) {
        if (!player.away) {
            sample.hp += std::max(0, player.hp);
            sample.max_hp += player.max_hp;
        }
    }
    return sample;
}

void draw_key(Ui& ui, Rect& row, std::string_view name, platform::Color color) {
    ui.text(cut_right(row, ui.fonts().width(name, Face::receipt), 4), name, {Face::receipt, color});
    ui.painter().fill(Rect::around(cut_right(row, 12, 12).centre(), {6, 1}), color);
}

} // namespace

RunGraph::RunGraph(const RunSession& run) {
    const sim::World& world = run.world();
    const sim::Span range = run.content().rules.pressure.range;
    const auto share_of_run = [&world](std::int64_t tick) {
        return std::clamp(static_cast<double>(tick) / std::max(1.0, static_cast<double>(world.play_ticks)), 0.0, 1.0);
    };
    std::vector<sim::Sample> samples = world.log.samples;
    samples.push_back(last_sample(world));
    const int most_hp = std::max({1, std::ranges::max(samples, {}, &sim::Sample::hp).hp, samples.back().max_hp});
    for (const sim::Sample& sample : samples) {
        moments_.push_back({share_of_run(std::ssize(moments_) * world.log.sample_ticks),
                            std::clamp(static_cast<double>(sample.hp) / most_hp, 0.0, 1.0),
                            std::clamp((sample.pressure - range.low) / (range.high - range.low), 0.0, 1.0),
                            sample.floor});
    }
    moments_.push_back(moments_.back());
    moments_.back().time = 1;

    if (const std::optional<storage::Recording> recording = run.recording()) {
        for (const storage::Mark& mark : recording->marks) {
            if (mark.kind == storage::MarkKind::boss) {
                boss_times_.push_back(share_of_run(mark.play_tick.value_or(mark.tick)));
            }
        }
    }
}

void RunGraph::draw(Ui& ui, Rect area) const {
    Rect legend = cut_top(area, line);
    draw_key(ui, legend, "Pressure", palette::ink);
    draw_key(ui, legend, "Health", palette::red_ink);
    ui.text(legend, "THE SHIFT", {Face::receipt, palette::faint_ink});
    Rect bosses = cut_top(area, line + 1);
    Rect floors = cut_bottom(area, line);
    ui.text(cut_left(bosses, caption_width), "Boss", {Face::receipt, palette::faint_ink});
    ui.text(cut_left(floors, caption_width), "Floor", {Face::receipt, palette::faint_ink});
    area.left += caption_width;
    draw_floors(ui, area, floors);
    draw_bosses(ui, area, bosses);
    draw_curves(ui, area);
}

void RunGraph::draw_floors(Ui& ui, const Rect& plot, const Rect& axis) const {
    double numbered_to = axis.left;
    for (auto first = moments_.begin(); first != moments_.end();) {
        const int floor = first->floor;
        const auto next = std::find_if(first, moments_.end(), [floor](const Moment& at) { return at.floor != floor; });
        const Rect band{across(plot, first->time), plot.top, across(plot, next != moments_.end() ? next->time : 1),
                        axis.bottom};
        ui.painter().fill(band, palette::faint_ink.faded(floor % 2 == 0 ? 0.2 : 0.08));
        // A long run numbers as many floors as there is room for.
        const std::string number = fmt::to_string(floor);
        const Vec2 half{ui.fonts().width(number, Face::receipt) / 2, line / 2};
        const Rect label = view::kept_inside(Rect::around({band.centre().x, axis.centre().y}, half), axis);
        if (label.left >= numbered_to) {
            ui.text(label, number, {Face::receipt, palette::ink});
            numbered_to = label.right + 5;
        }
        first = next;
    }
    ui.painter().fill({plot.left, plot.bottom, plot.right, plot.bottom + 1}, palette::ink);
}

void RunGraph::draw_bosses(Ui& ui, const Rect& plot, const Rect& row) const {
    double marked_to = -skull_width;
    for (const double time : boss_times_) {
        const double x = std::min(across(plot, time), plot.right - 1);
        for (int dash = 0; dash * dash_pitch < plot.height(); ++dash) {
            ui.painter().fill(Rect::sized(x, plot.top + dash * dash_pitch, 1, dash_pitch / 2), palette::faint_ink);
        }
        if (x - marked_to >= skull_width) {
            ui.picture_within("ui/skull", Rect::around({x, row.centre().y}, {skull_width / 2, row.height() / 2}));
            marked_to = x;
        }
    }
}

void RunGraph::draw_curves(Ui& ui, const Rect& plot) const {
    const auto height_of = [&plot](double share) { return core::lerp(plot.bottom - 1, plot.top + 2, share); };
    for (std::size_t index = 1; index < moments_.size(); ++index) {
        const double left = across(plot, moments_[index - 1].time);
        const double right = across(plot, moments_[index].time);
        const double before = std::round(height_of(moments_[index - 1].health));
        const double after = std::round(height_of(moments_[index].health));
        ui.painter().fill({left, before, right, plot.bottom}, palette::red_ink.faded(0.14));
        ui.painter().fill({left, before - 1, right, before + 1}, palette::red_ink);
        ui.painter().fill({right - 1, std::min(before, after) - 1, right, std::max(before, after) + 1},
                          palette::red_ink);
    }
    const auto point_of = [&](const Moment& at) { return Vec2{across(plot, at.time), height_of(at.pressure)}; };
    for (std::size_t index = 1; index < moments_.size(); ++index) {
        ui.painter().line(point_of(moments_[index - 1]), point_of(moments_[index]), 2, palette::ink);
    }
}

} // namespace meatslicer::app
