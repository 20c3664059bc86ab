"""Wipe Clean. A motor beat, a riff cut to length, and one tidy phrase passed down the rail from chord to chord."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, HALF_TIME, TOM_RUN
from ..figures import EIGHTHS, HELD
from ..guests.instruments import MARIMBA, SCALPEL
from ..guests.piece import GuestPiece
from ..instruments import GLASS_LEAD, SYNTH_BASS
from ..notation import harmony, octave_down
from ..score import Section

RIFF = """
b1.:2 b1. - b1.:1*2 d2:2 - b1. - | b1.:2 b1. - b1.:1*2 f#2:2 - e2 d2
b1.:2 b1. - b1.:1*2 d2:2 - b1. - | g2:2 - g2.:1*2 -:2 f#2 - a2 a#2
"""
THEME = """
f#5.:2 f#5. b4:4 d5.:2 e5. f#5:4 | -:2 a5. f#5. e5. d5:4 b4 | g5.:2 g5. b4:4 d5.:2 e5. g5:4 | -:2 b5. g5. f#5. d5:8
e5.:2 e5. g4:4 b4.:2 d5. e5:4 | -:2 g5. e5. d5. b4:4 e5 | c#5.:2 c#5. f#5:4 a5.:2 f#5. e5:4 | c#5:12 -:4
"""
CHORUS = """
a5:6 f#5 d5:4 | e5:6 a5 c#5:4 | b4:6 e5 g5:4 | f#5:12 -:4
b5:6 g5 d5:4 | f#5:6 a5 d5:4 | g5:4 f#5:2 e5 b4:4 e5 | c#5:8 a#4:4 f#4
"""
PORTIONS = """
f#5:1 b4 f#5 b4 d5 b4 e5 b4 f#5:2 b5 f#5 d5 | -:2 a5:1 f#5 e5 f#5 d5 e5 b4:4 -
g5:1 b4 g5 b4 d5 b4 e5 b4 g5:2 b5 g5 d5 | -:2 b5:1 a5 g5 a5 f#5 g5 d5:4 -
e5:1 g4 e5 g4 b4 g4 d5 g4 e5:2 g5 b5 g5 | -:2 g5:1 f#5 e5 f#5 d5 e5 b4:4 e5
c#5:1 f#5 a5 c#5 f#5 a5 c#5 f#5 a5:2 b5 c#6 a5 | f#5.:2 f#5. - f#5. f#5:4 -
"""
RAIL = "1:1 8 5 1 8 5 1 8 5 1 8 5 1 8 5 1 | 8:1 5 1 8 5 1 8 5 1 8 5 1 10 8 5 3"
CUTS = "1.:2 1. - 1.:1*2 1:2 - 1. -"
MOTOR = dict(kick="X.x...x. X.x...x.", snare=BACKBEAT, hat="X.x.", whetstone="." * 28 + "x...")
CONVEYOR = dict(kick="X.....x. ..x.....", clap=BACKBEAT, hat="xoxo", blip="..x..x.. x..x..xx")
RINSE = dict(kick="X....... ........", steam=HALF_TIME, blip="..x...xo", whetstone="....x... ........")

riff = Section("riff", 8, "Bm", MOTOR, DEAD_STOP, riff=RIFF)
theme = Section("theme", 8, "Bm Bm G G Em Em F#m F#m", CONVEYOR, TOM_RUN, bass=EIGHTHS, lead=THEME, arp=RAIL)
chorus = Section("chorus", 8, "D A Em Bm G D Em F#", {**MOTOR, "open": "..x."}, TOM_RUN, riff="1:6 1 1:4",
                 bass=EIGHTHS, lead=CHORUS, pad=HELD)

PIECE = GuestPiece("B minor", 134, lead=SCALPEL, second=GLASS_LEAD, arp=MARIMBA, bass=SYNTH_BASS, sections=[
    Section("strip lights", 4, "Bm", CONVEYOR, BUILD, bass=CUTS, arp=RAIL, opens=True),
    riff,
    theme,
    chorus,
    theme.but("hosing down", beat=RINSE, fill=BUILD, bass="1:3 1.:1 -:12", lead=None, second=octave_down(THEME),
              pad=HELD, rises=True),
    theme.but("portions", beat=MOTOR, riff=CUTS, bass=None, lead=PORTIONS),
    chorus.but("last chorus", second=harmony(CHORUS), arp=RAIL, fill=DEAD_STOP),
])
