#ifndef _WIN32

#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/process.hpp"
#include "storage/system/native.hpp"

#include <cerrno>
#include <sys/file.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#endif

namespace meatslicer::storage {
namespace fs = std::filesystem;

OpenFile native::open(const fs::path& file, const char* mode) {
    return OpenFile(std::fopen(file.c_str(), mode));
}

bool native::reach_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL; // Pipes and devices have no disk.
}

bool native::held_by_another(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::error_code native::rename(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

void native::flush_names_beside(const fs::path& file) {
    if (const OpenFile folder = open(file.parent_path() / ".", "r")) {
        reach_disk(folder.get());
    }
}

std::error_code native::remove(const fs::path& file) {
    std::error_code error;
    fs::remove(file, error);
    return error;
}

std::error_code native::resize(const fs::path& file, std::uintmax_t size) {
    std::error_code error;
    fs::resize_file(file, size, error);
    return error;
}

fs::file_time_type change_stamp(const fs::path& file) {
    std::error_code absent;
    return fs::last_write_time(file, absent);
}

fs::path program_folder() {
#ifdef __APPLE__
    char program[PROC_PIDPATHINFO_MAXSIZE] = "";
    proc_pidpath(getpid(), program, sizeof program);
#else
    const char* program = "/proc/self/exe";
#endif
    return fs::canonical(program).parent_path();
}

StandardStreams::StandardStreams() = default;
StandardStreams::~StandardStreams() = default;

} // namespace meatslicer::storage

#endif
