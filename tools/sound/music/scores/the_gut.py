"""Acid Reflux. Dub in seven: four beats to swallow and three to bring it back up. The bassoon has eaten something."""

from ..drums import BUILD, LONG_RUN, TOM_RUN
from ..guests.instruments import BASSOON, DRAWBAR_ORGAN, GURGLE_BASS, MARIMBA
from ..guests.piece import GuestPiece
from ..instruments import THROAT_LEAD
from ..notation import harmony
from ..score import Section

RIFF = """
f#2:6 f#2.:2 a2:3 g2 f#2:2 -:2 c#2 e2:4 g2 | f#2:6 f#2.:2 c3:3 b2 a2:2 g2:8 e2:4
"""
THEME = """
f#3.:2 a3. /c#4:6 d4:2 c#4. a3. b3:2 a3 f#3:6 -:2 | g3.:2 b3. /d4:6 e4:2 d4. b3. c#4:2 b3 g3:6 -:2
b3.:2 e4. /g4:6 f#4:2 e4. d4. e4:4 b3:2 d4 b3 g3 | /a3:4 c#4:2 a3 g3:4 f#3:8 -:8
"""
TIDE = """
/d4:8 f#4:4 b4 a4:6 f#4:2 d4:4 | /g4:8 d4:4 g4 b4:8 a4:2 g4 | /a4:8 f#4:4 d4 f#4:6 e4:2 d4:4
e4:4 g4 /b4:6 g4:2 e4:4 d4:2 b3 g3:4
"""
HICCUPS = """
f#3:1 a3 c#4 f#4 -:2 f#4. c#4:1 d4 c#4 a3 -:2 a4. f#4:1 e4 c#4 a3 /c#4:6 -:2
g3:1 b3 d4 g4 -:2 g4. d4:1 e4 d4 b3 -:2 b4. g4:1 f#4 d4 b3 /d4:6 -:2
e4:1 g4 b4:2 e4:1 g4 b4:2 a4:1 g4 f#4 e4 b3:4 e4.:2 - g4. - b4. g4.
/a4:4 f#4:1 e4 c#4 b3 a3:2 c#4 g3:4 f#3:6 -:2 f#4. -
"""
SWALLOW = "1:6 1:2 5:3 1 8:2 - 1 5:4 1"
SKANK = "-:2 x. - x. - x. - x. - x. - x. x. -"
GRUMBLE = "1:3 5 8:2 10:3 8 5:2 12 10 8 5:3 3"
CHURN = dict(kick="X.....x. ..x..... X... ..x. ....", rim="........ X....... .... .... X...", hat="x.xo",
             squelch="........ X....... .... .... X...", gulp="...x.... ......x. .... x... ..xx",
             bubbles="." * 48 + "x.......")
HEAVE = dict(kick="X..x..x. ..x...x. X..x ..x. ....", snare="........ X....... .... .... X...", ride="x.",
             squelch="....x... ....x... .... x... ....", china="x....... ........ x... .... ....")
EBB = dict(heart="X..x.... ........ X..x .... ....", bubbles="....x.........", gulp="......x")
RETCH = dict(belch="X.......", low="x..x..xx")

riff = Section("riff", 2, "F#m", HEAVE, TOM_RUN, riff=RIFF)
theme = Section("theme", 4, "F#m G Em F#m", CHURN, RETCH, bass=SWALLOW, lead=THEME, pad=SKANK)
tide = Section("high tide", 4, "Bm G D Em", HEAVE, LONG_RUN, riff="1:12 1.:2*2 1:8 1:4", bass=SWALLOW, lead=TIDE,
               pad="x:28")

PIECE = GuestPiece("F# phrygian", 98, steps_a_bar=28, swing=0.18, lead=BASSOON, second=THROAT_LEAD, pad=DRAWBAR_ORGAN,
                   arp=MARIMBA, bass=GURGLE_BASS, sections=[
                       Section("swallowed", 2, "F#m", CHURN, TOM_RUN, bass=RIFF, pad=SKANK, opens=True),
                       riff,
                       theme,
                       tide,
                       Section("ebb", 2, "F#m G", EBB, BUILD, bass="1:16 -:12", arp=GRUMBLE, rises=True,
                               second="/c#5:12 a4:4 f#4:12 | /d5:12 b4:4 g4:12"),
                       theme.but("hiccups", riff="1:3 1.:1 -:12 1.:2 1. -:4 1", lead=HICCUPS, arp=GRUMBLE),
                       tide.but("spring tide", second=harmony(TIDE), arp=GRUMBLE, fill=RETCH),
                   ])
