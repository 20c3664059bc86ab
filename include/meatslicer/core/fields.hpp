#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

/// Lists a struct's members once, for save, load, hash and diff.
/// The structured binding stops the build when a member is left out of the list.
#define MEATSLICER_FIELDS(...)                                                                                         \
    static constexpr std::string_view field_names = #__VA_ARGS__;                                                      \
    template <class Function>                                                                                          \
    void apply_fields(Function&& function) {                                                                           \
        function(__VA_ARGS__);                                                                                         \
    }                                                                                                                  \
    template <class Function>                                                                                          \
    void apply_fields(Function&& function) const {                                                                     \
        function(__VA_ARGS__);                                                                                         \
    }                                                                                                                  \
    void every_field_is_listed() const {                                                                               \
        [[maybe_unused]] const auto& [__VA_ARGS__] = *this;                                                            \
    }

/// Declares an enum whose values are stored by name.
#define MEATSLICER_ENUM(Name, ...)                                                                                     \
    enum class Name : std::uint8_t { __VA_ARGS__ };                                                                    \
    constexpr std::string_view enum_names(Name) {                                                                      \
        return #__VA_ARGS__;                                                                                           \
    }

namespace meatslicer::core {

template <class T>
concept HasFields = requires {
    std::remove_cvref_t<T>::field_names;
};

template <class T>
concept NamedEnum = requires(T value) {
    enum_names(value);
};

/// Removes the first name from a list such as "a, b, c" and returns it.
constexpr std::string_view take_name(std::string_view& names) {
    const std::size_t comma = names.find(',');
    const std::string_view name = names.substr(0, comma);
    const std::size_t next = names.find_first_not_of(", ", name.size());
    names.remove_prefix(next == std::string_view::npos ? names.size() : next);
    return name;
}

/// Calls `visit(name, member)` for each member, in the listed order.
template <HasFields T, class Visitor>
void for_each_field(T& value, Visitor&& visit) {
    std::string_view names = T::field_names;
    value.apply_fields([&](auto&... members) { (visit(take_name(names), members), ...); });
}

template <NamedEnum Enum>
constexpr std::size_t enum_count() {
    std::size_t count = 0;
    for (std::string_view names = enum_names(Enum{}); !names.empty(); take_name(names)) {
        ++count;
    }
    return count;
}

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    std::string_view names = enum_names(value);
    for (int skipped = 0; skipped < static_cast<int>(value); ++skipped) {
        take_name(names);
    }
    return take_name(names);
}

template <NamedEnum Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
    std::string_view names = enum_names(Enum{});
    for (int index = 0; !names.empty(); ++index) {
        if (take_name(names) == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace meatslicer::core
