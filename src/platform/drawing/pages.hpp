#pragma once

#include "meatslicer/platform/page_counts.hpp"
#include "platform/drawing/catalog.hpp"
#include "platform/drawing/decoder.hpp"
#include "platform/drawing/device.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace meatslicer::platform {

/// A sprite as it can be drawn now.
struct Picture {
    Texture* texture = nullptr;
    /// In texels.
    core::Rect source;
    /// In canvas pixels about the origin.
    core::Rect bounds;
};

/// The atlases' pages as textures. Every page of the tier loads ahead of need, so nothing hitches at first sight. One
/// that is on demand loads when it is first drawn or preloaded, and goes once others have long been used in its place.
class Pages {
public:
    Pages(Device& device, const SpriteCatalog& catalog, Tier tier, double resolution);

    Tier tier() const { return tier_; }
    void set_quality(Tier tier, double resolution);
    void reload();

    /// Hands one decoded page to the device. True once the last is in, if SD sprites stood in for HD ones meanwhile.
    bool update();
    void finish_loading();
    bool is_loading() const { return outstanding_ > 0; }
    PageCounts counts() const;
    std::vector<std::string> take_problems() { return std::exchange(problems_, {}); }

    /// From the present tier if it can be, else from SD.
    std::optional<Picture> picture(Sprite sprite);
    void preload(Sprite sprite);
    void let_go_unused();

private:
    struct Slot {
        std::unique_ptr<Texture> texture;
        bool halved = false;
        bool loading = false;
        bool broken = false;
        /// For a page on demand: the frames that it stays without being used.
        int lease = 0;
    };

    /// In HD every standard page is, since it is there only to fall back on.
    bool is_on_demand(int page) const;
    bool is_wanted(int page) const;
    void renew_lease(int page);
    void run_down_leases();
    bool wants_halved(int page) const { return catalog_.pages[page].tier == Tier::hd && halve_hd_; }
    void request_missing();
    void accept(Decoder::Result result);
    std::optional<Picture> picture_in(const Cell& cell, bool wait);

    Device& device_;
    const SpriteCatalog& catalog_;
    Tier tier_;
    bool halve_hd_;
    /// A game that starts in HD waits for the pages that it shows; one switched to HD does not, until it has loaded.
    bool wait_for_hd_ = true;
    bool stood_in_ = false;
    bool lease_renewed_ = false;
    int outstanding_ = 0;
    int waits_ = 0;
    std::vector<Slot> slots_;
    std::vector<std::string> problems_;
    Decoder decoder_;
};

} // namespace meatslicer::platform
