"""The events, the secret rooms' furniture, and the talking heads."""
from __future__ import annotations

from collections.abc import Callable, Iterator

from PIL import Image

from art.materials import GULLET, GUT
from art.relief import Relief
from art.sets.endings.heads import HEADS
from art.sets.icons.sketch import Collage, Sketch, Subject, fitted
from art.sets.rooms import built_in, ironwork, parlours
from art.sets.rooms.floors import sunk
from art.sprite import Sprite, sculpted
from art.surface import box, centred, inside, repeat, surfaced

from . import curios, hideouts, joinery, machines

Part = Callable[..., None]
# A canvas's width and height, and how far below its middle the origin is.
Canvas = tuple[int, int, int]
STATION: Canvas = (108, 132, 34)
LOOSE: Canvas = (64, 60, 0)
HUNG: Canvas = (44, 56, -22)
HIDEOUT: Canvas = (148, 100, 30)
TINY: Canvas = (36, 20, 0)

# Each is a function and its arguments.
STATIONS: dict[str, tuple[Part, tuple[object, ...]]] = {
    **{f"lockers/{state}": (machines.locker, (state,)) for state in ("shut", "rattling", "open", "burst")},
    "scales/body": (machines.scales, ()),
    "scales/lighter": (machines.guess, (False,)),
    "scales/heavier": (machines.guess, (True,)),
    "curse/awake": (curios.idol, (True,)),
    "curse/asleep": (curios.idol, (False,)),
    "cage/back": (curios.cage_back, ()),
    "cage/stray_0": (curios.stray, (0,)),
    "cage/stray_1": (curios.stray, (1,)),
    "cage/shut": (curios.cage, (False,)),
    "cage/open": (curios.cage, (True,)),
    "cage/meter": (curios.meter, ()),
    "time_clock/body": (machines.time_clock, ()),
    **{f"vending/{mood}": (machines.vending, (mood,)) for mood in ("calm", "cross", "biting", "broken")},
    "hook": (machines.hook_stand, ()),
    "mincer/body": (machines.mincer, (False,)),
    "mincer/used": (machines.mincer, (True,)),
    "bells/frame": (curios.bell_frame, ()),
    "slicer/body": (machines.slicer, (False,)),
    "slicer/bloody": (machines.slicer, (True,)),
    "drill/body": (machines.drill, (False,)),
    "drill/stabbed": (machines.drill, (True,)),
    "pension/hungry": (curios.piggy_bank, (False,)),
    "pension/fed": (curios.piggy_bank, (True,)),
    "curing/open": (machines.curing, (False,)),
    "curing/shut": (machines.curing, (True,)),
    "blood_bank/body": (machines.blood_bank, (False,)),
    "blood_bank/full": (machines.blood_bank, (True,)),
    "break_room/cot": (curios.cot, (False,)),
    "break_room/slept_in": (curios.cot, (True,)),
    "break_room/trestle": (curios.trestle, ()),
}
MOVING_PARTS: dict[str, Part] = {
    "scales/pan": machines.pan, "scales/needle": machines.needle, "scales/cut": joinery.ham, "wheel": machines.wheel,
    "slicer/blade": machines.slicer_blade, "slicer/ham": machines.carved_ham, "break_room/stone": curios.whetstone,
}
# Each kind of event in one picture: its parts from the back, and where they are.
ASSEMBLED: dict[str, tuple[tuple[Part, float, float], ...]] = {
    "lockers": ((machines.locker, -23, 0), (machines.locker, 23, 0)),
    "scales": ((machines.scales, 0, 0), (machines.needle, 0, -30), (machines.pan, 0, -64), (joinery.ham, 0, -66)),
    "curse": ((curios.idol, 0, 0),),
    "cage": ((curios.cage_back, 0, 0), (curios.stray, 0, 0), (curios.cage, 0, 0)),
    "time_clock": ((machines.time_clock, 0, 0), (machines.needle, 0, -62)),
    "vending": ((machines.vending, 0, 0),),
    "mincer": ((machines.mincer, 0, 0), (machines.wheel, 32, -36)),
    "bells": ((curios.bell_frame, 0, 0), (curios.bell, 0, -68)),
    "slicer": ((machines.slicer_blade, 8, -42), (machines.slicer, 0, 0), (machines.carved_ham, -16, -26)),
    "drill": ((machines.drill, 0, 0),),
    "pension": ((curios.piggy_bank, 0, 0),),
    "curing": ((machines.curing, 0, 0),),
    "blood_bank": ((machines.blood_bank, 0, 0),),
    "break_room": ((curios.cot, 0, 0),),
}
ICON_SIZES = {"/small": 18, "": 34, "/large": 80}


