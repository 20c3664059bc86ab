#include "meatslicer/view/hud/hud.hpp"

#include "view/hud/parts.hpp"
#include "view/hud/recipe_banner.hpp"
#include "view/hud/toasts.hpp"
#include "view/hud/zone_signs.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace meatslicer::view {
namespace {

constexpr double fade_seconds = 0.15;
constexpr double swap_hint_seconds = 6;
constexpr double boss_lag_a_second = 0.22;

bool is_dry(const sim::Arms& arms) {
    return arms.special && !arms.endless_ammo && arms.ammo <= 0;
}

double boss_health(const sim::World& world) {
    const sim::Enemy* body = sim::boss_body(world);
    return body != nullptr ? body->hp / body->max_hp : 0;
}

} // namespace

void hud::HudFrame::back(const core::Rect& box) const {
    if (!plain()) {
        plate(box);
    }
}

struct Hud::State {
    void draw_foot(const hud::HudFrame& frame) {
        kit_end = hud::draw_kit(frame, kit_end);
        if (frame.options.look == HudLook::work_order) {
            hud::draw_work_order(frame);
        } else if (!frame.plain()) {
            hud::draw_run_data(frame);
        }
    }

    /// A recipe, an offer in a fight, the toasts and the badges share one place, in that order of right.
    void draw_news(const hud::HudFrame& frame, const sim::Pickup* urgent_offer, bool banner_is_up) const {
        if (!recipes.empty() && !banner_is_up && frame.world.phase == sim::Phase::playing) {
            const auto placed = frame.place(hud::Panel::news, places::news);
            recipes.draw_on_wall(frame);
            return;
        }
        if (urgent_offer == nullptr && (toasts.empty() || frame.world.phase != sim::Phase::playing)) {
            hud::draw_badges(frame);
            return;
        }
        const auto placed = frame.place(hud::Panel::news, places::news);
        if (urgent_offer != nullptr) {
            hud::draw_offer_note(frame, *urgent_offer);
        } else {
            toasts.draw(frame);
        }
    }

    hud::Fades fades;
    hud::Toasts toasts;
    hud::RecipeBanner recipes;
    hud::ZoneTitle zone_title;
    double lagging_boss_health = 0;
    double kit_end = 0;
    sim::EntityId offer = 0;
    double offer_age = 0;
    bool was_dry = false;
    double swap_hint_left = 0;
};

Hud::Hud() : state_(std::make_unique<State>()) {}

Hud::~Hud() = default;

void Hud::enter(const sim::World& world, const sim::Content& content) {
    *state_ = {};
    state_->zone_title.enter(world);
    state_->was_dry = is_dry(world.players.front().arms);
    if (world.play_ticks == 0 && !world.visit.staged) {
        state_->toasts.announce_floor(world, content);
    }
}

void Hud::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    state_->toasts.update(world, content, events);
    state_->recipes.update(world, content, events);
    state_->zone_title.update(world);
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
    frame.claim_the_room();
    if (playing) {
        hud::draw_prices(frame);
        hud::draw_hatch_signs(frame);
        state_->zone_title.draw(frame);
        hud::draw_stamina(frame);
        frame.mode.draw_guides(frame);
    }
    hud::draw_vitals(frame);
    hud::draw_arms(frame);
    hud::draw_timers(frame);
    hud::draw_map(frame);
    if (!frame.plain()) {
        hud::draw_tray(frame);
    }
    if (!options.foot_is_taken) {
        state_->draw_foot(frame);
    }
    hud::draw_boss_bar(frame, state_->lagging_boss_health, state_->kit_end);

    const sim::Pickup* offer = playing ? hud::nearest_offer(world, frame.player) : nullptr;
    const sim::EntityId offer_id = offer != nullptr ? offer->id : 0;
    state_->offer_age = (offer_id == state_->offer ? state_->offer_age : 0) + ui.input().seconds;
    state_->offer = offer_id;
    const std::optional<core::Rect> banner = state_->recipes.place_on_floor(frame, offer != nullptr);
    if (!options.foot_is_taken || sim::boss_body(world) == nullptr) {
        state_->draw_news(frame, frame.in_a_fight() ? offer : nullptr, banner.has_value());
    }
    if (!playing) {
        return;
    }
    if (state_->swap_hint_left > 0) {
        const auto leaving = ui.painter().fade(eased(state_->swap_hint_left, fade_seconds));
        hud::draw_swap_hint(frame);
    }
    if (options.look == HudLook::developer) {
        hud::draw_developer_readout(frame);
    }
    frame.mode.draw_cards(frame);
    if (banner) {
        state_->recipes.draw(frame, *banner);
    } else if (offer != nullptr && !frame.in_a_fight()) {
        const auto arriving = ui.painter().fade(eased(state_->offer_age, fade_seconds));
        hud::draw_offer_card(frame, *offer);
    }
}

} // namespace meatslicer::view
