"""Gross Misconduct. It starts at full tilt, since it cuts in. The flute from the hold music has snapped too."""

from ..drums import DEAD_STOP, DOUBLE_KICK, HALF_TIME, LONG_RUN, SLUDGE, THRASH, TOM_RUN
from ..figures import GALLOP, HELD, PUSHED, TREMOLO
from ..guests.instruments import SIREN
from ..instruments import CHOIR
from ..notation import octave_down
from ..office.instruments import SCREAMING_FLUTE
from ..office.piece import OfficePiece
from ..score import Section

RIFF = """
eb2!:3 eb2! eb2!:2 e2:2 eb2.:1*2 a2:4 | eb2.:1*4 gb2:2 eb2.:1*2 e2:2 eb2.:1*2 d2:4
eb2!:3 eb2! eb2!:2 e2:2 eb2.:1*2 bb2:4 | a2:2 ab2 gb2 e2 a2 ab2 gb2 e2
"""
GREETING = """
gb5:3 bb5 gb5:2 e5 eb5:4 db5:2 | _:2 eb5:4 /gb5:10 | ab5:3 b5 ab5:2 gb5 e5:4 eb5:2 | _:2 b4:4 /e5:10
bb5:3 db6 bb5:2 a5 gb5:4 e5:2 | _:2 eb5:4 gb5 /b5:6 | ab5:3 gb5 e5:2 b4:4 eb5 | /e5:12 eb5:2 e5
"""
SCREAM = """
/bb5:16 | _:8 b5:4 bb5 | /ab5:16 | _:8 gb5:4 e5 | /gb5:12 b5:4 | /db6:12 bb5:4 | /e6:16 | _:8 eb6:4 b5
"""
ALARM = "/eb5:16 | /a4:16 | /eb5:16 | /e5:16"
STAMPING = "eb2!:4 -:2 eb2!:4 -:2 e2:4 | eb2!:4 -:2 eb2.:1*2 a2:8"
BLAST = dict(kick="X.", snare=".x", china="x...", slam="X" + "." * 31)
PULSE = dict(kick="X..x....", snare=HALF_TIME, china="x...", slam="X...............")

riff = Section("snap", 4, "Ebm", {**THRASH, "shock": "X" + "." * 63}, TOM_RUN, riff=RIFF)
greeting = Section("your call", 8, "Ebm Ebm E E Gb B E E", DOUBLE_KICK, LONG_RUN, riff=GALLOP, lead=GREETING)
scream = Section("scream", 8, "Ebm Ebm E E B Gb E E", BLAST, DEAD_STOP, riff=TREMOLO, lead=SCREAM, pad=HELD)
stamping = Section("stamping", 8, "Ebm", PULSE, LONG_RUN, riff=STAMPING, second=ALARM)

PIECE = OfficePiece("Eb phrygian", 200, lead=SCREAMING_FLUTE, second=SIREN, pad=CHOIR, sections=[
    riff,
    greeting,
    scream,
    stamping,
    riff.but("second wind", bars=8, second=ALARM),
    greeting.but("is important", beat=THRASH, second=octave_down(GREETING), pad=HELD),
    scream.but("deep breaths", beat=SLUDGE, fill=LONG_RUN, riff=PUSHED, lead=None, second=octave_down(SCREAM),
               rises=True),
    greeting.but("to us", riff=TREMOLO, pad=HELD),
    scream.but("last scream", second=octave_down(SCREAM)),
    stamping.but("security", beat={**DOUBLE_KICK, "slam": PULSE["slam"]}, fill=DEAD_STOP),
])
