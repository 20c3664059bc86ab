"""Behind You. A broken beat full of holes, and a violin that is suddenly very close."""

from ..drums import BUILD, DEAD_STOP, DOUBLE_KICK, HEARTBEAT, LONG_RUN, TOM_RUN
from ..figures import CHUG, GALLOP, HELD, PUSHED, RIPPLE, THREES, WHOLE_NOTES
from ..instruments import PIZZICATO, REESE_BASS, TREMOLO_STRINGS, VIOLIN
from ..score import Piece, Section

RIFF = """
g#2:3 g#2.:1 -:2 g#2:4 b2:2 a2:4 | g#2.:1*2 -:8 d3:2 c#3 a2
g#2:3 g#2.:1 -:2 g#2:4 e2:2 d#2:4 | -:8 d#2.:1*4 g2:4
"""
THEME = """
d#5:10 e5:2 d#5 b4 | g#4:8 -:4 /g#5 | g#5:10 f#5:2 e5 b4 | a#4:4 d#5 g5:8
d#5:10 g#5:2 a#5 b5 | /d#6:8 b5:4 g#5 | c#6:6 b5:2 g#5:4 e5 | d#5:8 g5:4 a#5
"""
CHORUS = """
/b5:6 g#5 e5:4 | c#6:6 a#5 f#5:4 | /d#6:8 b5:4 g#5 | f#5:12 d#5:4
e5:6 g#5 c#6:4 | b5:6 g#5 e5:4 | g5:4 a#5 d#6 c#6 | a#5:12 -:4
"""
STALK = "-:12 /d#6:2 e6 | d#6:4 -:12 | -:12 /g#5:2 a5 | g5:4 -:12"
SLASHES = "8!:2 8 12 8 10! 8 15 12"
TWO_STEP = dict(kick="X....... ..X..... X.x..... ..X.....", snare="....X..o .o..X... ....X..o .o..X..o", hat="x.xo")
PURSUIT = {**TWO_STEP, "ride": "x.", "kick": "X.x...x. ..Xx...."}

riff = Section("riff", 8, "G#m", TWO_STEP, DEAD_STOP, riff=RIFF)
theme = Section("theme", 8, "G#m G#m E D# G#m G#m C#m D#", TWO_STEP, TOM_RUN, bass="1:10 1:6", lead=THEME, arp=THREES)
chorus = Section("chorus", 8, "E F# G#m B C#m E D# D#", PURSUIT, LONG_RUN, riff=PUSHED, lead=CHORUS, pad=HELD)

PIECE = Piece("G# minor", 168, lead=VIOLIN, second=PIZZICATO, pad=TREMOLO_STRINGS, bass=REESE_BASS, sections=[
    Section("footsteps", 4, "G#m G#m G#m D#", dict(hat="x.xo"), BUILD, bass=WHOLE_NOTES, lead=STALK, rises=True),
    riff,
    theme,
    chorus,
    Section("gone", 8, "G#m G#m C#m D#", HEARTBEAT, BUILD, lead=STALK, second=SLASHES, pad=HELD, rises=True),
    theme.but("slashes", beat=PURSUIT, riff=GALLOP, lead="/8:6 /12 10:4", second=SLASHES, arp=None),
    theme.but("theme again", riff=CHUG, pad=HELD),
    chorus.but("last chorus", beat=DOUBLE_KICK, second=SLASHES, arp=RIPPLE),
    riff.but("riff again", beat=PURSUIT),
])
