"""Pack one tier of a set into pages, and write them with their `.atlas` index."""
from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO
from math import prod, sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from .sprite import Cell

PAGE_LIMIT = 4096
PAGE_ASPECTS = [0.8 + step * 0.04 for step in range(16)]
HEADER = "# name page x y width height origin_x origin_y scale\n"
ENCODERS: dict[str, dict[str, object]] = {
    "png": {"compress_level": 6},
    "webp": {"quality": 88, "method": 1, "exact": True},
}


@dataclass(frozen=True)
class Place:
    cell: Cell
    x: int
    y: int


class Gap(NamedTuple):
    height: int
    width: int
    page: int
    x: int
    y: int


def write_whole(path: Path, content: bytes) -> None:
    """A running game sees the old file or the new one, never half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    draft.write_bytes(content)
    draft.replace(path)


def _extent(places: Sequence[Place], padding: int) -> tuple[int, int]:
    return (max(place.x + place.cell.image.width for place in places) + padding,
            max(place.y + place.cell.image.height for place in places) + padding)


def pack(cells: Sequence[Cell], padding: int) -> list[list[Place]]:
    """The tightest of several page widths."""
    widest = max(cell.image.width for cell in cells) + 2 * padding
    area = sum((cell.image.width + 2 * padding) * (cell.image.height + 2 * padding) for cell in cells)
    widths = sorted({min(PAGE_LIMIT, max(widest, int(sqrt(area) * aspect))) for aspect in PAGE_ASPECTS})
    return min((_pack_to_width(cells, padding, width) for width in widths),
               key=lambda pages: (len(pages), sum(prod(_extent(page, padding)) for page in pages)))


def _pack_to_width(cells: Sequence[Cell], padding: int, page_width: int) -> list[list[Place]]:
    """Tallest first, in shelves. Each sprite takes the lowest gap that it fits, and leaves two smaller ones."""
    pages: list[list[Place]] = []
    gaps: list[Gap] = []
    for cell in sorted(cells, key=lambda cell: (-cell.image.height, -cell.image.width, cell.name)):
        width, height = cell.image.width + 2 * padding, cell.image.height + 2 * padding
        if max(width, height) > PAGE_LIMIT:
            raise ValueError(f"{cell.name} is {width}x{height} with its padding, but a page is at most {PAGE_LIMIT}")
        gap = min((gap for gap in gaps if gap.width >= width and gap.height >= height), default=None)
        if gap:
            gaps.remove(gap)
        else:
            gap = Gap(PAGE_LIMIT, page_width, len(pages), 0, 0)
            pages.append([])
        pages[gap.page].append(Place(cell, gap.x + padding, gap.y + padding))
        beside = gap._replace(x=gap.x + width, width=gap.width - width, height=height)
        below = gap._replace(y=gap.y + height, height=gap.height - height)
        gaps += [rest for rest in (beside, below) if min(rest.width, rest.height) > 2 * padding]
    return pages


def _compose(places: Sequence[Place], padding: int) -> Image.Image:
    page = Image.new("RGBA", _extent(places, padding))
    for place in places:
        # Repeating the border keeps tiles seamless under smooth sampling.
        padded = np.pad(np.asarray(place.cell.image), ((padding, padding), (padding, padding), (0, 0)), "edge")
        page.paste(Image.fromarray(padded), (place.x - padding, place.y - padding))
    return page


def all_together(sprite_name: str) -> str:
    return ""


def _pages(set_name: str, cells: Sequence[Cell], padding: int,
           part_of: Callable[[str], str]) -> list[tuple[str, list[Place]]]:
    """Each part of a set has pages of its own, which the game can load and let go without the rest."""
    return [(f"{set_name}-{part}_{number}" if part else f"{set_name}_{number}", places)
            for part in sorted({part_of(cell.name) for cell in cells})
            for number, places in enumerate(pack([cell for cell in cells if part_of(cell.name) == part], padding))]


def write_atlas(folder: Path, set_name: str, cells: Sequence[Cell], extension: str, padding: int,
                part_of: Callable[[str], str] = all_together) -> None:
    lines, page_names = [], []
    for stem, places in _pages(set_name, cells, padding, part_of):
        page, encoded = _compose(places, padding), BytesIO()
        page.save(encoded, extension, **ENCODERS[extension])
        page_names.append(f"{stem}.{extension}")
        write_whole(folder / page_names[-1], encoded.getvalue())
        for place in places:
            cell = place.cell
            lines.append(f"{cell.name} {page_names[-1]} {place.x} {place.y} {cell.image.width} {cell.image.height} "
                         f"{cell.origin[0]:g} {cell.origin[1]:g} {cell.scale}\n")
    write_whole(folder / f"{set_name}.atlas", (HEADER + "".join(sorted(lines))).encode())
    for path in folder.iterdir():
        if re.fullmatch(rf"{set_name}(-\w+)?_\d+\.{extension}", path.name) and path.name not in page_names:
            path.unlink()
