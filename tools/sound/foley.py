"""The raw materials of effects and of the drum kit. Each is mono and peaks at 1."""

import zlib

import numpy as np
from scipy import signal

from . import dsp
from .dsp import Curve, Sound, decay, faded, frames, glide, normalised

Layer = tuple[float, Sound] | tuple[float, Sound, float]

# The first three resonances of the mouth.
VOWELS = {"a": (730, 1090, 2440), "e": (530, 1840, 2480), "i": (300, 2200, 3000), "o": (500, 840, 2410),
          "u": (310, 750, 2240)}


def mix(*layers: Layer) -> Sound:
    """Each layer is a level, a sound and, if it comes late, its start in seconds."""
    placed = [(layer[0], layer[1], sum(layer[2:])) for layer in layers]
    result = np.zeros(max(frames(start) + len(sound) for _, sound, start in placed))
    for level, sound, start in placed:
        dsp.add_at(result, level * faded(sound, 0.0002, 0.004), start)
    return normalised(result)


def roomy(sound: Sound, seconds: float = 0.5, wet: float = 0.25) -> Sound:
    """The sound in the tiled hall."""
    tail = signal.fftconvolve(sound, dsp.room_echo(seconds, 6000, seed=5)) * wet
    dsp.add_at(tail, sound, 0)
    return normalised(tail)


def swell(sound: Sound, power: float = 2) -> Sound:
    return faded(sound * np.linspace(0.05, 1, len(sound)) ** power, 0.002, 0.015)


def tremolo(sound: Sound, rate: Curve, depth: float = 1) -> Sound:
    return sound * (1 - depth * (0.5 + 0.5 * dsp.sine(rate, len(sound) / dsp.RATE)))


def repeated(sound: Sound, count: int, gap: float, fade: float = 1) -> Sound:
    return mix(*[(fade ** index, sound, gap * index) for index in range(count)])


def bell(note: float, seconds: float) -> Sound:
    """A small tuned bell, by MIDI note."""
    modes = [(1, 1, 1), (2, 0.4, 0.7), (3.01, 0.22, 0.45), (4.17, 0.16, 0.3), (5.43, 0.1, 0.15)]
    return normalised(dsp.partials(dsp.hertz(note), seconds, modes))


def chime(notes: tuple[float, ...], gap: float, seconds: float) -> Sound:
    return mix(*[(1, bell(note, seconds), gap * index) for index, note in enumerate(notes)])


