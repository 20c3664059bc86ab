"""Please Hold. A bossa nova for the lift, on a stretched tape. It turns minor, sticks, and lets the band in."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, HALF_TIME, LONG_RUN, TOM_RUN
from ..figures import BROKEN, HELD
from ..guests.instruments import ELECTRIC_PIANO, FLUTE, UPRIGHT_BASS, VIBRAPHONE, WornTape
from ..guests.piece import GuestPiece
from ..instruments import PIZZICATO
from ..score import Section


def _bossa(*bars: str) -> str:
    """A bass line from each bar's root and fifth. Under the chord a third above that root, it makes a seventh."""
    return " | ".join("{0}:6 {0}:2 {1}:6 {1}:2".format(*bar.split()) for bar in bars)


PLEASANT = """
a4:2 c5 e5:6 d5:2 c5:4 | f5:6 e5:2 d5 a4:6 | bb4:2 d5 f5:6 e5:2 d5:4 | e5:6 d5:2 c5 g4:6
c5:2 e5 g5:6 f5:2 e5:4 | f#5:6 eb5:2 d5 a4:6 | bb4:2 d5 f5:4 a5:2 g5:6 | f5:4 db5 b4 -
"""
SOOTHING = """
d5:6 f5 a5:4 | ab5:6 f5 db5:4 | c5:6 e5 g5:4 | f#5:12 a5:4
bb5:6 a5:2 g5:4 d5 | db5:6 f5:2 ab5:8 | g5:4 e5:2 c5:4 d5:2 e5:4 | bb4:8 db5:4 e5
"""
CURDLED = """
ab4:2 c5 e5:6 db5:2 c5:4 | f5:6 eb5:2 db5 ab4:6 | bb4:2 db5 f5:6 e5:2 db5:4 | e5:6 db5:2 c5 g4:6
c5:2 f5 ab5:6 g5:2 f5:4 | f#5:6 eb5:2 b4 f#4:6 | bb4:2 db5 gb5:4 bb5:2 gb5:6 | g5:4 e5 db5 c5
"""
STUCK = """
a4:2 c5 e5:6 a4:2 c5 e5 | _:4 a4:2 c5 e5:4 a4:2 c5 | e5:2 a4:1 c5 e5:2 a4:1 c5 eb5:2 ab4:1 b4 eb5:2 ab4:1 b4
d5:2 d5 db5 db5 c5:1*4 b4:1*4
"""
RIFF = """
f2:3 f2.:1 -:2 f2 c2:3 c2.:1 -:2 e2 | f2:3 f2.:1 -:2 ab2 b2:4 bb2:2 gb2
f2:3 f2.:1 -:2 f2 c2:3 c2.:1 -:2 e2 | db2:6 db2.:2 c2:4 gb2
"""
COMPING = "x:4 -:2 x:4 -:2 x:4 | -:4 x:4 -:2 x:6"
CLAVE = "X.....X. ....X... ....X... ..X....."
BOSSA = dict(kick="x.....o.", rim=CLAVE, shaker="X.x.", hat="....o...")
TYPING = dict(BOSSA, typewriter="x.xx.x.. xx.x.... x.x.xx.x x.......")
GRIEVANCE = dict(kick="X.....x.", snare=CLAVE, ride="x.", typewriter="..xx")
GOING_DOWN = dict(ding="X.......", rim="....x.xx")

theme = Section("theme", 8, "Am F Bb C7 C D7 Bb Db7", BOSSA, GOING_DOWN, lead=PLEASANT, pad=COMPING,
                bass=_bossa("f2 c3", "d2 a2", "g2 d3", "c3 g2", "a2 e2", "d2 a2", "g2 d3", "db3 ab2"))
bridge = Section("valued customer", 8, "Dm Bbm C D7 Bb Db C7 Edim", TYPING, TOM_RUN, lead=SOOTHING, pad=COMPING,
                 arp=BROKEN, bass=_bossa("bb2 f2", "bb2 f2", "a2 e2", "d2 a2", "g2 d3", "db3 ab2", "c3 g2", "c3 g2"))
curdled = Section("complaints", 8, "Fm Db Bbm C7 Fm B Gb C7", GRIEVANCE, LONG_RUN, riff="1:6 1.:2 1:6 1.:2",
                  lead=CURDLED, pad=HELD)

PIECE = GuestPiece("F major", 126, lead=WornTape(VIBRAPHONE), second=WornTape(FLUTE), pad=WornTape(ELECTRIC_PIANO),
                   arp=PIZZICATO, bass=UPRIGHT_BASS, sections=[
                       Section("doors closing", 2, "Am Gb7", BOSSA, GOING_DOWN, bass=_bossa("f2 c3", "gb2 db3"),
                               pad=COMPING),
                       theme,
                       bridge,
                       Section("stuck", 4, "Am Am Abm Gdim", dict(heart="X..x....", typewriter="x."), BUILD,
                               bass="f2:16 | f2:16 | e2:16 | c3:16", lead=STUCK, pad=HELD, rises=True),
                       Section("riff", 4, "Fm", dict(GRIEVANCE, snare=HALF_TIME, china="x..."), TOM_RUN, riff=RIFF),
                       curdled,
                       theme.but("we apologise", beat=TYPING, fill=BUILD, lead=None, second=PLEASANT, arp=BROKEN,
                                 riff="-:16 | -:16 | -:16 | -:12 gb2:2 gb2"),
                       curdled.but("escalated", beat=dict(GRIEVANCE, kick="X.xx", snare=BACKBEAT), second=CURDLED,
                                   arp=BROKEN, fill={**DEAD_STOP, "ding": "..X....."}),
                   ])
