#pragma once

#include "app/screens/common.hpp"

namespace meatslicer::app {

/// The party that gathers on the mode screen. The host works the menu, and each guest picks a butcher on their own
/// device. Until a guest comes, the host is whoever touched the menu last.
class SignUp {
public:
    /// A place is kept for each of the next run's partners, until a device takes it.
    explicit SignUp(const Context& context);

    /// Lets guests come, choose and go. Returns the input that is left for the menu.
    const platform::FrameInput& listen(Context& context, const sim::ModeRow& mode);
    bool has_guests() const { return !guests_.empty(); }
    /// Adds the guests and everyone's devices.
    void sign(RunRequest& request) const;

    /// In place of the places: how to join, or that nobody can.
    void draw_invitation(Ui& ui, const Rect& box, const sim::ModeRow& mode) const;
    void draw_places(Context& context, const Rect& row, sim::ButcherRef hosts) const;
    /// The marks of all who have chosen this butcher, down the side of the portrait.
    void draw_marks(Ui& ui, const Rect& stage, sim::ButcherRef butcher, sim::ButcherRef hosts) const;

private:
    struct Guest {
        sim::ButcherRef butcher;
        std::optional<platform::DeviceId> device;
    };

    bool is_host_alone() const;
    bool is_keyboard_free() const;
    void forget_unplugged(const platform::Devices& devices);
    void admit(Context& context, platform::DeviceId device, const sim::ModeRow& mode);
    void draw_guest(Context& context, Rect area, int player) const;

    platform::DeviceId host_;
    std::vector<Guest> guests_;
};

} // namespace meatslicer::app
