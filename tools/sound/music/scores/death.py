"""Sold by the Pound. The butcher's motif as a slow dirge, while the plant goes on working."""

from ..drums import HALF_TIME, HEARTBEAT, TOM_RUN, WORKSHOP
from ..figures import BROKEN, HELD, PUSHED, WHOLE_NOTES
from ..instruments import CELLO, CLEAN_GUITAR, PIANO, STRINGS
from ..notation import octave_down, octave_up
from ..score import Piece, Section

RIFF = "g2:6 g2:2 bb2:4 a2 | g2:6 d2:2 eb2:4 d2"
THEME = """
g4:6 bb4:2 a4:4 d4 | g4:6 bb4:2 d5:8 | eb5:6 d5:2 bb4:4 g4 | a4:12 -:4
g4:6 bb4:2 a4:4 d4 | f4:4 bb4 d5 f5 | g5:6 eb5:2 c5:4 eb5 | d5:8 f#4:4 a4
"""
LAMENT = """
g5:6 f5:2 eb5:4 bb4 | f5:6 eb5:2 d5:4 bb4 | eb5:6 d5:2 c5:4 g4 | bb4:4 a4:2 bb4 d5:8
c5:2 eb5 g5:4 c6:6 bb5:2 | a5:4 f#5 d5:2 c5 bb4 a4
"""
DIRGE = dict(kick="X.....x. ........", snare=HALF_TIME, ride="x.o.")

theme = Section("theme", 8, "Gm Gm Eb D Gm Bb Cm D", HEARTBEAT, bass=WHOLE_NOTES, lead=THEME, pad=HELD)
lament = Section("lament", 6, "Eb Bb Cm Gm Cm D", DIRGE, TOM_RUN, bass=PUSHED, lead=LAMENT, arp=BROKEN, pad=HELD)

PIECE = Piece("G minor", 66, lead=PIANO, second=CELLO, pad=STRINGS, arp=CLEAN_GUITAR, sections=[
    theme,
    lament,
    Section("riff", 2, "Gm", DIRGE, TOM_RUN, riff=RIFF),
    theme.but("procession", beat=DIRGE, fill=TOM_RUN, riff=WHOLE_NOTES, lead=octave_up(THEME),
              second=octave_down(THEME)),
    Section("break", 2, "Cm D", WORKSHOP, arp=BROKEN, pad=HELD),
])
