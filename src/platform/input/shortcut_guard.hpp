#pragma once

namespace meatslicer::platform {

/// Windows offers Sticky Keys after five taps of Shift, and Filter Keys after a long hold: both are ways to dash.
/// This turns those shortcuts off for a while, never in the stored settings, and never for someone who has the aid on.
/// Elsewhere it does nothing.
class ShortcutGuard {
public:
    ShortcutGuard() = default;
    ~ShortcutGuard() { block(false); }
    ShortcutGuard(const ShortcutGuard&) = delete;
    ShortcutGuard& operator=(const ShortcutGuard&) = delete;

    void block(bool blocked);

private:
    [[maybe_unused]] bool took_sticky_keys_ = false;
    [[maybe_unused]] bool took_filter_keys_ = false;
};

} // namespace meatslicer::platform
