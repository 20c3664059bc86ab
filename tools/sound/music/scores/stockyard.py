"""The Last Roundup. Doom country at a tired horse's walk. It has no bell, because in the pens a bell is a warning."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, HALF_TIME, LONG_RUN, SLUDGE, TOM_RUN
from ..figures import HELD, WHOLE_NOTES
from ..guests.instruments import BANJO, SLIDE_GUITAR
from ..guests.piece import GuestPiece
from ..instruments import CHOIR
from ..notation import harmony
from ..score import Section

RIFF = """
d2:6 d2.:2 f2:3 g2 d2.:2 | ab2:2 g2 f2:4 d2:6 c2:2 | d2:6 d2.:2 f2:3 g2 a2:2 | c3:4 b2:2 g2 f2:4 c2
"""
CALL = """
a4:3 /d5:5 d5:2 c5 a4 g4 | /a4:6 f4:2 d4:6 -:2 | g4:3 /b4:5 d5:2 b4 a4 g4 | /a4:12 -:4
"""
ANSWER = """
a4:3 /c5:5 f5:4 e5:2 c5 | /e5:6 d5:2 c5:4 g4 | b4:3 /d5:5 b4:2 g4 f4 e4 | /d4:12 -:4
"""
CHORUS = """
/f5:8 e5:2 f5 /a5:4 | g5:6 e5:2 /c5:8 | d5:4 /g5:6 f5:2 d5 b4 | /d5:6 c5:2 a4:8
/f5:6 g5:2 /a5:4 c6 | /g5:6 e5:2 c5:4 e5 | /d5:6 b4:2 g4:4 b4 | /a4:8 c#5:4 /e5
"""
PICKING = """
d4:1 f4 a4 d5 a4 c5 d5 a4 f5 d5 a4 d5 c5 a4 g4 ab4 | a4:1 d5 a4 f4 a4 g4 f4 d4 c4 d4 f4 d4 a3:2 d4
g4:1 b4 d5 g4 b4 d5 f5 d5 g5 d5 b4 d5 c5 b4 g4 f4 | d4:1 f4 g4 ab4 a4 c5 a4 g4 f4 d4 c4 a3 d4:4
"""
ROLL = "1!:1 5 8 1 5 10! 1 8 3! 5 10 3 5 8! 10 5"
BOOM_CHICK = "1:4 5 1 5:2 3"
HOOVES = dict(clip="x..o", clop="..x.")
AMBLE = dict(HOOVES, kick="X....... X.....x.", rim=BACKBEAT, chain="....x...")
TRAIN = dict(kick="X...x... X...x.x.", snare="o.ooX.oo", tambourine="..x.")
STAMPEDE = dict(kick="X.xx", low="x..x..x.", snare=BACKBEAT, clip="Xoxo", clop="oxox", whip="X" + "." * 31)

PIECE = GuestPiece("D dorian", 86, swing=0.14, lead=SLIDE_GUITAR, second=BANJO, pad=CHOIR, arp=BANJO, sections=[
    Section("sunup", 2, "Dm", AMBLE, TOM_RUN, bass=BOOM_CHICK, arp=ROLL),
    Section("riff", 4, "Dm", {**SLUDGE, "whip": HALF_TIME}, TOM_RUN, riff=RIFF),
    Section("theme", 8, "Dm Dm G Dm F C G Dm", AMBLE, BUILD, bass=BOOM_CHICK, lead=CALL + ANSWER, arp=ROLL),
    Section("chorus", 8, "F C G Dm F C G A", TRAIN, LONG_RUN, riff="1:8 1.:2 1:6", bass=BOOM_CHICK, lead=CHORUS,
            pad=HELD, arp=ROLL),
    Section("empty pens", 4, "Dm Dm G Dm", dict(HOOVES, wind="x" + "." * 31), BUILD, bass=WHOLE_NOTES, second=CALL,
            pad=HELD, rises=True),
    Section("stampede", 4, "Dm Dm G Dm", STAMPEDE, LONG_RUN, riff="1.:2 1.:1*2 1.:2 1.:1*2 1.:2 1.:1*2 1:4",
            second=PICKING, arp=PICKING),
    Section("sundown", 4, "F C G Dm", SLUDGE, DEAD_STOP, riff=WHOLE_NOTES, bass=BOOM_CHICK, lead=ANSWER,
            second=harmony(ANSWER), arp=ROLL),
])
