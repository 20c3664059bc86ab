"""Icons and pickups. Every public function of a subject module is one sprite, named after it."""
from __future__ import annotations

from collections.abc import Iterator
from inspect import getmembers, isfunction
from types import ModuleType

from PIL import Image

from art.resample import resize
from art.sprite import Sprite, painted, sculpted

from . import actives, body_items, perks, pickups, proc_items, shot_items, weapons
from .sketch import Subject, fitted

ICON_SIZE, WEAPON_WIDTH, TRAY_SIZE, CARD_SIZE = 32, 48, 22, 64
PICKUP_SIZES = {"gem": 16, "big_gem": 20, "scrap": 16, "heart": 22, "ammo": 22, "armor_shard": 20, "reroll": 26,
                "keycard_blue": 28, "keycard_red": 28, "keycard_yellow": 28, "invulnerability": 40}


def _subjects(*modules: ModuleType) -> Iterator[tuple[str, Subject]]:
    for module in modules:
        yield from ((name, subject) for name, subject in getmembers(module, isfunction) if not name.startswith("_"))


def _resized(scale: int, subject: Subject, size: int) -> Image.Image:
    return resize(fitted(subject, ICON_SIZE, ICON_SIZE).render(8), (size * scale, size * scale))


def _icons(kind: str, *modules: ModuleType, small: bool = False, large: bool = False) -> Iterator[Sprite]:
    for name, subject in _subjects(*modules):
        yield sculpted(f"{kind}/{name}", fitted, subject, ICON_SIZE, ICON_SIZE)
        if small:
            yield painted(f"{kind}/{name}/small", _resized, subject, TRAY_SIZE, crisp=True)
        if large:
            yield painted(f"{kind}/{name}/large", _resized, subject, CARD_SIZE, hd_scale=3, crisp=True)


def item_sprites(*modules: ModuleType) -> Iterator[Sprite]:
    return _icons("item", *modules, small=True)


def perk_sprites(*modules: ModuleType) -> Iterator[Sprite]:
    return _icons("perk", *modules, large=True)


def recipe_sprites(*modules: ModuleType) -> Iterator[Sprite]:
    return _icons("recipe", *modules, small=True, large=True)


def sprites() -> Iterator[Sprite]:
    yield from item_sprites(shot_items, proc_items, body_items)
    yield from perk_sprites(perks)
    yield from _icons("active", actives)
    for name, subject in _subjects(weapons):
        yield sculpted(f"weapon/{name}", fitted, subject, WEAPON_WIDTH, ICON_SIZE)
    for name, subject in _subjects(pickups):
        size = PICKUP_SIZES.get(name, ICON_SIZE)
        yield sculpted(f"pickup/{name}", fitted, subject, size, size)
