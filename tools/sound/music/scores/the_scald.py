"""Rolling Boil. A whirling dance in threes and twos, screamed by a steam whistle."""

from ..drums import BUILD, DEAD_STOP, DOUBLE_KICK, DRIVE, HALF_TIME, LONG_RUN, THRASH, TOM_RUN, TRIBAL
from ..figures import HELD, PUSHED, RIPPLE, THREES, TREMOLO
from ..instruments import CALLIOPE, STRINGS, lead_guitar
from ..notation import harmony, octave_down
from ..score import Piece, Section

RIFF = """
e2:3 e2 f2:2 g#2:3 f2 e2:2 | e2.:1*6 b2:2 c3 b2 a2 g#2 | e2:3 e2 f2:2 g#2:3 a2 b2:2 | d2:3 d2 d2.:2 f2:3 f2 f2.:2
"""
THEME = """
e5:3 f5 g#5:2 b5:6 a5:1 g#5 | a5:2 g#5 f5 g#5 e5:8 | f5:3 a5 c6:2 a5:6 g#5:1 f5 | g#5:2 f5 e5:8 -:4
b4:3 e5 g#5:2 /b5:6 c6:1 b5 | c6:3 b5 a5:2 e5:8 | d5:3 f5 a5:2 f5 e5 d5 f5 | e5:12 -:4
"""
CHORUS = """
/a5:6 c6 b5:2 a5 | /a5:6 f5 e5:2 d5 | c5:3 f5 a5:2 c6:8 | b5:12 g#5:4
/c6:6 a5 b5:2 c6 | /d6:6 a5 f5:4 | a5:3 c6 a5:2 f5:4 a5 | g#5:2 f5 e5:12
"""
BOIL = """
e5:1 f5 g#5 f5 e5 f5 g#5 a5 b5:2 g#5 b5 e6 | d6:1 c6 b5 a5 b5 a5 g#5 f5 e5:8
f5:1 g#5 a5 g#5 f5 g#5 a5 b5 c6:2 a5 f5 a5 | b5:1 a5 g#5 f5 g#5 f5 e5 d5 e5:8
b5:1 c6 b5:2 g#5:1 a5 g#5:2 e5:1 f5 e5:2 b4:4 | c6:1 d6 c6:2 a5:1 b5 a5:2 e5:1 f5 e5:2 c5:4
d5:1 e5 f5 a5 d6:4 c6:1 b5 a5 g#5 f5:4 | /e5:4 /g#5 /b5:8
"""
DANCE = "1:3 1 1.:2 1:3 1 1.:2"
SIMMER = dict(kick="X..x....", snare="......X.", hat="x.", steam="........ ........ ........ x.......")

riff = Section("riff", 8, "E", SIMMER, TOM_RUN, riff=RIFF)
theme = Section("theme", 8, "E E F E E Am Dm E", SIMMER, TOM_RUN, riff=DANCE, lead=THEME)
chorus = Section("chorus", 8, "Am Dm F E Am Dm F E", DOUBLE_KICK, LONG_RUN, riff=PUSHED, lead=CHORUS, pad=HELD)

PIECE = Piece("E phrygian dominant", 158, lead=CALLIOPE, second=lead_guitar, pad=STRINGS, sections=[
    Section("pilot light", 4, "E E F E", {**TRIBAL, "steam": HALF_TIME}, BUILD, bass=DANCE, arp=THREES, rises=True),
    riff,
    theme,
    chorus,
    Section("simmer", 8, theme.chords, dict(steam=HALF_TIME, low="x..x..o."), BUILD, second=octave_down(THEME),
            arp=THREES, rises=True),
    theme.but("boiling over", beat=THRASH, riff=TREMOLO, lead=BOIL),
    chorus.but("last chorus", second=harmony(CHORUS), arp=RIPPLE),
    riff.but("riff again", beat=DRIVE, fill=DEAD_STOP),
])
