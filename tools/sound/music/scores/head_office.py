"""Your Call Is Important. A bossa nova with nothing on its mind. It even goes up a semitone for the last chorus."""

from ..figures import BROKEN, HELD
from ..guests.instruments import FLUTE, UPRIGHT_BASS, VIBRAPHONE
from ..notation import Line, harmony
from ..office.changes import changes
from ..office.instruments import HARP, NYLON_GUITAR
from ..office.piece import OfficePiece
from ..score import Section

GREETING = """
g5:3 bb5 g5:2 f5 eb5:4 d5:2 | _:2 eb5:4 g5:10 | ab5:3 c6 ab5:2 g5 f5:4 eb5:2 | _:2 d5:4 f5:10
bb5:3 d6 bb5:2 a5 g5:4 f5:2 | _:2 e5:4 g5 bb5:6 | ab5:3 g5 f5:2 c5:4 eb5 | f5:10 -:2 eb5 f5
"""
APOLOGY = """
g5:3 bb5 g5:2 f5 eb5:4 d5:2 | _:2 db5:4 bb5:10 | c6:3 eb6 c6:2 bb5 ab5:4 g5:2 | _:2 f5:4 b5:10
bb5:3 g5 d5:2 f5:4 g5 | e5:3 g5 bb5:2 db6:4 c6 | ab5:6 g5:2 f5:3 c5 d5:2 | eb5:12 -:4
"""
TRANSFER = """
eb5:6 gb5 bb5:4 | ab5:6 f5:2 db5:8 | -:2 db5 f5 ab5 bb5:6 ab5:2 | f5:12 -:4
e5:6 g5 b5:4 | a5:6 f#5:2 d5:8 | -:2 d5 f#5 a5 b5:6 a5:2 | bb5:6 ab5 f5:4
"""
DOODLE = """
-:2 bb4:1 c5 d5:2 f5 g5:3 d5 bb4:2 | c5:2 eb5 g5 bb5:4 g5:2 eb5:1 d5 c5:2 | -:2 ab4 c5 eb5 g5:3 f5 eb5:2
d5:2 f5:1 g5 ab5:2 b4 bb4:6 -:2 | -:2 d5:1 f5 bb5:2 a5 g5:3 f5 d5:2 | e5:2 g5 bb5 db6:4 c6:2 bb5:1 g5 e5:2
f5:3 ab5 c6:2 eb5:3 g5 f5:2 | eb5:2 c5 ab4 c5 f5:8
"""
OUT = "Ebmaj7 Cm7 Fm7 Bb7 Gm7 C7 Fm7 Bbsus"
HOME = "Ebmaj7 Eb7 Abmaj7 Abm6 Gm7 C7 Bbsus Eb6"
SWAY = "{root}:6 {root}:2 {fifth}:6 {fifth}:2"
COMPING = "x:4 x:2 x:4 x:4 x:2 | _:2 x:4 x:4 x:2 x:4"
BOSSA = dict(rim="x.....x. ....x... ....x... ..x.....", shaker="X.x.x.X.", clop="........ ....o.o.")
NEXT_CALLER = dict(ding="x.......", rim="..x.x.xx", shaker="X.x.")

greeting = Section("greeting", 8, beat=BOSSA, lead=GREETING, pad=COMPING, **changes(OUT, SWAY))

PIECE = OfficePiece("Eb major", 118, piped=True, lead=FLUTE, second=VIBRAPHONE, pad=NYLON_GUITAR, arp=HARP,
                    bass=UPRIGHT_BASS, sections=[
                        Section("connecting", 2, beat=BOSSA, pad=COMPING, **changes("Ebmaj7 Bbsus", SWAY)),
                        greeting,
                        greeting.but("apology", fill=NEXT_CALLER, lead=APOLOGY, second=harmony(APOLOGY),
                                     **changes(HOME, SWAY)),
                        greeting.but("transfer", lead=TRANSFER, arp=BROKEN,
                                     **changes("Abm7 Db7 Gbmaj7 Gbmaj7 Am7 D7 Gmaj7 Bb7", SWAY)),
                        greeting.but("doodle", fill=NEXT_CALLER, lead=None, second=DOODLE),
                        greeting.but("moving up the queue", lead=Line(APOLOGY, 1), second=Line(APOLOGY, -11),
                                     arp=BROKEN, **changes(HOME, SWAY, semitones=1)),
                        Section("and back down", 4, beat=BOSSA, fill=NEXT_CALLER, pad=HELD, arp=BROKEN,
                                second="g#5:6 d#5 b4:4 | g5:6 d5 b4:4 | ab5:6 eb5 c5:4 | f5:16",
                                **changes("Emaj7 Em7 Fm7 Bb7", SWAY)),
                    ])
