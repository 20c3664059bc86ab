"""The seals that mark each kind of recipe."""
from __future__ import annotations

from dataclasses import replace

from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch


def _rosette(s: Sketch, enamel: Material) -> None:
    p.star(s, 0, 0, 16, 12, replace(m.YELLOW, glow=0.6), 0.8)
    s.disc(0, 0, 11, replace(enamel, glow=0.3))


def cut(s: Sketch) -> None:
    _rosette(s, m.ORANGE)
    with s.at(0, -0.6, -35, 0.66):
        p.cleaver(s, m.LEATHER, m.EDGE)


def pairing(s: Sketch) -> None:
    _rosette(s, m.TEAL)
    for x in (-3.4, 3.4):
        s.hoop(x, 0, 4.8, 1.5, m.WHITE)


def family(s: Sketch) -> None:
    _rosette(s, m.GREEN)
    for turn in (-90, 30, 150):
        s.ball(*p.polar(5, turn), 3.8, m.WHITE)
