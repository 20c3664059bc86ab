"""Termination Notice. Three phases. His theme is the butcher's motif upside down; the butcher's own answers it."""

from ..drums import BACKBEAT, BUILD, DEAD_STOP, DOUBLE_KICK, DRIVE, LONG_RUN, SLUDGE, STOMP, THRASH, TOM_RUN
from ..figures import CHUG, GALLOP, HELD, PUSHED, RIPPLE, TREMOLO, WHOLE_NOTES
from ..instruments import CHOIR, CHURCH_ORGAN, lead_guitar
from ..notation import octave_down
from ..score import Piece, Section

RIFF = """
c2:2 c2.:1*2 eb2:2 c2.:1*2 d2:2 c2.:1*2 g2:2 f#2 | c2.:1*4 ab2:3 g2 c2.:1*2 b1:4
c2:2 c2.:1*2 eb2:2 c2.:1*2 d2:2 c2.:1*2 g2:2 ab2 | b2:3 ab2 g2:2 f2 eb2 d2 b1
"""
HIS_THEME = """
g5:6 eb5:2 f5:4 c6 | g5:6 eb5:2 c5:8 | ab4:6 c5:2 f5:4 ab5 | g5:8 d5:4 b4
g5:6 eb5:2 f5:4 c6 | eb6:6 c6:2 ab5:8 | f5:4 ab5 d6 ab5 | b5:8 g5
"""
OURS = """
c5:6 eb5:2 d5:4 g4 | c5:6 eb5:2 /g5:8 | ab5:6 g5:2 eb5:4 c5 | d5:12 -:4
c5:6 eb5:2 d5:4 g4 | bb4:4 eb5 g5 bb5 | /c6:6 ab5:2 f5:4 ab5 | g5:12 b5:4
"""
TOCCATA = """
c6:1 g5 b5 g5 c6 g5 d6 g5 eb6 g5 d6 g5 c6 g5 b5 g5 | c6:1 g5 eb5 g5 c5 eb5 g5 c6 eb6:4 c6
ab5:1 f5 g5 f5 ab5 f5 c6 f5 d6 f5 c6 f5 ab5 f5 g5 f5 | g5:1 d5 b4 d5 g4 b4 d5 g5 b5:4 d6
"""
VERDICT = """
c6:8 eb6:6 c6:2 | bb5:8 g5:4 bb5 | ab5:6 c6:2 f6:4 eb6:2 d6 | eb6:8 c6
c6:4 eb6 ab5:6 c6:2 | d6:6 bb5:2 f5:4 d6 | d6:8 b5:2 c6 d6 b5 | g5:16
"""
PUNCH_CLOCK = dict(anvil="x...", heart="X..x.... ........", hat="..x.")

riff = Section("riff", 8, "Cm", {**DRIVE, "anvil": BACKBEAT}, TOM_RUN, riff=RIFF)
his = Section("phase one", 8, "Cm Cm Fm G Cm Ab Ddim G", STOMP, TOM_RUN, riff=CHUG, lead=HIS_THEME)
ours = Section("the butcher", 8, "Cm Cm Ab G Cm Eb Fm G", DRIVE, LONG_RUN, riff=GALLOP,
               lead=octave_down(OURS), second=OURS, pad=HELD)
verdict = Section("verdict", 8, "Ab Eb Fm Cm Ab Bb G G", DOUBLE_KICK, LONG_RUN, riff=PUSHED, lead=VERDICT, pad=HELD)

PIECE = Piece("C harmonic minor", 164, lead=CHURCH_ORGAN, second=lead_guitar, pad=CHOIR, sections=[
    Section("whistle", 4, "Cm Cm Fm G", PUNCH_CLOCK, LONG_RUN, bass=WHOLE_NOTES, lead=TOCCATA, rises=True),
    riff,
    his,
    ours,
    Section("phase two", 8, "Cm Cm Fm G", THRASH, DEAD_STOP, riff=TREMOLO, lead=TOCCATA),
    verdict,
    his.but("review", beat=PUNCH_CLOCK, fill=BUILD, riff=None, lead=octave_down(HIS_THEME), pad=HELD, rises=True),
    riff.but("phase three", beat=SLUDGE),
    ours.but("duel", beat=DOUBLE_KICK, lead=RIPPLE),
    verdict.but("last verdict", riff=TREMOLO, second=octave_down(VERDICT), arp=RIPPLE, fill=DEAD_STOP),
])
