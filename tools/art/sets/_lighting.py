"""The order of brightness on the floor: the butcher, then living enemies, then the dead."""
from __future__ import annotations

from dataclasses import replace

from art.fields import lerp
from art.relief import Relief


def scale_glow(r: Relief, least: float, most: float) -> None:
    """Fit the glow of everything sculpted so far between two levels."""
    r.materials = {replace(material, glow=lerp(least, most, material.glow)): index
                   for material, index in r.materials.items()}
    r.coat[..., 4] *= most
