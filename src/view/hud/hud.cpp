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

/// A player at an offer.
struct Reading {
    const sim::Player* player = nullptr;
    const sim::Pickup* offer = nullptr;

    double distance() const { return core::distance(player->position, offer->position); }
};

void draw_own_panels(const hud::HudFrame& frame) {
    hud::draw_vitals(frame);
    hud::draw_arms(frame);
    core::Rect column = places::lower_right;
    const auto placed = frame.place(hud::Panel::timers, column);
    hud::draw_timers(frame, column);
}

void draw_figures(const hud::HudFrame& frame, const core::Rect& band) {
    if (frame.options.look == HudLook::work_order) {
        hud::draw_work_order(frame, band);
    } else if (!frame.plain()) {
        hud::draw_run_data(frame, band);
    }
}

} // namespace

void hud::HudFrame::back(const core::Rect& box) const {
    if (!plain()) {
        plate(box);
    }
}

struct Hud::State {
    /// What is kept for each player.
    struct Attention {
        sim::EntityId offer = 0;
        double offer_age = 0;
        bool was_dry = false;
        double swap_hint_left = 0;
    };

    void draw_panels(const hud::HudFrame& frame) {
        const bool is_shared = frame.world.is_shared();
        if (is_shared) {
            hud::draw_seats(frame);
        } else {
            draw_own_panels(frame);
        }
        hud::draw_map(frame);
        if (!is_shared && !frame.plain()) {
            hud::draw_tray(frame);
        }
        if (!frame.options.foot_is_taken) {
            kit_end = hud::draw_kit(frame, kit_end);
            if (!is_shared || sim::boss_body(frame.world) == nullptr) {
                draw_figures(frame, is_shared ? hud::beside_party_kit(kit_end) : places::bottom_right);
            }
        }
        hud::draw_boss_bar(frame, lagging_boss_health, kit_end);
    }

    /// The offers that have a card: one for each player at most, and for the nearest of those who are at the same one.
    std::vector<Reading> attend_to_offers(const hud::HudFrame& frame) {
        std::vector<Reading> readings;
        for (const sim::Player& player : frame.world.players) {
            const sim::Pickup* offer =
                frame.world.phase == sim::Phase::playing ? hud::nearest_offer(frame.world, player) : nullptr;
            Attention& own = attention[player.index];
            const sim::EntityId id = offer != nullptr ? offer->id : 0;
            own.offer_age = (std::exchange(own.offer, id) == id ? own.offer_age : 0) + frame.ui.input().seconds;
            if (offer == nullptr) {
                continue;
            }
            const Reading reading{&player, offer};
            const auto same = std::ranges::find(readings, offer, &Reading::offer);
            if (same == readings.end()) {
                readings.push_back(reading);
            } else if (reading.distance() < same->distance()) {
                *same = reading;
            }
        }
        return readings;
    }

    void draw_offer_cards(const hud::HudFrame& frame, const std::vector<Reading>& readings) const {
        std::vector<core::Rect> cards;
        for (const Reading& reading : readings) {
            const auto arriving =
                frame.ui.painter().fade(eased(attention[reading.player->index].offer_age, fade_seconds));
            if (frame.world.is_shared()) {
                hud::draw_offer_card_in_corner(frame.of(*reading.player), *reading.offer, cards);
            } else {
                hud::draw_offer_card(frame, *reading.offer);
            }
        }
    }

    void draw_swap_hints(const hud::HudFrame& frame) const {
        for (const sim::Player& player : frame.world.players) {
            if (const double left = attention[player.index].swap_hint_left; left > 0 && player.is_standing()) {
                const auto leaving = frame.ui.painter().fade(eased(left, fade_seconds));
                hud::draw_swap_hint(frame.of(player));
            }
        }
    }

