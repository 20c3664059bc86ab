#include "meatslicer/platform/system.hpp"

#include "platform/sdl_handle.hpp"

#include <csignal>
#include <ctime>

#ifdef _WIN32
#include <windows.h>
// It needs the types of windows.h.
#include <psapi.h>
#else
#include <sys/resource.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace meatslicer::platform {

std::filesystem::path preference_folder() {
    const SdlHandle<char> folder(SDL_GetPrefPath("", "meatslicer"));
    // SDL ends a folder with a separator.
    return folder ? path_from_utf8(folder.get()).parent_path() : std::filesystem::path();
}

void survive_signals() {
#ifdef SIGHUP
    if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN); // As nohup asked.
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void return_freed_memory() {
#ifdef __GLIBC__
    // Left to itself glibc raises this limit to a page's size, and each thread's heap then keeps the pages let go.
    constexpr int large_block = 3 << 20;
    mallopt(M_MMAP_THRESHOLD, large_block);
    mallopt(M_TRIM_THRESHOLD, 2 * large_block);
#endif
}

void show_error_box(const std::string& message) {
    const std::string_view driver = SDL_getenv("SDL_VIDEODRIVER") != nullptr ? SDL_getenv("SDL_VIDEODRIVER") : "";
    if (driver != "dummy" && driver != "offscreen") {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "MeatSlicer has stopped", message.c_str(), nullptr);
    }
}

double peak_memory_mib() {
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS usage{};
    GetProcessMemoryInfo(GetCurrentProcess(), &usage, sizeof usage);
    return static_cast<double>(usage.PeakWorkingSetSize) / (1024 * 1024);
#else
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double units_in_a_mib = std::string_view(SDL_GetPlatform()) == "Mac OS X" ? 1024 * 1024 : 1024;
    return static_cast<double>(usage.ru_maxrss) / units_in_a_mib;
#endif
}

double thread_seconds() {
#ifdef CLOCK_THREAD_CPUTIME_ID
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
#else
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

} // namespace meatslicer::platform
