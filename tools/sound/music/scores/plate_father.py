"""Dead Weight Rising. Doom at a walking pace, beaten out on an anvil. It doubles when the plates come off."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, DOUBLE_KICK, LONG_RUN, ROCK, TOM_RUN, WORKSHOP
from ..figures import CHUG, GALLOP, HELD, PUSHED, RIPPLE, THREES, TREMOLO, WHOLE_NOTES
from ..instruments import CHOIR, TROMBONE, lead_guitar
from ..notation import octave_up
from ..score import Piece, Section

RIFF = """
a1:6 a1.:1*2 bb1:4 a1.:2 eb2 | d2:6 c2:2 a1:4 a1.:1*4 | a1:6 a1.:1*2 c2:4 d2:2 eb2 | e2:4 f2:2 e2 bb1:8
"""
THEME = """
a3:6 c4:2 e4:8 | f4:6 d4:2 bb3:8 | a3:4 c4:2 e4 a4:6 g4:2 | g4:4 d4 bb3:2 c4 d4:4
"""
CLIMB = """
d4:4 f4 a4:6 f4:2 | bb4:6 a4:2 f4:4 d4 | g4:4 bb4 a4:2 g4 d4 g4 | e4:6 c4:2 a3:8
d4:2 e4 f4 g4 a4:6 d5:2 | c5:6 a4:2 f4:4 a4 | bb4:4 f4 d4:2 f4 bb4:4 | a4:16
"""
FORGE = dict(kick="X.....xx X......x", snare=BACKBEAT, anvil=BACKBEAT, china="x...")
UNARMOURED = dict(kick="Xxxx", snare="..X.", ride="x.", anvil="x....... ........")

riff = Section("riff", 4, "Am", FORGE, TOM_RUN, riff=RIFF)
theme = Section("theme", 4, "Am Bb Am Gm", ROCK, TOM_RUN, riff=PUSHED, lead=THEME, pad=HELD)
climb = Section("climb", 8, "Dm Bb Gm Am Dm F Bb Am", FORGE, LONG_RUN, riff=CHUG, lead=CLIMB, pad=HELD)

PIECE = Piece("A phrygian", 76, lead=TROMBONE, second=lead_guitar, pad=CHOIR, sections=[
    riff,
    theme,
    climb,
    Section("plates fall", 2, "Am Bb", WORKSHOP, BUILD, bass=WHOLE_NOTES, arp=THREES, rises=True),
    theme.but("unarmoured", beat=UNARMOURED, riff=TREMOLO, second=octave_up(THEME)),
    climb.but("last climb", beat=DOUBLE_KICK, riff=GALLOP, second=octave_up(CLIMB), arp=RIPPLE, fill=DEAD_STOP),
])
