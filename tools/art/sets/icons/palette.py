"""The icons' materials: cleaner and brighter than the creatures', because an icon has 32 pixels to be read in."""
from __future__ import annotations

from dataclasses import replace

from art import materials as base
from art.materials import Material


def _enamel(light: str, dark: str, gloss: float = 0.7) -> Material:
    return Material(light, dark, gloss, 0.025)


def _lamp(light: str, dark: str, glow: float) -> Material:
    return Material(light, dark, 0.9, 0.01, glow=glow)


BONE = replace(base.BONE.clean(), light="#fff8e0", dark="#e4d0a4", bump=0.025, grain=2.5, glow=0.08)
FAT = replace(base.FAT.clean(), bump=0.05)
SKIN, GUT = base.SKIN.clean(), base.GUT
VOID, CLOTH, BRASS, COPPER = base.VOID, base.CLOTH.clean(), base.BRASS, base.COPPER.clean()
WHITE = replace(base.TOOTH, glow=0.12)
MEAT = replace(base.MUSCLE, light="#f04c4c", dark="#a81c2c")
MARROW = base.GUT.tinted("#f87858", "#d03838")
BRAIN = base.GUT.tinted("#ffb8b4", "#e88890")
TONGUE = base.GUT.tinted("#fa7c84", "#d84858")
SAUSAGE = base.GUT.tinted("#e07048", "#a83c28")
SNOUT = SKIN.tinted("#ffb4a4", "#e88880")
BRUISE = base.GUT.tinted("#a878c0", "#704890")
GHOUL = base.GUT.tinted("#a4d494", "#58946c")
BLOOD = _enamel("#e81c28", "#a80c1c", 1)
CLOT = _enamel("#8c1824", "#580c18")
FOAM = _enamel("#fff0e8", "#ffc8c0")

STEEL = replace(base.STEEL.clean(), light="#d4dee4", dark="#9ca8b4")
EDGE = replace(base.CHROME, light="#ffffff", dark="#d4e0ea", glow=0.15)
IRON = replace(base.IRON, light="#848e98", dark="#545c68", stained=0.06)
LEAD = base.GUNMETAL.tinted("#8898b8", "#5c6888")
GOLD = base.BRASS.tinted("#ffdc58", "#e8a428")
RUST = replace(base.RUST, light="#dc7c38", dark="#9c4824", stained=0.1)
STONE = Material("#b0aca4", "#7c7c80", 0.1, 0.12, 1.6)
WOOD = base.WOOD.tinted("#c88848", "#8c5428")
LEATHER = base.LEATHER.tinted("#905030", "#603020")
TAN = base.LEATHER.tinted("#d89050", "#a86030")
BURLAP = replace(base.ROPE, light="#dcbc7c", dark="#b8945c", bump=0.06)
PAPER = Material("#fcecc4", "#e0c490", 0.05, 0.04)
GLASS = _enamel("#a0ccd4", "#70a0b0", 1)

RED = _enamel("#f43c30", "#c82020")
ORANGE = _enamel("#ff9830", "#e86c18")
AMBER = _enamel("#ffb830", "#e08818", 1)
YELLOW = _enamel("#ffe43c", "#f0bc20")
OLIVE = _enamel("#90a048", "#5c7030", 0.5)
GREEN = _enamel("#5cd050", "#289440")
TEAL = _enamel("#38d8c0", "#189c98")
BLUE = _enamel("#50a0f8", "#2860d0")
VIOLET = _enamel("#8868e0", "#5438a8", 0.3)
RAVEN = Material("#606c98", "#343850", 0.6, 0.05, fibre=0.6)

FIRE = _lamp("#ff8820", "#f04818", 0.75)
SPARK = _lamp("#fff480", "#ffd038", 0.7)
ACID = _lamp("#c4f438", "#70c020", 0.45)
GEM = _lamp("#50ffc8", "#20d8a0", 0.4)
RUBY = _lamp("#ff3038", "#e81828", 0.35)
SAPPHIRE = _lamp("#3c94ff", "#2868f0", 0.4)
ICE = _lamp("#80e0ff", "#40acec", 0.25)
FROST = _lamp("#e4fcff", "#98e4ff", 0.5)
GHOST = _lamp("#ecf4fc", "#b0c8e4", 0.15)
