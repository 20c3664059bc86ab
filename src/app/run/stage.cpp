#include "app/run/stage.hpp"

#include "app/dev/diagnostics.hpp"
#include "app/run/past_runs.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"

#include <algorithm>
#include <utility>

namespace meatslicer::app {
namespace {

constexpr double slow_motion_seconds = 1.1;
constexpr double slowest_pace = 0.3;

view::ArenaOptions arena_options(const storage::Settings& settings) {
    return {settings.shake,          settings.flashes,           settings.gore,
            settings.damage_numbers, settings.own_effects_alpha, settings.colour_blind};
}

constexpr core::EnumMap<storage::HudStyle, view::HudLook> hud_looks{
    {view::HudLook::full, view::HudLook::minimal, view::HudLook::work_order, view::HudLook::developer}};

/// Otherwise it is a replay's.
bool is_being_played(const Context& context, const sim::World& world) {
    return context.run && &context.run->world() == &world;
}

/// Of a device that nobody has, and none for a run that is only being watched.
std::optional<platform::Control> join_prompt(const Context& context, const sim::World& world) {
    if (!is_being_played(context, world)) {
        return std::nullopt;
    }
    const std::vector<platform::InputDevice>& devices = context.seats.devices().each;
    // Pads come last, and one can always be plugged in.
    const auto free = std::find_if(devices.rbegin(), devices.rend(), [&](const platform::InputDevice& device) {
        return !context.seats.player_on(device.id);
    });
    return free != devices.rend() ? join_control(*free) : platform::Control(platform::PadButton::start);
}

} // namespace

Stage::Stage(Context& context) : context_(context), arena_(context.ui.sprites()) {}

void Stage::enter(const sim::World& world, const sim::Content& content) {
    arena_.enter(world, content);
    hud_.enter(world, content);
    past_ = past_runs(context_.records, content, world.setup);
    context_.sound.enter(world, content);
    slow_motion_left_ = 0;
    hit_stop_left_ = 0;
}

void Stage::show_tick(const sim::World& world, const sim::Content& content, const sim::Events& events, bool audible) {
    const view::Emphasis emphasis = arena_.update(world, content, events);
    hud_.update(world, content, events);
    if (audible) {
        context_.sound.hear(world, content, events);
    }
    if (emphasis.slow_motion) {
        slow_motion_left_ = slow_motion_seconds;
    }
    if (audible) {
        hit_stop_left_ = std::max(hit_stop_left_, emphasis.hit_stop * context_.settings.shake);
    }
    if (audible && is_being_played(context_, world) && context_.run->is_hands_on()) {
        context_.requests.rumble[0] = std::max(context_.requests.rumble[0], emphasis.rumble);
    }
}

double Stage::pace(double seconds) {
    // In whole frames, so that it is as often a little short as a little long.
    if (std::exchange(hit_stop_left_, std::max(0.0, hit_stop_left_ - seconds)) > seconds / 2) {
        return 0;
    }
    const double recovered = 1 - slow_motion_left_ / slow_motion_seconds;
    slow_motion_left_ = std::max(0.0, slow_motion_left_ - seconds);
    return core::lerp(slowest_pace, 1, core::squared(recovered));
}

std::optional<platform::Control> Stage::prompt(Action action, int player) const {
    return context_.bindings.prompt(action, context_.input_of(player).device);
}

view::Buttons Stage::buttons_of(int player) const {
    const platform::FrameInput& input = context_.input_of(player);
    view::Buttons buttons{.fire = prompt(Action::fire, player),
                          .swap = prompt(Action::swap, player),
                          .use = prompt(Action::use, player),
                          .search = prompt(Action::search, player),
                          .style = input.pad_style,
                          .on_pad = input.device == platform::DeviceKind::pad,
                          .move = {{prompt(Action::move_up, player), prompt(Action::move_right, player),
                                    prompt(Action::move_down, player), prompt(Action::move_left, player)}},
                          .dash = prompt(Action::dash, player),
                          .next = prompt(Action::next_gun, player),
                          .previous = prompt(Action::previous_gun, player)};
    for (const Action action : gun_actions) {
        buttons.slots.push_back(prompt(action, player));
    }
    return buttons;
}

/// One player's, since the floor is painted again whenever they change.
view::PaintedControls Stage::painted_controls(const sim::World& world) const {
    const int player = sim::first_present(world).index;
    const platform::FrameInput& input = context_.input_of(player);
    const bool on_pad = input.device == platform::DeviceKind::pad;
    view::PaintedControls controls{.fire = prompt(Action::fire, player),
                                   .dash = prompt(Action::dash, player),
                                   .swap = prompt(Action::swap, player),
                                   .use = prompt(Action::use, player),
                                   .search = prompt(Action::search, player)};
    for (const Action action : core::all_of<Action>()) {
        // A keyboard has a key for each gun, and a pad steps through them.
        const bool is_shown = chooses_gun(action) && (action >= Action::next_gun) == on_pad;
        if (const std::optional<platform::Control> control = prompt(action, player); control && is_shown) {
            controls.guns.push_back(*control);
        }
    }
    if (on_pad) {
        controls.pad = input.pad_style;
        return controls;
    }
    controls.layout_changes = input.layout_changes;
    for (const Action action : {Action::move_up, Action::move_left, Action::move_down, Action::move_right}) {
        if (const std::optional<platform::Control> control = prompt(action, player)) {
            controls.move.push_back(*control);
        }
    }
    return controls;
}

void Stage::draw(const sim::World& world, const sim::Content& content, double fraction, const storage::RunFlags& flags,
                 HudShown hud) {
    const storage::Settings& settings = context_.settings;
    platform::Painter& painter = context_.ui.painter();
    arena_.draw(painter, world, content, fraction, arena_options(settings), painted_controls(world));
    if (context_.requests.diagnostics) {
        draw_hit_circles(painter, world, content);
    }
    const auto drafts_by_itself = [&](const sim::Player& player) {
        return !player.away && context_.settings_of(player.index).autoperk;
    };
    if (hud != HudShown::no) {
        hud_.draw(context_.ui, world, content,
                  {.look = hud_looks[settings.hud_style],
                   .opacity = settings.hud_alpha,
                   .fraction = fraction,
                   .foot_is_taken = hud == HudShown::above_controls,
                   .practice = flags.practice,
                   .assisted = flags.assisted,
                   .modded = flags.modded,
                   .auto_draft = std::ranges::any_of(world.players, drafts_by_itself),
                   .muted = settings.muted,
                   .buttons = {buttons_of(0), buttons_of(1), buttons_of(2), buttons_of(3)},
                   .join = join_prompt(context_, world),
                   .past = past_,
                   .comfort = arena_options(settings)});
    }
}

} // namespace meatslicer::app
