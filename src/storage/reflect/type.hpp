#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

// Each field list becomes a Type once, in type_of.cpp. The readers, writers, hash, diff and schemas are then plain
// functions that walk Types, and none of them is compiled again for each struct.
namespace meatslicer::storage {

struct Type;

/// What a file may put in a number, both ends included.
struct Range {
    double low = 0;
    double high = 0;
};

struct Field {
    std::string name;
    const Type* type = nullptr;
    std::size_t offset = 0;
    /// Holds for every number inside the field that has no range of its own.
    std::optional<Range> range;
};

struct Type {
    enum class Kind { boolean, integer, bits, real, text, choice, reference, record, list, optional, variant, map };

    Kind kind = Kind::record;
    /// Of a record or a choice, in snake_case.
    std::string name;
    /// A record's members, a variant's alternatives, or the names of a choice.
    std::vector<Field> fields;
    /// A record as it is before anything is read into it.
    std::shared_ptr<void> defaults;
    /// What a list, optional or map holds, or the row that a reference names. A function, since rows name each other.
    const Type& (*element)() = nullptr;
    /// What an integer can hold with room left for arithmetic.
    Range capacity;
    /// Of a list that is an array.
    std::optional<std::size_t> fixed_length;

    /// The one number of a value: itself, or its length, its presence, its alternative or its row (-1 for none).
    std::int64_t (*get)(const void* value) = nullptr;
    /// Containers come back with fresh elements.
    void (*set)(void* value, std::int64_t number) = nullptr;
    /// An element of a list, or what an optional or a variant holds.
    void* (*at)(void* value, std::size_t index) = nullptr;
    std::vector<std::string> (*keys)(const void* map) = nullptr;
    void* (*at_key)(void* map, const std::string& key) = nullptr;
};

/// A value of any described type.
struct Value {
    const Type& type;
    void* address;

    std::int64_t number() const { return type.get(address); }
    double& real() const { return *static_cast<double*>(address); }
    std::string& text() const { return *static_cast<std::string*>(address); }
    Value member(const Field& field) const { return {*field.type, static_cast<char*>(address) + field.offset}; }
    Value element(std::size_t index) const { return {type.element(), type.at(address, index)}; }
    Value entry(const std::string& key) const { return {type.element(), type.at_key(address, key)}; }
    /// The field of a choice or variant that is in force.
    const Field& chosen() const { return type.fields.at(static_cast<std::size_t>(number())); }
    Value alternative() const { return {*chosen().type, type.at(address, 0)}; }
};

/// For the types listed at the end of type_of.cpp.
template <class T>
const Type& type_of();

/// Walkers that only read take a Value too, and leave it alone.
template <class T>
Value value_of(const T& value) {
    return {type_of<T>(), const_cast<T*>(&value)};
}

/// The range listed for a member in ranges.cpp, if any.
std::optional<Range> listed_range(const std::type_info& record, std::string_view member);

} // namespace meatslicer::storage
