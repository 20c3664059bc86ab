#include "platform/input/shortcut_guard.hpp"

#ifdef _WIN32
#include <windows.h>

namespace meatslicer::platform {
namespace {

/// How to ask Windows about one aid, and the two of its flags that matter.
struct Aid {
    UINT get;
    UINT set;
    DWORD is_on;
    DWORD has_shortcut;
};

/// Takes the shortcut away or, if it was taken, gives it back. Says whether it is taken now.
template <class State>
bool block_shortcut(const Aid& aid, bool blocked, bool is_taken) {
    State state{.cbSize = sizeof(State)};
    if (blocked == is_taken || SystemParametersInfoW(aid.get, sizeof state, &state, 0) == 0 ||
        (blocked && (state.dwFlags & (aid.is_on | aid.has_shortcut)) != aid.has_shortcut)) {
        return is_taken;
    }
    state.dwFlags = blocked ? state.dwFlags & ~aid.has_shortcut : state.dwFlags | aid.has_shortcut;
    return SystemParametersInfoW(aid.set, sizeof state, &state, 0) != 0 ? blocked : is_taken;
}

} // namespace

void ShortcutGuard::block(bool blocked) {
    constexpr Aid sticky_keys{SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, SKF_STICKYKEYSON, SKF_HOTKEYACTIVE};
    constexpr Aid filter_keys{SPI_GETFILTERKEYS, SPI_SETFILTERKEYS, FKF_FILTERKEYSON, FKF_HOTKEYACTIVE};
    took_sticky_keys_ = block_shortcut<STICKYKEYS>(sticky_keys, blocked, took_sticky_keys_);
    took_filter_keys_ = block_shortcut<FILTERKEYS>(filter_keys, blocked, took_filter_keys_);
}

} // namespace meatslicer::platform

#else

void meatslicer::platform::ShortcutGuard::block(bool) {}

#endif
