#pragma once

#include "app/modes/day_shift/job_words.hpp"

namespace meatslicer::app::day_shift {

/// A site in miniature, with its things as they stand. It gives away nothing that a job hides.
class SitePicture {
public:
    /// Before anyone has touched it.
    SitePicture(const sim::Content& content, const sim::SiteRow& site);
    SitePicture(const sim::World& world, const sim::Content& content);

    /// The whole of it, as large as fits, with the butcher and the places that matter to the job marked.
    void draw_plan(Ui& ui, const Rect& box, std::optional<Job> job) const;
    /// Of an untouched site: fills the box with the corner where most is at stake.
    void draw_corner(Ui& ui, const Rect& box) const;

    /// Of a plan that wide.
    double height_of_plan(double width) const;

    /// How many things are left to break, and their price.
    int things() const { return static_cast<int>(to_break_.size()); }
    std::int64_t worth() const { return worth_; }

private:
    /// What is built in stands on the front edge of its floor, and repeats across it.
    enum class Fit { centred, built_in, stretched };

    /// A sprite, or for want of one a block that covers `floor`.
    struct Piece {
        std::string sprite;
        Rect floor;
        platform::Color color;
        /// Of a block.
        double height = 0;
        /// Pieces are drawn in the order of these, and then of how high they stand.
        double feet = 0;
        double lift = 0;
        Fit fit = Fit::centred;
    };

    void find_dearest_corner(const sim::Content& content, const sim::Room& room);
    void add_building(const sim::Content& content);
    void add_things(const sim::Content& content, const sim::Room& room, int vacuum);
    static void draw_piece(Ui& ui, const Piece& piece);
    void draw_part(Ui& ui, const Rect& box, Vec2 centre, double scale) const;

    sim::SiteRow site_;
    Vec2 butcher_;
    std::vector<Piece> pieces_;
    std::vector<Vec2> to_break_;
    std::int64_t worth_ = 0;
    Vec2 dearest_corner_;
};

} // namespace meatslicer::app::day_shift
