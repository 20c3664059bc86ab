"""What things are made of. Vary one with `dataclasses.replace` or `Material.tinted`."""
from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Material:
    light: str
    dark: str
    gloss: float = 0.3
    bump: float = 0.1
    grain: float = 3.0  # size of the mottling
    stain: str = "#5a0a10"  # gathers in creases and in patches; also the colour of veins
    stained: float = 0.0
    veins: float = 0.0
    glow: float = 0.0  # 1 ignores the lamp and lights its surroundings
    metal: float = 0.0  # mirrors the ceiling
    fibre: float = 0.0  # streaks along a limb (along x on other shapes): muscle, wood, hair, brushed steel
    flesh: float = 0.0  # shadows turn blood red
    patch: float = 7.0  # size of the stains and of the web of veins

    def tinted(self, light: str, dark: str) -> Material:
        return replace(self, light=light, dark=dark)

    def clean(self) -> Material:
        return replace(self, stained=0.0)


PALE = Material("#e2cdbc", "#a48e96", 0.45, 0.09, stain="#741420", stained=0.16, veins=0.35, flesh=0.7)
SKIN = Material("#f2bd94", "#d08866", 0.3, 0.04, stained=0.06, flesh=1.0)
MEAT = Material("#d8343c", "#7a1020", 1.0, 0.16, 1.8, stain="#f0b0a0", veins=0.35, flesh=0.6)
MUSCLE = Material("#dc4444", "#8a1624", 0.8, 0.06, 2.0, stain="#f4c8b8", fibre=0.9, flesh=0.6)
FAT = Material("#f6e2b4", "#dcb488", 0.7, 0.16, 1.6, stain="#c04840", stained=0.08, veins=0.25, flesh=1.0)
GUT = Material("#ec9c98", "#b85868", 1.0, 0.07, 2.0, stain="#8a1830", veins=0.45, flesh=1.0, patch=4)
BLOOD = Material("#a80e1a", "#600612", 1.0, 0.02, 4)
BONE = Material("#f6eed6", "#cab48c", 0.3, 0.05, 1.5, stain="#6a3018", stained=0.06, fibre=0.2)
TOOTH = Material("#fffaea", "#e4d4ac", 0.7, 0.0)
HORN = Material("#5a4a44", "#261c1e", 0.7, 0.04, 1.5, fibre=0.7)
SCLERA = Material("#fff8ec", "#ecd8cc", 1.0, 0.0, stain="#c02830", veins=0.6, flesh=0.8, patch=2.5)
GULLET = Material("#3a0610", "#14020a", 0.2)
VOID = Material("#120a0e", "#08040a", 0.0, 0.0)
STEEL = Material("#c4ced4", "#8a949e", 0.6, 0.012, 4, stain="#6e1014", stained=0.16, metal=0.7, fibre=0.15)
CHROME = Material("#e8f0f4", "#b4c0ca", 1.0, 0.004, 5, metal=1.0)
IRON = Material("#6c767c", "#3e444c", 0.45, 0.04, 2, stain="#74381a", stained=0.2, metal=0.45)
GUNMETAL = Material("#4c545e", "#2c3038", 0.6, 0.015, 3, metal=0.6)
RUST = Material("#a85a2a", "#5a2c1a", 0.1, 0.16, 1.4, stain="#38201a", stained=0.24)
BRASS = Material("#ecbc54", "#a87830", 0.8, 0.015, metal=0.7)
COPPER = Material("#e48c58", "#a05030", 0.8, 0.015, stain="#3c8c78", stained=0.1, metal=0.7)
ENAMEL = Material("#d82c28", "#a41c1c", 0.9, 0.01, 4, stain="#2c2426", stained=0.1, patch=3)
CLOTH = Material("#faf6ec", "#dcd4c6", 0.03, 0.07, 4, stain="#9a1018", stained=0.12)
LEATHER = Material("#7c4428", "#48241a", 0.3, 0.06, 1)
RUBBER = Material("#38363c", "#201e24", 0.35, 0.02)
WOOD = Material("#a8703c", "#66401f", 0.2, 0.04, 2, fibre=0.9)
ROPE = Material("#c8a868", "#8a6c3c", 0.05, 0.15, 0.8, fibre=0.6)
THREAD = Material("#2a1618", "#180c10", 0.2, 0.0)
BILE = Material("#d4f04a", "#5c9a18", 1.0, 0.03, glow=0.6)
EMBER = Material("#ffc040", "#f0401c", 1.0, 0.02, 1.5, glow=0.9)
FROST = Material("#e0f8ff", "#68b8e4", 1.0, 0.06, 2, glow=0.35)
