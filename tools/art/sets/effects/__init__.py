"""Shots, hazards, gore and light."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, sculpted
from art.surface import surfaced

from . import gore, ground, hostile, light, ordnance, tracks, traits

BLAST_FRAMES = 10
FLAME_FRAMES = 6
WARNING_FRAMES = 6
BOIL_FRAMES = 6
TRAIT_FRAMES = 4
SPLASH_FRAMES = 7
IMPACT_FRAMES = 4


def own() -> Iterator[Sprite]:
    for shot in (ordnance.knuckle, ordnance.rib, ordnance.pellet, ordnance.sawblade, ordnance.leech, ordnance.eyeball,
                 ordnance.glob, ordnance.gut_hook, ordnance.chain_links, ordnance.maggot, ordnance.shard,
                 ordnance.meat_bomb, ordnance.offal_bomb, ordnance.swarm_jar, ordnance.knife, ordnance.cleaver,
                 ordnance.scrap_metal, ordnance.loose_hook):
        yield sculpted(f"fx/{shot.__name__}", shot)
    yield sculpted("fx/trap_open", ordnance.trap, 1.0)
    yield sculpted("fx/trap_shut", ordnance.trap, 0.3)
    for index in range(6):
        yield sculpted(f"fx/gib_{index}", ordnance.gib, index)
    for index in range(2):
        yield surfaced(f"fx/acid_pool_{index}", light.acid_pool, index)


def shot_traits() -> Iterator[Sprite]:
    for fitting in (traits.homing, traits.pierce, traits.bounce, traits.pull, traits.shards, traits.mortar):
        yield sculpted(f"fx/trait/{fitting.__name__}_0", fitting)
    for index in range(TRAIT_FRAMES):
        for glow in (traits.burn, traits.chill, traits.acid, traits.bleed, traits.stun):
            yield surfaced(f"fx/trait/{glow.__name__}_{index}", glow, index / TRAIT_FRAMES)
        yield surfaced(f"fx/trait/chain_{index}", traits.arcs, index)


def threats() -> Iterator[Sprite]:
    for folder, hue in hostile.HUES.items():
        for shot in (hostile.orb, hostile.spit, hostile.steam, hostile.bolt, hostile.saw, hostile.syringe,
                     hostile.knife, hostile.hook):
            yield surfaced(f"fx/{folder}/{shot.__name__}", shot, hue)
        for fine in (ground.sore, ground.blister, ground.pool_lip, ground.pool_broth, ground.stamp_print):
            yield surfaced(f"fx/{folder}/{fine.__name__}", fine, hue, scale=3)
        for brief in (ground.stamp_shadow, ground.stamp, ground.blast_reach, ground.blast_flash):
            yield surfaced(f"fx/{folder}/{brief.__name__}", brief, hue, scale=2)
        for kind in range(3):
            yield surfaced(f"fx/{folder}/standing_knife_{kind}", ground.standing_knife, hue, kind)
        for index in range(WARNING_FRAMES):
            for mark in (ground.cracks, ground.fissures):
                yield surfaced(f"fx/{folder}/{mark.__name__}_{index}", mark, hue, index / (WARNING_FRAMES - 1), scale=3)
        for index in range(FLAME_FRAMES):
            yield surfaced(f"fx/{folder}/fire_{index}", hostile.fire, hue, index / FLAME_FRAMES)
        for index in range(BOIL_FRAMES):
            yield sculpted(f"fx/{folder}/boil_{index}", ground.boil, hue, (index + 0.5) / BOIL_FRAMES)


def hueless_threats() -> Iterator[Sprite]:
    for long in (tracks.track, tracks.track_end, tracks.scorch_line, tracks.scorch_end):
        yield surfaced(f"fx/tell/{long.__name__}", long, scale=3)
    for small in (tracks.barb, tracks.hook_shadow, tracks.link):
        yield surfaced(f"fx/tell/{small.__name__}", small)
    yield surfaced("fx/slot", ground.slot)
    for index in range(WARNING_FRAMES):
        yield surfaced(f"fx/bulge_{index}", ground.bulge, index / (WARNING_FRAMES - 1), scale=3)


def airborne() -> Iterator[Sprite]:
    for soft in (light.glow, light.shadow, light.slash, light.scorch, light.fracture):
        yield surfaced(f"fx/{soft.__name__}", soft, scale=2)
    for sharp in (light.spark, light.cross, light.bubble, light.drop, light.footprint):
        yield surfaced(f"fx/{sharp.__name__}", sharp)
    yield surfaced("fx/star", light.star, 4, 3.0)
    yield surfaced("fx/snowflake", light.star, 6, 1.6)
    for index in range(3):
        yield surfaced(f"fx/muzzle_{index}", light.muzzle_flash, index, origin=(14, 24))
        yield surfaced(f"fx/smoke_{index}", light.smoke, index, scale=2)
    for index in range(FLAME_FRAMES):
        yield surfaced(f"fx/flame_{index}", light.flame, index / FLAME_FRAMES)
    for index in range(IMPACT_FRAMES):
        yield surfaced(f"fx/impact_{index}", light.impact, index / IMPACT_FRAMES)
    for index in range(BLAST_FRAMES):
        yield surfaced(f"fx/blast_{index}", light.blast, index / BLAST_FRAMES, scale=3)


def spilt() -> Iterator[Sprite]:
    for index in range(3):
        yield surfaced(f"fx/spray_{index}", gore.spray, index, origin=(6, 20))
        yield surfaced(f"fx/splat_{index}", gore.splat, index)
    for index in range(6):
        yield surfaced(f"fx/bloodstain_{index}", gore.bloodstain, index, scale=3)
    for index in range(SPLASH_FRAMES):
        age = (index + 0.3) / SPLASH_FRAMES
        yield surfaced(f"fx/blood_burst_{index}", gore.burst, age, gore.FRESH, scale=2)
        yield surfaced(f"fx/bile_burst_{index}", gore.burst, age, ("#2c5410", "#80b820", "#c8e848"), scale=2)
        yield surfaced(f"fx/spurt_{index}", gore.spurt, age, origin=(5, 28), scale=3)


def sprites() -> Iterator[Sprite]:
    for group in (own, shot_traits, threats, hueless_threats, airborne, spilt):
        yield from group()


def part_of(name: str) -> str:
    """A player sees threats in only one of the hues."""
    folder = name.split("/")[1]
    return folder if folder in hostile.HUES else ""