    /// A recipe, an offer in a fight, the toasts and the badges share one place, in that order of right.
    void draw_news(const hud::HudFrame& frame, const Reading* urgent_offer, bool banner_is_up) const {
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
            hud::draw_offer_note(frame.of(*urgent_offer->player), *urgent_offer->offer);
        } else {
            toasts.draw(frame);
        }
    }

    /// Takes the place of all the rest.
    std::unique_ptr<hud::ModeHud> own_hud;
    hud::Fades fades;
    hud::Toasts toasts;
    hud::RecipeBanner recipes;
    hud::ZoneTitle zone_title;
    double lagging_boss_health = 0;
    double kit_end = 0;
    std::array<Attention, sim::max_players> attention;
};

Hud::Hud() : state_(std::make_unique<State>()) {}

Hud::~Hud() = default;

void Hud::enter(const sim::World& world, const sim::Content& content) {
    *state_ = {};
    state_->own_hud = view_of(world, content).make_hud(world, content);
    if (state_->own_hud) {
        return;
    }
    state_->zone_title.enter(world);
    for (const sim::Player& player : world.players) {
        state_->attention[player.index].was_dry = is_dry(player.arms);
    }
    if (world.play_ticks == 0 && !world.visit.staged) {
        state_->toasts.announce_floor(world, content);
    }
}

void Hud::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    if (state_->own_hud) {
        state_->own_hud->update(world, content, events);
        return;
    }
    state_->toasts.update(world, content, events);
    state_->recipes.update(world, content, events);
    state_->zone_title.update(world);
    const double passed = world.phase == sim::Phase::playing ? sim::dt : 0;
    for (const sim::Player& player : world.players) {
        State::Attention& own = state_->attention[player.index];
        if (std::exchange(own.was_dry, is_dry(player.arms)) && !is_dry(player.arms)) {
            own.swap_hint_left = swap_hint_seconds;
        }
        own.swap_hint_left = player.arms.special_in_hand ? 0 : std::max(0.0, own.swap_hint_left - passed);
    }
    state_->lagging_boss_health =
        std::max(boss_health(world), state_->lagging_boss_health - boss_lag_a_second * sim::dt);
}

void Hud::draw(Ui& ui, const sim::World& world, const sim::Content& content, const HudOptions& options) {
    const bool playing = world.phase == sim::Phase::playing;
    HudOptions shown = options;
    if (!playing) {
        // In a draft these keys mean other things.
        for (Buttons& buttons : shown.buttons) {
            buttons.fire = buttons.swap = buttons.use = std::nullopt;
        }
    }
    const hud::HudFrame frame{ui, world, content, shown, state_->fades};
    if (state_->own_hud) {
        state_->own_hud->draw(frame);
        return;
    }
    frame.claim_the_room();
    if (playing) {
        hud::draw_prices(frame);
        hud::draw_hatch_signs(frame);
        state_->zone_title.draw(frame);
        for (const sim::Player& player : world.players) {
            if (player.is_standing()) {
                hud::draw_stamina(frame.of(player));
            }
        }
        frame.mode.draw_guides(frame);
        hud::draw_party_guides(frame);
    }
    state_->draw_panels(frame);

    const std::vector<Reading> readings = state_->attend_to_offers(frame);
    const std::optional<core::Rect> banner = state_->recipes.place_on_floor(frame, !readings.empty());
    if (!options.foot_is_taken || sim::boss_body(world) == nullptr) {
        state_->draw_news(frame, frame.in_a_fight() && !readings.empty() ? &readings.front() : nullptr,
                          banner.has_value());
    }
    if (!playing) {
        return;
    }
    state_->draw_swap_hints(frame);
    if (options.look == HudLook::developer) {
        hud::draw_developer_readout(frame);
    }
    frame.mode.draw_cards(frame);
    if (banner) {
        state_->recipes.draw(frame, *banner);
    } else if (!frame.in_a_fight()) {
        state_->draw_offer_cards(frame, readings);
    }
}

} // namespace meatslicer::view
