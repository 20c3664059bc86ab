"""Close of Business. Thrash with a clock in it, and a printer that has a great deal to get through."""

from ..drums import BUILD, DEAD_STOP, DOUBLE_KICK, DRIVE, LONG_RUN, THRASH, TOM_RUN
from ..figures import CHUG, EIGHTHS, GALLOP, HELD, PUSHED, RIPPLE, TREMOLO
from ..instruments import SYNTH_BASS, TUBULAR_BELLS
from ..notation import octave_down
from ..office.instruments import DOT_MATRIX
from ..office.piece import OfficePiece
from ..score import Section

RIFF = """
b2:2 f#2.:1*2 b2:2 f#2.:1*2 d3:2 f#2.:1*2 c#3:2 a#2 | b2:2 f#2.:1*2 b2:2 f#2.:1*2 g2:4 f#2
b2:2 f#2.:1*2 b2:2 f#2.:1*2 d3:2 f#2.:1*2 e3:2 f3 | f#3:2 e3 d3 c#3 g2:4 a#2
"""
DEADLINE = """
b4:2 f#5 b4 f#5 g5 f#5 e5 d5 | f#5:6 d5:2 b4:8 | b4:2 g5 b4 g5 a5 g5 f#5 e5 | g5:6 e5:2 b4:8
b4:2 g5 d5 g5 b5 g5 d5 b4 | c#5:2 e5 g5 e5 c#5:4 e5 | f#5:4 a#5 c#6 a#5 | f#5:2 g5 f#5 e5 d5 c#5 a#4:4
"""
CHORUS = """
/g5:8 b5:4 g5 | /f#5:8 d5:4 b4 | /e5:8 g5:4 e5 | d5:4 c#5 b4:8
/g5:8 b5:4 d6 | /c#6:8 a#5:4 f#5 | b5:4 f#5 d5 f#5 | /a#5:12 -:4
"""
CHIMES = "b4:8 d5 | f#4:16 | g4:8 b4 | e4:16 | d5:8 b4 | c#5:8 g4 | f#4:8 a#4 | c#5:16"
SPOOLING = """
b4:1 c#5 d5 e5 f#5:2 b5 f#5:1 e5 d5 c#5 d5:2 b4 | d5:1 f#5 b5 f#5 d5 f#5 b5 f#5 d6:4 b5
e5:1 f#5 g5 a5 b5:2 e6 b5:1 a5 g5 f#5 g5:2 e5 | e5:1 g5 b5 g5 e5 g5 b5 g5 e6:4 b5
d6:1 b5 g5 d5 b5 g5 d5 b4 g5:2 b5 d6:4 | c#6:1 g5 e5 c#5 g5 e5 c#5 g4 e5:2 g5 c#6:4
f#5:1 g5 a#5 b5 c#6 b5 a#5 g5 f#5 g5 a#5 b5 c#6:4 | e6:2 d6 c#6 b5 a#5 g5 f#5:4
"""
CLOCK = dict(tick="X.......", tock="....X...")
RETURN = {**DEAD_STOP, "ding": "..X....."}

riff = Section("riff", 8, "Bm", {**THRASH, **CLOCK}, TOM_RUN, riff=RIFF)
deadline = Section("deadline", 8, "Bm Bm Em Em G C#dim F# F#", {**DRIVE, **CLOCK}, RETURN, riff=CHUG, lead=DEADLINE)
chorus = Section("chorus", 8, "Em Bm Em Bm G F# Bm F#", DOUBLE_KICK, LONG_RUN, riff=PUSHED, bass=EIGHTHS, lead=CHORUS,
                 pad=HELD)

PIECE = OfficePiece("B harmonic minor", 184, lead=DOT_MATRIX, second=TUBULAR_BELLS, bass=SYNTH_BASS, sections=[
    riff,
    deadline,
    deadline.but("reminder", beat=THRASH, fill=TOM_RUN, riff=GALLOP, second=CHIMES),
    chorus,
    deadline.but("five to five", beat=dict(CLOCK, kick="X...", typewriter="..xx"), fill=BUILD, riff=None, bass=EIGHTHS,
                 lead=None, second=CHIMES, pad=HELD, arp=RIPPLE, rises=True),
    deadline.but("spooling", beat=THRASH, fill=LONG_RUN, riff=TREMOLO, lead=octave_down(SPOOLING)),
    deadline.but("final demand", beat={**DOUBLE_KICK, **CLOCK}, riff=GALLOP, second=CHIMES),
    chorus.but("last chorus", riff=GALLOP, second=octave_down(CHORUS), arp=RIPPLE),
    riff.but("out of time", beat=DOUBLE_KICK, fill=RETURN),
])
