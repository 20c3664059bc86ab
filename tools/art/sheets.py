"""Contact sheets: HD with names, 1x on a dark floor, and black silhouettes."""
from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from .sprite import Baked, Cell

FLOOR, GROUT, PAPER, LABEL = "#2c302f", "#222524", "#d8d4c8", "#a8b0ac"
TILE = 32
GAP = 6
LETTER_WIDTH, LABEL_HEIGHT = 6, 12


def _floor(size: tuple[int, int], scale: int) -> Image.Image:
    image = Image.new("RGBA", size, FLOOR)
    pen = ImageDraw.Draw(image)
    for offset in range(0, max(size), TILE * scale):
        pen.line([(offset, 0), (offset, size[1])], GROUT, scale)
        pen.line([(0, offset), (size[0], offset)], GROUT, scale)
    return image


def _label(cell: Cell) -> str:
    return (cell.name.partition("/")[2] or cell.name).encode("ascii", "replace").decode()[-22:]


def _flow(cells: Sequence[Cell], limit: tuple[int, int], labelled: bool) -> Iterator[list[tuple[Cell, int, int]]]:
    """Lay cells out as words are on pages."""
    page: list[tuple[Cell, int, int]] = []
    x = y = bottom = GAP
    for cell in cells:
        width = max(cell.image.width, len(_label(cell)) * LETTER_WIDTH * labelled) + GAP
        height = cell.image.height + LABEL_HEIGHT * labelled + GAP
        if x + width > limit[0]:
            x, y = GAP, bottom
        if y + height > limit[1] and page:
            yield page
            page, x, y, bottom = [], GAP, GAP, GAP
        page.append((cell, x, y))
        x, bottom = x + width, max(bottom, y + height)
    yield page


def _extent(page: Sequence[tuple[Cell, int, int]]) -> tuple[int, int]:
    return (max(x + cell.image.width for cell, x, _ in page) + GAP,
            max(y + cell.image.height for cell, _, y in page) + LABEL_HEIGHT + GAP)


def write_sheets(folder: Path, set_name: str, sprites: Sequence[Baked]) -> None:
    folder = folder / set_name
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.png"):
        old.unlink()
    for number, page in enumerate(_flow([sprite.hd for sprite in sprites], (1900, 1400), True)):
        sheet = _floor(_extent(page), 4)
        pen = ImageDraw.Draw(sheet)
        for cell, x, y in page:
            sheet.alpha_composite(cell.image, (x, y + LABEL_HEIGHT))
            pen.text((x, y), _label(cell), LABEL)
        sheet.convert("RGB").save(folder / f"hd_{number}.png", compress_level=1)
    for number, page in enumerate(_flow([sprite.sd for sprite in sprites], (960, 700), False)):
        sheet, silhouettes = _floor(_extent(page), 1), Image.new("RGB", _extent(page), PAPER)
        for cell, x, y in page:
            sheet.alpha_composite(cell.image, (x, y))
            silhouettes.paste("black", (x, y), cell.image.getchannel("A"))
        doubled = sheet.convert("RGB").resize((sheet.width * 2, sheet.height * 2), Image.NEAREST)
        doubled.save(folder / f"sd_{number}.png", compress_level=1)
        silhouettes.save(folder / f"silhouettes_{number}.png", compress_level=1)
