#include "meatslicer/sim/step.hpp"

#include <bit>
#include <variant>

namespace meatslicer::sim {
namespace {

struct Hasher {
    std::uint64_t hash = 0;

    template <class Value>
    void add(const Value& value) {
        if constexpr (core::HasFields<Value>) {
            value.apply_fields([this](const auto&... members) { (this->add(members), ...); });
        } else if constexpr (std::is_floating_point_v<Value>) {
            // Adding zero turns -0 into 0, which a text file cannot tell apart.
            hash = core::hash_combine(hash, std::bit_cast<std::uint64_t>(value + 0.0));
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            hash = core::hash_combine(hash, static_cast<std::uint64_t>(value));
        } else if constexpr (!std::is_empty_v<Value>) {
            add(value.size());
            for (const auto& element : value) {
                add(element);
            }
        }
    }

    void add(const std::string& text) { add(core::hash_text(text)); }

    template <class Row>
    void add(const Ref<Row>& ref) {
        add(ref.index);
    }

    template <class Enum, class Value, std::size_t Count>
    void add(const EnumMap<Enum, Value, Count>& map) {
        add(map.values);
    }

    template <class Value>
    void add(const std::optional<Value>& maybe) {
        add(maybe.has_value());
        if (maybe) {
            add(*maybe);
        }
    }

    template <class... Alternatives>
    void add(const std::variant<Alternatives...>& variant) {
        add(variant.index());
        std::visit([this](const auto& alternative) { this->add(alternative); }, variant);
    }
};

} // namespace

std::uint64_t hash_world(const World& world) {
    Hasher hasher;
    hasher.add(world);
    return hasher.hash;
}

} // namespace meatslicer::sim
