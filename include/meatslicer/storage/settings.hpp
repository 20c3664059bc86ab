#pragma once

#include "meatslicer/core/fields.hpp"
#include "meatslicer/storage/user_dir.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace meatslicer::storage {

MEATSLICER_ENUM(HudStyle, full, minimal, work_order, developer)

/// From an action's name to the names of its keys or buttons. An action that is absent keeps its default.
using Bindings = std::map<std::string, std::vector<std::string>>;

inline constexpr double usual_move_dead_zone = 0.22;
inline constexpr double usual_aim_dead_zone = 0.25;

/// What each player after the first has in place of the settings of these names.
struct PartnerSettings {
    double move_dead_zone = usual_move_dead_zone;
    double aim_dead_zone = usual_aim_dead_zone;
    double rumble = 1;
    bool autoperk = false;
    MEATSLICER_FIELDS(move_dead_zone, aim_dead_zone, rumble, autoperk)
    bool operator==(const PartnerSettings&) const = default;
};

/// `settings.json`. Loading keeps every number within the range given beside it; plain shares run from 0 to 1.
struct Settings {
    std::int64_t best = 0;
    double sfx_volume = 0.45;
    double music_volume = 0.55;
    bool muted = false;
    bool autoperk = false;
    int pressure_dial = 0; // -10 to 10
    double hud_alpha = 1;  // 0.25 to 1
    bool hd_remaster = false;

    bool fullscreen = false;
    bool whole_number_scaling = false;
    bool vsync = true;
    int frame_cap = 0;      // 0 follows the display; else 30 to 1000
    int window_width = 960; // 320 to 16384
    int window_height = 640;

    double shake = 1;
    double flashes = 1;
    double gore = 1;
    bool damage_numbers = true;
    double own_effects_alpha = 1; // 0.1 to 1
    bool colour_blind = false;
    HudStyle hud_style = HudStyle::full;

    bool auto_fire = false;
    bool auto_aim = false;
    double game_speed = 1; // 0.5 to 1

    double move_dead_zone = usual_move_dead_zone; // 0.05 to 0.6
    double aim_dead_zone = usual_aim_dead_zone;   // 0.05 to 0.6
    bool aim_assist = false;
    double rumble = 1;
    Bindings keys;
    Bindings pad;

    std::string last_butcher = "the_butcher";
    /// The ids of a mode that has sites and of a site, or empty.
    std::string last_job;
    std::string last_site;

    PartnerSettings player_2;
    PartnerSettings player_3;
    PartnerSettings player_4;

    MEATSLICER_FIELDS(best, sfx_volume, music_volume, muted, autoperk, pressure_dial, hud_alpha, hd_remaster,
                      fullscreen, whole_number_scaling, vsync, frame_cap, window_width, window_height, shake, flashes,
                      gore, damage_numbers, own_effects_alpha, colour_blind, hud_style, auto_fire, auto_aim, game_speed,
                      move_dead_zone, aim_dead_zone, aim_assist, rumble, keys, pad, last_butcher, last_job, last_site,
                      player_2, player_3, player_4)
    bool operator==(const Settings&) const = default;
};

/// A damaged file is mended from its last good copy. `best` is the higher of its own and Descent's.
Settings load_settings(UserDir& user);

/// Writes the values in which `after` differs from `before`, and so leaves alone what another copy of the game has
/// changed. It never lowers `best`. Throws Error.
void save_settings(UserDir& user, const Settings& before, const Settings& after);

} // namespace meatslicer::storage
