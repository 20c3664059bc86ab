"""Everything that there is to bake, found by looking through the scores and the effects."""

import importlib
import pkgutil
from pathlib import Path
from types import ModuleType
from typing import Iterator

from . import effects
from .effects.recipe import Recipe
from .music import scores
from .music.score import Piece

ROOT = Path(__file__).resolve().parents[2]


def _modules(package: ModuleType) -> Iterator[tuple[str, ModuleType]]:
    for found in pkgutil.iter_modules(package.__path__):
        yield found.name, importlib.import_module(f"{package.__name__}.{found.name}")


def pieces() -> dict[str, Piece]:
    return {name: module.PIECE for name, module in _modules(scores)}


def recipes() -> dict[str, Recipe]:
    return {name: value for _, module in _modules(effects) for name, value in vars(module).items()
            if isinstance(value, Recipe)}


def piece_file(assets: Path, name: str) -> Path:
    return assets / "music" / f"{name}.ogg"


def take_files(assets: Path, name: str, recipe: Recipe) -> list[Path]:
    return [assets / "sfx" / f"{name}_{take}.ogg" for take in range(recipe.takes)]
