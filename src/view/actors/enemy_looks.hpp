#pragma once

#include "actor_frame.hpp"

namespace meatslicer::view {

inline constexpr Color song_colour = rgb(0xa48cff);

/// How one behaviour looks and sounds, beyond its row's art and voice and its warnings.
struct EnemyLook {
    /// The light that gathers in it before its move.
    Color tell = hue::fire;
    /// The effect that is heard as its move is made. With none, its death cry is.
    std::string_view attack_sound = "attack_lunge";
    /// It has no move to announce, so its tell is a cry as it closes in.
    bool only_cries = false;
    /// It thins away as it winds up, and strikes as a blur.
    bool fades = false;
    /// Whatever else it shows, on the floor and over its body. Either may be null.
    void (*draw_under)(const ActorFrame&, const sim::Enemy&) = nullptr;
    void (*draw_over)(const ActorFrame&, const sim::Enemy&) = nullptr;
    /// While `gone` it is in plain sight, on its target.
    bool clings = false;
    /// While `reeling` it is only hiding, and sees no stars.
    bool cowers = false;
    /// While it is `gone` it is under the floor, and only `draw_under` shows it.
    bool burrows = false;
};

EnemyLook look_of(sim::Behaviour behaviour);

} // namespace meatslicer::view
