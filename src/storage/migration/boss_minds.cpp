#include "storage/migration/boss_minds.hpp"

#include "storage/migration/member.hpp"

#include <optional>

namespace meatslicer::storage::format_1 {
namespace {

bool is_running(const Node& object, std::string_view timer) {
    return member(object, timer).real > 0;
}

Node state(std::string_view name, Node members = Node::object()) {
    Node chosen = Node::object();
    chosen.add(name, std::move(members));
    return chosen;
}

/// A state that lasts for as long as one of the old timers.
Node timed_state(std::string_view name, const Node& mind, std::string_view timer) {
    Node members = Node::object();
    members.add("left", member(mind, timer));
    return state(name, std::move(members));
}

Node bone_saw_state(const Node& fight, const Node& mind) {
    if (is_running(fight, "dash_left")) {
        return state("charging");
    }
    return is_running(mind, "aiming") ? timed_state("aiming", mind, "aiming") : state("chasing");
}

Node knife_floor_crawl_state(const Node& fight, const Node& mind) {
    if (is_running(mind, "crouching")) {
        return timed_state("crouching", mind, "crouching");
    }
    return state(is_running(fight, "dash_left") ? "dashing" : "chasing");
}

std::string stance_of_boss(const Node& world, const Node& fight) {
    const std::int64_t body = member(fight, "body").integer;
    for (const Node& enemy : member(world, "enemies").children) {
        if (member(enemy, "id").integer == body) {
            return member(enemy, "stance").text;
        }
    }
    return {};
}

Node flenser_state(std::string_view stance, const Node& mind) {
    if (stance == "winding_up" || stance == "gone") {
        return timed_state(stance == "gone" ? "gone" : "fading", mind, "stance_left");
    }
    return state(stance == "striking" ? "retreating" : "chasing");
}

Node auger_prime_state(const Node& mind) {
    if (is_running(mind, "spooling")) {
        return timed_state("spooling", mind, "spooling");
    }
    return is_running(mind, "sweeping") ? timed_state("sweeping", mind, "sweeping") : state("chasing");
}

Node foreman_state(const Node& fight, const Node& mind) {
    if (is_running(mind, "changing")) {
        return timed_state("changing_shift", mind, "changing");
    }
    if (is_running(fight, "dash_left")) {
        return state("charging");
    }
    if (!is_running(mind, "winding_up")) {
        return state("resting");
    }
    Node winding_up = timed_state("winding_up", mind, "winding_up");
    winding_up.children.front().add("line", member(mind, "line"));
    return winding_up;
}

/// Nothing for a boss that has only one state.
std::optional<Node> state_of(const Node& world, const Node& fight, const Node& mind) {
    if (mind.key == "bone_saw") {
        return bone_saw_state(fight, mind);
    }
    if (mind.key == "knife_floor_crawl") {
        return knife_floor_crawl_state(fight, mind);
    }
    if (mind.key == "the_flenser") {
        return flenser_state(stance_of_boss(world, fight), mind);
    }
    if (mind.key == "hook_choir") {
        return is_running(mind, "swinging") ? timed_state("swinging", mind, "swinging") : state("circling");
    }
    if (mind.key == "plate_father") {
        return is_running(mind, "stoking") ? timed_state("stoking", mind, "stoking") : state("chasing");
    }
    if (mind.key == "auger_prime") {
        return auger_prime_state(mind);
    }
    if (mind.key == "the_foreman") {
        return foreman_state(fight, mind);
    }
    return std::nullopt;
}

} // namespace

void migrate_boss_mind(Node& world) {
    Node* fight = world.find("boss");
    Node* choice = fight != nullptr ? fight->find("mind") : nullptr;
    if (choice == nullptr || choice->children.size() != 1 || choice->children.front().kind != Node::Kind::object) {
        return;
    }
    Node& mind = choice->children.front();
    if (std::optional<Node> named = state_of(world, *fight, mind)) {
        mind.set("state", std::move(*named));
    }
}

} // namespace meatslicer::storage::format_1
