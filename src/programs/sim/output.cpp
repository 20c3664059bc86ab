#include "output.hpp"

#include "commands.hpp"
#include "meatslicer/core/text.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/ids.hpp"

#include <charconv>
#include <fmt/format.h>
#include <iostream>

namespace meatslicer::commands {

void print(const Json& object) {
    if (!(std::cout << object.dump(-1, ' ', false, Json::error_handler_t::replace) << std::endl)) {
        throw storage::Error("cannot write to standard output");
    }
}

void complain(const std::string& message) {
    std::cerr << "meatslicer-sim: " << core::printable(message) << '\n';
}

std::string seed_of_run(const std::string& first, int index) {
    constexpr std::size_t most_digits = 18;
    std::int64_t number = 0;
    std::from_chars(first.data(), first.data() + std::min(first.size(), most_digits), number);
    std::string seed = index == 0                        ? first
                       : std::to_string(number) == first ? std::to_string(number + index)
                                                         : fmt::format("{}-{}", first, index + 1);
    if (const std::optional<std::string> cause = storage::seed_fault(seed)) {
        throw storage::Error("--seed: " + *cause);
    }
    return core::composed(seed);
}

} // namespace meatslicer::commands
