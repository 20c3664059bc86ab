"""Rooms: floors, walls, the halls beyond them, doors, dressing and props."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, sculpted
from art.surface import surfaced

from . import cover, doorways, dressing, fittings, floors, halls, ironwork, machines, parlours, walls

THEMES = {
    "abattoir": (floors.abattoir_floor, walls.abattoir_wall),
    "plant": (floors.plant_floor, walls.plant_wall),
    "oxide": (floors.oxide_floor, walls.oxide_wall),
    "flesh": (floors.flesh_floor, walls.flesh_wall),
}
NOTICES = {"abattoir": ("WASH HANDS", "YOURS FIRST", "#286860"), "plant": ("0 DAYS", "SINCE AN ACCIDENT", "#a82420"),
           "oxide": ("RENDERING", "STAFF USE CHUTE", "#8c4818")}
SIGNS = {"item": "#1c4c48", "elite": "#8c3c10", "counter": "#1c4428", "block": "#201820", "secret": "#2c3454"}


def shell() -> Iterator[Sprite]:
    for theme, (floor, wall) in THEMES.items():
        yield surfaced(f"room/{theme}/floor", floor, origin=(0, 0), scale=floors.SCALE)
        yield surfaced(f"room/{theme}/wall", wall, scale=walls.SCALE, crisp=True)
        for name, height in walls.HEIGHTS.items():
            yield surfaced(f"room/{theme}/side_{name}", walls.slanted, wall, height, origin=(walls.SLANT, 0),
                           scale=walls.SCALE)
        yield surfaced(f"room/{theme}/top", walls.wall_top, theme, False, scale=walls.SCALE, crisp=True)
        yield surfaced(f"room/{theme}/side_top", walls.wall_top, theme, True, scale=walls.SCALE, crisp=True)
        yield surfaced(f"room/{theme}/footing", walls.footing, theme, scale=2)
        yield sculpted(f"room/{theme}/pilaster", fittings.pilaster, theme, hd_scale=3)


def beyond() -> Iterator[Sprite]:
    for theme, hall in halls.HALLS.items():
        yield surfaced(f"room/{theme}/distance", halls.distance, hall, origin=(0, 0), scale=1)
        for index, piece in enumerate(hall.set_pieces):
            yield surfaced(f"room/{theme}/set_piece_{index}", halls.set_piece, piece, hall.light, hall.haze,
                           scale=halls.PIECE_SCALE)


def floor_marks() -> Iterator[Sprite]:
    for feature in (floors.drain, floors.gutter, floors.manhole):
        yield surfaced(f"room/{feature.__name__}", floors.foreshortened, feature)
    for soft in (floors.bay_marking, floors.buried_ribs, floors.killing_ring, floors.pores, floors.creeping_veins,
                 floors.puddle):
        yield surfaced(f"room/{soft.__name__}", floors.foreshortened, soft, scale=2)
    for soft in (floors.suture, floors.drag_mark):
        yield surfaced(f"room/{soft.__name__}", soft, scale=2)
    yield surfaced("room/skylight", floors.skylight, scale=1)
    yield surfaced("room/lamp_beam", floors.lamp_beam, origin=(140, 0), scale=1)
    yield surfaced("room/grate", floors.foreshortened, floors.grate, 60, 60)
    yield surfaced("room/long_grate", floors.foreshortened, floors.grate, 132, 36)
    for index in range(2):
        yield surfaced(f"room/grime_{index}", floors.foreshortened, floors.grime, index, scale=2)
    for index in range(4):
        yield sculpted(f"room/litter_{index}", dressing.litter, index)


def doors() -> Iterator[Sprite]:
    for part in (doorways.shutter, doorways.south_gate, doorways.side_gate, doorways.north_breach,
                 doorways.rubble_heap):
        yield sculpted(f"room/{part.__name__}", part)
    yield surfaced("room/padlock", ironwork.padlock, False, crisp=True)
    yield surfaced("room/side_padlock", ironwork.padlock, True, crisp=True)
    yield surfaced("room/wall_crack", ironwork.wall_crack)
    for finish in doorways.FINISHES:
        yield sculpted(f"room/gatepost_{finish}", doorways.gatepost, finish)
        for name, opening in doorways.OPENINGS.items():
            yield sculpted(f"room/door_frame_{finish}_{name}", doorways.north_frame, finish, opening, hd_scale=3)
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
        yield sculpted(f"room/{fitting.__name__}", fitting)
    yield sculpted("room/wall_mouth", fittings.wall_mouth, 1)
    for theme, notice in NOTICES.items():
        yield sculpted(f"room/{theme}/showpiece", fittings.notice, *notice)
    yield sculpted("room/flesh/showpiece", fittings.wall_mouth, 1.9)
    for index, body in enumerate((dressing.side_body, dressing.hog_body, dressing.sausages)):
        yield sculpted(f"room/carcass_{index}", dressing.hung, body, origin=dressing.HANGING_POINT)
    for index, brew in enumerate(("#5c7428", "#94641c", "#782428")):
        yield sculpted(f"room/jar_{index}", cover.jar, brew)
    yield surfaced("room/jar_broken", machines.broken_jar)


def working_props() -> Iterator[Sprite]:
    yield sculpted("room/pillar", cover.tiled_pillar)
    for prop in (cover.tank_pillar, cover.brick_pillar, cover.tooth_pillar, cover.barrel, cover.pedestal,
                 cover.chopping_block, cover.hatch_shaft, cover.hatch_lid):
        yield sculpted(f"room/{prop.__name__}", prop)
    for index, block in enumerate((cover.crate, cover.freezer, cover.tub, cover.cage)):
        yield sculpted(f"room/block_{index}", block)
    for part in (machines.grinder, machines.grinder_teeth, machines.roller_side):
        yield surfaced(f"room/{part.__name__}", part, crisp=True)
    yield surfaced("room/pit_wall", machines.pit_wall)
    yield surfaced("room/pit_floor", machines.pit_floor, origin=(0, 0), scale=3)
    yield surfaced("room/kerb", machines.kerb, False)
    yield surfaced("room/kerb_striped", machines.kerb, True)
    for quarter_turns in range(4):
        yield surfaced(f"room/belt_{quarter_turns}", machines.belt, quarter_turns, crisp=True)


def special_rooms() -> Iterator[Sprite]:
    yield surfaced("room/shop_floor", parlours.shop_floor, origin=(0, 0))
    for mark in (parlours.medallion, parlours.tally_marks):
        yield surfaced(f"room/{mark.__name__}", mark, scale=3)
    yield surfaced("room/blood_ring", floors.foreshortened, parlours.blood_ring, scale=2)
    yield surfaced("room/pig_chart", parlours.pig_chart, scale=2)
    yield surfaced("room/lift", floors.foreshortened, parlours.lift, crisp=True)
    yield surfaced("room/candles", parlours.candles, crisp=True)
    for figure in (parlours.skull_heap, parlours.clerk, fittings.stall, fittings.counter):
        yield sculpted(f"room/{figure.__name__}", figure)


def sprites() -> Iterator[Sprite]:
    for group in (shell, beyond, floor_marks, doors, wall_dressing, working_props, special_rooms):
        yield from group()
