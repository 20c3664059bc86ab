"""Nothing Goes to Waste. A work song beaten out on the pipes. A press falls on the first beat of every bar."""

from ..drums import BACKBEAT, DEAD_STOP, HALF_TIME, TOM_RUN
from ..figures import HELD, THREES
from ..guests.instruments import STRUCK_PIPES
from ..guests.piece import GuestPiece
from ..instruments import CHOIR, HORNS, SYNTH_BASS
from ..notation import octave_down
from ..score import Section

RIFF = """
c#2!:4 -:2 c#2.:1*2 c#2.:2 c#2. d2 c#2. | c#2!:4 -:2 c#2.:1*2 e2:3 d2 b1:2
c#2!:4 -:2 c#2.:1*2 c#2.:2 c#2. d2 c#2. | c#2!:4 -:2 g#2 g2 f#2 e2 d2
"""
THEME = """
c#5!:4 g#4:2 g#4 c#5 d5 e5:4 | c#5!:4 g#4 -:8 | d5!:4 a4:2 a4 d5 e5 f#5:4 | e5!:2 d5 c#5:4 -:8
e5!:4 a4:2 a4 e5 f#5 a5:4 | f#5!:4 c#5 a4:2 c#5 f#5:4 | f#5!:2 e5 d5:4 b4:2 d5 a4:4 | g#4!:4 c#5 -:8
"""
CHORUS = """
f#5!:6 f#5:2 a5:4 f#5 | e5!:6 e5:2 c#5:8 | d5!:6 d5:2 f#5:4 b5 | g#5!:12 e5:4
f#5!:6 f#5:2 a5:4 c#6 | b5!:6 g#5:2 e5:8 | a5!:4 f#5 d5 f#5:2 d5 | c#5!:16
"""
PIECEWORK = """
c#5!:2 c#5:1 c#5 g#4:2 c#5 e5:1 d5 c#5:2 e5 g#5 | c#5!:2 g#5:1 e5 c#5:2 g#4 -:4 g#4:1 a4 b4 c#5
d5!:2 d5:1 d5 a4:2 d5 f#5:1 e5 d5:2 f#5 a5 | g#5!:2 e5:1 d5 c#5:2 g#4 -:4 g#4:1 b4 c#5 d5
e5!:2 e5:1 e5 a4:2 e5 a5:1 g#5 e5:2 c#5 e5 | f#5!:2 f#5:1 f#5 c#5:2 f#5 a5:1 g#5 f#5:2 a5 c#6
a5!:1 f#5 d5 a5 f#5 d5 a5 f#5 d5:2 e5 f#5 d5 | c#5!:4 g#4:2 g#4 c#5:4 -
"""
BELT = "1!:2 1.:1*2 1:2 1.:1*2 1:2 1.:1*2 1:2 5"
STAMP = "1!:4 -:2 1.:1*2 1.:2*4"
# The room's machinery keeps this time, so no fill is longer than half a bar and the press never misses.
DOWNBEAT = "X....... ........"
PRESSES = dict(slam=DOWNBEAT, press=DOWNBEAT, kick="X...x... x...x...")
IDLE = dict(PRESSES, piston="..x.", ratchet="xo.o", steam="........ ....x...")
SHIFT = dict(PRESSES, snare=BACKBEAT, piston="..x.", hat="xo.o", steam="........ ......x.")
FULL_LOAD = dict(SHIFT, anvil=BACKBEAT, open="..x.")
VENTING = dict(slam=DOWNBEAT, heart="x...", steam=HALF_TIME, ratchet="..xo")
WINDING = dict(snare="ooxxxxXX", kick="x...x...", ratchet="xxxxXXXX")

riff = Section("riff", 4, "C#m", SHIFT, TOM_RUN, riff=RIFF)
theme = Section("theme", 8, "C#m C#m D C#m A F#m D C#m", SHIFT, TOM_RUN, riff="1!:4 -:12 | 1!:4 -:4 1.:1*4 1:4",
                bass=BELT, lead=THEME)
chorus = Section("chorus", 8, "F#m A Bm C#m F#m E D C#m", FULL_LOAD, TOM_RUN, riff="1!:8 1.:2*4", bass=BELT,
                 lead=CHORUS, pad=HELD)

PIECE = GuestPiece("C# phrygian", 120, lead=STRUCK_PIPES, second=HORNS, pad=CHOIR, bass=SYNTH_BASS, sections=[
    Section("belts", 4, "C#m C#m C#m D", IDLE, WINDING, bass=BELT, arp=THREES),
    riff,
    theme,
    chorus,
    Section("venting", 4, "C#m D A D", VENTING, WINDING, bass="1:8 -", pad=HELD, arp=THREES, rises=True,
            second="c#4:8 g#3:4 e4 | d4:8 a3:4 f#4 | e4:8 c#4:4 a4 | f#4:8 e4:4 d4"),
    theme.but("piecework", beat={**IDLE, "clap": BACKBEAT}, fill=WINDING, riff=STAMP, lead=PIECEWORK),
    chorus.but("last chorus", second=octave_down(CHORUS), arp=THREES),
    riff.but("riff again", beat=FULL_LOAD, fill=DEAD_STOP),
])
