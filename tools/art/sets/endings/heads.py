"""Each butcher's head as the portrait has it, about the origin and some 100 high."""
from __future__ import annotations

from art.sets.icons.sketch import Sketch, Subject
from art.sets.inspector import portrait as inspector
from art.sets.portraits import butcher, knacker, renderer, trimmer


def the_butcher(s: Sketch) -> None:
    butcher._face(s)
    with s.at(-1, -23, -7):
        butcher._cap(s)


def the_trimmer(s: Sketch) -> None:
    trimmer._face(s)
    trimmer._hair(s)


def the_inspector(s: Sketch) -> None:
    inspector._face(s)
    with s.at(0, -25, 2):
        inspector._hard_hat(s)


HEADS: dict[str, Subject] = {"the_butcher": the_butcher, "the_knacker": knacker._hood, "the_renderer": renderer._head,
                             "the_trimmer": the_trimmer, "the_inspector": the_inspector}
