"""The raw materials of an office, which several modules share. Each is mono and peaks at 1."""

import numpy as np

from .. import dsp
from ..dsp import Sound, decay, faded, normalised
from ..foley import Foley, mix


def beep(pitch: float, seconds: float) -> Sound:
    return faded(normalised(dsp.lowpass(dsp.pulse(pitch, seconds), 3.5 * pitch)), 0.003, 0.008)


def beeps(pitches: tuple[float, ...], gap: float) -> Sound:
    return mix(*[(1, beep(pitch, 0.75 * gap), gap * place) for place, pitch in enumerate(pitches)])


def rustle(foley: Foley, pitch: float, seconds: float, rate: float = 70) -> Sound:
    """Sheets that flap: noise in gusts."""
    gusts = 0.08 + np.abs(foley.wander(seconds, rate)) ** 2.5
    return normalised(foley.hiss(pitch, 3.5 * pitch, seconds) * gusts * decay(seconds, 0.01) ** 0.5)


def rip(foley: Foley, seconds: float, *pitches: float) -> Sound:
    """Fibres that part one after another."""
    fibres = foley.noise(seconds) * (0.2 + 2 * (foley.wander(seconds, 900) > 0.55))
    return faded(dsp.driven(dsp.swept(fibres, dsp.glide(seconds, *pitches), 1.3, True), 2), 0.004, seconds / 3)


def plastic(foley: Foley, pitch: float, seconds: float = 0.06) -> Sound:
    """A hollow moulding: close modes that die at once."""
    modes = [(foley.about(ratio), level, 1 / ratio ** 0.5)
             for ratio, level in ((1, 1), (1.32, 0.8), (1.9, 0.8), (2.45, 0.6), (3.6, 0.5), (5.1, 0.3))]
    return mix((1, normalised(dsp.partials(pitch, seconds, modes))), (0.5, foley.burst(1800, 7000, 0.012)))


def shard(foley: Foley, pitch: float, seconds: float = 0.12) -> Sound:
    """Glass rings on a few pure modes."""
    modes = [(1, 1, 1), (foley.about(1.58, 0.1), 0.6, 0.7), (foley.about(2.4, 0.1), 0.45, 0.5), (3.7, 0.2, 0.3)]
    return normalised(dsp.partials(pitch, seconds, modes))


def panel(foley: Foley, pitch: float, seconds: float) -> Sound:
    """Sheet steel, whose many close modes sag as it buckles."""
    sag = 1 + 0.12 * np.exp(-dsp.clock(seconds) * 18)
    ratios = np.sort(foley.random.uniform(1, 3.2, 20)) ** 2.2
    modes = sum(dsp.sine(pitch * ratio * sag, seconds) * decay(seconds) ** (ratio ** 0.25) / ratio ** 0.35
                for ratio in (1, *ratios))
    return mix((1, dsp.driven(np.asarray(modes), 2.2)), (0.5, foley.burst(1200, 7000, 0.03)))


def runners(foley: Foley, seconds: float, *pitches: float) -> Sound:
    """A drawer or a tray that slides."""
    rolling = foley.whoosh(seconds, *pitches, quality=3) * (1 + 0.6 * dsp.sine(foley.about(52), seconds))
    return normalised(rolling)


def stamp(foley: Foley) -> Sound:
    return mix((1, foley.thump(230, 80, 0.1)), (0.8, foley.knock(430, 0.06)), (0.5, foley.click(1600)))
