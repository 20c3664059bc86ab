#pragma once

#include "decor.hpp"
#include "dressing.hpp"

namespace meatslicer::view::day_shift {

/// A site's walls, cut away so that each one's picture is no more than the floor that it covers, and hides nothing.
class Masonry {
public:
    Masonry(const sim::Content& content, const sim::SiteRow& site);

    /// For a solid fitting that has no art.
    void add_block(const Rect& area);
    /// False if it is on no inner wall.
    bool hang(const Dressing& dressing);

    void draw(Painter& painter, const Fonts& fonts, const Decor& decor, const Rect& shown) const;

private:
    struct Piece {
        Rect area;
        /// Of no height where it meets the south wall.
        Rect face;
    };

    void add_frame(const Rect& doorway, bool is_across);
    void draw_face(Painter& painter, const Decor& decor, const Piece& piece, const Rect& shown) const;
    void draw_tops(Painter& painter, const Decor& decor, const Rect& shown) const;

    Shell shell_;
    std::vector<Piece> pieces_;
    /// The pieces' and the outer walls'.
    std::vector<Rect> tops_;
    std::vector<Rect> jambs_;
    std::vector<Dressing> hangings_;
};

} // namespace meatslicer::view::day_shift
