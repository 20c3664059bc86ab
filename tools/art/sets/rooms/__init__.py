"""Rooms: floors, walls, doors, dressing and props."""
from __future__ import annotations

from collections.abc import Callable, Iterator

from PIL import Image

from art.relief import Relief
from art.sprite import Sprite, sculpted
from art.surface import surfaced

from . import (arenas, blocks, cover, doorways, dressing, fittings, floors, gullets, halls, ironwork, machines,
               parlours, walls)

THEMES = {
    "abattoir": (floors.abattoir_floor, walls.abattoir_wall),
    "plant": (floors.plant_floor, walls.plant_wall),
    "oxide": (floors.oxide_floor, walls.oxide_wall),
    "flesh": (floors.flesh_floor, walls.flesh_wall),
}
NOTICES = {"abattoir": ("WASH HANDS", "YOURS FIRST", "#286860"), "plant": ("0 DAYS", "SINCE AN ACCIDENT", "#a82420"),
           "oxide": ("RENDERING", "STAFF USE CHUTE", "#8c4818")}
SIGNS = {"item": "#1c4c48", "elite": "#8c3c10", "counter": "#1c4428", "block": "#201820", "secret": "#2c3454"}


def built_in(name: str, sculpt: Callable[..., Relief], *arguments: object) -> Sprite:
    """A part of the room itself, which need be no finer than its walls."""
    return sculpted(name, sculpt, *arguments, hd_scale=walls.SCALE)


