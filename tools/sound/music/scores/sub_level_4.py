"""Scheduled Downtime. A saxophone by candlelight, for the help desk's line. The servers keep time."""

from ..figures import HELD
from ..guests.instruments import MONITOR, WornTape
from ..instruments import CLEAN_GUITAR
from ..notation import harmony
from ..office.changes import changes
from ..office.instruments import FRETLESS_BASS, GLASS_PIANO, SOPRANO_SAX
from ..office.piece import OfficePiece
from ..score import Section

TICKET = """
-:2 f4:1 ab4 /c5:4 db5:1 c5 ab4:6 | -:2 f4:1 ab4 /db5:3 c5 ab4:2 f4:4 | -:2 gb4:1 bb4 /f5:4 gb5:1 f5 db5:4 bb4:2
/eb5:10 -:2 db5:1 eb5 f5:2 | /ab5:6 f5:2 eb5:3 c5 ab4:2 | /f5:6 d5:2 bb4:3 ab4 b4:2 | bb4:3 db5 f5:2 /gb5:4 f5:2 db5
/eb5:12 -:4
"""
ESCALATION = """
/bb5:6 ab5:1 gb5 f5:4 db5 | /a5:6 ab5:1 gb5 eb5:4 db5 | /ab5:4 f5:2 c5 eb5:3 f5 ab5:2 | /f5:12 -:2 eb5:1 f5
/g5:6 f5:1 eb5 db5:4 bb4 | /gb5:6 f5:1 eb5 db5:4 bb4 | -:2 bb4:1 db5 eb5 gb5 /bb5:6 ab5:2 gb5 | /ab5:8 eb5:2 c5 -:4
"""
RESTART = """
ab4:3 c5 f5:2 eb5:4 c5 | db5:3 f5 ab5:2 f5:8 | gb5:2 f5 db5 bb4 gb4:3 bb4 db5:2 | eb5:1 f5 eb5 db5 bb4:12
c5:3 eb5 ab5:2 g5:4 eb5 | d5:3 f5 ab5:2 bb5:8 | gb5:2 f5 eb5 db5 bb4:3 gb4 bb4:2 | db5:8 c5
"""
GLIDE = "{root}:6 {root}.:1 - /{fifth}:4 {root}:2 {lead_in}"
CHIMING = "x:6 x:10"
LIGHTS = "15.:1 -:2 12.:1 -:2 10.:1 -:5 12.:1 15. -:2"
RHYTHM_BOX = dict(clop="x.....o. ..x.....", rim="....x...", shaker="x.o.x.oo", blip="........ ......o.")

ticket = Section("ticket raised", 8, beat=RHYTHM_BOX, lead=TICKET, pad=CHIMING,
                 **changes("Dbmaj7 Bbm7 Ebm7 Absus Fm7 Bb7 Ebm7 Absus", GLIDE))
escalation = Section("escalation", 8, beat={**RHYTHM_BOX, "tambourine": "....o..."}, lead=ESCALATION, pad=CHIMING,
                     arp=LIGHTS, **changes("Gbmaj7 Gbm6 Fm7 Bbm7 Eb7 Ebm7 Absus Ab7", GLIDE))

PIECE = OfficePiece("Db major", 84, piped=True, lead=SOPRANO_SAX, second=CLEAN_GUITAR, pad=WornTape(GLASS_PIANO),
                    arp=MONITOR, bass=FRETLESS_BASS, sections=[
                        ticket,
                        escalation,
                        ticket.but("off and on again", lead=None, second=RESTART, pad=HELD, arp=LIGHTS),
                        escalation.but("closed as a duplicate", second=harmony(ESCALATION)),
                    ])
