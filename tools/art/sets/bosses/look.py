"""The states that a boss is sculpted in, and the eyes that its rig can turn and shut."""
from __future__ import annotations

from dataclasses import dataclass

from art.materials import GULLET, SCLERA, Material
from art.relief import Relief

from .kit import RAGE, seated

EYE_PLAY = 2.0  # How far a loose eye reaches behind its socket's rim, so that no gap opens as it turns.
SOCKET_INK = 0.6
LASH = "#200810"


@dataclass(frozen=True)
class Look:
    wounded: bool = False
    enraged: bool = False
    gape: float = 0  # from 0 to 1
    sockets: bool = False  # The eyes are holes, for a part that the rig moves behind them.
    dead: bool = False


WHOLE = Look()
WOUNDED = Look(wounded=True)
ENRAGED = Look(wounded=True, enraged=True)
ROARING = Look(gape=1)
DEAD = Look(wounded=True, enraged=True, gape=0.7, dead=True)


@dataclass(frozen=True)
class Eyes:
    """The x, y and radius of each. Those off the middle have a twin on the left."""
    right: tuple[tuple[float, float, float], ...]
    iris: Material
    lid: Material
    white: Material = SCLERA  # Anything else makes a point of light in a hollow, with no pupil.
    rim: Material = GULLET
    squint: float = 1
    slant: float = 0

    def each(self) -> list[tuple[float, float, float]]:
        return [*self.right, *((-x, y, radius) for x, y, radius in self.right if x)]

    def set_in(self, r: Relief, look: Look) -> None:
        """Into a face, before its brows go on."""
        for x, y, radius in self.each():
            angle, height = self.slant * (-1 if x > 0 else 1), radius * self.squint
            r.carve(x, y, radius + 0.9, height + 0.9, 1.5, self.rim, angle)
            if look.sockets:
                with r.at(x, y, 0, angle):
                    r.hole(0, 0, radius + SOCKET_INK, height + SOCKET_INK)
                continue
            with seated(r, x, y):
                r.blob(0, 0, 0.5, radius, height, self.white, depth=height * 0.7, angle=angle)
                if not look.dead:
                    self._iris(r, radius, look)
                elif self.white is SCLERA:
                    for side in (-0.6, 0.6):
                        r.stroke([(-side * radius, -0.6 * height), (side * radius, 0.6 * height)], radius / 5, LASH)

    def loose(self, r: Relief, look: Look) -> None:
        self._backing(r, self.white)
        for x, y, radius in self.each():
            with r.at(x, y):
                self._iris(r, radius, look)

    def shut(self, r: Relief) -> None:
        self._backing(r, self.lid)
        for x, y, size in self.each():
            r.stroke([(x - size, y), (x - size / 3, y + size / 3), (x + size / 3, y + size / 3), (x + size, y)],
                     0.5, LASH)

    def _backing(self, r: Relief, material: Material) -> None:
        for x, y, radius in self.each():
            r.blob(x, y, 0, radius + EYE_PLAY, radius * self.squint + EYE_PLAY, material, depth=radius * 0.6)

    def _iris(self, r: Relief, radius: float, look: Look) -> None:
        size = radius * min(0.64, self.squint * 0.8)
        r.carve(0, 0, size, size, 0.01, RAGE if look.enraged else self.iris)
        if self.white is not SCLERA:
            r.spot(0, 0, size * 0.5, size * 0.5, "#fffbe0", soft=0.6, glow=1)
            return
        r.carve(0, 0, size * (0.26 if look.enraged else 0.48), size * (0.8 if look.enraged else 0.5), 0.01, GULLET)
        r.spot(-size * 0.4, -size * 0.35, size * 0.22, size * 0.22, "#ffffff", glow=1)
