#include "meatslicer/storage/files.hpp"

#include "meatslicer/core/hash.hpp"
#include "meatslicer/storage/error.hpp"
#include "storage/file_lock.hpp"
#include "storage/json/node.hpp"
#include "storage/limits.hpp"
#include "storage/system/native.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <fmt/format.h>
#include <random>
#include <thread>
#include <tuple>

namespace meatslicer::storage {
namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace {

constexpr auto longest_lock_wait = 10s;
constexpr auto lock_poll = 2ms;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail(std::string_view verb, const fs::path& path, std::error_code cause) {
    throw SystemError(fmt::format("{}: cannot {}: {}", shown(path), verb, cause.message()));
}

void make_folder_for(const fs::path& file) {
    std::error_code error;
    if (file.has_parent_path()) {
        fs::create_directories(file.parent_path(), error);
    }
    if (error) {
        fail("make the folder", file.parent_path(), error);
    }
}

std::error_code write_through(const fs::path& path, const char* mode, std::span<const std::string_view> pieces,
                              bool flush_to_disk = true) {
    const OpenFile file = native::open(path, mode);
    const auto write = [&](std::string_view piece) {
        return std::fwrite(piece.data(), 1, piece.size(), file.get()) == piece.size();
    };
    const bool written = file && std::all_of(pieces.begin(), pieces.end(), write) && std::fflush(file.get()) == 0 &&
                         (!flush_to_disk || native::reach_disk(file.get()));
    return written ? std::error_code() : last_error();
}

std::string read_from(const fs::path& path, long offset, std::size_t most_bytes) {
    const OpenFile file = native::open(path, "rb");
    if (!file || (offset > 0 && std::fseek(file.get(), offset, SEEK_SET) != 0)) {
        fail("read", path, last_error());
    }
    std::string bytes = read_stream(file.get(), most_bytes);
    if (std::ferror(file.get()) != 0) {
        fail("read", path, last_error());
    }
    return bytes;
}

OpenFile open_lock_file(const fs::path& guarded) {
    make_folder_for(guarded);
    OpenFile file =
        native::open(guarded.parent_path() / fs::path(".").concat(guarded.filename().native()).concat(".lock"), "ab");
    if (!file) {
        fail("write", guarded, last_error());
    }
    return file;
}

} // namespace

std::string shown(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path path_named(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string read_stream(std::FILE* stream, std::size_t most_bytes) {
    std::string bytes;
    std::array<char, 1 << 14> block;
    while (const std::size_t count =
               std::fread(block.data(), 1, std::min(block.size(), most_bytes - bytes.size()), stream)) {
        bytes.append(block.data(), count);
    }
    return bytes;
}

std::string read_start(const fs::path& path, std::size_t most_bytes) {
    return read_from(path, 0, most_bytes);
}

std::string read_end(const fs::path& path, std::size_t most_bytes) {
    std::error_code unknown_size;
    const std::uintmax_t size = fs::file_size(path, unknown_size);
    return read_from(path, !unknown_size && size > most_bytes ? static_cast<long>(size - most_bytes) : 0, most_bytes);
}

std::string read_file(const fs::path& file, std::size_t most_bytes) {
    std::error_code unknown_size;
    if (fs::file_size(file, unknown_size) <= most_bytes || unknown_size) {
        if (std::string bytes = read_start(file, most_bytes + 1); bytes.size() <= most_bytes) {
            return bytes;
        }
    }
    throw Error(fmt::format("{}: larger than the limit of {} bytes", shown(file), most_bytes));
}

void replace_file(const fs::path& file, std::string_view bytes) {
    replace_file(file, std::span(&bytes, 1));
}

void replace_file(const fs::path& file, std::span<const std::string_view> pieces) {
    make_folder_for(file);
    std::error_code error;
    if (fs::is_other(fs::status(file, error))) { // A pipe or a device is written to, never replaced.
        error = write_through(file, "wb", pieces);
    } else {
        const fs::path target =
            fs::is_symlink(file, error) && fs::exists(file, error) ? fs::canonical(file, error) : file;
        std::random_device entropy;
        const fs::path temporary = fs::path(target) += "." + core::to_hex(entropy()) + temporary_extension;
        error = write_through(temporary, "wb", pieces);
        if (!error) {
            error = native::rename(temporary, target);
            native::flush_names_beside(target);
        }
        std::ignore = native::remove(temporary);
    }
    if (error) {
        fail("write", file, error);
    }
}

void post_file(const fs::path& file, std::string_view bytes) {
    const fs::path draft = fs::path(file) += ".tmp";
    if (std::error_code absent; fs::is_other(file, absent)) {
        std::ignore = write_through(file, "wb", std::span(&bytes, 1), false);
    } else if (!write_through(draft, "wb", std::span(&bytes, 1), false)) {
        std::ignore = native::rename(draft, file);
    }
}

void write_from(const fs::path& file, std::uintmax_t offset, std::string_view bytes, bool flush_to_disk) {
    std::error_code error = native::resize(file, offset);
    error = error ? error : write_through(file, "ab", std::span(&bytes, 1), flush_to_disk);
    if (error) {
        std::ignore = native::resize(file, offset);
        fail("write", file, error);
    }
}

void rename_file(const fs::path& from, const fs::path& to) {
    if (const std::error_code error = native::rename(from, to);
        error && error != std::errc::no_such_file_or_directory) {
        fail("rename", from, error);
    }
    native::flush_names_beside(to);
}

void remove_file(const fs::path& file) {
    if (const std::error_code error = native::remove(file)) {
        fail("delete", file, error);
    }
}

std::string set_aside(const fs::path& file) {
    const std::string bytes = read_start(file, limits::replay_bytes);
    for (int copy = 1;; ++copy) {
        const fs::path aside = fs::path(file) += copy == 1 ? ".damaged" : fmt::format(".damaged{}", copy);
        std::error_code error;
        if (!fs::exists(aside, error)) {
            // A second name needs no room on a full disk, and leaves the first in place wherever we are killed.
            if (fs::create_hard_link(fs::canonical(file, error), aside, error); error) {
                replace_file(aside, bytes);
            }
        } else if (read_start(aside, limits::replay_bytes) != bytes) {
            continue;
        }
        return shown(aside.filename());
    }
}

std::vector<fs::path> list_folder(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

bool has_extension(const fs::path& file, std::string_view extension) {
    return same_name(shown(file.extension()), extension) && !shown(file.filename()).starts_with('.');
}

std::optional<FileLock> FileLock::if_free(const fs::path& guarded) {
    OpenFile file = open_lock_file(guarded);
    return native::held_by_another(file.get()) ? std::nullopt : std::optional(FileLock(std::move(file)));
}

FileLock::FileLock(const fs::path& guarded) : file_(open_lock_file(guarded)) {
    for (auto waited = 0ms; native::held_by_another(file_.get()); waited += lock_poll) {
        if (waited > longest_lock_wait) {
            throw SystemError(shown(guarded) + ": cannot write: another copy of the game is holding it");
        }
        std::this_thread::sleep_for(lock_poll);
    }
}

} // namespace meatslicer::storage
