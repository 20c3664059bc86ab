#include "sim/crowd.hpp"

namespace meatslicer::sim {
namespace {

template <std::size_t Lines>
void accumulate(std::array<EnemySet, Lines>& starts, std::array<EnemySet, Lines>& ends) {
    EnemySet started;
    EnemySet unfinished;
    for (std::size_t line = 0; line < Lines; ++line) {
        starts[line] = started = started | starts[line];
        ends[Lines - 1 - line] = unfinished = unfinished | ends[Lines - 1 - line];
    }
}

} // namespace

void Crowd::index(const std::vector<Enemy>& enemies, const Room& room) {
    const Vec2 extent = extent_of(room.bounds);
    lines_a_pixel_ = {columns / extent.x, rows / extent.y};
    present_ = {};
    starts_x_ = ends_x_ = {};
    starts_y_ = ends_y_ = {};
    for (int index = 0; index < std::ssize(enemies); ++index) {
        const Enemy& enemy = enemies[index];
        if (enemy.hp <= 0 || enemy.stance == Stance::gone) {
            continue;
        }
        present_.add(index);
        x_[index] = enemy.position.x;
        y_[index] = enemy.position.y;
        radius_[index] = enemy.radius;
        starts_x_[column(enemy.position.x - enemy.radius)].add(index);
        ends_x_[column(enemy.position.x + enemy.radius)].add(index);
        starts_y_[row(enemy.position.y - enemy.radius)].add(index);
        ends_y_[row(enemy.position.y + enemy.radius)].add(index);
    }
    accumulate(starts_x_, ends_x_);
    accumulate(starts_y_, ends_y_);
}

int Crowd::nearest(Vec2 point, double reach, EnemySet except) const {
    // In a crowd the answer is close by, so look there first.
    constexpr double close_by = 32;
    constexpr double further_off = 96;
    for (const double ring : {close_by, further_off, reach}) {
        const double limit = std::min(ring, reach);
        int found = -1;
        double least = limit * limit;
        for (const int index : near(Rect::around(point, {limit, limit})) - except) {
            const double gap = length_squared(position(index) - point);
            found = gap < least ? index : found;
            least = std::min(gap, least);
        }
        if (found >= 0 || limit == reach) {
            return found;
        }
    }
    return -1;
}

} // namespace meatslicer::sim
