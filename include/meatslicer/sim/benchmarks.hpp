#pragma once

#include "meatslicer/sim/step.hpp"

namespace meatslicer::sim {

MEATSLICER_ENUM(Benchmark, horde, maxed, rain)

World stage_benchmark(const Content& content, Benchmark benchmark);
/// Standing still and firing, with the aim turning at a radian a second.
Input benchmark_input(const World& world);

} // namespace meatslicer::sim
