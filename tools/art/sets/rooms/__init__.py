"""Rooms: floors, walls, what lies beyond them, doors, dressing and props."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, sculpted
from art.surface import surfaced

from . import dressing, floors, ironwork, parlours, props, walls

THEMES = {
    "abattoir": (floors.abattoir_floor, walls.abattoir_wall, walls.abattoir_beyond),
    "plant": (floors.plant_floor, walls.plant_wall, walls.plant_beyond),
    "oxide": (floors.oxide_floor, walls.oxide_wall, walls.oxide_beyond),
    "flesh": (floors.flesh_floor, walls.flesh_wall, walls.flesh_beyond),
}
SIGNS = {"item": "#1c4c48", "elite": "#8c3c10", "counter": "#1c4428", "block": "#201820", "secret": "#2c3454"}


def shell() -> Iterator[Sprite]:
    for theme, (floor, wall, beyond) in THEMES.items():
        yield surfaced(f"room/{theme}/floor", floor, origin=(0, 0))
        yield surfaced(f"room/{theme}/wall", wall, origin=(0, walls.DEPTH), crisp=True)
        yield surfaced(f"room/{theme}/beyond", beyond, origin=(0, 0), scale=2)
    for feature in (floors.drain, floors.gutter, floors.broken_tiles, floors.manhole):
        yield surfaced(f"room/{feature.__name__}", feature)
    for soft in (floors.bay_marking, floors.buried_ribs, floors.suture, floors.drag_mark, floors.killing_ring):
        yield surfaced(f"room/{soft.__name__}", soft, scale=2)
    yield surfaced("room/skylight", floors.skylight, scale=1)
    yield surfaced("room/lamp_beam", floors.lamp_beam, origin=(140, 0), scale=1)
    yield surfaced("room/grate", floors.grate, 60, 60)
    yield surfaced("room/long_grate", floors.grate, 132, 36)
    for index in range(2):
        yield surfaced(f"room/grime_{index}", floors.grime, index, scale=2)


def doors() -> Iterator[Sprite]:
    for part in (ironwork.doorway, ironwork.door_leaf, ironwork.padlock, ironwork.breach, ironwork.hatch_shaft,
                 ironwork.hatch_lid):
        yield surfaced(f"room/{part.__name__}", part, crisp=True)
    yield surfaced("room/wall_crack", ironwork.wall_crack)
    for finish in ("plain", "brass", "boss"):
        yield surfaced(f"room/door_frame_{finish}", ironwork.door_frame, finish, crisp=True)
    for room_type, colour in SIGNS.items():
        yield surfaced(f"room/sign/{room_type}", ironwork.enamel_sign, colour, crisp=True)
    for room_type in (*SIGNS, "boss"):
        yield sculpted(f"room/emblem/{room_type}", dressing.emblem, room_type)


def fittings() -> Iterator[Sprite]:
    for fitting in (ironwork.work_lamp, ironwork.vent, ironwork.valve, ironwork.tool_rack, ironwork.switch_box):
        yield surfaced(f"room/{fitting.__name__}", fitting, crisp=True)
    for growth in (dressing.wall_eye, dressing.wall_mouth, dressing.gland_lamp):
        yield sculpted(f"room/{growth.__name__}", growth)
    yield surfaced("room/fan", ironwork.fan, False, scale=2)
    yield surfaced("room/fan_rotor", ironwork.fan, True, scale=2)
    yield surfaced("room/vat", ironwork.vat, "#d86818", scale=2)
    for index, carcass in enumerate((dressing.side_of_beef, dressing.hog, dressing.sausages)):
        yield sculpted(f"room/carcass_{index}", carcass, origin=dressing.HANGING_POINT)
    for index, brew in enumerate(("#5c7428", "#94641c", "#782428")):
        yield surfaced(f"room/jar_{index}", props.jar, brew, False, crisp=True)
    yield surfaced("room/jar_broken", props.jar, "#000000", True)
    for index in range(4):
        yield sculpted(f"room/litter_{index}", dressing.litter, index)


def working_props() -> Iterator[Sprite]:
    for prop in (props.pillar, props.barrel, props.grinder, props.grinder_teeth, props.pedestal, props.chopping_block,
                 props.counter):
        yield surfaced(f"room/{prop.__name__}", prop, crisp=True)
    yield surfaced("room/pit_wall", props.pit_wall)
    yield surfaced("room/pit_floor", props.pit_floor, origin=(0, 0), scale=3)
    yield surfaced("room/kerb", props.kerb, False)
    yield surfaced("room/kerb_striped", props.kerb, True)
    for index in range(3):
        yield surfaced(f"room/block_{index}", props.block, index, crisp=True)
    for quarter_turns in range(4):
        yield surfaced(f"room/belt_{quarter_turns}", props.belt, quarter_turns, crisp=True)


def special_rooms() -> Iterator[Sprite]:
    yield surfaced("room/shop_floor", parlours.shop_floor, origin=(0, 0))
    for mark in (parlours.pig_chart, parlours.medallion, parlours.blood_ring, parlours.tally_marks):
        yield surfaced(f"room/{mark.__name__}", mark, scale=3)
    for piece in (parlours.lift, parlours.candles, parlours.stall):
        yield surfaced(f"room/{piece.__name__}", piece, crisp=True)
    for figure in (parlours.skull_heap, parlours.clerk):
        yield sculpted(f"room/{figure.__name__}", figure)


def sprites() -> Iterator[Sprite]:
    for group in (shell, doors, fittings, working_props, special_rooms):
        yield from group()
