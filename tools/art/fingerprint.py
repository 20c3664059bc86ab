"""Hash a sprite's recipe: its arguments, and all the code and constants of this package that it can reach."""
from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from hashlib import sha1
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType

import numpy as np
from PIL import Image

PACKAGE = __name__.partition(".")[0]
PLAIN = (str, bytes, int, float, bool, type(None))


def _is_ours(module: str | None) -> bool:
    return (module or "").partition(".")[0] == PACKAGE


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _function_parts(function: FunctionType) -> list[object]:
    names = sorted(set(_names(function.__code__)))
    parts: list[object] = [function.__code__, function.__defaults__, function.__kwdefaults__]
    parts += [cell.cell_contents for cell in function.__closure__ or ()]
    for value in (function.__globals__[name] for name in names if name in function.__globals__):
        if isinstance(value, ModuleType) and _is_ours(value.__name__):
            parts += [vars(value)[name] for name in names if name in vars(value)]
        else:
            parts.append(value)
    return parts


def _parts(value: object) -> list[object]:
    """What a value's identity rests on. Line numbers and comments are no part of it."""
    if isinstance(value, (list, tuple)):
        return list(value)
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=repr)
    if isinstance(value, dict):
        return [part for pair in value.items() for part in pair]
    if isinstance(value, CodeType):
        return [value.co_code, value.co_names, value.co_consts]
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, (np.ndarray, Image.Image)):
        return [np.shape(value), value.tobytes()]
    if isinstance(value, Path):
        return [value.name, value.read_bytes() if value.is_file() else None]
    if isinstance(value, ModuleType):
        return [value.__name__]
    if hasattr(value, "__wrapped__"):
        return [value.__wrapped__]
    if isinstance(value, (FunctionType, type)) and not _is_ours(value.__module__):
        return [value.__qualname__]
    if isinstance(value, FunctionType):
        return _function_parts(value)
    if isinstance(value, type):
        return [value.__bases__, *(member for name, member in vars(value).items()
                                   if name in ("__init__", "__call__", "__post_init__") or not name.startswith("__"))]
    if hasattr(value, "__dict__"):
        return [type(value), vars(value)]
    return [re.sub(r" at 0x\w+", "", repr(value))]


class Fingerprinter:
    def __init__(self) -> None:
        self._known: dict[int, tuple[object, str]] = {}  # holds each value, so that its id is not used again

    def of(self, value: object) -> str:
        if isinstance(value, PLAIN):
            return repr(value)
        if id(value) not in self._known:
            self._known[id(value)] = (value, "recursion")
            digest = sha1("\0".join(self.of(part) for part in _parts(value)).encode()).hexdigest()
            self._known[id(value)] = (value, digest)
        return self._known[id(value)][1]
