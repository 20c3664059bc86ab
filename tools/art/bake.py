"""Bake the sprites whose recipes changed, pack their sets into assets/, and write contact sheets."""
from __future__ import annotations

import argparse
import pickle
import pkgutil
from collections import Counter
from fnmatch import fnmatchcase
from importlib import import_module
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from tqdm import tqdm

from . import sets
from .atlas import write_atlas, write_whole
from .fingerprint import Fingerprinter
from .sheets import write_sheets
from .sprite import Baked, Sprite

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
CACHE = ROOT / "build" / "art" / "cache"
SHEETS = ROOT / "build" / "art" / "sheets"


def set_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(sets.__path__) if not module.name.startswith("_")]


def declared_sprites(set_name: str) -> list[Sprite]:
    sprites = list(import_module(f"{sets.__name__}.{set_name}").sprites())
    for name, count in Counter(sprite.name for sprite in sprites).items():
        if count > 1 or name.split() != [name]:
            raise SystemExit(f"{set_name}: the sprite name '{name}' is used twice or holds a space")
    return sprites


def bake_cached(set_name: str, sprite: Sprite, fingerprint: str) -> Baked:
    path = CACHE / set_name / quote(sprite.name, safe="")
    if path.exists():
        stored, baked = pickle.loads(path.read_bytes())
        if stored == fingerprint:
            return baked
    baked = sprite.bake()
    write_whole(path, pickle.dumps((fingerprint, baked)))
    return baked


def write_tiers(set_name: str, baked: list[Baked], fingerprint: str) -> None:
    stamp = CACHE / f"{set_name}.packed"
    indexes = [ASSETS / tier / f"{set_name}.atlas" for tier in ("sd", "hd")]

    def state() -> bytes:
        """Covers the files too, so that a page deleted or replaced by hand is written again."""
        files = sorted(path for index in indexes for path in index.parent.glob(f"{set_name}[._]*"))
        return Fingerprinter().of([fingerprint, files]).encode()

    if stamp.exists() and stamp.read_bytes() == state():
        return
    write_atlas(ASSETS / "sd", set_name, [sprite.sd for sprite in baked], "png", padding=1)
    pixels = write_atlas(ASSETS / "hd", set_name, [sprite.hd for sprite in baked], "webp", padding=2)
    write_whole(stamp, state())
    print(f"{set_name}: packed {len(baked)} sprites, {pixels / 1e6:.1f} Mpixel in HD")


def write_loose_pictures(set_name: str) -> None:
    """A set may also make pictures that belong in no atlas, by their paths under assets/."""
    for path, picture in getattr(import_module(f"{sets.__name__}.{set_name}"), "loose_pictures", list)():
        encoded = BytesIO()
        picture.save(encoded, "png", optimize=True)
        write_whole(ASSETS / path, encoded.getvalue())


def bake_set(set_name: str, only: list[str]) -> bool:
    """Returns whether any sprite was chosen."""
    sprites = [sprite for sprite in declared_sprites(set_name)
               if not only or any(fnmatchcase(sprite.name, f"*{pattern}*") for pattern in only)]
    if not sprites:
        return False
    fingerprinter = Fingerprinter()
    fingerprints = [fingerprinter.of(sprite) for sprite in sprites]
    jobs = tqdm(list(zip(sprites, fingerprints)), desc=set_name, unit="sprite", disable=None)
    baked = [bake_cached(set_name, sprite, fingerprint) for sprite, fingerprint in jobs]
    if not only:
        write_tiers(set_name, baked, fingerprinter.of([fingerprints, write_atlas]))
        write_loose_pictures(set_name)
    write_sheets(SHEETS, set_name, baked)
    print(f"{set_name}: contact sheets in {(SHEETS / set_name).relative_to(ROOT)}")
    return True


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/bake_art", description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(set_names())}; all by default")
    parser.add_argument("--only", action="append", default=[], metavar="PATTERN",
                        help="preview the sprites whose names contain this glob: sheets only, assets/ is left alone")
    options = parser.parse_args()
    for name in options.sets:
        if name not in set_names():
            parser.error(f"there is no set '{name}'; the sets are {', '.join(set_names())}")
    if not any([bake_set(name, options.only) for name in options.sets or set_names()]):
        parser.error(f"no sprite matches {' or '.join(options.only)}")
