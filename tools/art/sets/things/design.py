"""How a thing declares its pictures."""
from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from .maker import Maker

Drawing = Callable[[Maker], None]


@dataclass(frozen=True)
class Design:
    draw: Drawing
    bits: tuple[Drawing, ...]
    spill: str = ""
    poses: Mapping[str, Drawing] = field(default_factory=dict)


def thing(*bits: Drawing, spill: str = "", poses: Mapping[str, Drawing] | None = None) -> Callable[[Drawing], Design]:
    """Marks the function that is named after a row and draws it.

    `bits` fly out when it breaks, `spill` is the colour of its puddle or its mess, and `poses` are more pictures.
    """
    return lambda draw: Design(draw, bits, spill, poses or {})
