"""Skipped a Beat. A tango for a bad heart: every bar is a sixteenth short. It stops once, and is shocked back."""

from ..drums import DEAD_STOP, SIX_RUN, TOM_RUN
from ..guests.instruments import ACCORDION, BASSOON, MONITOR
from ..guests.piece import GuestPiece
from ..instruments import TREMOLO_STRINGS
from ..notation import octave_down
from ..score import Section

RIFF = """
f#2.:2 f#2:4 f#2.:1*2 a2:2 g#2 e#2:3 | f#2.:2 f#2:4 f#2.:1*2 d2:4 c#2:3
f#2.:2 f#2:4 f#2.:1*2 a2:2 b2 c3:3 | c#3:2 b2 a2 g#2 d2:4 c#2:3
"""
TANGO = """
c#5.:2 f#5:4 e#5:1 f#5 a5:4 f#5:3 | c#5:6 d5:1 c#5 a4:4 -:3 | d5.:2 f#5:4 e#5:1 f#5 b5:4 f#5:3
e#5:6 f#5:1 e#5 c#5:4 -:3 | c#5.:2 a5:4 g#5:1 a5 c#6:4 a5:3 | f#5:4 a5:2 f#5 d5:4 f#5:3
g#5:2 f#5 d5 b4 d5:4 g#4:3 | c#5.:4 e#5. c#5. -:3
"""
CHORUS = """
b5:8 f#5:4 d5:3 | a5:8 f#5:4 c#5:3 | g#5:6 a5:2 b5:4 g#5:3 | a5:4 g#5:2 e#5 f#5:7
d6:8 b5:4 f#5:3 | c#6:8 a5:4 f#5:3 | a5:4 f#5 d5 b#4:3 | c#5:4 e#5 g#5:7
"""
FLUTTER = """
f#5:1 e#5 f#5 c#5 a5 g#5 a5 f#5 c#6:2 a5 f#5:3 | a5:1 g#5 f#5 e#5 f#5 d5 c#5 b4 a4:2 c#5 f#5:3
f#5:1 e#5 f#5 d5 b5 a5 b5 f#5 d6:2 b5 f#5:3 | g#5:1 a5 g#5 f#5 e#5 f#5 e#5 d5 c#5:2 e#5 g#5:3
"""
GUT_FEELING = "f#3.:2 a3. /c#4:6 d4:2 c#4.:3 | a3.:2 b3 a3 f#3:9 | g3.:2 b3. /d4:6 e4:2 d4.:3 | b3.:2 c#4 b3 g3:9"
LUB_DUB = "1.:2 1:4 1.:1*2 1:4 1:3"
BEEPS = "c#6:1 -:7 c#6:1 -:6"
CLOCK = dict(tick="x... .... x... ...", tock=".... x... .... x..")
PULSE = dict(CLOCK, kick="X.X. ...x X.X. ...", snare=".... X... .... X..", hat="x.x. x.x. x.x. x.x")
RACING = dict(kick="XxXx .xxx XxXx .xx", snare=".... X... .... X..", ride="x.x. x.x. x.x. x.x", china="x" + "." * 14)
BED_REST = dict(CLOCK, heart="X.x. .... X.x. ...")
CLEAR = dict(shock="X... .... X... ...", snare=".... .... ..xx xXX")

riff = Section("riff", 8, "F#m", PULSE, TOM_RUN, riff=RIFF)
tango = Section("tango", 8, "F#m F#m Bm C#7 F#m D G#dim C#", PULSE, DEAD_STOP, riff=LUB_DUB, lead=TANGO)
chorus = Section("chorus", 8, "Bm F#m C#7 F#m Bm F#m D7 C#", RACING, TOM_RUN, riff="1:8 1:4 1:3", lead=CHORUS,
                 pad="x:15")

PIECE = GuestPiece("F# harmonic minor", 144, steps_a_bar=15, lead=ACCORDION, second=BASSOON, pad=TREMOLO_STRINGS,
                   arp=MONITOR, sections=[
                       Section("resting rate", 4, "F#m F#m Bm C#", BED_REST, SIX_RUN, bass=LUB_DUB, pad="x:15",
                               arp=BEEPS, rises=True),
                       riff,
                       tango,
                       chorus,
                       Section("gut feeling", 4, "F#m F#m G G", BED_REST, bass="1:15", second=GUT_FEELING, arp=BEEPS,
                               pad="x:15"),
                       Section("flat line", 2, "C#", fill=CLEAR, bass="1:15", arp="c#6:15 | _:8 -:7", rises=True),
                       Section("flutter", 4, "F#m F#m Bm C#7", RACING, SIX_RUN, riff="1:2 1.:1*10 1:3", lead=FLUTTER),
                       tango.but("tango again", fill=TOM_RUN, second=octave_down(TANGO), pad="x.:4*3 x.:3"),
                       chorus.but("last chorus", riff=LUB_DUB, second=octave_down(CHORUS)),
                       riff.but("riff again", bars=4, beat=RACING, fill=SIX_RUN),
                       Section("palpitations", 2, "D C#", RACING, DEAD_STOP, riff="1:2 1.:1*10 1:3", pad="x:15"),
                   ])
