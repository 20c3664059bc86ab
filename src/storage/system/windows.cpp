#ifdef _WIN32

#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/process.hpp"
#include "storage/system/native.hpp"

#include <cerrno>
#include <chrono>
#include <fcntl.h>
#include <io.h>
#include <thread>
#include <tuple>
#include <windows.h>

namespace meatslicer::storage {
namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace {

constexpr auto longest_wait_for_a_file = 1s;
constexpr auto between_tries = 5ms;
constexpr DWORD longest_path = 32768;

/// Windows gives a file that is in use the same answers as one that is forbidden. Only a writable file is waited for.
bool may_be_in_use(DWORD error, const fs::path& file) {
    return error == ERROR_SHARING_VIOLATION || error == ERROR_USER_MAPPED_FILE ||
           (error == ERROR_ACCESS_DENIED &&
            (GetFileAttributesW(file.c_str()) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) == 0);
}

/// `attempt` says whether it worked, and leaves the cause for GetLastError.
template <class Attempt>
std::error_code patiently(const fs::path& file, Attempt attempt) {
    const auto deadline = std::chrono::steady_clock::now() + longest_wait_for_a_file;
    while (!attempt()) {
        const DWORD error = GetLastError();
        if (!may_be_in_use(error, file) || std::chrono::steady_clock::now() > deadline) {
            return {static_cast<int>(error), std::system_category()};
        }
        std::this_thread::sleep_for(between_tries);
    }
    return {};
}

HANDLE handle_of(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

bool leads_nowhere(DWORD standard_handle) {
    return GetFileType(GetStdHandle(standard_handle)) == FILE_TYPE_UNKNOWN;
}

} // namespace

OpenFile native::open(const fs::path& file, const char* mode) {
    OpenFile opened;
    int cause = 0;
    std::ignore = patiently(file, [&] {
        opened.reset(_wfopen(file.c_str(), fs::path(mode).c_str()));
        cause = errno;
        SetLastError(_doserrno);
        return opened != nullptr;
    });
    errno = cause;
    return opened;
}

bool native::reach_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool native::held_by_another(std::FILE* file) {
    return LockFile(handle_of(file), 0, 0, 1, 0) == 0 && GetLastError() == ERROR_LOCK_VIOLATION;
}

std::error_code native::rename(const fs::path& from, const fs::path& to) {
    return patiently(to, [&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0; });
}

/// NTFS journals a rename by itself.
void native::flush_names_beside(const fs::path&) {}

std::error_code native::remove(const fs::path& file) {
    const std::error_code error = patiently(file, [&] { return DeleteFileW(file.c_str()) != 0; });
    return error == std::errc::no_such_file_or_directory ? std::error_code() : error;
}

std::error_code native::resize(const fs::path& file, std::uintmax_t size) {
    const OpenFile opened = open(file, "r+b");
    return {opened ? _chsize_s(_fileno(opened.get()), static_cast<std::int64_t>(size)) : errno,
            std::generic_category()};
}

fs::file_time_type change_stamp(const fs::path& file) {
    // MinGW's last_write_time counts whole seconds.
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts);
    const FILETIME time = facts.ftLastWriteTime;
    return fs::file_time_type(
        fs::file_time_type::duration(std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime));
}

fs::path program_folder() {
    std::wstring program(longest_path, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
    return fs::path(program).parent_path();
}

StandardStreams::StandardStreams() {
    const bool lacks_output = leads_nowhere(STD_OUTPUT_HANDLE);
    const bool lacks_errors = leads_nowhere(STD_ERROR_HANDLE);
    const bool has_borrowed = (lacks_output || lacks_errors) && AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    has_reader_ = has_borrowed || !lacks_errors;
    // Writing to a stream that leads nowhere is an error, and writing to NUL is not.
    const char* instead = has_borrowed ? "CONOUT$" : "NUL";
    if (lacks_output) {
        std::freopen(instead, "w", stdout);
    }
    if (lacks_errors) {
        std::freopen(instead, "w", stderr);
        std::setvbuf(stderr, nullptr, _IONBF, 0);
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0 && GetFileType(handle_of(stream)) != FILE_TYPE_CHAR) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    code_page_before_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

StandardStreams::~StandardStreams() {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page_before_);
}

} // namespace meatslicer::storage

#endif
