"""Clocking Out. The butcher's motif, in the major at last."""

from ..drums import BUILD, DEAD_STOP, DOUBLE_KICK, DRIVE, HEARTBEAT, LONG_RUN, ROCK, STOMP, TOM_RUN, TRIBAL
from ..figures import BROKEN, CHUG, GALLOP, HELD, PUSHED, RIPPLE, WHOLE_NOTES
from ..instruments import STRINGS, TRUMPET, lead_guitar
from ..notation import harmony, octave_down
from ..score import Piece, Section

RIFF = """
d2:3 d2.:1 d2.:2 d2. f#2:3 e2 d2.:2 | d2.:1*2 d2.:2 d2. a2:4 g2:2 f#2 e2
d2:3 d2.:1 d2.:2 d2. f#2:3 e2 d2.:2 | bb1:6 bb1.:1*2 c2:8
"""
THEME = """
d5:6 f#5:2 e5:4 a4 | d5:6 f#5:2 a5:8 | b5:6 a5:2 g5:4 d5 | e5:12 -:4
d5:6 f#5:2 e5:4 b4 | c#5:4 f#5 a5 f#5 | g5:6 d5:2 b4:4 d5 | e5:8 a5
"""
CHORUS = """
b4:4 d5 g5:6 f#5:2 | e5:6 c#5:2 a4:4 e5 | f#5:4 a5 f#5:2 e5 c#5:4 | d5:12 b4:2 d5
g5:6 a5:2 b5:8 | a5:6 f#5:2 d5:8 | f5:4 d5 f5 bb5 | g5:4 e5 g5:8
"""
FANFARE = "d5:3 d5:1 f5:4 bb5:8 | e5:3 e5:1 g5:4 c6:8 | a5:16 | _:8 -"

riff = Section("riff", 4, "D", STOMP, TOM_RUN, riff=RIFF)
theme = Section("theme", 8, "D D G A Bm F#m G A", ROCK, TOM_RUN, riff=CHUG, lead=THEME, pad=HELD)
chorus = Section("chorus", 8, "G A F#m Bm G D Bb C", DRIVE, LONG_RUN, riff=PUSHED, lead=CHORUS, pad=HELD, arp=RIPPLE)

PIECE = Piece("D major", 128, lead=TRUMPET, second=lead_guitar, pad=STRINGS, sections=[
    Section("fanfare", 4, "Bb C D D", TRIBAL, LONG_RUN, riff=WHOLE_NOTES, lead=FANFARE, second=harmony(FANFARE),
            pad=HELD),
    riff,
    theme,
    chorus,
    theme.but("daylight", beat=HEARTBEAT, fill=BUILD, riff=None, lead=None, second=octave_down(THEME), arp=BROKEN,
              rises=True),
    theme.but("theme in thirds", beat=DOUBLE_KICK, riff=GALLOP, second=harmony(THEME)),
    chorus.but("last chorus", second=harmony(CHORUS)),
    riff.but("riff again", fill=DEAD_STOP),
])
