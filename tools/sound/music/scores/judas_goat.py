"""Right This Way. A hoedown on the ramp. The banjo leads, and the goat sings the stockyard's tune to calm the herd."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, DOUBLE_KICK, LONG_RUN, TOM_RUN
from ..figures import GALLOP, HELD, PUSHED, WHOLE_NOTES
from ..guests.instruments import BANJO, BLEAT, HERD_BELLS
from ..guests.piece import GuestPiece
from ..instruments import STRINGS
from ..score import Section

RIFF = """
g2:2 g2.:1*2 d2:2 g2.:1*2 g2:2 bb2 c3 db3 | d3:2 g2.:1*2 c3:2 g2.:1*2 bb2:2 g2 f2:4
g2:2 g2.:1*2 d2:2 g2.:1*2 g2:2 bb2 c3 db3 | d3:2 c3 bb2 g2 d2 e2 f2 f#2
"""
REEL = """
g4:2 bb4:1 c5 d5:2 g5 d5:1 c5 bb4 c5 d5:4 | g5:1 f5 d5 f5 g5:2 d5 bb4:1 c5 bb4 a4 g4:4
f4:2 a4:1 bb4 c5:2 f5 c5:1 bb4 a4 bb4 c5:4 | e5:1 d5 c5 d5 e5:2 g5 e5:1 c5 g4 c5 e5:4
g4:2 bb4:1 c5 d5:2 g5 bb5:1 a5 g5 f5 g5:4 | f5:1 d5 bb4 d5 f5:2 bb5 f5:1 g5 f5 d5 bb4:4
c5:1 e5 g5 c5 e5 g5 e5 c5 g4 c5 e5 g5 e5:2 c5 | d5:1 f#5 a5 f#5 d5 c5 bb4 a4 d5:2 d4 -:4
"""
LURE = """
d4:6 /g4:10 | g4:4 f4 d4 c4 | /d4:12 bb3:4 | g3:12 -:4 | c4:6 /e4:10 | g4:4 e4 d4 c4 | /d4:16 | f#4:8 /a4
"""
CHORUS = """
/f5:8 d5:4 f5 | c5:6 a4:2 f4:8 | /e5:8 c5:4 e5 | d5:6 bb4:2 g4:8
/f5:8 d5:4 f5 | a5:6 f5:2 c5:8 | g5:4 e5 c5 e5 | /d5:12 -:4
"""
BREAKDOWN = """
g5:1 d5 bb4 g5 d5 bb4 g5 d5 a5 d5 bb4 a5 d5 bb4 bb5 d5 | g5:1 d5 db5 c5 bb4 g4 bb4 c5 db5 d5 f5 d5 g5:4
f5:1 c5 a4 f5 c5 a4 f5 c5 g5 c5 a4 g5 c5 a4 a5 c5 | g5:1 e5 c5 g4 c5 e5 g5 a5 g5 e5 d5 c5 e5:4
"""
ROLL = "1!:1 5 8 10! 5 8 12! 8 1! 5 8 10! 5 8 12! 10"
COLLAR = "8:3 5 8:2 10:4 8"
OOM_PAH = "1:2 - 5 - 1 - 5 3"
CHOPS = "-:2 1 - 1 - 1 1.:1*2 1:2"
HOEDOWN = dict(kick="X...", snare="o.Xo", hat="x.", cowbell="x....... ........")
BOLT = dict(kick="X.xx", snare=BACKBEAT, open="x...", clip="x.o.", clop=".o.x", whip="." * 28 + "X...")

riff = Section("riff", 8, "Gm", BOLT, TOM_RUN, riff=RIFF)
reel = Section("reel", 8, "Gm Gm F C Gm Bb C D", HOEDOWN, DEAD_STOP, riff=CHOPS, bass=OOM_PAH, lead=REEL)
chorus = Section("chorus", 8, "Bb F C Gm Bb F C D", DOUBLE_KICK, LONG_RUN, riff=PUSHED, lead=ROLL, second=CHORUS,
                 pad=HELD)

PIECE = GuestPiece("G dorian", 150, lead=BANJO, second=BLEAT, pad=STRINGS, arp=HERD_BELLS, sections=[
    Section("bellwether", 4, "Gm Gm F D", dict(kick="X...", clip="x...", clop="..x."), BUILD, bass=OOM_PAH, arp=COLLAR,
            rises=True),
    riff,
    reel,
    chorus,
    Section("nothing to fear", 8, "Gm Gm Gm Gm C C D D", dict(heart="X.......", clip="x..o", clop="..x."), BUILD,
            bass=WHOLE_NOTES, second=LURE, pad=HELD, arp=COLLAR, rises=True),
    Section("breakdown", 4, "Gm Gm F C", BOLT, TOM_RUN, riff=GALLOP, lead=BREAKDOWN),
    reel.but("reel again", beat={**HOEDOWN, "china": "x..."}, fill=TOM_RUN, riff=GALLOP, arp=COLLAR),
    chorus.but("last chorus", riff=GALLOP, arp=COLLAR),
    riff.but("up the ramp", bars=4, beat=HOEDOWN, fill=DEAD_STOP),
])
