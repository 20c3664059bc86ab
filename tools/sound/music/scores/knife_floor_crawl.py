"""Mind Your Step. Seven-eight, so that the floor is never where the foot expects it."""

from ..drums import SIX_RUN, TOM_RUN
from ..instruments import HARPSICHORD, PIZZICATO, PULSE_LEAD, TREMOLO_STRINGS
from ..notation import harmony, octave_down
from ..score import Piece, Section

RIFF = """
c#2:2 c#2.:1*2 e2:2 c#2.:1*2 g2:2 f#2 e2 | c#2:2 c#2.:1*2 -:2 c#2.:1*2 d2:2 d2. d2
c#2:2 c#2.:1*2 e2:2 c#2.:1*2 g2:2 g#2 b2 | a2:2 a2.:1*2 g#2:2 g#2.:1*2 e2:2 d#2 c2
"""
THEME = """
c#5:2 g#4 e5 c#5 g#5 f#5 e5 | d#5:1 e5 d#5:2 c#5:4 g#4:6 | c#5:2 a4 e5 c#5 a5 g#5 f#5 | d#5:1 e5 d#5:2 b#4:4 g#4:6
c#5:2 e5 g#5 c#6 b5 g#5 e5 | f#5:1 g#5 a5:2 f#5:4 c#5:2 f#5 a5
a5:2 e5 c#5 e5 a5 g#5 f#5 | g#5:2 d#5 b#4 d#5 g#5:6
"""
CHORUS = """
a5:4 f#5 c#5:2 f#5 a5 | g#5:4 e5 c#5:2 e5 g#5 | f#5:4 d#5 b4:2 d#5 f#5 | e5:2 f#5 g#5:4 b5:6
c#6:4 a5 e5:2 a5 c#6 | c#6:4 a5 f#5:2 g#5 a5 | b#5:4 g#5 d#5:2 f#5 g#5 | b#5:2 g#5 d#5 b#4 g#4:6
"""
SKITTER = "8:1 12 10 12 8 12 10 12 15 12 10 8 10 12"
TIPTOE = "1:2 5 8 5 10 8 5"
LURCH = "1:2 1.:1*2 1:2 1.:1*2 1:2 1. 1."
SEVEN = dict(kick="X... ..x. X...x.", snare=".... X... ..X...", hat="X.x. X.x. X.x.x.")
SEVEN_FAST = dict(kick="Xxxx ..xx Xx..xx", snare=".... X... ..X...", ride="x.", china="x... .... ......")
KNIVES = dict(anvil=".... .... x.....", chain="x... x... ..x.x.", heart="X... .... ......")

riff = Section("riff", 8, "C#m", SEVEN, SIX_RUN, riff=RIFF)
theme = Section("theme", 8, "C#m C#m A G# C#m F#m A G#", SEVEN, SIX_RUN, riff=LURCH, lead=THEME)
chorus = Section("chorus", 8, "F#m C#m B E A F#m G# G#", SEVEN_FAST, TOM_RUN, riff="1:8 1:6", lead=CHORUS,
                 second=octave_down(CHORUS), pad="x:14")

PIECE = Piece("C# minor", 152, steps_a_bar=14, lead=HARPSICHORD, second=PULSE_LEAD, pad=TREMOLO_STRINGS, arp=PIZZICATO,
              sections=[
                  Section("blades", 4, "C#m C#m A G#", KNIVES, SIX_RUN, bass=LURCH, lead=SKITTER, rises=True),
                  riff,
                  theme,
                  chorus,
                  Section("tiptoe", 8, theme.chords, KNIVES, TOM_RUN, arp=TIPTOE, pad="x:14", rises=True),
                  theme.but("skitter", lead=SKITTER, second=octave_down(THEME)),
                  theme.but("theme in thirds", beat=SEVEN_FAST, second=harmony(THEME), arp=TIPTOE),
                  chorus.but("last chorus", riff=LURCH, second=harmony(CHORUS)),
                  riff.but("riff again", beat=SEVEN_FAST),
              ])
