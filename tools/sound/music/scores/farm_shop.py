"""Locally Sourced. A jig for recorder and fiddle, by people who have never been near a farm."""

from ..guests.instruments import ACCORDION, STEEL_GUITAR, UPRIGHT_BASS
from ..instruments import VIOLIN
from ..notation import harmony, octave_down
from ..office.changes import changes
from ..office.instruments import RECORDER
from ..office.piece import OfficePiece
from ..score import Section

JIG = """
g5:2 d5:1 b4 d5 g5 | a5:1 b5 a5 g5:2 d5:1 | e5:2 g5:1 c6 b5 a5 | b5:2 g5:1 d5:3
e5:1 f#5 g5 a5:2 e5:1 | d5:1 g5 b5 d6:2 b5:1 | a5:1 g5 e5 c#5 e5 g5 | f#5:3 d5:2 -:1
g5:2 d5:1 b4 d5 g5 | a5:1 b5 a5 g5:2 f5:1 | e5:2 g5:1 c6 b5 a5 | bb5:2 g5:1 e5:3
d5:1 g5 b5 d6:2 b5:1 | c6:1 a5 f#5 d5 e5 f#5 | g5:3 b5:1 a5 f#5 | g5:3 -
"""
HAMPER = """
b5:3 e5:2 g5:1 | b5:1 c6 b5 a5:2 g5:1 | a5:3 d5:2 f#5:1 | a5:1 b5 a5 g5:2 f#5:1
g5:2 e5:1 c5 e5 g5 | d5:2 g5:1 b5:3 | c6:1 b5 a5 e5:2 a5:1 | f#5:3 d#5:2 -:1
b5:3 e5:2 g5:1 | b5:1 c6 d6 e6:3 | d6:2 a5:1 f#5 a5 d6 | b5:2 f#5:1 d5:3
e5:1 g5 c6 e6:2 c6:1 | d6:1 b5 g5 d5:2 g5:1 | e5:1 a5 g5 e5:2 c#5:1 | d5:3 -:1 e5 f#5
"""
MEADOW = "e5:6 | g5:3 e5 | d5:6 | b4:3 d5 | c5:3 e5 | a5:3 g5 | f#5:6 | a5:3 -"
TROT = "{root}:2 -:1 {fifth}:2 -:1"
SQUEEZE = "-:2 x.:1 -:2 x.:1"
PICKING = "1:1 5 8 10 8 5"
MORRIS = dict(tambourine="...x.. ...x.o", clip="x.....", clop="...x..", shaker="x.xx.x")

jig = Section("jig", 16, beat=MORRIS, lead=JIG, pad=SQUEEZE, **changes("G G C G Am G A7 D G G7 C Edim G D7 G G", TROT))
hamper = Section("hamper", 16, beat=MORRIS, fill=dict(cowbell="x..x.."), lead=HAMPER, pad="x:6", arp=PICKING,
                 **changes("Em Em D D C G Am B7 Em Em D Bm C G A7 D7", TROT))

PIECE = OfficePiece("G major", 100, piped=True, steps_a_bar=6, steps_a_beat=3, lead=RECORDER, second=VIOLIN,
                    pad=ACCORDION, arp=STEEL_GUITAR, bass=UPRIGHT_BASS, sections=[
                        Section("gravel drive", 4, beat=MORRIS, arp=PICKING, **changes("G C G D7", TROT)),
                        jig,
                        hamper,
                        Section("meadow", 8, beat=dict(shaker="x..o.."), second=MEADOW, arp=PICKING,
                                **changes("Cmaj7 Cmaj7 G G Am7 Am7 D D7", "{root}:6")),
                        hamper.but("fiddler's hamper", lead=None, second=octave_down(HAMPER), pad=SQUEEZE),
                        jig.but("jig in thirds", second=harmony(JIG), arp=PICKING),
                    ])