class Foley:
    """One take's worth of chance: the same name always gives the same sound."""

    def __init__(self, name: str) -> None:
        self.random = np.random.default_rng(zlib.crc32(name.encode()))

    def about(self, value: float, spread: float = 0.06) -> float:
        return value * self.random.uniform(1 - spread, 1 + spread)

    def noise(self, seconds: float) -> Sound:
        return self.random.standard_normal(frames(seconds))

    def wander(self, seconds: float, rate: float) -> Sound:
        """A slow random curve between -1 and 1."""
        points = self.random.uniform(-1, 1, int(seconds * rate) + 2)
        return np.interp(dsp.clock(seconds) * rate, range(len(points)), points)

    def hiss(self, low: float, high: float, seconds: float) -> Sound:
        """Steady noise, for a loop or for an envelope of the caller's."""
        return normalised(dsp.band(self.noise(seconds), low, high))

    def burst(self, low: float, high: float, seconds: float, attack: float = 0.0005) -> Sound:
        return dsp.driven(self.hiss(low, high, seconds) * decay(seconds, attack), 1.8)

    def click(self, pitch: float) -> Sound:
        return mix((1, self.burst(pitch, pitch * 3, 0.012)), (0.7, self.knock(pitch, 0.03)))

    def thump(self, high: float, low: float, seconds: float) -> Sound:
        """A body blow: a sine that drops, driven so that small speakers hear its overtones."""
        pitch = self.about(low, 0.03) + (high - low) * np.exp(-dsp.clock(seconds) * 14 / seconds)
        return dsp.driven(dsp.sine(pitch, seconds) * decay(seconds), 2.2)

    def knock(self, pitch: float, seconds: float = 0.09) -> Sound:
        """Bone or wood."""
        modes = [(1, 1, 1), (self.about(1.6), 0.6, 0.7), (self.about(2.7), 0.5, 0.5), (self.about(4.3), 0.3, 0.3)]
        return normalised(dsp.partials(self.about(pitch), seconds, modes))

    def clang(self, pitch: float, seconds: float) -> Sound:
        """Struck steel: many modes that share no series, the high ones dying first."""
        ratios = np.array([1, 1.47, 2.09, 2.56, 2.76, 3.41, 4.07, 4.83, 5.4, 6.79, 8.21, 8.93, 11.3, 13.3])
        modes = [(self.about(ratio, 0.03), self.random.uniform(0.4, 1) / ratio ** 0.45, ratio ** -0.45)
                 for ratio in ratios]
        return mix((1, normalised(dsp.partials(pitch, seconds, modes))), (0.6, self.burst(1500, 9000, 0.025)))

    def whoosh(self, seconds: float, *centres: float, quality: float = 1.8) -> Sound:
        air = dsp.swept(self.noise(seconds), glide(seconds, *centres) * self.about(1), quality, bandpass=True)
        return normalised(air * np.sin(np.pi * np.linspace(0, 1, len(air)) ** 0.7) ** 2)

    def scatter(self, grains: list[Sound], seconds: float, fall: float = 2.5) -> Sound:
        """Grains at random times, thinning and fading by `fall`."""
        times = np.sort(self.random.random(len(grains))) ** (1 + fall / 5)
        return mix(*[(np.exp(-fall * time) * self.random.uniform(0.4, 1), grain, (time - times[0]) * seconds)
                     for time, grain in zip(times, grains)])

    def bubble(self, pitch: float) -> Sound:
        """A bubble's note rises as it nears the surface."""
        seconds = 0.015 + 22 / pitch
        return dsp.sine(glide(seconds, pitch, pitch * self.about(1.9, 0.25)), seconds) * decay(seconds, 0.002)

    def bubbles(self, pitch: float, seconds: float, count: int, fall: float = 2) -> Sound:
        return self.scatter([self.bubble(pitch * 2 ** self.random.uniform(-1, 1)) for _ in range(count)], seconds, fall)

    def squelch(self, pitch: float, seconds: float) -> Sound:
        """Wet meat: torn noise through a lurching resonance, and the bubbles that it lets go."""
        torn = self.noise(seconds) * (0.15 + np.abs(self.wander(seconds, 170)) ** 2)
        centre = glide(seconds, pitch * 2.2, pitch, pitch * 0.6) * 2 ** (0.7 * self.wander(seconds, 45))
        body = normalised(dsp.swept(torn, centre, 4.5, bandpass=True) * decay(seconds, 0.002) ** 0.6)
        drops = self.bubbles(pitch * 0.8, seconds * 0.8, 3 + int(seconds * 20))
        return dsp.driven(mix((1, body), (0.35, drops), (0.25, self.burst(2500, 8000, seconds * 0.5))), 2.2)

    def crunch(self, pitch: float, seconds: float, fall: float = 2.5) -> Sound:
        """Splintering bone; higher, the crackle of fire; lower, rubble."""
        cracks = [self.click(pitch * 2 ** self.random.uniform(-1, 0.8)) for _ in range(6 + int(seconds * 55))]
        return dsp.driven(self.scatter(cracks, seconds, fall), 2)

    def rattle(self, pitch: float, seconds: float, count: int, fall: float = 1.5) -> Sound:
        """Chain, coins or glass."""
        return self.scatter([self.clang(self.about(pitch, 0.3), 0.11) for _ in range(count)], seconds, fall)

    def blast(self, seconds: float, brightness: float = 5000) -> Sound:
        roar = dsp.swept(self.noise(seconds), glide(seconds, brightness, 500, 180, 90))
        roar = dsp.driven(roar * decay(seconds) ** 0.6 * (1 + 0.4 * self.wander(seconds, 35)), 3.5)
        return mix((0.9, faded(roar, 0.001, seconds / 2)), (0.8, self.thump(150, 42, seconds * 0.7)),
                   (0.5, self.burst(900, 9000, 0.05)))

    def throat(self, vowels: str, seconds: float, *pitches: float, size: float = 1, rasp: float = 0.5) -> Sound:
        """A creature's voice. A bigger `size` lowers the resonances, as a longer neck does."""
        pitch = glide(seconds, *pitches) * self.about(1) * (1 + (0.01 + 0.07 * rasp) * self.wander(seconds, 60))
        cords = dsp.saw(pitch, seconds) * (1 + rasp * dsp.sine(pitch * 0.49, seconds))
        cords += rasp * 0.5 * self.noise(seconds)
        voice = sum(level * dsp.swept(cords, glide(seconds, *[VOWELS[vowel][index] / size for vowel in vowels]), 6,
                                      bandpass=True) for index, level in enumerate((1, 0.8, 0.5)))
        voice = dsp.driven(voice + 0.15 * dsp.lowpass(cords, 300), 1 + 4 * rasp)
        return faded(dsp.lowpass(voice, 6500), min(0.04, seconds / 6), seconds * 0.45)

    def motor(self, seconds: float, *pitches: float, grit: float = 0.4) -> Sound:
        pitch = glide(seconds, *pitches) * (1 + 0.015 * self.wander(seconds, 25))
        firing = dsp.saw(pitch, seconds)
        engine = firing + 0.6 * dsp.pulse(pitch * 0.502, seconds, 0.3) + grit * self.noise(seconds) * (firing > 0.4)
        engine = dsp.equalised(dsp.driven(engine, 3), (900, 6, 3), (2300, 7, 4))
        return faded(normalised(dsp.band(engine, 50, 6000)), 0.01, min(seconds / 5, 0.2))

    def zap(self, seconds: float, *pitches: float) -> Sound:
        pitch = glide(seconds, *pitches) * 2 ** (0.35 * self.wander(seconds, 260))
        return normalised(dsp.band(dsp.saw(pitch, seconds) + 0.4 * self.noise(seconds), 150, 8000) * decay(seconds))

    def scrape(self, seconds: float, *pitches: float) -> Sound:
        """A blade drawn over steel."""
        edge = sum(dsp.swept(self.noise(seconds), glide(seconds, *pitches) * ratio, 45, bandpass=True)
                   for ratio in (1, 1.52, 2.31))
        return faded(normalised(edge + 0.04 * self.hiss(3000, 10000, seconds)), seconds * 0.15, seconds * 0.6)

    def tone(self, seconds: float, *pitches: float, brightness: float = 4) -> Sound:
        """Two detuned saws: a horn, a buzzer or a machine's hum."""
        pitch = glide(seconds, *pitches)
        pair = dsp.saw(pitch * 0.996, seconds) + dsp.saw(pitch * 1.004, seconds, self.random.uniform(0.1, 0.3))
        return faded(normalised(dsp.swept(pair, pitch * brightness, 1.5)), 0.005, seconds * 0.35)
