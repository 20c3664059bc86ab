#include "hiding.hpp"

#include "enemy_looks.hpp"
#include "meatslicer/sim/zones/cold_staff.hpp"

namespace meatslicer::view {

bool is_underground(const sim::Content& content, const sim::Enemy& enemy) {
    return enemy.stance == sim::Stance::gone && enemy.type && look_of(content[enemy.type].behaviour).burrows;
}

bool is_hidden(const sim::Content& content, const sim::Enemy& enemy) {
    return sim::is_lurking(content, enemy) || is_underground(content, enemy);
}

} // namespace meatslicer::view
