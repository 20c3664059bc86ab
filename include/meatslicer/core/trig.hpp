#pragma once

// The C library's functions differ between systems in their last bits. These use only + - * / and give the same
// bytes everywhere, to within 1e-9 of the true value.
namespace meatslicer::core {

inline constexpr double pi = 3.14159265358979323846;
inline constexpr double tau = 2 * pi;

double sin(double angle);
double cos(double angle);
double atan2(double y, double x);

/// The same direction, between -pi and pi.
double wrap_angle(double angle);

double power(double base, int exponent);

} // namespace meatslicer::core
