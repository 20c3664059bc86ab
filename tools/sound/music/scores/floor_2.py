"""Cold Storage. Slow dark synth: a bass that never rests, under a tune like ice on a rail."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, HALF_TIME, HEARTBEAT, LONG_RUN, TOM_RUN
from ..figures import BROKEN, CHUG, HELD, PUSHED, ROLLING, THREES, WHOLE_NOTES
from ..instruments import GLASS_LEAD, ICICLES, SAW_LEAD, SYNTH_BASS
from ..notation import octave_down
from ..score import Piece, Section

BASS = """
f#2:1 f#2. f#3 f#2. f#2 e3 f#2. f#2 c#3 f#2. f#2 a2 f#2. g#2 a2 g#2
f#2:1 f#2. f#3 f#2. f#2 e3 f#2. f#2 d3 d2. d2 d3 c#3 c#2. e2 e3
"""
THEME = """
c#5:6 f#5:2 g#5 a5:6 | g#5:2 f#5 c#5:12 | d5:6 f#5:2 g#5 a5:6 | b5:4 g#5 e5:8
c#5:6 f#5:2 g#5 a5:6 | c#6:6 b5:2 a5:4 e5 | f#5:6 d5:2 b4:4 d5 | c#5:8 e#5:4 g#5
"""
CHORUS = """
a5:3 f#5 d5:2 a5:4 b5 | g#5:3 e5 b4:2 g#5:4 b5 | c#6:8 a5:4 f#5 | e5:12 c#5:4
a5:3 f#5 d5:2 a5:4 d6 | d6:3 c#6 b5:2 f#5:4 b5 | g#5:8 c#6:4 g#5 | e#5:8 g#5:4 e#5
"""
DRIPS = "c#6:6 f#5:10 | -:4 a5:2 g#5 f#5:8 | d6:6 f#5:10 | -:4 g#5:2 e#5 c#5:8"
PULSE = dict(kick="X...", snare=BACKBEAT, clap=BACKBEAT, hat="xoxo")

theme = Section("theme", 8, "F#m F#m D E F#m A Bm C#", PULSE, TOM_RUN, bass=ROLLING, lead=THEME, pad=HELD)
chorus = Section("chorus", 8, "D E F#m A D Bm C# C#", {**PULSE, "open": "..x."}, LONG_RUN, riff=WHOLE_NOTES,
                 bass=ROLLING, lead=CHORUS, pad=HELD)

PIECE = Piece("F# minor", 104, lead=GLASS_LEAD, second=SAW_LEAD, arp=ICICLES, bass=SYNTH_BASS, sections=[
    Section("frost", 4, "F#m", dict(kick="X...", steam=HALF_TIME), BUILD, bass=BASS, arp=BROKEN, opens=True),
    Section("riff", 4, "F#m", PULSE, TOM_RUN, riff="f#2:3 f#2.:1 -:12 | f#2:3 f#2.:1 -:4 d2 c#2:2 e2", bass=BASS),
    theme,
    chorus,
    Section("break", 4, "F#m F#m Bm C#", HEARTBEAT, BUILD, lead=DRIPS, pad=HELD, rises=True),
    theme.but("thaw", riff=CHUG, lead=None, second=octave_down(THEME), arp=THREES),
    chorus.but("last chorus", riff=PUSHED, second=octave_down(CHORUS), arp=BROKEN, fill=DEAD_STOP),
])
