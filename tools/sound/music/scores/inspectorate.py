"""Take a Ticket. A municipal waltz. Its tune steps up to the counter, and is stamped twice."""

from ..guests.instruments import BASSOON
from ..instruments import CELESTA, PIZZICATO
from ..notation import octave_down
from ..office.changes import changes
from ..office.instruments import CLARINET, TUBA
from ..office.piece import OfficePiece
from ..score import Section

COUNTER = """
-:2 eb4:1 ab4 c5 eb5 | c5:4 ab4:2 | bb4.:2 bb4. - | g4.:2 g4. -
-:2 eb4:1 g4 bb4 db5 | f5:4 eb5:2 | c5.:2 c5. - | ab4.:2 ab4. -
-:2 eb4:1 ab4 c5 eb5 | gb5:4 eb5:2 | f5:3 db5:1 ab4:2 | e5:3 db5:1 ab4:2
eb5:2 c5 ab4 | bb4:3 c5:1 bb4:2 | ab4:6 | -:6
"""
MUTTERING = """
ab3:6 | eb3:6 | -:4 db4:1 c4 | bb3:2 - eb3 | g3:6 | bb3:6 | -:4 eb4:1 db4 | c4:2 - eb3
c4:6 | c4:2 bb3 ab3 | ab3:6 | ab3:2 db4 e4 | c4:6 | db4:4 g3:2 | ab3:2 c4 eb4 | ab3.:2 eb3. ab2.
"""
WRONG_FORM = """
c5:6 | _:2 db5 c5 | bb4:6 | _:2 g4 e4 | bb4:6 | _:2 c5 bb4 | ab4:6 | _:2 g4 f4
db5:6 | _:2 f5 db5 | c5:6 | _:2 ab4 c5 | d5:2 f5 ab5 | g5:3 f5:1 d5:2 | eb5.:2 db5. bb4. | g4.:2 -:4
"""
TEA_BREAK = """
ab4:4 f4:2 | db5:4 c5:1 bb4 | ab4:4 gb4:2 | eb4:6 | gb4:4 eb4:2 | c5:4 bb4:1 ab4 | ab4:4 f4:2 | db4:6
bb4:2 db5 gb5 | f5:3 eb5:1 db5:2 | ab4:2 db5 f5 | eb5:3 db5:1 ab4:2 | bb4:2 db5 f5 | d5:2 f5 ab5 | g5:6 | eb5.:2 -:4
"""
OOM = "{root}:2 -:4"
OOM_AND_ON = "{root}:3 -:1 {fifth}.:2"
PAH_PAH = "-:2 x. x."
TWINKLE = "8:1 10 12 15 12 10"
WALTZ = dict(shaker="..x.x.", clop="...... ...... x.x... x.x...")
FILING = dict(shaker="..x.x.", tick="x..... ......", tock="...... x.....", typewriter="...... ...... ..xxx. x.....")
NEXT_PLEASE = dict(ding="x.....")

counter = Section("counter", 16, beat=WALTZ, fill=NEXT_PLEASE, lead=COUNTER, pad=PAH_PAH,
                  **changes("Ab Ab Eb7 Eb7 Eb7 Eb7 Ab Ab Ab Ab7 Db Dbm Ab Eb7 Ab Ab", OOM))

PIECE = OfficePiece("Ab major", 130, piped=True, steps_a_bar=6, steps_a_beat=2, lead=CLARINET, second=BASSOON,
                    pad=PIZZICATO, arp=CELESTA, bass=TUBA, sections=[
                        Section("queue", 2, beat=WALTZ, pad=PAH_PAH, **changes("Ab Eb7", OOM)),
                        counter,
                        Section("wrong form", 16, beat=FILING, lead=WRONG_FORM, pad=PAH_PAH, arp="-:2 12 10",
                                **changes("Fm Fm C7 C7 C7 C7 Fm Fm Bbm Bbm Fm Fm Bb7 Bb7 Eb7 Eb7", OOM_AND_ON)),
                        Section("tea break", 16, beat=dict(shaker="..x.x."), second=octave_down(TEA_BREAK), pad=PAH_PAH,
                                arp=TWINKLE, **changes("Db Db Ab7 Ab7 Ab7 Ab7 Db Db Gb Gb Db Db Bbm Bb7 Eb7 Eb7", OOM)),
                        counter.but("another counter", beat={**FILING, **WALTZ}, second=MUTTERING),
                    ])
