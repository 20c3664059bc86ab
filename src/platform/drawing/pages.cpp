#include "platform/drawing/pages.hpp"

#include <algorithm>
#include <stdexcept>

namespace meatslicer::platform {
namespace {

/// Smooth sampling reads two texels a side, so 4x art would shimmer on a canvas this coarse.
constexpr double halve_up_to_resolution = 1.5;
constexpr int lease_frames = 300;
constexpr int last_chance_frames = 2;

} // namespace

Pages::Pages(Device& device, const SpriteCatalog& catalog, Tier tier, double resolution)
    : device_(device), catalog_(catalog), tier_(tier), halve_hd_(resolution <= halve_up_to_resolution) {
    slots_.resize(catalog.pages.size());
    for (std::size_t page = 0; page < slots_.size(); ++page) {
        slots_[page].lease = catalog.pages[page].opens_the_game && catalog.pages[page].tier == tier ? lease_frames : 0;
    }
    request_missing();
}

void Pages::set_quality(Tier tier, double resolution) {
    if (std::exchange(tier_, tier) != tier) {
        wait_for_hd_ = false;
        // What is in memory may have to stand in.
        for (Slot& slot : slots_) {
            slot.lease = slot.texture ? lease_frames : 0;
        }
    }
    halve_hd_ = resolution <= halve_up_to_resolution;
    request_missing();
}

void Pages::reload() {
    for (Slot& slot : slots_) {
        slot.texture.reset();
    }
    wait_for_hd_ = true;
    request_missing();
}

bool Pages::is_on_demand(int page) const {
    return catalog_.pages[page].on_demand || catalog_.pages[page].tier != tier_;
}

bool Pages::is_wanted(int page) const {
    return (catalog_.pages[page].tier == Tier::sd || tier_ == Tier::hd) &&
           (!is_on_demand(page) || slots_[page].lease > 0);
}

PageCounts Pages::counts() const {
    PageCounts counts{.waits = waits_};
    for (const Slot& slot : slots_) {
        counts.bytes += slot.texture ? sizeof(Pixel) * slot.texture->width * slot.texture->height : 0;
    }
    return counts;
}

void Pages::renew_lease(int page) {
    if (page < 0 || page >= std::ssize(slots_) || !is_on_demand(page)) {
        return;
    }
    lease_renewed_ = true;
    if (std::exchange(slots_[page].lease, lease_frames) == 0) {
        request_missing();
    }
}

void Pages::run_down_leases() {
    for (int page = 0; page < std::ssize(slots_); ++page) {
        Slot& slot = slots_[page];
        if (slot.lease == 1 && is_on_demand(page)) {
            slot.texture.reset();
        }
        if (slot.lease > 0) {
            --slot.lease;
        }
    }
}

void Pages::preload(Sprite sprite) {
    if (sprite) {
        renew_lease(catalog_.rows[sprite.index].in(tier_).page);
    }
}

void Pages::let_go_unused() {
    for (Slot& slot : slots_) {
        slot.lease = std::min(slot.lease, last_chance_frames);
    }
}

void Pages::request_missing() {
    slots_.resize(catalog_.pages.size());
    for (int page = 0; page < static_cast<int>(slots_.size()); ++page) {
        Slot& slot = slots_[page];
        if (!is_wanted(page)) {
            slot.texture.reset();
        } else if (!slot.loading && !slot.broken && (!slot.texture || slot.halved != wants_halved(page))) {
            slot.loading = true;
            ++outstanding_;
            decoder_.request({page, catalog_.pages[page].file, wants_halved(page)});
        }
    }
}

void Pages::accept(Decoder::Result result) {
    Slot& slot = slots_[result.job.page];
    slot.loading = false;
    --outstanding_;
    if (result.error.empty()) {
        try {
            slot.texture = device_.upload(std::move(result.bitmap), catalog_.pages[result.job.page].tier == Tier::hd);
            slot.halved = result.job.halve;
        } catch (const std::runtime_error& error) {
            result.error = error.what();
        }
    }
    if (!result.error.empty()) {
        slot.broken = true;
        problems_.push_back(std::move(result.error));
    }
    // The tier or the resolution may have changed while this page was decoded.
    request_missing();
}

bool Pages::update() {
    // A frame that used none, such as a menu's, does not count, so that going back to the fight never waits.
    if (std::exchange(lease_renewed_, false)) {
        run_down_leases();
    }
    if (slots_.size() != catalog_.pages.size()) {
        request_missing();
    }
    if (is_loading()) {
        if (std::optional<Decoder::Result> result = decoder_.take_ready()) {
            accept(std::move(*result));
        }
    }
    wait_for_hd_ = wait_for_hd_ || !is_loading();
    return !is_loading() && std::exchange(stood_in_, false);
}

void Pages::finish_loading() {
    while (is_loading()) {
        accept(decoder_.wait_for_next());
    }
}

std::optional<Picture> Pages::picture_in(const Cell& cell, bool wait) {
    if (cell.page < 0 || cell.page >= static_cast<int>(slots_.size())) {
        return std::nullopt;
    }
    renew_lease(cell.page);
    if (!slots_[cell.page].texture && slots_[cell.page].loading) {
        decoder_.hurry(cell.page);
        stood_in_ = stood_in_ || !wait;
        waits_ += wait ? 1 : 0;
        while (wait && !slots_[cell.page].texture && slots_[cell.page].loading) {
            accept(decoder_.wait_for_next());
        }
    }
    const Slot& slot = slots_[cell.page];
    const double shrink = slot.halved ? 0.5 : 1;
    const core::Rect source{cell.source.left * shrink, cell.source.top * shrink, cell.source.right * shrink,
                            cell.source.bottom * shrink};
    if (!slot.texture || source.right > slot.texture->width || source.bottom > slot.texture->height) {
        return std::nullopt;
    }
    return Picture{slot.texture.get(), source, cell.bounds};
}

std::optional<Picture> Pages::picture(Sprite sprite) {
    if (!sprite) {
        return std::nullopt;
    }
    const SpriteRow& row = catalog_.rows[sprite.index];
    if (tier_ == Tier::hd) {
        if (std::optional<Picture> picture = picture_in(row.hd, wait_for_hd_)) {
            return picture;
        }
    }
    return picture_in(row.sd, true);
}

} // namespace meatslicer::platform
