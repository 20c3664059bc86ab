#include "meatslicer/storage/files.hpp"

#include "meatslicer/core/hash.hpp"
#include "meatslicer/storage/error.hpp"
#include "storage/file_lock.hpp"
#include "storage/json/node.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <fmt/format.h>
#include <random>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace meatslicer::storage {
namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace {

constexpr auto longest_lock_wait = 10s;
constexpr auto lock_poll = 2ms;

#ifdef _WIN32
OpenFile open_file(const fs::path& path, const char* mode) {
    return OpenFile(_wfopen(path.c_str(), fs::path(mode).c_str()));
}
bool reach_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
bool held_by_another(std::FILE* file) {
    return _locking(_fileno(file), _LK_NBLCK, 1) != 0 && errno == EACCES;
}
#else
OpenFile open_file(const fs::path& path, const char* mode) {
    return OpenFile(std::fopen(path.c_str(), mode));
}
bool reach_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL; // Pipes and devices have no disk.
}
bool held_by_another(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}
#endif

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail(std::string_view verb, const fs::path& path, std::error_code cause) {
    throw Error(fmt::format("{}: cannot {}: {}", shown(path), verb, cause.message()));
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

std::error_code write_through(const fs::path& path, std::span<const std::string_view> pieces) {
    const OpenFile file = open_file(path, "wb");
    const auto write = [&](std::string_view piece) {
        return std::fwrite(piece.data(), 1, piece.size(), file.get()) == piece.size();
    };
    const bool written = file && std::all_of(pieces.begin(), pieces.end(), write) && std::fflush(file.get()) == 0 &&
                         reach_disk(file.get());
    return written ? std::error_code() : last_error();
}

} // namespace

std::string shown(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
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
    const OpenFile file = open_file(path, "rb");
    if (!file) {
        fail("read", path, last_error());
    }
    std::string bytes = read_stream(file.get(), most_bytes);
    if (std::ferror(file.get()) != 0) {
        fail("read", path, last_error());
    }
    return bytes;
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
        error = write_through(file, pieces);
    } else {
        const fs::path target =
            fs::is_symlink(file, error) && fs::exists(file, error) ? fs::canonical(file, error) : file;
        std::random_device entropy;
        const fs::path temporary = fs::path(target) += "." + core::to_hex(entropy()) + temporary_extension;
        error = write_through(temporary, pieces);
        if (!error) {
            fs::rename(temporary, target, error);
        }
        std::error_code ignored;
        fs::remove(temporary, ignored);
    }
    if (error) {
        fail("write", file, error);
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

FileLock::FileLock(const fs::path& guarded) {
    make_folder_for(guarded);
    const fs::path path = guarded.parent_path() / fs::path(".").concat(guarded.filename().native()).concat(".lock");
    file_ = open_file(path, "ab");
    if (!file_) {
        fail("write", guarded, last_error());
    }
    for (auto waited = 0ms; held_by_another(file_.get()); waited += lock_poll) {
        if (waited > longest_lock_wait) {
            throw Error(shown(guarded) + ": cannot write: another copy of the game is holding it");
        }
        std::this_thread::sleep_for(lock_poll);
    }
}

} // namespace meatslicer::storage
