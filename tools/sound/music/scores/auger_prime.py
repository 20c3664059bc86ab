"""Bore and Stroke. A riff five steps long turns against the bar as a screw does, under an acid line."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, DOUBLE_KICK, HALF_TIME, LONG_RUN, MACHINE, STOMP, TOM_RUN
from ..figures import GALLOP, HELD, OCTAVES, ROLLING, TREMOLO
from ..instruments import ACID_LEAD, SAW_LEAD, SYNTH_BASS
from ..notation import harmony, octave_down
from ..score import Piece, Section

RIFF = """
f2:2 f2.:1*2 -:1 f2:2 f2.:1*2 -:1 gb2:2 f2.:1*2 -:1 f2 | _:1 f2.*2 - f2:2 f2.:1*2 - ab2:2 f2.:1*2 - gb2:2
f2:2 f2.:1*2 -:1 f2:2 f2.:1*2 -:1 b2:2 f2.:1*2 -:1 bb2 | _:1 f2.*2 - ab2:2 f2.:1*2 - gb2:3 eb2:4
"""
THEME = """
f4:2 f4:1 /f5:2 f4:1 eb5:2 c5:3 ab4 c5:2 | f4:2 f4:1 /f5:2 f4:1 ab5:2 f5:8
gb4:2 gb4:1 /gb5:2 gb4:1 f5:2 db5:3 bb4 db5:2 | c5:3 ab4 f4:6 -:4
f4:2 ab4:1 /c5:2 ab4:1 f5:2 ab5:3 f5 c5:2 | db5:2 db5:1 /ab5:2 db5:1 f5:2 ab5:8
gb5:3 eb5 bb4:2 gb5:3 f5 eb5:2 | db5:3 bb4 gb4:2 bb4 db5 /gb5:4
"""
CHORUS = """
/f5:6 db5 bb4:4 | /gb5:6 db5 bb4:4 | /ab5:6 f5 db5:4 | eb5:12 c5:4
f5:6 bb5 f5:4 | gb5:6 bb5 db6:4 | bb5:4 gb5 eb5 gb5 | /f5:16
"""
DRILL = "1!:1 8 1 5 10! 1 8 1 12! 1 8 10! 1 8 15! 12"
GEARS = dict(kick="X.xx.X.xx.X.xx.X .xx.X.xx.X.xx.X.", snare=HALF_TIME, china="x...")

riff = Section("riff", 8, "Fm", GEARS, TOM_RUN, riff=RIFF)
theme = Section("theme", 8, "Fm Fm Gb Fm Fm Db Ebm Gb", {**STOMP, "pipe": "x...."}, BUILD, bass=ROLLING, lead=THEME,
                riff="1:3 1.:1 -:12")
chorus = Section("chorus", 8, "Bbm Gb Db Ab Bbm Gb Ebm Fm", STOMP, LONG_RUN, riff=GALLOP, bass=OCTAVES, lead=CHORUS,
                 pad=HELD)

PIECE = Piece("F phrygian", 146, lead=ACID_LEAD, second=SAW_LEAD, bass=SYNTH_BASS, sections=[
    Section("spooling", 4, "Fm", MACHINE, BUILD, bass=ROLLING, lead=octave_down(DRILL), opens=True, rises=True),
    riff,
    theme,
    chorus,
    Section("stalled", 4, "Fm Gb", dict(pipe="x....", steam=HALF_TIME), BUILD, pad=HELD, arp=DRILL, rises=True),
    theme.but("drilling", beat=DOUBLE_KICK, riff=TREMOLO, lead=octave_down(DRILL), second=THEME, fill=TOM_RUN),
    chorus.but("last chorus", second=harmony(CHORUS), arp=DRILL),
    riff.but("riff again", beat={**GEARS, "snare": BACKBEAT}, fill=DEAD_STOP),
])
