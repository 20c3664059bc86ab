"""Bake the sprites whose recipes changed, pack their sets into assets/, and write contact sheets."""
from __future__ import annotations

import argparse
import pickle
import pkgutil
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib import import_module
from io import BytesIO
from pathlib import Path
from types import ModuleType
from urllib.parse import quote

from tqdm import tqdm

from . import sets
from .atlas import all_together, write_atlas, write_whole
from .fingerprint import Fingerprinter
from .sheets import write_sheets
from .sprite import Baked, Sprite

ROOT = Path(__file__).resolve().parents[2]


def set_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(sets.__path__) if not module.name.startswith("_")]


def set_module(set_name: str) -> ModuleType:
    return import_module(f"{sets.__name__}.{set_name}")


@dataclass(frozen=True)
class Bakery:
    """Bakes into `root`/assets, and keeps its cache and contact sheets in `root`/build/art."""
    root: Path

    @property
    def cache(self) -> Path:
        return self.root / "build" / "art" / "cache"

    @property
    def sheets(self) -> Path:
        return self.root / "build" / "art" / "sheets"

    def bake_set(self, set_name: str, sprites: Sequence[Sprite], preview: bool = False,
                 part_of: Callable[[str], str] = all_together) -> int:
        """Returns how many sprites had to be drawn. A preview writes contact sheets and leaves assets/ alone."""
        for name, count in Counter(sprite.name for sprite in sprites).items():
            if count > 1 or name.split() != [name]:
                raise SystemExit(f"{set_name}: the sprite name '{name}' is used twice or holds a space")
        fingerprinter = Fingerprinter()
        baked = {sprite.name: found for sprite in sprites
                 if (found := self._recall(set_name, sprite, fingerprinter.of(sprite)))}
        stale = [sprite for sprite in sprites if sprite.name not in baked]
        for sprite in tqdm(stale, desc=set_name, unit="sprite", leave=False, disable=None):
            baked[sprite.name] = sprite.bake()
            entry = (fingerprinter.of(sprite), baked[sprite.name])
            write_whole(self._cache_file(set_name, sprite), pickle.dumps(entry))
        in_order = [baked[sprite.name] for sprite in sprites]
        fingerprint = fingerprinter.of([[fingerprinter.of(sprite) for sprite in sprites], write_atlas, part_of])
        if not preview:
            self._write_tiers(set_name, in_order, fingerprint, part_of)
        self._write_sheets(set_name, in_order, fingerprint)
        return len(stale)

    def write_loose_pictures(self, module: ModuleType) -> None:
        """A set may also make pictures that belong in no atlas, by their paths under assets/, largest first."""
        for path, (picture, *smaller) in getattr(module, "loose_pictures", list)():
            encoded = BytesIO()
            picture.save(encoded, Path(path).suffix[1:], optimize=True, append_images=smaller)
            write_whole(self.root / "assets" / path, encoded.getvalue())

    def _cache_file(self, set_name: str, sprite: Sprite) -> Path:
        return self.cache / set_name / quote(sprite.name, safe="")

    def _recall(self, set_name: str, sprite: Sprite, fingerprint: str) -> Baked | None:
        try:
            stored, baked = pickle.loads(self._cache_file(set_name, sprite).read_bytes())
        except Exception:  # Missing, cut short or from another Pillow: unpickling can raise nearly anything.
            return None
        return baked if stored == fingerprint else None

    def _write_tiers(self, set_name: str, baked: list[Baked], fingerprint: str, part_of: Callable[[str], str]) -> None:
        small, large = self.root / "assets" / "sd", self.root / "assets" / "hd"
        stamp = _Stamp(self.cache / f"{set_name}.packed", fingerprint, (small, large), f"{set_name}[._-]*")
        if not stamp.holds():
            write_atlas(small, set_name, [sprite.sd for sprite in baked], "png", padding=1)
            write_atlas(large, set_name, [sprite.hd for sprite in baked], "webp", padding=2, part_of=part_of)
            stamp.renew()

    def _write_sheets(self, set_name: str, baked: list[Baked], fingerprint: str) -> None:
        stamp = _Stamp(self.cache / f"{set_name}.sheets", Fingerprinter().of([fingerprint, write_sheets]),
                       (self.sheets / set_name,), "*.png")
        if not stamp.holds():
            write_sheets(self.sheets, set_name, baked)
            stamp.renew()


@dataclass(frozen=True)
class _Stamp:
    """Records what some files were made from. It covers their bytes too, so one deleted or replaced is made again."""
    path: Path
    fingerprint: str
    folders: tuple[Path, ...]
    pattern: str

    def holds(self) -> bool:
        return self.path.exists() and self.path.read_bytes() == self._state()

    def renew(self) -> None:
        write_whole(self.path, self._state())

    def _state(self) -> bytes:
        files = sorted(path for folder in self.folders for path in folder.glob(self.pattern))
        return Fingerprinter().of([self.fingerprint, files]).encode()


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/bake_art", description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(set_names())}; all by default")
    parser.add_argument("--only", action="append", default=[], metavar="PATTERN",
                        help="preview the sprites whose names contain this glob: sheets only, assets/ is left alone")
    options = parser.parse_args()
    for name in options.sets:
        if name not in set_names():
            parser.error(f"there is no set '{name}'; the sets are {', '.join(set_names())}")
    bakery, matched = Bakery(ROOT), False
    for name in options.sets or set_names():
        sprites = [sprite for sprite in set_module(name).sprites()
                   if any(fnmatchcase(sprite.name, f"*{pattern}*") for pattern in options.only or [""])]
        if not sprites:
            continue
        matched = True
        drawn = bakery.bake_set(name, sprites, preview=bool(options.only),
                                part_of=getattr(set_module(name), "part_of", all_together))
        if not options.only:
            bakery.write_loose_pictures(set_module(name))
        print(f"{name}: drew {drawn} of {len(sprites)} sprites; sheets in {(bakery.sheets / name).relative_to(ROOT)}")
    if not matched:
        parser.error(f"no sprite matches {' or '.join(options.only)}")
