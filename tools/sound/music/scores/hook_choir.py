"""Hymn for the Hanging. A chorale in six-eight, swinging like the chains."""

from ..drums import SIX_RUN
from ..instruments import CHOIR, CHURCH_ORGAN, TUBULAR_BELLS
from ..notation import harmony, octave_down
from ..score import Piece, Section

RIFF = """
eb2:4 eb2.:2 gb2:4 f2:2 | eb2.:1*4 eb2.:2 bb2:2 a2 gb2 | eb2:4 eb2.:2 gb2:4 ab2:2 | b1:6 bb1:4 d2:2
"""
HYMN = """
bb4:6 eb5 | eb5:6 b4 | db5:6 bb4 | ab4:6 f4 | gb4:6 bb4 | b4:6 eb5 | d5:6 f5 | eb5:12
"""
ANSWER = """
gb5:12 | f5:6 db5 | eb5:6 gb5 | db5:12 | eb5:6 ab5 | gb5:6 eb5 | f5:12 | d5:6 bb4
"""
DESCANT = """
gb5:4 f5:2 gb5:4 bb5:2 | ab5:4 gb5:2 eb5:6 | gb5:4 ab5:2 bb5:4 db6:2 | db6:4 ab5:2 f5:6
eb5:2 gb5 bb5 eb6:6 | b5:4 bb5:2 ab5:6 | bb5:2 ab5 f5 d5 f5 bb5 | gb5:4 f5:2 eb5:6
"""
ORBIT = "1:1 5 8 10 12 15 12 10 8 5 8 5"
SWING = "1:4 1.:2 1.:1*2 1.:2*2"
SWAY = dict(kick="X...x. ....x.", snare="...... X.....", ride="x.", chain="....x.")
WHIRL = dict(kick="Xxxxxx", snare="...... X.....", china="x.....", hat="x.")
CHAINS = dict(chain="x...o.", press="X..... ...... ...... ......")

riff = Section("riff", 8, "Ebm", SWAY, SIX_RUN, riff=RIFF)
hymn = Section("hymn", 8, "Ebm Abm Gb Db Ebm Abm Bb Ebm", SWAY, SIX_RUN, riff=SWING, lead=HYMN, pad="x:12")
answer = Section("answer", 8, "Gb Db B Gb Abm Ebm Bb Bb", WHIRL, SIX_RUN, riff="1:6 1", lead=ANSWER, pad="x:12")

PIECE = Piece("Eb minor", 120, steps_a_bar=12, lead=CHOIR, second=TUBULAR_BELLS, pad=CHURCH_ORGAN, sections=[
    Section("bells", 4, "Ebm Ebm B Bb", CHAINS, SIX_RUN, bass="1:12", second="8:6 5", pad="x:12", rises=True),
    riff,
    hymn,
    answer,
    hymn.but("unaccompanied", beat=CHAINS, riff=None, pad=None, lead=harmony(HYMN), second=HYMN, rises=True),
    riff.but("hooks fly", bars=4, beat=WHIRL),
    hymn.but("descant", beat=WHIRL, second=octave_down(DESCANT), arp=ORBIT),
    answer.but("amen", riff=SWING, second=octave_down(ANSWER), arp=ORBIT),
    riff.but("riff again", second="eb4:12 | -:12 | eb4:12 | gb4:6 f4"),
])
