#pragma once

#include "meatslicer/core/fields.hpp"

#include <array>
#include <stdexcept>
#include <vector>

namespace meatslicer::core {

/// One value for each of the first `Count` names of an enum. Files hold it as an object keyed by those names.
template <NamedEnum Enum, class Value, std::size_t Count = enum_count<Enum>()>
struct EnumMap {
    std::array<Value, Count> values{};

    static constexpr std::size_t place_of(Enum key) {
        const auto place = static_cast<std::size_t>(key);
        if constexpr (Count < enum_count<Enum>()) {
            if (place >= Count) {
                throw std::out_of_range("this map stops short of that name");
            }
        }
        return place;
    }

    constexpr Value& operator[](Enum key) { return values[place_of(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[place_of(key)]; }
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

/// Scratch space, not initialised, that allocates only when it is larger than `Usual`.
template <class Value, std::size_t Usual>
class SmallBuffer {
public:
    explicit SmallBuffer(std::size_t size) : large_(size > Usual ? size : 0) {}

    Value* data() { return large_.empty() ? small_.data() : large_.data(); }
    const Value* data() const { return large_.empty() ? small_.data() : large_.data(); }

private:
    std::array<Value, Usual> small_;
    std::vector<Value> large_;
};

} // namespace meatslicer::core
