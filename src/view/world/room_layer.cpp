#include "room_layer.hpp"

#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/queries.hpp"

#include <fmt/format.h>

#include <utility>

namespace meatslicer::view {
namespace {

constexpr Color floor_paint = rgb(0xf0e4c4, 0.62);
/// Sunken gore is a faint, dark memory of every other stain.
constexpr Color sunken_tint = rgb(0x887060, 0.3);
constexpr double share_left_when_sunken = 0.5;

bool teaches_controls(const sim::World& world, const sim::Room& room) {
    return room.type == sim::RoomType::start && world.floor == world.setup.start_floor && !world.visit.staged;
}

bool anyone_keeps_guns(const sim::World& world) {
    return std::ranges::any_of(world.players, [](const sim::Player& player) { return sim::keeps_guns(player); });
}

} // namespace

void RoomLayer::paint_controls(Painter& painter, Vec2 centre, bool reloads) const {
    constexpr double column_width = 104;
    constexpr int columns = 6;
    const Prompts prompts(painter.sprites(), fonts_);
    const platform::PadStyle style = controls_.pad.value_or(platform::PadStyle::xbox);
    const auto column = [&](int index, std::string_view label) {
        const Vec2 at = centre + Vec2{(index - (columns - 1) / 2.0) * column_width, 0};
        fonts_.draw(painter, label, at + Vec2{0, 32}, {Face::heading, floor_paint, Align::centre});
        return at;
    };
    const Vec2 move = column(0, "MOVE");
    const Vec2 aim = column(1, "AIM");
    if (controls_.pad) {
        prompts.draw_stick(painter, Stick::left, move);
        prompts.draw_stick(painter, Stick::right, aim);
    } else {
        double pitch = 0;
        for (const platform::Control key : controls_.move) {
            pitch = std::max(pitch, prompts.width(key, style) + 2);
        }
        const std::array<Vec2, 4> places{{{0, -Prompts::height - 2}, {-pitch, 0}, {0, 0}, {pitch, 0}}};
        for (std::size_t index = 0; index < std::min(places.size(), controls_.move.size()); ++index) {
            prompts.draw(painter, controls_.move[index], style, move + places[index]);
        }
        prompts.draw_mouse(painter, aim);
    }
    int index = 2;
    for (const auto& [control, label] :
         {std::pair{controls_.fire, "FIRE"}, std::pair{controls_.dash, "DASH"},
          std::pair{controls_.swap, reloads ? "RELOAD" : "SWAP"}, std::pair{controls_.use, "USE"}}) {
        if (control) {
            prompts.draw(painter, *control, style, column(index++, label));
        }
    }
}

void RoomLayer::paint_hints(const ArenaFrame& frame, Vec2 centre) const {
    constexpr double gap = 8;
    constexpr double line_height = 30;
    const Prompts prompts(frame.painter.sprites(), fonts_);
    const platform::PadStyle style = controls_.pad.value_or(platform::PadStyle::xbox);
    const auto hint = [&](const std::vector<platform::Control>& keys, std::string_view text) {
        double width = gap + fonts_.width(text, Face::label);
        for (const platform::Control key : keys) {
            width += prompts.width(key, style);
        }
        Vec2 left = centre - Vec2{width / 2, 0};
        for (const platform::Control key : keys) {
            prompts.draw(frame.painter, key, style, left + Vec2{prompts.width(key, style) / 2, 0});
            left.x += prompts.width(key, style);
        }
        fonts_.draw(frame.painter, text, left + Vec2{gap, 0}, {Face::label, floor_paint});
        centre.y += line_height;
    };
    if (!controls_.guns.empty() && anyone_keeps_guns(frame.world)) {
        hint(controls_.guns, "CHOOSE A GUN");
    }
    if (controls_.dash && sim::mode_of(frame.world, frame.content).sprint.lasts > 0) {
        hint({*controls_.dash}, "HOLD TO SPRINT");
    }
    if (controls_.search && frame.world.log.secrets > 0) {
        hint({*controls_.search}, "SEARCH AN ODD WALL");
    }
}

void RoomLayer::paint_lettering(const ArenaFrame& frame, const sim::Room& room) const {
    if (room.type != sim::RoomType::start || frame.world.visit.staged) {
        return;
    }
    const Vec2 centre = room.bounds.centre();
    const Vec2 chart = centre - Vec2{0, 140};
    frame.painter.sprite(frame.art.all.get("room/pig_chart"), chart, {.tint = floor_paint.faded(0.6)});
    fonts_.draw(frame.painter, fmt::format("FLOOR {}", frame.world.floor), chart + Vec2{3, -12},
                {Face::title, rgb(0x200a0c, 0.85), Align::centre});
    if (controls_ != PaintedControls{}) {
        const auto worn = frame.painter.fade(0.85);
        paint_controls(frame.painter, centre + Vec2{0, 104}, anyone_keeps_guns(frame.world));
        paint_hints(frame, centre + Vec2{0, 178});
    }
}

void RoomLayer::paint_new_stains(Painter& painter, const RoomShow& show, Picture& picture, Gore gore) const {
    const Stains& stains = show.stains();
    const std::size_t forgotten = stains.laid() - stains.list().size();
    const auto clipped = painter.clip(Shell{show.scenery().bounds()}.floor());
    for (std::size_t index = std::max(picture.stains_painted, forgotten); index < stains.laid(); ++index) {
        Stain stain = stains.list()[index - forgotten];
        const bool sunken = gore == Gore::sunken || index < show.sunken_stains();
        const double share = (stain.kind == StainKind::soot ? 1 : gore_) * (sunken ? share_left_when_sunken : 1);
        if (scattered(static_cast<double>(index)) < share) {
            stain.colour = sunken ? filtered(stain.colour, sunken_tint) : stain.colour;
            draw_stain(painter, stain, show.scenery().light_at(stain.position));
        }
    }
    picture.stains_painted = stains.laid();
}

void RoomLayer::discard() {
    for (Tile& tile : tiles_) {
        // One picture is kept for its memory, whichever is needed next.
        if (tile.sunken) {
            tile.fresh = std::exchange(tile.sunken, std::nullopt);
        }
        if (tile.fresh) {
            tile.fresh->valid = false;
        }
    }
}

void RoomLayer::put_away() {
    if (tiles_.size() > 1) {
        cut_into_tiles({});
    }
    discard();
}

void RoomLayer::cut_into_tiles(Vec2 extent) {
    // So that rounding to real pixels opens no seam.
    constexpr double overlap = 2;
    extent_ = extent;
    tiles_.clear();
    for (int row = 0; row * core::canvas_size.y < extent.y; ++row) {
        for (int column = 0; column * core::canvas_size.x < extent.x; ++column) {
            const Vec2 corner{column * core::canvas_size.x, row * core::canvas_size.y};
            const Vec2 far = Rect::spanning({}, extent).clamp(corner + core::canvas_size + both(overlap));
            tiles_.push_back({Rect::spanning(corner, far)});
        }
    }
}

void RoomLayer::draw_tile(const ArenaFrame& frame, const RoomShow& show, const sim::Room& room, Tile& tile, Gore gore,
                          double opacity) const {
    Painter& painter = frame.painter;
    std::optional<Picture>& picture = gore == Gore::fresh ? tile.fresh : tile.sunken;
    if (!picture) {
        picture = Picture{platform::Layer(platform::Layer::Kind::opaque, {tile.area.width(), tile.area.height()})};
    }
    const Vec2 corner{tile.area.left, tile.area.top};
    const bool is_blank = painter.prepare(picture->layer) || !picture->valid;
    if (is_blank || picture->stains_painted != show.stains().laid()) {
        const auto inside = painter.draw_into(picture->layer);
        const auto moved = painter.shift(-corner);
        if (is_blank) {
            picture->valid = true;
            picture->stains_painted = 0;
            show.scenery().paint(painter, frame.art, tile.area);
            paint_lettering(frame, room);
        }
        paint_new_stains(painter, show, *picture, gore);
    }
    painter.layer(picture->layer, corner, platform::white.faded(opacity));
}

void RoomLayer::draw(const ArenaFrame& frame, const RoomShow& show, const sim::Room& room,
                     const PaintedControls& controls, Vec2 camera) {
    const PaintedControls wanted = teaches_controls(frame.world, room) ? controls : PaintedControls{};
    if (const Vec2 extent = sim::extent_of(room.bounds); extent != extent_) {
        cut_into_tiles(extent);
    }
    if (gore_ != frame.options.gore || controls_ != wanted) {
        gore_ = frame.options.gore;
        controls_ = wanted;
        discard();
    }
    const Rect shown = Rect::spanning(camera, camera + core::canvas_size).inset(-ScreenEffects::most_shake);
    const double sunk = show.sinking();
    for (Tile& tile : tiles_) {
        if (!tile.area.overlaps(shown)) {
            if (!tile.area.overlaps(shown.inset(-core::canvas_size.y))) {
                tile = {tile.area};
            } else if (sunk == 1) {
                tile.fresh.reset();
            }
            continue;
        }
        if (sunk < 1) {
            draw_tile(frame, show, room, tile, Gore::fresh, 1);
        } else if (std::optional<Picture> spare = std::exchange(tile.fresh, std::nullopt); spare && !tile.sunken) {
            tile.sunken = Picture{spare->layer};
        }
        if (sunk > 0) {
            draw_tile(frame, show, room, tile, Gore::sunken, smoothed(sunk));
        } else {
            tile.sunken.reset();
        }
    }
}

} // namespace meatslicer::view
