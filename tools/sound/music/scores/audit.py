"""Nothing to Declare. A caper on tiptoe, which stops dead at every creak and once has to run for it."""

from ..drums import TOM_RUN
from ..guests.instruments import BASSOON, UPRIGHT_BASS, VIBRAPHONE
from ..instruments import PIZZICATO
from ..notation import harmony, octave_down
from ..office.changes import changes
from ..office.instruments import MUTED_TRUMPET
from ..office.piece import OfficePiece
from ..score import Section

TIPTOE = """
d3.:2 f3. a3. g#3:1 a3 | bb3.:2 a3. -:3 c#3:1 | d3.:2 f3. a3. d4:1 c#4 | bb3.:2 g3. e3. a2.
"""
SNEAK = """
a4.:2 d5. f5.:1 e5 d5.:2 | /g#4:3 a4.:1 -:4 | a4.:2 d5. f5.:1 g5 a5.:2 | /g#5:3 g5:1 f5 d5. -:2
bb4.:2 d5. g5.:1 f5 d5.:2 | /f5:3 d5.:1 -:2 a4.:1 a4. | bb4:1 d5 f5 g#5:3 f5:1 d5 | e5.:2 c#5. a4. -
"""
INNOCENCE = """
/d5:5 bb4:1 g4:2 | /e5:5 c5:1 g4:2 | a4:1 c5 e5 /g5:3 f5:1 e5 | d5:6 -:2
/g5:5 e5:1 bb4:2 | /g5:3 f5:1 e5 c#5:3 | d5:1 f5 a5 /g#5:3 f5:1 d5 | a5!:1 -:7
"""
FOOTSTEPS = "d4.:2 -:6 | -:4 f4.:2 e4. | eb4.:2 -:6 | -:3 a3:1 bb3 a3 g#3 a3"
RUN_FOR_IT = """
d5:1 f5 a5 d6 c#6 a5 f5 d5 | g#5:1 a5 f5 d5 a4:2 - | g4:1 bb4 d5 g5 f#5 g5 bb5 g5 | a5:1 g#5 a5 f5 d5:2 -
f5:1 g#5 bb5 g#5 f5 d5 bb4 d5 | e5:1 g5 a5 g5 e5 c#5 a4 c#5 | d5:1 f5 /a5:2 g#5:1 g5 f5 d5 | e5!:2 a4! -:4
"""
CREEP = "{root}.:2 {third}. {fifth}. {lead_in}."
WALK = "{root}:2 {third} {fifth} {lead_in}"
GLANCES = "-:8 | -:5 x:3"
TOES = "-:1 8. -:1 10. -:1 12. -:1 10."
SNAPS = dict(rim="..x...x.", shaker="X.xxX.xx")
WATCH = dict(tick="x...", tock="..x.")
CHASE = dict(kick="x..xx...", snare="..x...xo", ride="X.xx")
FREEZE = dict(rim="X.......", ding="....o...")

sneak = Section("sneak", 8, beat=SNAPS, lead=SNEAK, pad=GLANCES, **changes("Dm Dm Dm Bb7 Gm Dm Bb7 A7", CREEP))
innocence = Section("innocence", 8, beat={**SNAPS, "typewriter": "........ ...x.xx."}, fill=FREEZE, lead=INNOCENCE,
                    pad="x:3 x:5", **changes("Gm7 C7 Fmaj7 Bbmaj7 Em7b5 A7 Bb7 A7", WALK))

PIECE = OfficePiece("D harmonic minor", 136, steps_a_bar=8, steps_a_beat=2, swing=0.3, lead=MUTED_TRUMPET,
                    second=BASSOON, pad=VIBRAPHONE, arp=PIZZICATO, bass=UPRIGHT_BASS, sections=[
                        Section("tiptoe", 4, "Dm Dm Dm A7", SNAPS, bass=TIPTOE, second=TIPTOE),
                        sneak,
                        sneak.but("accomplice", second=octave_down(SNEAK), arp=TOES),
                        innocence,
                        Section("on the stairs", 8, beat=WATCH, fill=TOM_RUN, second=FOOTSTEPS, pad="x:8", arp=TOES,
                                rises=True, **changes("Dm Dm6 Eb7 A7", "{root}.:2 - {root}. -")),
                        Section("run for it", 8, beat=CHASE, fill=FREEZE, lead=RUN_FOR_IT, pad="x.:3 x.:5",
                                second=octave_down(RUN_FOR_IT), **changes("Dm Dm Gm Dm Bb7 A7 Dm A7", WALK)),
                        sneak.but("all in order", beat={**SNAPS, **WATCH}, fill=FREEZE, arp=harmony(SNEAK)),
                    ])
