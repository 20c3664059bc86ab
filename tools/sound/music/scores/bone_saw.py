"""Teeth per Inch. Thrash, with a lead that revs like the blade."""

from ..drums import BUILD, DEAD_STOP, DOUBLE_KICK, DRIVE, HALF_TIME, LONG_RUN, SLUDGE, THRASH, TOM_RUN, TRIBAL
from ..figures import EIGHTHS, GALLOP, HELD, PUSHED, RIPPLE, TREMOLO
from ..instruments import BUZZSAW_LEAD, lead_guitar
from ..notation import harmony, octave_down
from ..score import Piece, Section

RIFF = """
b1.:1*4 d2:2 b1.:1*2 f2:2 b1.:1*2 e2:2 d2 | b1.:1*4 d2:2 b1.:1*2 c2:4 b1.:1*2 c2:2
b1.:1*4 d2:2 b1.:1*2 f2:2 b1.:1*2 e2:2 d2 | g2:3 f#2 f2:2 e2:3 d2 c2:2
"""
THEME = """
/b4:6 d5:2 f#5:4 e5:2 d5 | /f#5:8 b4:4 - | /c5:6 e5:2 g5:4 f#5:2 e5 | /f#5:12 -:4
b4:2 d5 f#5 /b5:6 a5:2 f#5 | g5:6 d5:2 b4:4 d5 | e5:2 c5 a4 c5 e5:4 a5 | g5:4 e5 c5:2 d5 e5 c5
"""
CHORUS = """
/g5:12 e5:4 | /g5:8 e5:4 c5 | /a5:12 f#5:4 | f#5:8 d5:4 f#5
/b5:12 g5:4 | c6:8 b5:4 g5 | a5:4 f#5 d5 a5 | /b5:16
"""
SHRED = """
b4:1 d5 f#5 d5 b4 d5 f#5 d5 b5 f#5 d5 f#5 b5:4 | a5:1 g5 f#5 e5 f#5 e5 d5 c5 /b4:8
c5:1 e5 g5 e5 c5 e5 g5 e5 c6 g5 e5 g5 c6:4 | b5:1 a5 g5 f#5 g5 f#5 e5 d5 /f#5:8
/b5:3 /b5 /b5:2 f#5:1 a5 b5 a5 f#5:4 | /d6:3 /d6 b5:2 g5:1 a5 b5 a5 g5:4
a5:1 e5 c5 e5 a5 e5 c5 e5 c6 a5 e5 a5 c6:4 | c6:2 b5 g5 e5 c5 e5 /g5:4
"""

riff = Section("riff", 8, "Bm", THRASH, TOM_RUN, riff=RIFF)
theme = Section("theme", 8, "Bm Bm C Bm Bm G Am C", DRIVE, TOM_RUN, riff=GALLOP, lead=THEME)
chorus = Section("chorus", 8, "Em C D Bm Em C D Bm", DOUBLE_KICK, LONG_RUN, riff=PUSHED, lead=CHORUS, pad=HELD)

PIECE = Piece("B phrygian", 176, lead=BUZZSAW_LEAD, second=lead_guitar, sections=[
    Section("pull-start", 4, "Bm", dict(china="x...", kick="X....... ........"), LONG_RUN, riff=RIFF, opens=True),
    riff,
    theme,
    chorus,
    riff.but("half speed", beat={**SLUDGE, "anvil": HALF_TIME}, fill=DEAD_STOP),
    Section("idling", 8, theme.chords, TRIBAL, BUILD, bass=EIGHTHS, second=octave_down(THEME), rises=True),
    theme.but("shred", beat=THRASH, riff=TREMOLO, lead=SHRED),
    chorus.but("last chorus", second=harmony(CHORUS), arp=RIPPLE),
    riff.but("riff again", beat=DOUBLE_KICK, fill=DEAD_STOP),
])
