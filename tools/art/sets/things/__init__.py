"""Furniture, stationery and produce: each row of data/things.json whole, damaged and wrecked, and its pieces."""
from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from art.sprite import Sprite, painted, sculpted

from . import desktop, kitchenware, machines, printer, produce, screens, seats, storage, tables
from .design import Design, Drawing
from .maker import Maker, Piece, Row
from .scraps import SCRAPS
from .thrift import Thrifty
from .wrecks import FLAT_SCALE, puddle, wreck

DATA = Path(__file__).resolve().parents[4] / "data"
DESIGNS = {name: design
           for module in (desktop, kitchenware, machines, printer, produce, screens, seats, storage, tables)
           for name, design in vars(module).items() if isinstance(design, Design)}
IN_ZONES = {name for zone in json.loads((DATA / "zones.json").read_text()) for name in zone.get("things", ())}
TALLEST = 84
BIT_SIZE = 32
BROAD = 80  # Anything this long is plain enough to need fewer pixels in HD.


def _standing(draw: Drawing, row: Row, damaged: bool, samples: int) -> Piece:
    piece = Piece(int(row.width) // 2 * 2 + 28, int(row.depth / 2) + TALLEST, scale=samples, ink=0.85)
    draw(Maker(piece, row, damaged))
    return piece


def _wreck(scale: int, design: Design, row: Row) -> Image.Image:
    return wreck(design, row, _standing(design.draw, row, True, scale).render(scale))


def _bit(draw: Drawing) -> Piece:
    piece = Piece(BIT_SIZE, BIT_SIZE // 2, ink=0.55)
    draw(Maker(piece))
    return piece


def _bits(folder: str, bits: tuple[Drawing, ...]) -> Iterator[Sprite]:
    for index, bit in enumerate(bits):
        yield sculpted(f"{folder}/bit_{index}", _bit, bit, hd_scale=3)


def _pictures(folder: str, design: Design, row: Row) -> Iterator[Sprite]:
    scale = 2 if max(row.width, row.depth) >= BROAD else 3
    for name, draw in {"whole": design.draw, "damaged": design.draw, **design.poses}.items():
        yield sculpted(f"{folder}/{name}", _standing, draw, row, name == "damaged", scale * 2, hd_scale=scale)
    yield painted(f"{folder}/wreck", _wreck, design, row, hd_scale=FLAT_SCALE, crisp=True)
    yield from _bits(folder, design.bits)


def _sprites() -> Iterator[Sprite]:
    for entry in json.loads((DATA / "things.json").read_text()):
        if entry.get("art"):
            continue
        design, folder, (width, depth) = DESIGNS[entry["id"]], f"thing/{entry['id']}", entry["size"]
        yield from _pictures(folder, design, Row(entry["material"], width, depth, entry.get("top", 0)))
        if entry.get("litres"):
            yield sculpted(f"{folder}/puddle", puddle, design.spill, sum(folder.encode()), hd_scale=FLAT_SCALE,
                           crisp=False)
    for material, scraps in SCRAPS.items():
        yield from _bits(f"material/{material}", scraps)


def sprites() -> Iterator[Sprite]:
    return (Thrifty(**vars(sprite)) for sprite in _sprites())


def part_of(name: str) -> str:
    """What no zone's rooms hold has HD pages of its own, which a run through the zones need not load."""
    kind, subject, _ = name.split("/")
    return "sites" if kind == "thing" and subject not in IN_ZONES else ""
