#include "meatslicer/core/text.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/settings.hpp"
#include "storage/reflect/type.hpp"
#include "storage/replay/parts.hpp"

#include <array>
#include <limits>
#include <map>
#include <memory>
#include <type_traits>
#include <utility>
#include <variant>

namespace meatslicer::storage {
namespace {

/// "meatslicer::sim::BoneSaw", inside a function's signature, becomes "bone_saw".
std::string name_in_signature(std::string_view signature) {
    // GCC and Clang write "[with T = a::Name; ...]" and "[T = a::Name]"; MSVC writes "name_of_type<struct a::Name>(".
    const std::size_t equals = signature.find("T = ");
    signature.remove_prefix(equals != std::string_view::npos ? equals
                                                             : signature.find('<', signature.find("of_type")) + 1);
    signature = signature.substr(0, signature.find_first_of(";]<>"));
    signature.remove_prefix(signature.find_last_of(": ") + 1);
    std::string name;
    for (const char letter : signature) {
        name += letter != core::lower_case(letter) && !name.empty() ? "_" : "";
        name += core::lower_case(letter);
    }
    return name;
}

template <class T>
T& as(const void* value) {
    return *static_cast<T*>(const_cast<void*>(value));
}

template <class T>
std::string name_of_type() {
#ifdef _MSC_VER
    return name_in_signature(__FUNCSIG__);
#else
    return name_in_signature(__PRETTY_FUNCTION__);
#endif
}

template <class T>
Type number(Type::Kind kind) {
    return {.kind = kind,
            .get = [](const void* value) { return static_cast<std::int64_t>(as<T>(value)); },
            .set = [](void* value, std::int64_t number) { as<T>(value) = static_cast<T>(number); }};
}

template <class T>
Type sequence() {
    return {.kind = Type::Kind::list,
            .element = type_of<typename T::value_type>,
            .get = [](const void* value) { return static_cast<std::int64_t>(as<T>(value).size()); },
            .at = [](void* value, std::size_t index) -> void* { return &as<T>(value)[index]; }};
}

Type make(std::type_identity<bool>) {
    return number<bool>(Type::Kind::boolean);
}
Type make(std::type_identity<std::uint64_t>) {
    return number<std::uint64_t>(Type::Kind::bits);
}
Type make(std::type_identity<double>) {
    return {.kind = Type::Kind::real};
}
Type make(std::type_identity<std::string>) {
    return {.kind = Type::Kind::text};
}

template <std::integral T>
Type make(std::type_identity<T>) {
    Type type = number<T>(Type::Kind::integer);
    const double share = sizeof(T) >= sizeof(int) ? 0.5 : 1;
    type.capacity = {share * static_cast<double>(std::numeric_limits<T>::min()),
                     share * static_cast<double>(std::numeric_limits<T>::max())};
    return type;
}

Type make_choice(Type type, std::string name, std::string_view names) {
    type.name = std::move(name);
    while (!names.empty()) {
        type.fields.push_back({std::string(core::take_name(names))});
    }
    return type;
}

template <core::NamedEnum T>
Type make(std::type_identity<T>) {
    return make_choice(number<T>(Type::Kind::choice), name_of_type<T>(), enum_names(T{}));
}

template <class Row>
Type make(std::type_identity<sim::Ref<Row>>) {
    return {.kind = Type::Kind::reference,
            .element = type_of<Row>,
            .get = [](const void* value) -> std::int64_t { return as<sim::Ref<Row>>(value).index; },
            .set = [](void* value, std::int64_t row) { as<sim::Ref<Row>>(value).index = static_cast<int>(row); }};
}

/// Adds the member of `record.defaults` that bears the next of `names`.
void add_field(Type& record, const std::type_info& identity, std::string_view& names, const Type& type,
               const void* member) {
    const std::string_view name = core::take_name(names);
    const auto offset = static_cast<const char*>(member) - static_cast<const char*>(record.defaults.get());
    record.fields.push_back({std::string(name), &type, static_cast<std::size_t>(offset), listed_range(identity, name)});
}

template <core::HasFields T>
Type make(std::type_identity<T>) {
    Type type{.name = name_of_type<T>(), .defaults = std::make_shared<T>()};
    std::string_view names = T::field_names;
    as<T>(type.defaults.get()).apply_fields([&]<class... Members>(Members&... members) {
        (add_field(type, typeid(T), names, type_of<Members>(), &members), ...);
    });
    return type;
}

template <class Enum, class Element, std::size_t Count>
Type make(std::type_identity<core::EnumMap<Enum, Element, Count>>) {
    using T = core::EnumMap<Enum, Element, Count>;
    Type type{.name = name_of_type<Enum>() + "_to_" + name_of_type<Element>(), .defaults = std::make_shared<T>()};
    std::string_view names = enum_names(Enum{});
    for (const Element& member : as<T>(type.defaults.get()).values) {
        add_field(type, typeid(T), names, type_of<Element>(), &member);
    }
    return type;
}

/// A state with no members needs no field list.
template <class T>
requires(std::is_empty_v<T> && !core::HasFields<T>) Type make(std::type_identity<T>) {
    return {.name = std::is_same_v<T, std::monostate> ? "none" : name_of_type<T>()};
}

template <class Element>
Type make(std::type_identity<std::vector<Element>>) {
    using T = std::vector<Element>;
    Type type = sequence<T>();
    type.set = [](void* value, std::int64_t length) { as<T>(value) = T(static_cast<std::size_t>(length)); };
    return type;
}

template <class Element, std::size_t Length>
Type make(std::type_identity<std::array<Element, Length>>) {
    Type type = sequence<std::array<Element, Length>>();
    type.fixed_length = Length;
    return type;
}

template <class Element>
Type make(std::type_identity<std::optional<Element>>) {
    using T = std::optional<Element>;
    return {.kind = Type::Kind::optional,
            .element = type_of<Element>,
            .get = [](const void* value) -> std::int64_t { return as<T>(value).has_value() ? 1 : 0; },
            .set = [](void* value, std::int64_t present) { as<T>(value) = present != 0 ? T(Element{}) : T(); },
            .at = [](void* value, std::size_t) -> void* { return &*as<T>(value); }};
}

template <class T>
Field alternative() {
    if constexpr (requires { T::variant_name; }) {
        return {std::string(T::variant_name), &type_of<T>()};
    } else {
        return {type_of<T>().name, &type_of<T>()};
    }
}

template <class... Alternatives>
Type make(std::type_identity<std::variant<Alternatives...>>) {
    using T = std::variant<Alternatives...>;
    return {.kind = Type::Kind::variant,
            .fields = {alternative<Alternatives>()...},
            .get = [](const void* value) { return static_cast<std::int64_t>(as<T>(value).index()); },
            .set =
                [](void* value, std::int64_t index) {
                    as<T>(value) = std::array{T(Alternatives{})...}[static_cast<std::size_t>(index)];
                },
            .at = [](void* value,
                     std::size_t) { return std::visit([](auto& held) -> void* { return &held; }, as<T>(value)); }};
}

template <class Element>
Type make(std::type_identity<std::map<std::string, Element>>) {
    using T = std::map<std::string, Element>;
    return {.kind = Type::Kind::map,
            .element = type_of<Element>,
            .set = [](void* value, std::int64_t) { as<T>(value).clear(); },
            .keys =
                [](const void* map) {
                    std::vector<std::string> keys;
                    for (const auto& entry : as<T>(map)) {
                        keys.push_back(entry.first);
                    }
                    return keys;
                },
            .at_key = [](void* map, const std::string& key) -> void* { return &as<T>(map)[key]; }};
}

} // namespace

template <class T>
const Type& type_of() {
    static const Type type = make(std::type_identity<T>{});
    return type;
}

template const Type& type_of<sim::Content>();
template const Type& type_of<sim::World>();
template const Type& type_of<sim::Scenario>();
template const Type& type_of<sim::Bodies>();
template const Type& type_of<sim::BossMind>();
template const Type& type_of<std::vector<sim::Prop>>();
template const Type& type_of<std::vector<sim::LayoutPiece>>();
template const Type& type_of<Settings>();
template const Type& type_of<Records>();
template const Type& type_of<ReplayHead>();
template const Type& type_of<InputBlock>();
template const Type& type_of<std::vector<Mark>>();

} // namespace meatslicer::storage
