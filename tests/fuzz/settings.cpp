// The same bytes as settings.json and as records.json.
#include "meatslicer/storage/settings.hpp"

#include "driver.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/records.hpp"
#include "storage/limits.hpp"
#include "support/paths.hpp"

#include <cstdlib>

namespace meatslicer::fuzz {

std::vector<std::string> seeds() {
    const std::filesystem::path frozen = test::source_dir() / "tests" / "fixtures" / "format_1";
    return {storage::read_file(frozen / "settings.json", storage::limits::json_bytes),
            storage::read_file(frozen / "records.json", storage::limits::json_bytes),
            "\xef\xbb\xbf{/* a */ \"Best\": 1, // b\r\n}", std::string("\xff\xfe{\0\"\0a\0\"\0:\0001\0}\0", 16)};
}

std::string mutate(std::string input, core::Random&) {
    return mutate_bytes(std::move(input));
}

void try_input(std::string_view input) {
    const test::ScratchDir scratch;
    storage::replace_file(scratch.path() / "settings.json", input);
    storage::replace_file(scratch.path() / "records.json", input);
    storage::UserDir user(scratch.path());
    const storage::Settings settings = storage::load_settings(user);
    storage::store_run(user, {.id = "0123456789abcdef", .mode = "contract", .score = 5});
    storage::save_settings(user, {}, settings);
    // Whatever was there, what we write must read back the same.
    if (storage::load_settings(user) != settings) {
        std::abort();
    }
}

} // namespace meatslicer::fuzz
