"""Coronation of Offal. A royal march, dotted and pompous, for a king made of leftovers."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, DOUBLE_KICK, DRIVE, HEARTBEAT, LONG_RUN, SLUDGE, STOMP, TOM_RUN
from ..figures import GALLOP, HELD, PUSHED, RIPPLE, WHOLE_NOTES
from ..instruments import BRASS, CHOIR, HARPSICHORD, STRINGS
from ..notation import harmony, octave_up
from ..score import Piece, Section

RIFF = """
bb1:3 bb1.:1 bb1.:2 bb1.:1*2 db2:4 c2:3 a1:1 | bb1:3 bb1.:1 bb1.:2 bb1.:1*2 gb2:4 f2
bb1:3 bb1.:1 bb1.:2 bb1.:1*2 db2:4 eb2:3 e2:1 | f2:3 f2.:1 gb2:4 f2:2 eb2 db2 c2
"""
THEME = """
bb4:3 bb4:1 f4:4 bb4:3 c5:1 db5:4 | f5:8 db5:3 c5:1 bb4:4 | gb4:3 bb4:1 eb5:4 gb5:3 f5:1 eb5:4 | c5:8 a4:4 f4
bb4:3 bb4:1 f4:4 bb4:3 db5:1 f5:4 | gb5:8 db5:3 bb4:1 db5:4 | eb5:3 f5:1 gb5:4 eb5:3 db5:1 bb4:4 | a4:4 c5 f5:8
"""
TRIO = """
f5:8 ab5:6 f5:2 | eb5:8 c5:4 ab4 | db5:6 eb5:2 f5:4 bb5 | a5:8 f5
gb5:8 bb5:6 gb5:2 | f5:6 eb5:2 db5:4 f5 | eb5:4 gb5 f5:3 eb5:1 db5:4 | c5:8 f5:3 f5:1 f5:4
"""
FANFARE = "f4:3 f4:1 bb4:8 f4:3 bb4:1 | c5:3 a4:1 f5:12"
TREAD = "1:3 1.:1 1.:2 1.:1*2 1:4 1.:2*2"
MARCH = dict(kick="X...", snare="X..xX.oo X.xxX.x.", low="x....... ........")

riff = Section("riff", 4, "Bbm", {**STOMP, "anvil": BACKBEAT}, TOM_RUN, riff=RIFF)
theme = Section("march", 8, "Bbm Bbm Ebm F Bbm Gb Ebm F", MARCH, TOM_RUN, riff=TREAD, lead=THEME)
trio = Section("trio", 8, "Db Ab Bbm F Gb Db Ebm F", DRIVE, LONG_RUN, riff=PUSHED, lead=TRIO, pad=HELD)

PIECE = Piece("Bb minor", 108, lead=BRASS, second=STRINGS, pad=CHOIR, arp=HARPSICHORD, sections=[
    Section("fanfare", 2, "Bbm F", MARCH, BUILD, riff=WHOLE_NOTES, lead=FANFARE, second=harmony(FANFARE)),
    riff,
    theme,
    trio,
    Section("the court", 4, "Bbm Gb Ebm F", HEARTBEAT, BUILD, arp=RIPPLE, pad=HELD, rises=True),
    theme.but("procession", beat=DOUBLE_KICK, riff=GALLOP, second=octave_up(THEME), pad=HELD),
    trio.but("crowning", second=harmony(TRIO), arp=RIPPLE),
    riff.but("riff again", beat=SLUDGE, fill=DEAD_STOP),
])
