"""What things are made of. The look tells the player which tool to take, so steel is always blue-grey and bare."""
from __future__ import annotations

from dataclasses import replace

from art.fields import rgb
from art.materials import Material

SOOT = "#1a1418"
CHALK = "#fffaf0"
BIRO = "#34406c"
SCARLET = "#d82c28"


def dimmed(colour: str, share: float) -> str:
    """Shadows lean toward purple, as the sculptor's own do."""
    red, green, blue = (int(level * 255 * share**lean) for level, lean in zip(rgb(colour), (1, 1.05, 0.9)))
    return f"#{red:02x}{green:02x}{blue:02x}"


def shaded(material: Material, share: float = 0.72) -> Material:
    return material.tinted(dimmed(material.light, share), dimmed(material.dark, share))


def plastic(colour: str, gloss: float = 0.55) -> Material:
    return Material(colour, dimmed(colour, 0.92), gloss, 0.002, 8, glow=0.15)


def matt(colour: str) -> Material:
    return Material(colour, dimmed(colour, 0.93), 0.04, 0.003, 8, glow=0.2)


def glaze(colour: str) -> Material:
    return Material(colour, dimmed(colour, 0.94), 1, 0.002, 8, glow=0.2)


def lit(colour: str, glow: float = 0.6) -> Material:
    return Material(colour, dimmed(colour, 0.94), 0.8, 0, 8, glow=glow)


def timber(light: str, dark: str) -> Material:
    return Material(light, dark, 0.2, 0.004, 7, fibre=0.32, glow=0.06)


OAK, PINE, BIRCH = timber("#c8904c", "#b07840"), timber("#dcac68", "#c49454"), timber("#e0bc84", "#cca46c")
WALNUT, TEAK = timber("#94542c", "#7c4224"), timber("#b46c38", "#9c582c")
SAPWOOD = timber("#f4d8a0", "#e4c080")

STEEL = Material("#a8bcd4", "#9cb0c8", 0.6, 0.002, 9, metal=0.45, glow=0.16)
SLATE = STEEL.tinted("#74849c", "#68788e")
GUNMETAL = STEEL.tinted("#4c586c", "#444e60")
CHROME = Material("#eef6fc", "#ccd8e4", 1, 0.002, 6, metal=0.8, glow=0.18)
BRASS = replace(CHROME, light="#ffd050", dark="#e8a830")

GLASS = glaze("#b0e4f0")
SHEER = lit("#a4dcec", 0.45)  # the floor shows through it
CHINA = glaze("#f8f8f4")

PAPER, MANILA, CARD, CORK = matt("#fcf8ec"), matt("#ecc878"), matt("#d4a468"), matt("#c48c50")
STRAW = replace(matt("#e8c860"), fibre=0.4)
FOAM = Material("#f4dc88", "#dcb860", 0, 0.1, 1.2, glow=0.1)

BLACK, CHARCOAL, BEIGE, WHITE = plastic("#34323c"), plastic("#54525e"), plastic("#e4d8b8"), plastic("#f0f0ec")
RED, ORANGE, YELLOW, GREEN = plastic("#e43c34"), plastic("#f88c2c"), plastic("#fcd03c"), plastic("#4cb054")
TEAL, BLUE, VIOLET, PINK = plastic("#30a8a4"), plastic("#3c7ce0"), plastic("#9060d0"), plastic("#f8a0b0")
BRIGHTS = (RED, BLUE, YELLOW, GREEN, ORANGE, WHITE, TEAL, VIOLET)
HOLLOW = Material("#1c1420", "#140e18", 0, 0)

LEAF = Material("#58b848", "#3c9440", 0.7, 0.008, 5, glow=0.1)
SOIL = Material("#4c3020", "#301c14", 0, 0.12, 1.2)
SAUSAGE = Material("#e87450", "#cc543c", 0.9, 0.01, 3, glow=0.14)
BEEF = Material("#ec4450", "#c42c40", 0.9, 0.02, 3, stain="#ffd0c4", veins=0.5, patch=5, glow=0.14)
