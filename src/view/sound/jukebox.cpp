#include "meatslicer/view/sound/jukebox.hpp"

#include <algorithm>
#include <array>

namespace meatslicer::view {
namespace {

constexpr double chosen_fade_seconds = 0.5;

constexpr auto tracks = std::to_array<Track>({
    {"title", "A Butcher's Descent", "Title"},
    {"floor_1", "Clocking In", "Floors"},
    {"floor_2", "Cold Storage", "Floors"},
    {"floor_3", "Line Speed", "Floors"},
    {"floor_4", "Rust and Renderings", "Floors"},
    {"floor_5", "The Walls Have Veins", "Floors"},
    {"stockyard", "The Last Roundup", "Stockyard"},
    {"kill_floor", "Wipe Clean", "Kill Floor"},
    {"cold_store", "Do Not Refreeze", "Cold Store"},
    {"smokehouse", "Low and Slow", "Smokehouse"},
    {"rendering_plant", "Nothing Goes to Waste", "Rendering Plant"},
    {"the_gut", "Acid Reflux", "The Gut"},
    {"front_office", "Please Hold", "The Front Office"},
    {"bone_saw", "Teeth per Inch", "Bone Saw"},
    {"gore_crown", "Coronation of Offal", "Gore Crown"},
    {"knife_floor_crawl", "Mind Your Step", "Knife Floor Crawl"},
    {"veal_mother", "Milk-Fed Lullaby", "Veal Mother"},
    {"the_flenser", "Behind You", "The Flenser"},
    {"hook_choir", "Hymn for the Hanging", "Hook Choir"},
    {"plate_father", "Dead Weight Rising", "Plate Father"},
    {"auger_prime", "Bore and Stroke", "Auger Prime"},
    {"the_scald", "Rolling Boil", "The Scald"},
    {"judas_goat", "Right This Way", "Judas Goat"},
    {"the_gambrel", "Swing Shift", "The Gambrel"},
    {"best_before", "Freezer Burn", "Best Before"},
    {"the_pitmaster", "Off the Bone", "The Pitmaster"},
    {"the_digester", "Safe Working Pressure", "The Digester"},
    {"old_ticker", "Skipped a Beat", "Old Ticker"},
    {"the_foreman", "Termination Notice", "The Foreman"},
    {"head_office", "Your Call Is Important", "Head Office"},
    {"inspectorate", "Take a Ticket", "The Inspectorate"},
    {"incubator", "Disrupting Lunch", "The Incubator"},
    {"sub_level_4", "Scheduled Downtime", "Sub-level 4"},
    {"farm_shop", "Locally Sourced", "The Farm Shop"},
    {"meltdown", "Gross Misconduct", "Meltdown"},
    {"audit", "Nothing to Declare", "Audit"},
    {"clear_out", "Everything Must Go", "Clear-Out"},
    {"against_the_clock", "Close of Business", "The Clock"},
    {"death", "Sold by the Pound", "Game over"},
    {"victory", "Clocking Out", "Victory"},
});
constexpr int track_count = static_cast<int>(tracks.size());

} // namespace

std::span<const Track> soundtrack() {
    return tracks;
}

void Jukebox::follow(std::string_view track_id, double fade_seconds) {
    const auto found = std::ranges::find(tracks, track_id, &Track::id);
    const int index = static_cast<int>(found - tracks.begin());
    if (found == tracks.end() || (started_ && index == wanted_)) {
        return;
    }
    wanted_ = index;
    play(held_ ? playing_ : wanted_, fade_seconds);
}

void Jukebox::step(int count) {
    held_ = true;
    play(((playing_ + count) % track_count + track_count) % track_count, chosen_fade_seconds);
}

void Jukebox::skip() {
    play((playing_ + 1) % track_count, chosen_fade_seconds);
}

void Jukebox::return_to_automatic() {
    held_ = false;
    play(wanted_, chosen_fade_seconds);
}

void Jukebox::play(int index, double fade_seconds) {
    if (started_ && index == playing_) {
        return;
    }
    started_ = true;
    playing_ = index;
    speaker_.play_music(track().id, fade_seconds);
}

} // namespace meatslicer::view
