"""Milk-Fed Lullaby. A music box waltz that the band keeps trampling."""

from ..drums import DEAD_STOP, SIX_RUN, TOM_RUN
from ..instruments import CELESTA, CHOIR, MUSIC_BOX, THROAT_LEAD
from ..notation import harmony, octave_down, octave_up
from ..score import Piece, Section

RIFF = """
f2:4 f2.:2 f2. ab2 g2 | f2:4 f2.:1*4 c2:4 | f2:4 f2.:2 f2. b2 bb2 | ab2:2 g2 db2:4 c2
"""
LULLABY = """
c6:6 ab5:2 f5:4 | c6:6 ab5:2 f5:4 | db6:4 c6 bb5 | g5:8 e5:4
bb5:6 g5:2 e5:4 | bb5:6 g5:2 c5:4 | ab5:4 g5 f5 | g5:8 -:4
c6:6 ab5:2 f5:4 | f6:6 eb6:2 c6:4 | db6:4 f6 db6 | bb5:8 db6:4
c6:6 ab5:2 f5:4 | g5:4 c6 e5 | f5:12 | -:4 c5 e5
"""
CHORUS = """
f5:4 ab5 db6 | c6:8 ab5:4 | bb5:4 g5 eb6 | c6:12 | db6:4 bb5 f5 | ab5:6 g5:2 f5:4 | e5:4 g5 bb5 | c6:12
"""
ROCKING = "1:2 5 8 10 8 5"
OOM_PAH = "1:4 1.:2*4"
WALTZ = dict(kick="X... .... ..x.", snare=".... X... X...", ride="x...")
TRAMPLE = dict(kick="Xxxx xxxx xxxx", snare=".... .... .... X... .... ....", china="x...")
CRADLE = dict(heart="X.x. .... ....", chain=".... .... x...")

riff = Section("riff", 8, "Fm", WALTZ, SIX_RUN, riff=RIFF)
lullaby = Section("lullaby", 16, "Fm Fm Bbm C C7 C7 Fm C Fm Fm Db Bbm Fm C Fm C", WALTZ, TOM_RUN, riff=OOM_PAH,
                  lead=LULLABY, second=octave_down(LULLABY))
chorus = Section("chorus", 8, "Db Ab Eb Ab Bbm Fm C7 C", TRAMPLE, TOM_RUN, riff="1:12", lead=CHORUS,
                 second=octave_down(CHORUS), pad="x:12")

PIECE = Piece("F minor", 132, steps_a_bar=12, lead=MUSIC_BOX, second=THROAT_LEAD, pad=CHOIR, arp=CELESTA, sections=[
    Section("winding", 4, "Fm Fm Db C", CRADLE, TOM_RUN, lead=octave_up(ROCKING), pad="x:12", rises=True),
    riff,
    lullaby,
    chorus,
    lullaby.but("hush", beat=CRADLE, riff=None, bass="1:12", second=None, arp=ROCKING, rises=True),
    riff.but("tantrum", beat=TRAMPLE),
    chorus.but("last chorus", riff="1:2 1.:1*10", second=harmony(CHORUS), arp=ROCKING),
    riff.but("riff again", bars=4, fill=DEAD_STOP),
])
