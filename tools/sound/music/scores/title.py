"""A Butcher's Descent. Its first bar, up a third and down to the fifth, is the butcher's own motif."""

from ..drums import (BUILD, DEAD_STOP, DOUBLE_KICK, DRIVE, HALF_TIME, HEARTBEAT, LONG_RUN, ROCK, SLUDGE, TOM_RUN,
                     WORKSHOP)
from ..figures import CHUG, GALLOP, HELD, PUSHED, RIPPLE, THREES, WHOLE_NOTES
from ..instruments import CHOIR, HORNS, lead_guitar
from ..notation import harmony
from ..score import Piece, Section

RIFF = """
d2:3 d2.:1 d2.:2 d2. f2:3 e2 d2.:2 | d2.:1*2 d2.:2 d2. a2:4 ab2:2 g2 f2
d2:3 d2.:1 d2.:2 d2. f2:3 e2 d2.:2 | bb1:6 bb1.:1*2 c2:4 c#2
"""
THEME = """
d4:6 f4:2 e4:4 a3 | d4:6 f4:2 /a4:8 | bb4:6 a4:2 f4:4 d4 | e4:12 -:4
d4:6 f4:2 e4:4 a3 | c4:4 f4 a4 c5 | /d5:6 bb4:2 g4:4 bb4 | a4:12 c#5:4
"""
CHORUS = """
d5:8 /f5:6 d5:2 | c5:8 a4:4 c5 | bb4:6 d5:2 g5:4 f5:2 e5 | f5:8 d5
d5:4 f5 /bb5:6 a5:2 | g5:6 e5:2 c5:4 g5 | /a5:8 g5:2 f5 e5 d5 | c#5:8 e5:4 a4
"""
TOLL = "d4:6 f4:2 e4:4 a3 | d4:16 | f4:6 a4:2 g4:4 d4 | e4:16"

chorus = Section("chorus", 8, "Bb F Gm Dm Bb C A A", DRIVE, TOM_RUN, riff=PUSHED, lead=CHORUS, pad=HELD, arp=RIPPLE)

PIECE = Piece("D minor", 92, lead=lead_guitar, second=HORNS, pad=CHOIR, sections=[
    Section("doors", 4, "Dm Dm Bb A", WORKSHOP, BUILD, bass=WHOLE_NOTES, second=TOLL, pad=HELD, rises=True),
    Section("riff", 4, "Dm", {**SLUDGE, "anvil": HALF_TIME}, TOM_RUN, riff=RIFF),
    Section("theme", 8, "Dm Dm Bb A Dm F Gm A", ROCK, LONG_RUN, riff=CHUG, lead=THEME, pad=HELD),
    chorus,
    Section("break", 4, "Dm Dm Bb A", HEARTBEAT, BUILD, second=TOLL, arp=THREES, rises=True),
    chorus.but("last chorus", beat=DOUBLE_KICK, riff=GALLOP, second=harmony(CHORUS), fill=LONG_RUN),
    Section("riff again", 4, "Dm Dm Dm Bb", SLUDGE, DEAD_STOP, riff=RIFF, arp="8:1 1 1 8 1 1 8 1 1 8 1 1 8 1 8 1"),
])
