#pragma once

#include "meatslicer/core/fields.hpp"

#include <array>

namespace meatslicer::core {

/// One value for each name of an enum. Files hold it as an object keyed by those names.
template <NamedEnum Enum, class Value>
struct EnumMap {
    std::array<Value, enum_count<Enum>()> values{};

    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
};

template <NamedEnum Enum>
constexpr std::array<Enum, enum_count<Enum>()> all_of() {
    std::array<Enum, enum_count<Enum>()> all{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index] = static_cast<Enum>(index);
    }
    return all;
}

/// A list that never allocates and never moves its values. A full one ignores `push`.
template <class Value, std::size_t Capacity>
class FixedList {
public:
    void push(const Value& value) {
        if (size_ < Capacity) {
            values_[size_++] = value;
        }
    }
    void clear() { size_ = 0; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Value& operator[](std::size_t index) { return values_[index]; }
    const Value& operator[](std::size_t index) const { return values_[index]; }
    Value* begin() { return values_.data(); }
    Value* end() { return values_.data() + size_; }
    const Value* begin() const { return values_.data(); }
    const Value* end() const { return values_.data() + size_; }

private:
    std::array<Value, Capacity> values_;
    std::size_t size_ = 0;
};

} // namespace meatslicer::core