def _coarsened(paint: Callable[..., Image.Image], *arguments: object) -> Image.Image:
    picture = paint(*arguments)
    return picture.resize((picture.width * floors.SCALE // 4, picture.height * floors.SCALE // 4), Image.LANCZOS)


def let_in(name: str, paint: Callable[..., Image.Image], *arguments: object, crisp: bool = False) -> Sprite:
    """A part of the floor, painted at 4x and kept no finer than the floor is."""
    return surfaced(name, _coarsened, paint, *arguments, scale=floors.SCALE, crisp=crisp)


def floor_and_walls(theme: str, floor: Callable[[], Image.Image], wall: Callable[[], Image.Image],
                    coping: walls.Coping, is_flesh: bool = False) -> Iterator[Sprite]:
    yield surfaced(f"room/{theme}/floor", floor, origin=(0, 0), scale=floors.SCALE)
    yield surfaced(f"room/{theme}/wall", wall, scale=walls.SCALE, crisp=True)
    for name, height in walls.HEIGHTS.items():
        yield surfaced(f"room/{theme}/side_{name}", walls.slanted, wall, height, origin=(walls.SLANT, 0),
                       scale=walls.SCALE)
    yield surfaced(f"room/{theme}/top", walls.wall_top, coping, is_flesh, False, scale=walls.SCALE, crisp=True)
    yield surfaced(f"room/{theme}/side_top", walls.wall_top, coping, is_flesh, True, scale=walls.SCALE, crisp=True)


def beyond_walls(theme: str, hall: halls.Hall, coping: walls.Coping, is_flesh: bool = False) -> Iterator[Sprite]:
    yield surfaced(f"room/{theme}/distance", halls.distance, hall, origin=(0, 0), scale=1)
    yield surfaced(f"room/{theme}/footing", walls.footing, coping, is_flesh, scale=2)
    for index, piece in enumerate(hall.set_pieces):
        yield surfaced(f"room/{theme}/set_piece_{index}", halls.set_piece, piece, hall.light, hall.haze, hall.mist,
                       scale=halls.PIECE_SCALE)


def landmark(theme: str, paint: Callable[[], Image.Image]) -> Sprite:
    return surfaced(f"room/{theme}/landmark", arenas.left_half, paint, origin=(arenas.SIZE / 2, 156),
                    scale=arenas.SCALE)


def shell() -> Iterator[Sprite]:
    for theme, (floor, wall) in THEMES.items():
        yield from floor_and_walls(theme, floor, wall, walls.COPINGS[theme], theme == "flesh")
        yield built_in(f"room/{theme}/pilaster", fittings.pilaster, theme)
        yield built_in(f"room/{theme}/bracket", fittings.bracket, theme)


def floor_marks() -> Iterator[Sprite]:
    for feature in (floors.drain, floors.gutter, floors.manhole):
        yield let_in(f"room/{feature.__name__}", floors.foreshortened, feature)
    for soft in (floors.bay_marking, floors.sleeping_eye, floors.pores, floors.creeping_veins, floors.puddle):
        yield surfaced(f"room/{soft.__name__}", floors.foreshortened, soft, scale=2)
    for soft in (floors.suture, floors.drag_mark):
        yield surfaced(f"room/{soft.__name__}", soft, scale=2)
    yield surfaced("room/pig_chart", parlours.pig_chart, scale=2)
    yield let_in("room/lift", floors.foreshortened, parlours.lift, crisp=True)
    yield surfaced("room/skylight", floors.skylight, scale=1)
    yield surfaced("room/lamp_beam", floors.lamp_beam, origin=(140, 0), scale=1)
    yield let_in("room/grate", floors.foreshortened, floors.grate, 60, 60)
    yield let_in("room/long_grate", floors.foreshortened, floors.grate, 132, 36)
    for index in range(2):
        yield surfaced(f"room/grime_{index}", floors.foreshortened, floors.grime, index, scale=2)
    for index in range(4):
        yield sculpted(f"room/litter_{index}", dressing.litter, index)


def doors() -> Iterator[Sprite]:
    for make, parts in (("steel", doorways), ("flesh", gullets)):
        for part in (parts.shutter, parts.side_gate, parts.south_gate, parts.side_recess, parts.south_recess):
            yield built_in(f"room/door/{make}/{part.__name__}", part)
        for finish in doorways.FINISHES:
            yield built_in(f"room/door/{make}/{finish}/post", parts.gatepost, finish)
            yield built_in(f"room/door/{make}/{finish}/side", parts.side_frame, finish)
            for name, opening in doorways.OPENINGS.items():
                yield built_in(f"room/door/{make}/{finish}/{name}", parts.north_frame, finish, opening)
    for ruin in (doorways.north_breach, doorways.rubble_heap):
        yield built_in(f"room/{ruin.__name__}", ruin)
    yield surfaced("room/padlock", ironwork.padlock, False, crisp=True)
    yield surfaced("room/side_padlock", ironwork.padlock, True, crisp=True)
    yield surfaced("room/wall_crack", ironwork.wall_crack)
    for room_type, colour in SIGNS.items():
        yield surfaced(f"room/sign/{room_type}", ironwork.enamel_sign, colour, crisp=True)
    for room_type in (*SIGNS, "boss"):
        yield sculpted(f"room/emblem/{room_type}", dressing.emblem, room_type)


def wall_dressing() -> Iterator[Sprite]:
    for flat in (ironwork.vent, ironwork.tool_rack, ironwork.switch_box):
        yield surfaced(f"room/{flat.__name__}", flat, crisp=True)
    for fitting in (fittings.work_lamp, fittings.gland_lamp, fittings.shelf, fittings.aprons, fittings.poster,
                    fittings.porthole, fittings.sink, fittings.lockers, fittings.console, fittings.outfall,
                    fittings.oven, fittings.chains, fittings.manifold, fittings.wall_eye, fittings.swallowed,
                    fittings.boils):
        yield built_in(f"room/{fitting.__name__}", fitting)
    yield built_in("room/wall_mouth", fittings.wall_mouth, 1)
    for theme, notice in NOTICES.items():
        yield built_in(f"room/{theme}/showpiece", fittings.notice, *notice)
    yield built_in("room/flesh/showpiece", fittings.wall_mouth, 1.9)
    for index, body in enumerate((dressing.side_body, dressing.hog_body, dressing.sausages)):
        yield sculpted(f"room/carcass_{index}", dressing.hung, body, origin=dressing.HANGING_POINT)
    for index, brew in enumerate(("#5c7428", "#94641c", "#782428")):
        yield sculpted(f"room/jar_{index}", cover.jar, brew)
    yield surfaced("room/jar_broken", machines.broken_jar)


def working_props() -> Iterator[Sprite]:
    yield built_in("room/pillar", cover.tiled_pillar)
    for fixed in (cover.tank_pillar, cover.brick_pillar, cover.tooth_pillar, cover.chopping_block, cover.hatch_shaft,
                  cover.hatch_lid):
        yield built_in(f"room/{fixed.__name__}", fixed)
    for prop in (cover.barrel, cover.crate, cover.pedestal):
        yield sculpted(f"room/{prop.__name__}", prop)
    for index, block in enumerate(blocks.BLOCKS):
        yield built_in(f"room/block_{index}", block)
    for theme, loads in blocks.LOADS.items():
        for index, load in enumerate(loads):
            yield built_in(f"room/{theme}/load_{index}", load)
    for part in (machines.grinder, machines.grinder_teeth, machines.roller_side):
        yield let_in(f"room/{part.__name__}", part, crisp=True)
    yield surfaced("room/pit_wall", machines.pit_wall)
    yield surfaced("room/pit_floor", machines.pit_floor, origin=(0, 0), scale=2)
    yield surfaced("room/kerb", machines.kerb, False)
    yield surfaced("room/kerb_striped", machines.kerb, True)
    for quarter_turns in range(4):
        yield surfaced(f"room/belt_{quarter_turns}", machines.belt, quarter_turns, crisp=True)


def sprites() -> Iterator[Sprite]:
    for group in (shell, floor_marks, doors, wall_dressing, working_props):
        yield from group()


def part_of(name: str) -> str:
    """A zone shows none of the four themes that other floors mix."""
    return "themes" if name.startswith(tuple(f"room/{theme}/" for theme in THEMES)) else ""
