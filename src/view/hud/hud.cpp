#include "meatslicer/view/hud/hud.hpp"

#include "view/hud/parts.hpp"
#include "view/hud/toasts.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace meatslicer::view {
namespace {

constexpr double fade_seconds = 0.15;
constexpr double swap_hint_seconds = 6;
constexpr double faded_opacity = 0.25;
constexpr double boss_lag_a_second = 0.22;

bool hides_something(const core::Rect& box, const sim::World& world, const sim::Content& content) {
    const auto touches = [&](core::Vec2 in_room, double radius) {
        const core::Vec2 centre = in_room - camera_at(world);
        return core::within(box.clamp(centre), centre, radius);
    };
    const auto is_under = [&touches](const auto& thing) { return touches(thing.position, thing.radius); };
    const auto hides_player = [&](const sim::Player& player) {
        return touches(player.position, content.rules.player.radius);
    };
    return std::ranges::any_of(world.players, hides_player) ||
           std::any_of(world.enemies.begin(), world.enemies.end(), is_under) ||
           std::any_of(world.hostile_shots.begin(), world.hostile_shots.end(), is_under);
}

bool is_dry(const sim::Arms& arms) {
    return arms.special && !arms.endless_ammo && arms.ammo <= 0;
}

double boss_health(const sim::World& world) {
    const sim::Enemy* body = sim::boss_body(world);
    return body != nullptr ? body->hp / body->max_hp : 0;
}

} // namespace

platform::Painter::Scope hud::HudFrame::place(Panel panel, const core::Rect& box) const {
    double& fade = fades[panel];
    fade = approach(fade, hides_something(box, world, content) ? 1 : 0, ui.input().seconds / fade_seconds);
    return ui.painter().fade(options.opacity * core::lerp(1, faded_opacity, fade));
}

void hud::HudFrame::back(const core::Rect& box) const {
    if (!plain()) {
        ui.panel(box, Surface::plate);
    }
}

struct Hud::State {
    hud::Fades fades;
    hud::Toasts toasts;
    double lagging_boss_health = 0;
    sim::EntityId offer = 0;
    double offer_age = 0;
    bool was_dry = false;
    double swap_hint_left = 0;
};

Hud::Hud() : state_(std::make_unique<State>()) {}

Hud::~Hud() = default;

void Hud::enter(const sim::World& world, const sim::Content& content) {
    *state_ = {};
    state_->was_dry = is_dry(world.players.front().arms);
    if (world.play_ticks == 0 && !world.visit.staged) {
        state_->toasts.announce_floor(world, content);
    }
}

void Hud::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    state_->toasts.update(world, content, events);
    const sim::Arms& arms = world.players.front().arms;
    if (std::exchange(state_->was_dry, is_dry(arms)) && !is_dry(arms)) {
        state_->swap_hint_left = swap_hint_seconds;
    }
    const double passed = world.phase == sim::Phase::playing ? sim::dt : 0;
    state_->swap_hint_left = arms.special_in_hand ? 0 : std::max(0.0, state_->swap_hint_left - passed);
    state_->lagging_boss_health =
        std::max(boss_health(world), state_->lagging_boss_health - boss_lag_a_second * sim::dt);
}

void Hud::draw(Ui& ui, const sim::World& world, const sim::Content& content, const HudOptions& options) {
    const bool playing = world.phase == sim::Phase::playing;
    HudOptions shown = options;
    if (!playing) {
        // In a draft these keys mean other things.
        shown.swap = shown.use = std::nullopt;
    }
    const hud::HudFrame frame{ui, world, content, shown, state_->fades};
    if (playing) {
        hud::draw_prices(frame);
        hud::draw_stamina(frame);
        frame.mode.draw_guides(frame);
    }
    hud::draw_vitals(frame);
    hud::draw_arms(frame);
    hud::draw_kit(frame);
    hud::draw_timers(frame);
    hud::draw_map(frame);
    hud::draw_badges(frame);
    if (!frame.plain()) {
        hud::draw_tray(frame);
        hud::draw_run_data(frame);
    }
    hud::draw_boss_bar(frame, state_->lagging_boss_health);
    if (!playing) {
        return;
    }
    if (state_->swap_hint_left > 0) {
        const auto leaving = ui.painter().fade(eased(state_->swap_hint_left, fade_seconds));
        hud::draw_swap_hint(frame);
    }
    if (options.look == HudLook::work_order) {
        hud::draw_work_order(frame);
    } else if (options.look == HudLook::developer) {
        hud::draw_developer_readout(frame);
    }

    const sim::Pickup* offer = hud::nearest_offer(world, frame.player);
    const sim::EntityId offer_id = offer != nullptr ? offer->id : 0;
    state_->offer_age = (offer_id == state_->offer ? state_->offer_age : 0) + ui.input().seconds;
    state_->offer = offer_id;
    const std::vector<core::Rect> toasts = state_->toasts.draw(ui);
    if (offer != nullptr) {
        const auto arriving = ui.painter().fade(eased(state_->offer_age, fade_seconds));
        hud::draw_offer_card(frame, *offer, toasts);
    }
}

} // namespace meatslicer::view
