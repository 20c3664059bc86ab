"""Rust and Renderings. A greasy shuffle in twelve-eight, with an organ that plays the blues."""

from ..drums import SIX_RUN
from ..instruments import CLEAN_GUITAR, ROCK_ORGAN, STRINGS, lead_guitar
from ..notation import harmony
from ..score import Piece, Section

RIFF = """
c2:2 c2.:1 eb2:2 c2.:1 f2:2 gb2:1 f2:2 eb2:1 | c2:2 c2.:1 c2.:2 c2.:1 bb2:3 g2:2 bb1:1
c2:2 c2.:1 eb2:2 c2.:1 f2:2 gb2:1 g2:3 | bb2:2 g2:1 gb2:2 f2:1 eb2:3 bb1
"""
THEME = """
-:2 g4:1 bb4:2 c5:1 /eb5:3 c5:2 bb4:1 | c5:6 g4:3 - | -:2 a4:1 c5:2 eb5:1 /f5:3 eb5:2 c5:1 | eb5:2 c5:7 -:3
-:2 c5:1 eb5:2 f5:1 /g5:3 bb5:2 g5:1 | g5:2 f5:1 eb5:3 bb4:6 | a4:2 c5:1 f5:3 eb5:2 c5:1 a4:3 | b4:3 d5 g5:6
"""
CHORUS = """
/g5:6 bb5:3 g5 | f5:5 d5:1 bb4:6 | /a5:6 c6:3 a5 | g5:9 eb5:2 f5:1
g5:3 bb5 eb6 bb5 | d6:5 c6:1 bb5:3 f5 | a5:3 c6 a5:2 g5:1 f5:3 | g5:9 -:3
"""
SOLO = """
c5:1 eb5 f5 g5 f5 eb5 g5 f5 eb5 c5:3 | bb5:1 g5 bb5 /c6:6 bb5:2 g5:1 | a5:1 f5 c5 a5 f5 c5 a5 f5 c5 eb5:3
gb5:1 f5 eb5 c5:6 -:3 | c6:1 g5 eb5 c6 g5 eb5 c6 g5 eb5 c6:3 | bb5:1 c6 bb5 g5:3 eb5:2 f5:1 g5:3
f5:1 a5 c6 /eb6:3 c6:2 a5:1 f5:3 | g5:1 f5 d5 b4 d5 f5 g5:6
"""
BOOGIE = "1:2 1.:1 1.:2 1.:1 1:2 1.:1 1.:2 1.:1"
WALK = "1:3 3 5 8:2 5:1"
SHUFFLE = dict(kick="X.. ..x X.x ...", snare="... X.. ... X.o", hat="X.x")
SWAGGER = dict(kick="X.x", snare="... X..", ride="x.x", anvil="... ... ... x..")
CHAIN_GANG = dict(press="X.. ... ... ... ... ... ... ...", anvil="... X..", chain="..x ... x.x ...")

riff = Section("riff", 8, "Cm", SHUFFLE, SIX_RUN, riff=RIFF)
theme = Section("theme", 8, "Cm Cm F7 Cm Cm Eb F7 G7", SHUFFLE, SIX_RUN, riff=BOOGIE, lead=THEME)
chorus = Section("chorus", 8, "Eb Bb F Cm Eb Bb F G", SWAGGER, SIX_RUN, riff="1:5 1:7", bass=WALK, lead=CHORUS,
                 pad="x:12")

PIECE = Piece("C dorian", 112, steps_a_bar=12, steps_a_beat=3, lead=ROCK_ORGAN, second=lead_guitar, pad=STRINGS,
              arp=CLEAN_GUITAR, sections=[
                  riff.but("cold start", opens=True),
                  theme,
                  chorus,
                  Section("chain gang", 4, "Cm", CHAIN_GANG, SIX_RUN, bass=RIFF, arp="1:2 5:1 8:3 10:2 8:1 5:3",
                          rises=True),
                  theme.but("solo", beat=SWAGGER, lead=SOLO, bass=WALK),
                  chorus.but("last chorus", second=harmony(CHORUS)),
                  riff.but("riff again", bars=4, beat=SWAGGER),
              ])
