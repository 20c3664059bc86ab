"""Clocking In. A factory stomp, with a lead that calls and leaves room for the riff to answer."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, DRIVE, LONG_RUN, MACHINE, ROCK, SLUDGE, STOMP, TOM_RUN, WORKSHOP
from ..figures import CHUG, EIGHTHS, GALLOP, HELD, PUSHED, RIPPLE, THREES, WHOLE_NOTES
from ..instruments import SAW_LEAD, STRINGS, lead_guitar
from ..notation import harmony, octave_down
from ..score import Piece, Section

RIFF = """
e2:2 e2.:1*2 e2.:2 g2 -:2 e2.:1*2 f2:2 e2. | e2:2 e2.:1*2 e2.:2 bb2:3 a2 g2:2 f2
e2:2 e2.:1*2 e2.:2 g2 -:2 e2.:1*2 f2:2 e2. | e2.:1*4 d2:4 e2.:1*4 f2:4
"""
THEME = """
b4:3 b4 e5:2 d5:4 b4 | g4:3 a4 b4:6 -:4 | c5:3 c5 f5:2 e5:4 c5 | b4:12 -:4
b4:3 b4 e5:2 g5:4 e5 | e5:3 d5 c5:6 e5:4 | f5:3 e5 d5:2 a4:4 d5 | c5:6 a4:2 f4:4 a4
"""
CHORUS = """
/e5:8 a5:4 g5:2 e5 | f5:6 e5:2 c5:8 | /e5:6 g5:2 e5:4 c5 | d5:12 b4:2 d5
e5:8 a5:4 b5:2 c6 | a5:6 g5:2 f5:8 | f5:4 a5 f5:2 e5 d5 f5 | e5:16
"""
VARIATION = """
b4:1 e5 g5 b4 e5 g5 e5:2 d5 b4 d5 e5 | g5:3 a5 /b5:6 a5:2 g5 | c5:1 f5 a5 c5 f5 a5 f5:2 e5 c5 e5 f5 | e5:3 d5 b4:10
e5:2 g5 b5 g5 a5:1 g5 e5:2 g5 b5 | /c6:6 b5:2 g5:4 e5 | a5:2 f5 d5 f5 a5:1 g5 f5 e5 d5:4 | c5:2 f5 a5 c6 a5:4 f5
"""

riff = Section("riff", 8, "Em", STOMP, TOM_RUN, riff=RIFF)
theme = Section("theme", 8, "Em Em F Em Em C Dm F", ROCK, TOM_RUN, riff=CHUG, lead=THEME)
chorus = Section("chorus", 8, "Am F C G Am F Dm Em", DRIVE, LONG_RUN, riff=PUSHED, bass=EIGHTHS, lead=CHORUS, pad=HELD)

PIECE = Piece("E phrygian", 124, lead=SAW_LEAD, second=lead_guitar, pad=STRINGS, sections=[
    Section("start-up", 4, "Em Em Em F", MACHINE, BUILD, bass=RIFF, arp=THREES, opens=True, rises=True),
    riff,
    theme,
    chorus,
    Section("break", 8, theme.chords, WORKSHOP, BUILD, bass=WHOLE_NOTES, second=octave_down(THEME), arp=THREES,
            rises=True),
    theme.but("variation", beat={**STOMP, "anvil": BACKBEAT}, riff=GALLOP, lead=VARIATION),
    chorus.but("last chorus", second=harmony(CHORUS), arp=RIPPLE),
    riff.but("riff again", bars=4, beat=SLUDGE, fill=DEAD_STOP),
])
