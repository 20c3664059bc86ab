"""Disrupting Lunch. A ukulele, handclaps and a whistler, as behind every video that asks for money."""

from ..drums import BACKBEAT
from ..figures import HELD
from ..instruments import PIANO
from ..notation import octave_down
from ..office.changes import changes
from ..office.instruments import FINGERED_BASS, GLOCKENSPIEL, WHISTLER, ukulele
from ..office.piece import OfficePiece
from ..score import Section

PITCH = """
e5:2 g5 -:2 e5 d5 c5:4 d5:2 | /e5:6 c5:2 a4:4 - | f5:2 a5 -:2 f5 e5 c5:4 e5:2 | /d5:10 -:6
e5:2 g5 -:2 e5 d5 c5:4 g5:2 | /a5:6 g5:2 e5:4 c5 | d5:2 f5 a5:4 g5:2 f5 e5 c5 | d5:4 b4:2 g4:6 -:4
"""
VISION = """
/a5:6 g5:2 f5:4 c5 | /g5:6 f5:2 d5:4 b4 | /g5:4 e5:2 g5 b5:4 g5 | /a5:12 -:4
/a5:6 g5:2 f5:4 a5 | /ab5:6 g5:2 f5:4 d5 | e5:2 g5 -:2 e5 d5 c5:4 e5:2 | /d5:12 -:4
"""
SINCERITY = """
c5:4 b4:2 c5 e5:8 | c5:4 a4:2 c5 f5:8 | e5:4 d5:2 e5 g5:4 e5 | d5:12 b4:4
c5:4 b4:2 c5 a5:8 | a5:4 g5:2 f5 c5:8 | d5:4 e5 f5 a5 | g5:16
"""
STRUM = "x:4 x:2 x:4 x:2 x x"
SPARKLE = "-:2 15 -:2 12 15:4 -:2 12"
BOUNCE = "{root}:4 -:2 {root} {fifth}:4 {third}:2 {root}"
CLAPPING = dict(kick="x.......", clap=BACKBEAT, shaker="x.X.")
ALL_HANDS = dict(kick="x...", clap="....X... ....X.x.", tambourine="..x.", shaker="x.X.")
HIGH_FIVE = dict(clap="x.x.x.xx", kick="x...x...")

pitch = Section("pitch", 8, beat=CLAPPING, lead=PITCH, pad=STRUM, **changes("C Am F G C Am Dm7 G", BOUNCE))
vision = Section("vision", 8, beat=ALL_HANDS, fill=HIGH_FIVE, lead=VISION, pad=STRUM, arp=SPARKLE,
                 **changes("F G Em Am F Fm6 C G", BOUNCE))

PIECE = OfficePiece("C major", 122, piped=True, lead=WHISTLER, second=PIANO, pad=ukulele, arp=GLOCKENSPIEL,
                    bass=FINGERED_BASS, sections=[
                        Section("logo", 4, "C Am F G", dict(shaker="x.X."), HIGH_FIVE, pad=STRUM, arp=SPARKLE),
                        pitch,
                        vision,
                        Section("our story", 8, beat=dict(shaker="x...", rim="........ x......."), fill=HIGH_FIVE,
                                second=SINCERITY, pad=HELD, **changes("Am Fmaj7 C G Am Fmaj7 Dm7 Gsus", "{root}:16")),
                        pitch.but("second round", beat=ALL_HANDS, second=octave_down(PITCH), arp=SPARKLE),
                        vision.but("exit", second=octave_down(VISION)),
                        Section("small print", 2, beat=CLAPPING, pad=STRUM, **changes("F G", BOUNCE)),
                    ])