def _relief(canvas: Canvas, part: Part, arguments: tuple[object, ...]) -> Relief:
    width, height, drop = canvas
    sketch = Sketch(Collage(width, height, scale=5, shadow=0.45))
    with sketch.at(0, drop):
        part(sketch, *arguments)
    return sketch.relief


def _piece(name: str, canvas: Canvas, part: Part, *arguments: object) -> Sprite:
    return sculpted(name, _relief, canvas, part, arguments, origin=(0, canvas[2]), hd_scale=3)


def _icon(parts: tuple[tuple[Part, float, float], ...], size: int) -> Relief:
    def subject(s: Sketch) -> None:
        with s.at(0, 17, 0, 0.45):
            for part, x, y in parts:
                with s.at(x, y):
                    part(s)

    return fitted(subject, size, size, 5)


def _cameo(head: Subject) -> Relief:
    def subject(s: Sketch) -> None:
        with s.at(size=0.36):
            head(s)

    return fitted(subject, 64, 64, 6)


def _talking_clerk() -> Relief:
    r = parlours.clerk()
    r.carve(0, 11, 6.6, 4.4, 4, GULLET)
    r.blob(0, 13.4, r.top(0, 13.4), 3.6, 1.6, GUT)
    return r


def _duckboards() -> Image.Image:
    s = centred(420, 130, 41, scale=2)
    edge = box(s.x, s.y, 196, 52, 4)
    s.lay(inside(edge), -1, "#100c0c", 0)
    slats = box(repeat(s.x, 28), s.y, 12, 51, 2)
    s.slab(slats + (edge > 0) * 9, 0, s.mottled("#6c5038", "#483424", 12), 1.2, 0.2)
    s.paint(inside(abs(abs(s.y) - 42) - 1.2) * inside(abs(repeat(s.x, 28)) - 1.2), "#181414")
    return sunk(s, edge, 6)


def sprites() -> Iterator[Sprite]:
    for name, (part, arguments) in STATIONS.items():
        yield _piece(f"event/{name}", STATION, part, *arguments)
    for name, part in MOVING_PARTS.items():
        yield _piece(f"event/{name}", LOOSE, part)
    for index in range(len(curios.BELLS)):
        yield _piece(f"event/bells/bell_{index}", HUNG, curios.bell, index)
    for kind, parts in ASSEMBLED.items():
        for suffix, size in ICON_SIZES.items():
            yield sculpted(f"event/{kind}{suffix}", _icon, parts, size, hd_scale=3)
    for hideout in (hideouts.shrine, hideouts.hoard, hideouts.armory, hideouts.pantry, hideouts.stash,
                    hideouts.black_market, hideouts.study):
        yield _piece(f"secret/{hideout.__name__}", HIDEOUT, hideout)
    for tell in (hideouts.peephole, hideouts.eyes, hideouts.fly):
        yield _piece(f"secret/{tell.__name__}", TINY, tell)
    for butcher, head in HEADS.items():
        yield sculpted(f"cameo/{butcher}", _cameo, head, hd_scale=3)
    yield sculpted("event/map_mark", fitted, curios.exclamation, 8, 13)
    yield sculpted("room/emblem/event", fitted, curios.exclamation, 12, 21)
    yield surfaced("room/sign/event", ironwork.enamel_sign, "#2454b0", crisp=True)
    yield surfaced("room/duckboards", _duckboards, scale=2)
    yield built_in("room/clerk_talking", _talking_clerk)
