#include "meatslicer/core/trig.hpp"

#include "meatslicer/core/geometry.hpp"

namespace meatslicer::core {
namespace {

/// Adding and removing 1.5 * 2^52 leaves no room for a fraction; it is much quicker than a call to `round`.
double nearest_whole(double value) {
    constexpr double shift = 0x1.8p52;
    return (value + shift) - shift;
}

/// Taylor series, for angles within an eighth of a turn of zero.
Vec2 small_heading(double angle) {
    const double s = angle * angle;
    return {1 + s * (-1.0 / 2 + s * (1.0 / 24 + s * (-1.0 / 720 + s * (1.0 / 40320 + s * (-1.0 / 3628800))))),
            angle * (1 + s * (-1.0 / 6 +
                              s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362880 + s * (-1.0 / 39916800))))))};
}

/// For slopes from 0 to 1. The steep ones are measured from 30 degrees, where the series converges quickly.
double arctangent(double slope) {
    constexpr double tan_15_degrees = 0.2679491924311227;
    constexpr double root_three = 1.7320508075688772;
    const bool steep = slope > tan_15_degrees;
    const double t = steep ? (slope * root_three - 1) / (slope + root_three) : slope;
    const double s = t * t;
    const double series =
        1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * (1.0 / 9 - s * (1.0 / 11 - s * (1.0 / 13))))));
    return (steep ? pi / 6 : 0) + t * series;
}

} // namespace

Vec2 heading(double angle) {
    constexpr double largest_angle = 1e9;
    if (!(std::abs(angle) < largest_angle)) {
        return {1, 0};
    }
    const double quarters = nearest_whole(angle * (2 / pi));
    const Vec2 rest = small_heading(angle - quarters * (pi / 2));
    switch (static_cast<std::int64_t>(quarters) & 3) {
    case 0: return rest;
    case 1: return right_of(rest);
    case 2: return -rest;
    default: return -right_of(rest);
    }
}

double sin(double angle) {
    return heading(angle).y;
}

double cos(double angle) {
    return heading(angle).x;
}

double atan2(double y, double x) {
    const double across = std::abs(x);
    const double down = std::abs(y);
    if (across == 0 && down == 0) {
        return 0;
    }
    const double acute = down > across ? pi / 2 - arctangent(across / down) : arctangent(down / across);
    const double size = x < 0 ? pi - acute : acute;
    return y < 0 ? -size : size;
}

double wrap_angle(double angle) {
    return angle - nearest_whole(angle * (1 / tau)) * tau;
}

double power(double base, int exponent) {
    double result = 1;
    for (; exponent > 0; exponent /= 2, base *= base) {
        result *= exponent % 2 == 1 ? base : 1;
    }
    return result;
}

} // namespace meatslicer::core
