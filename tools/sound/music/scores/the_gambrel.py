"""Swing Shift. A big band with guitars for trombones. In the break, the kill floor's tidy phrase learns to swing."""

from ..drums import TOM_RUN
from ..guests.instruments import TENOR_SAX, UPRIGHT_BASS, XYLOPHONE
from ..guests.piece import GuestPiece
from ..instruments import BRASS, TRUMPET
from ..notation import harmony
from ..score import Section

RIFF = """
c2:2 c2.:1 eb2:2 c2.:1 f#2 g2 | -:1 g2 f#2 f2 eb2:2 b1 | c2:2 c2.:1 eb2:2 c2.:1 f#2 g2 | ab2:3 g2 b1:2
"""
HEAD = """
g3:1 c4 eb4 /g4:3 f#4:1 g4 | eb4:2 c4:1 g3:3 -:2 | ab3:1 c4 f4 /ab4:3 g4:1 ab4 | f4:2 c4:1 ab3:3 -:2
g3:1 c4 eb4 g4 /c5:3 bb4:1 | ab4:2 gb4:1 eb4:3 c4:2 | d4:1 f4 ab4 g4:2 f4:1 d4 b3 | c4:4 -
"""
BRIDGE = """
/c5:6 ab4:2 | /bb4:3 f4 d4:2 | /bb4:6 g4:2 | /ab4:3 eb4 c4:2
d4:1 f4 ab4 /d5:3 c5:2 | a4:3 f#4 d4:2 | /b4:3 d5 b4:2 | g4:1 - g4 g4:3 -:2
"""
SOLO = """
/c5:3 g4:1 bb4 g4 f#4 f4 | eb4:1 f4 f#4 g4 eb4 c4:3 | f4:1 ab4 c5 eb5 /d5:2 c5:1 ab4 | c5:1 b4 bb4 ab4 f4:2 -
/eb5:2 c5:1 /eb5:2 c5:1 /eb5:2 | c5:1 ab4 gb4 eb4 gb4 ab4 c5:2 | b4:1 d5 b4 ab4 g4 f4 eb4 d4 | c4:1 eb4 g4 /c5:3 -:2
"""
OFF_THE_RAIL = """
g5.:1 g5. c5:2 eb5.:1 f5. g5:2 | -:1 bb5. g5. f5. eb5:2 c5 | ab5.:1 ab5. c5:2 eb5.:1 f5. ab5:2
-:1 c6. ab5. g5. eb5:4 | f5.:1 f5. ab4:2 c5.:1 eb5. f5:2 | -:1 ab5. f5. eb5. c5:2 f5
d5.:1 d5. g5:2 b5.:1 g5. f5:2 | d5:6 -:2
"""
WALK = """
c3:2 eb3 g2 b2 | c3:2 bb2 g2 gb2 | f2:2 ab2 c3 ab2 | f2:2 g2 ab2 b2
c3:2 g2 eb2 g2 | ab2:2 c3 eb3 ab2 | g2:2 d2 g2 b2 | c3:2 g2 a2 b2
"""
STROLL = "1:2 3 5 3"
CHARLESTON = "1:2 -:1 1:2 -:3"
SHOUTS = "-:8 | -:5 x!:2 -:1"
BONES = "8:1 10 12 15 12 10 8 5"
JUNGLE = dict(kick="X.x.", low="X.xX.xX. x.Xx.xXx", mid="........ .x....x.", hat="..x.", chain="x" + "." * 15)
SWING = dict(kick="X..xX...", snare="..X...X. ..X..oXo", ride="X.Xx")
SHOUT = dict(kick="Xx", snare="..X.", ride="x.xx", china="x.......")

riff = Section("riff", 8, "Cm", {**JUNGLE, "snare": "..X."}, TOM_RUN, riff=RIFF)
head = Section("head", 8, "Cm Cm Fm Fm Cm Ab7 G7 Cm", SWING, riff=CHARLESTON, bass=WALK, lead=HEAD, pad=SHOUTS)
bridge = Section("bridge", 8, "Fm Bb Eb Ab Ddim D7 G7 G7", SHOUT, TOM_RUN, riff="1:3 1:5", bass=STROLL, lead=BRIDGE,
                 pad="x:3 x.:1 -:4")

PIECE = GuestPiece("C minor", 190, steps_a_bar=8, steps_a_beat=2, swing=0.28, lead=TENOR_SAX, second=TRUMPET, pad=BRASS,
                   arp=XYLOPHONE, bass=UPRIGHT_BASS, sections=[
                       riff.but("hoisted", bars=4, beat=JUNGLE, riff=None, bass=RIFF, pad=SHOUTS, rises=True),
                       riff,
                       head,
                       head.but("head in harmony", fill=TOM_RUN, second=harmony(HEAD)),
                       bridge,
                       Section("off the rail", 8, "Cm Cm Ab Ab Fm Fm G7 G7", JUNGLE, TOM_RUN, bass=STROLL,
                               second=OFF_THE_RAIL, arp=OFF_THE_RAIL, rises=True),
                       head.but("solo", fill=TOM_RUN, riff="1.:2*4", lead=SOLO),
                       bridge.but("last bridge", second=harmony(BRIDGE), arp=BONES),
                       head.but("shout", beat=SHOUT, fill=TOM_RUN, riff="1:2 1.:1 1:2 1.:1*3", second=HEAD, arp=BONES),
                       riff.but("riff again", beat=SHOUT, pad=SHOUTS),
                   ])
