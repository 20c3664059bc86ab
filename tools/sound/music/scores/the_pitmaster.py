"""Off the Bone. A hambone beat for an oven that struts, and a guitar that talks through its lid."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, DOUBLE_KICK, LONG_RUN, TOM_RUN
from ..figures import HELD
from ..guests.instruments import DRAWBAR_ORGAN, HARMONICA, wah_guitar
from ..guests.piece import GuestPiece
from ..instruments import CLEAN_GUITAR
from ..notation import harmony
from ..score import Section

RIFF = """
a2:2 a2.:1 a2:2 a2.:1 c3:2 a2.:1*2 g2:2 a2:4 | a2:2 a2.:1 eb3:2 d3:1 c3:2 a2.:1*2 g2:2 e2 g2
a2:2 a2.:1 a2:2 a2.:1 c3:2 a2.:1*2 g2:2 a2:4 | d2:3 f#2 g2:2 -:2 e2:1 f#2 g2:2 g#2
"""
THEME = """
/e5:3 e5 g5:2 - e5 /a5:4 | g5:1 e5 d5 c5 a4:4 -:8 | /f#5:3 f#5 a5:2 - f#5 d5:4 | eb5:1 d5 c5 d5 a4:6 -:2 c5 d5
/e5:3 e5 g5:2 - a5 /c6:4 | b5:3 g5 d5:2 - g5 b5:4 | a5:3 f#5 d5:2 - c5 d5:4 | /e5:8 g#5:2 e5 -:4
"""
CHORUS = """
/g5:6 e5:2 c5:4 e5 | /f#5:6 a5:2 d5:8 | /a5:6 g5:2 e5:4 c5:2 d5 | /e5:12 -:4
/g5:6 e5:2 g5:4 c6 | /a5:6 f#5:2 a5:4 d6 | /c6:6 a5:2 f5:4 a5 | /b5:8 g#5:4 e5
"""
FLARE = """
/a5:2 e5:1 /a5:2 e5:1 /a5:2 c6:1 a5 g5 e5 g5:2 a5 | eb5:1 d5 c5 a4 c5 d5 eb5 e5 /a5:8
/a5:2 f#5:1 /a5:2 f#5:1 /c6:2 a5:1 f#5 e5 d5 f#5:2 a5 | /b5:3 g#5 e5:2 d5:1 e5 g5 g#5 /b5:4
"""
LOW_AND_SLOW = """
-:2 e4:1 g4 /a4:4 c5:2 a4:1 g4:2 e4:1 g4:2 | /a4:10 -:6 | -:2 e5:1 g5 /a5:4 eb5:2 d5:1 c5:2 d5:1 c5:2 | b4:4 /e5:12
"""
HAMBONE = "1:2 1.:1 1:2 1.:1 1:2 1.:1*2 1:2 1:4"
SCRATCH = "-:2 8.:1 10. -:1 8. 12:2 - 8.:1 10. -:2 12.:1 10."
KNOCK = "X..X..X. ..X.X..."
STRUT = dict(kick=KNOCK, low=KNOCK, snare=BACKBEAT, shaker="Xoxo", cowbell="x...", sizzle="." * 24 + "x.......")
BASTE = dict(kick="X..x..x. X.x...x.", snare="....X..o .o..X...", open="x...", tambourine=BACKBEAT)
RESTING = dict(heart=KNOCK, clap=BACKBEAT, embers="x.......")

riff = Section("riff", 4, "Am", STRUT, TOM_RUN, riff=RIFF)
chorus = Section("chorus", 8, "C D Am Am C D F E", BASTE, LONG_RUN, riff="1:6 1:4 1.:2 1:4", bass=HAMBONE, lead=CHORUS,
                 pad=HELD)

PIECE = GuestPiece("A dorian", 114, swing=0.2, lead=wah_guitar, second=HARMONICA, pad=DRAWBAR_ORGAN, arp=CLEAN_GUITAR,
                   sections=[
                       riff.but("lighting up", beat=dict(RESTING, low=KNOCK), fill=BUILD, riff=None, bass=RIFF,
                                arp=SCRATCH, rises=True),
                       riff,
                       Section("theme", 8, "Am Am D7 Am Am G D7 E7", STRUT, TOM_RUN, riff=HAMBONE, lead=THEME,
                               arp=SCRATCH),
                       chorus,
                       Section("resting", 4, "Am Am Am E7", RESTING, BUILD, bass=HAMBONE, second=LOW_AND_SLOW, pad=HELD,
                               rises=True),
                       Section("flare-up", 4, "Am Am D7 E7", DOUBLE_KICK, TOM_RUN, riff=HAMBONE, lead=FLARE),
                       chorus.but("last chorus", second=harmony(CHORUS), arp=SCRATCH),
                       riff.but("seconds", beat={**STRUT, "china": "x..."}, fill=DEAD_STOP),
                   ])
