"""Line Speed. Body music for a conveyor: threes against the beat, and a lead that cannot keep still."""

from ..drums import BUILD, DEAD_STOP, DOUBLE_KICK, DRIVE, HALF_TIME, LONG_RUN, MACHINE, STOMP, TOM_RUN
from ..figures import CHUG, GALLOP, HELD, OCTAVES, RIPPLE, ROLLING, STABS, THREES
from ..instruments import GLASS_LEAD, PULSE_LEAD, SYNTH_BASS
from ..notation import harmony
from ..score import Piece, Section

RIFF = """
a2:2 a2.:1 c3:2 a2.:1 d3:2 a2.:1 a2. eb3:2 d3 c3 | a2:2 a2.:1 c3:2 a2.:1 g2:2 -:2 g2.:1*2 g#2:4
a2:2 a2.:1 c3:2 a2.:1 d3:2 a2.:1 a2. eb3:2 d3 c3 | f2:3 f2 f2:2 e2:3 e2 e2:2
"""
THEME = """
a4:2 a4:1 c5:2 e5:3 -:2 e5 d5 c5 | e5:3 a5 e5:2 g5:4 e5 | f4:2 f4:1 a4:2 c5:3 -:2 c5 d5 e5 | d5:3 b4 g4:6 -:4
a4:2 a4:1 c5:2 e5:3 -:2 e5 g5 a5 | c6:3 b5 a5:2 e5:8 | f5:3 e5 d5:2 a5:4 f5 | e5:6 d5:2 b4:4 g#4
"""
CHORUS = """
/a5:6 f5 c5:4 | /b5:6 g5 d5:4 | c6:4 b5:2 a5:6 e5:4 | g5:12 e5:2 g5
a5:6 f5 a5:4 | d6:6 a5 f5:4 | e5:4 g#5 b5 d6 | b5:12 -:4
"""
RUNS = """
a4:1 c5 e5 a5 e5 c5 a4 c5 e5:2 a5 g5 e5 | a5:1 g5 e5 d5 e5 d5 c5 b4 a4:8
f4:1 a4 c5 f5 c5 a4 f4 a4 c5:2 f5 e5 c5 | g5:1 f5 d5 c5 d5 c5 b4 a4 g4:4 b4
c5:1 e5 a5 c6 a5 e5 c5 e5 a5:2 c6 b5 a5 | e5:1 a5 b5 c6 b5 a5 e5 c5 /e5:8
d5:1 f5 a5 d6 a5 f5 d5 f5 a5:2 f5 d5 f5 | e5:1 g#5 b5 e6 b5 g#5 e5 b4 g#5:4 b5
"""

riff = Section("riff", 8, "Am", {**STOMP, "pipe": "...x..x. ........"}, TOM_RUN, riff=RIFF)
theme = Section("theme", 8, "Am Am F G Am Am Dm E", MACHINE, BUILD, bass=ROLLING, lead=THEME, pad=STABS)
chorus = Section("chorus", 8, "F G Am C F Dm E E", STOMP, LONG_RUN, riff=GALLOP, bass=OCTAVES, lead=CHORUS, pad=HELD)

PIECE = Piece("A minor", 138, lead=PULSE_LEAD, second=GLASS_LEAD, bass=SYNTH_BASS, sections=[
    Section("belt", 4, "Am", MACHINE, BUILD, bass=RIFF, opens=True, rises=True),
    riff,
    theme,
    chorus,
    Section("jam", 8, theme.chords, dict(pipe="x..x..x.", steam=HALF_TIME), BUILD, second=THEME, pad=HELD, arp=THREES,
            rises=True),
    theme.but("runs", beat=DRIVE, riff=CHUG, lead=RUNS, pad=None, fill=TOM_RUN),
    chorus.but("last chorus", second=harmony(CHORUS), arp=RIPPLE),
    riff.but("riff again", beat=DOUBLE_KICK, fill=DEAD_STOP),
])
