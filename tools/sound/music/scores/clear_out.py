"""Everything Must Go. A riff with the swing of a sledgehammer, and a telephone that nobody is left to answer."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, DOUBLE_KICK, LONG_RUN, SLUDGE, TOM_RUN, WORKSHOP
from ..figures import CHUG, GALLOP, HELD, PUSHED, THREES
from ..instruments import lead_guitar
from ..notation import harmony, octave_down
from ..office.instruments import DESK_TELEPHONE
from ..office.piece import OfficePiece
from ..score import Section

RIFF = """
c2!:3 c2.:1 -:1 c2. eb2:2 -:1 c2. c2. c2. gb2:2 f2 | c2!:3 c2.:1 -:1 c2. db2:2 -:2 c2.:1*2 bb2:2 g2
c2!:3 c2.:1 -:1 c2. eb2:2 -:1 c2. c2. c2. gb2:2 g2 | ab2:3 g2 eb2:2 db2:4 db2.:1*4
"""
RINGING = """
g4:1 c5 -:1 c5 eb5:4 db5:2 c5 g4:4 | g4:1 c5 -:1 c5 g5:4 f5:2 eb5 c5:4 | ab4:1 db5 -:1 db5 f5:4 eb5:2 db5 ab4:4
bb4:2 c5:10 -:4 | g4:1 c5 -:1 c5 eb5:4 f5:2 g5 bb5:4 | ab5:6 g5:2 eb5:4 c5
f5:3 db5 bb4:2 f5:3 eb5 db5:2 | db5:8 f5:4 -
"""
CHORUS = """
/eb5:6 c5:2 ab5:8 | /g5:6 eb5:2 bb4:8 | /f5:6 db5:2 bb5:4 ab5 | g5:12 -:4
/eb5:6 c5:2 ab5:8 | /bb5:6 g5:2 eb5:8 | f5:4 ab5 db6 bb5 | /c6:12 -:4
"""
SOLO = """
/c5:3 eb5:1 f5 gb5 g5:4 bb5:2 g5:1 gb5 f5 eb5 | f5:1 eb5 c5 bb4 /c5:8 g4:1 bb4 c5 eb5
/f5:3 ab5:1 f5 db5 ab4:2 db5:1 f5 ab5 bb5 /ab5:4 | g5:1 ab5 g5 f5 eb5 f5 eb5 db5 /c5:8
"""
SWING = dict(kick="X..x.x.. .xxx.... X..x.x.. ..xx....", snare=BACKBEAT, open="x...", hat="..x.",
             typewriter="........ .xxx.... ........ ..xx....")
REMOVALS = dict(kick="X.....x. ..x.....", snare=BACKBEAT, ride="x.", pipe="...x.... .......x", slam="X" + "." * 31)
RETURN = {**DEAD_STOP, "ding": "..X....."}

riff = Section("riff", 4, "Cm", SWING, TOM_RUN, riff=RIFF)
ringing = Section("ringing", 8, "Cm Cm Db Cm Cm Ab Bbm Db", REMOVALS, LONG_RUN, riff=CHUG, lead=RINGING)
chorus = Section("chorus", 8, "Ab Eb Bbm Cm Ab Eb Db Cm", DOUBLE_KICK, TOM_RUN, riff=PUSHED, lead=CHORUS, pad=HELD)

PIECE = OfficePiece("C phrygian", 106, lead=DESK_TELEPHONE, second=lead_guitar, sections=[
    riff.but("notice to quit", fill=RETURN),
    ringing,
    chorus,
    Section("empty desks", 4, "Cm Cm Db Cm", {**WORKSHOP, "typewriter": "x.xx.x.. xx.x...."}, BUILD, bass=RIFF,
            pad=HELD, arp=THREES, rises=True),
    Section("solo", 4, "Cm Cm Db Cm", SWING, LONG_RUN, riff=GALLOP, lead=octave_down(SOLO), second=SOLO),
    chorus.but("last chorus", riff=GALLOP, second=harmony(CHORUS), arp=THREES),
    riff.but("into the skip", beat={**SLUDGE, "slam": "X..............."}, fill=LONG_RUN),
])
