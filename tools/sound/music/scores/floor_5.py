"""The Walls Have Veins. Five beats to the bar, like a heart with a fault, and a lead that has a mouth."""

from ..drums import BUILD, DEAD_STOP, LONG_RUN, TOM_RUN
from ..instruments import CELLO, CHOIR, REESE_BASS, THROAT_LEAD
from ..notation import octave_down
from ..score import Piece, Section

RIFF = """
g2:3 g2.:1 g2.:2 ab2:4 g2.:2 d2:4 f2 | g2:3 g2.:1 g2.:2 bb2:4 ab2:2 g2.:1*4 f2:2 eb2
g2:3 g2.:1 g2.:2 ab2:4 g2.:2 d2:4 f2 | eb2:6 d2 c2:4 db2
"""
THEME = """
g4:6 bb4 ab4:4 g4 | d4:12 -:4 d4 | eb4:6 ab4 c5:4 bb4 | g4:16 -:4
g4:6 bb4 /d5:4 bb4 | eb5:6 d5:2 bb4:4 g4:8 | ab4:6 c5 f5:4 eb5 | c5:12 ab4:8
"""
CHORUS = """
/eb5:12 d5:4 c5 | c5:6 eb5 ab5:8 | g5:12 f5:4 eb5 | d5:12 bb4:4 d5
eb5:6 g5 c5:4 eb5 | f5:6 ab5 g5:4 f5 | eb5:6 c5 ab4:4 c5 | /d5:12 g4:8
"""
PULSE = "1:3 1.:1 1.:2 1:4 1.:2 1.:1*4 1:4"
CREEP = "1:2 5 8 10 8 5 12 8 10 5"
LIMP = dict(kick="X..x.. X...x. x... ....", snare="...... X..... .... X..o", hat="x.")
HEAVE = dict(kick="X.xx.. x.xx.. x.x. ..xx", snare="...... X..... .... X...", ride="x.",
             china="x..... ...... x... ....")
MURMUR = dict(heart="X..x.. ...... X.x. ....", steam="...... x..... .... ....")

riff = Section("riff", 4, "Gm", LIMP, TOM_RUN, riff=RIFF)
theme = Section("theme", 8, "Gm Gm Ab Gm Gm Eb Fm Ab", LIMP, TOM_RUN, bass=PULSE, lead=THEME, arp=CREEP, pad="x:20")
chorus = Section("chorus", 8, "Cm Ab Eb Gm Cm Fm Ab Gm", HEAVE, LONG_RUN, riff=PULSE, lead=CHORUS, pad="x:20")

PIECE = Piece("G phrygian", 116, steps_a_bar=20, lead=THROAT_LEAD, second=CELLO, pad=CHOIR, bass=REESE_BASS, sections=[
    Section("pulse", 2, "Gm Ab", MURMUR, TOM_RUN, bass="1:20", arp=CREEP, opens=True),
    riff,
    theme,
    chorus,
    Section("murmur", 4, "Gm Gm Ab Gm", MURMUR, BUILD, pad="x:20", rises=True,
            second="d4:6 bb3 c4:4 d4 | g3:20 | c4:6 ab3 bb3:4 c4 | d4:20"),
    riff.but("riff again", beat=HEAVE),
    chorus.but("last chorus", second=octave_down(CHORUS), arp=CREEP, fill=DEAD_STOP),
])
