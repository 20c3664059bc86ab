#include "platform/audio/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace meatslicer::platform {
namespace {

constexpr float recovery = 1 / (sample_rate * 0.12F);

} // namespace

void Limiter::process(std::span<StereoSample> frames) {
    for (StereoSample& frame : frames) {
        const float peak = std::max(std::abs(frame.left), std::abs(frame.right));
        if (peak > ceiling_) {
            const float allowed = ceiling_ / peak;
            if (allowed < goal_) {
                goal_ = allowed;
                descent_ = std::max(descent_, (gain_ - goal_) / look_ahead);
            }
            // Recovery is slow, but within the delay it could still pass a peak that is only just allowed.
            if (allowed < goal_ + recovery * (look_ahead + 1)) {
                hold_ = look_ahead + 1;
            }
        }
        if (hold_ > 0) {
            --hold_;
            gain_ = std::max(goal_, gain_ - descent_);
        } else {
            gain_ += (1 - gain_) * recovery;
            goal_ = gain_;
            descent_ = 0;
        }
        const StereoSample leaving = std::exchange(delayed_[cursor_], frame);
        cursor_ = (cursor_ + 1) % look_ahead;
        frame = {leaving.left * gain_, leaving.right * gain_};
    }
}

} // namespace meatslicer::platform
