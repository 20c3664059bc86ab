"""Safe Working Pressure. The rendering plant's beat with six strokes to it, and a siren that climbs with the gauge."""

from ..guests.instruments import SIREN, STRUCK_PIPES
from ..guests.piece import GuestPiece
from ..instruments import REESE_BASS
from ..notation import octave_down
from ..score import Section

RIFF = """
d2!:4 d2.:1*2 d2.:2 d2. eb2 d2.:1*6 ab2:4 g2:2 | d2!:4 d2.:1*2 d2.:2 d2. eb2 f2:4 eb2 c2
d2!:4 d2.:1*2 d2.:2 d2. eb2 d2.:1*6 ab2:4 g2:2 | d2!:4 d2.:1*2 bb2:2 a2 ab2 g2 f2 eb2 eb2.:1*6
"""
THEME = """
d4:6 /a4:12 g4:2 f4 eb4 | d4:4 f4 a4 /d5:6 - | eb4:6 /bb4:12 a4:2 g4 f4 | eb4:4 g4 bb4 /eb5:6 -
f4:6 /c5:12 bb4:2 a4 g4 | g4:4 bb4 d5 /g5:6 d5 | eb5:4 d5:2 c5:6 g4 c5:4 eb5:2 | /d5:12 /d4:6 -
"""
CHORUS = """
/d5:12 bb4:4 d5 g5 | /f5:12 d5:6 bb4 | /eb5:12 c5:4 eb5 g5 | /a5:18 f5:6
/g5:12 d5:4 g5 bb5 | /g5:12 eb5:6 bb4 | c5:4 eb5 g5 eb5 d5 c5 | /d5:18 -:6
"""
WORK_SONG = """
d5!:6 a4:4 a4:2 d5:4 eb5:2 f5:6 | d5!:6 a4 -:12 | eb5!:6 bb4:4 bb4:2 eb5:4 f5:2 g5:6 | f5!:4 eb5:2 d5:6 -:12
"""
GAUGE = "1:6 /5 /8 /5:2 8 10"
PISTONS = "1!:4 1.:1*2 1.:2*3 1:4 1.:1*2 1.:2*3"
FLAT_OUT = "1!:2 1.:1*4 1:2 1.:1*4 1:2 1.:1*4 1:2 1.:1*4"
FLYWHEEL = "1:1 5 8 10 8 5 1 5 8 12 8 5 1 5 8 10 8 5 15 12 10 8 5 3"
# As in the rendering plant, the first beat of every bar is a press, whatever the fill.
PRESS = "X" + "." * 23
STROKE = dict(slam=PRESS, kick="X...xx x.x.x.", snare="...... X.....", piston="..x.x.", open="x.....")
OVERLOAD = dict(slam=PRESS, kick="Xxxxxx", snare="...... X.....", china="x.....", anvil="...... x.....")
HOLDING = dict(slam=PRESS, kick="X.....", piston="..o.x.", steam="." * 18 + "x.....", bubbles="......x....." + "." * 12)
BLOW_OFF = dict(snare="Xxx... ......", high="...Xxx ......", mid="...... Xxx...", low="...... ...XXX", kick="x.....",
                steam="X..... X.....")

riff = Section("riff", 4, "Dm", STROKE, BLOW_OFF, riff=RIFF)
chorus = Section("chorus", 8, "Gm Bb Cm Dm Gm Eb Cm Dm", OVERLOAD, BLOW_OFF, riff="1!:12 1:4 1 1", bass=PISTONS,
                 lead=CHORUS, pad="x:24")

PIECE = GuestPiece("D phrygian", 120, steps_a_bar=24, steps_a_beat=6, lead=SIREN, second=STRUCK_PIPES, bass=REESE_BASS,
                   sections=[
                       Section("sealing", 4, "Dm Dm Dm Eb", HOLDING, BLOW_OFF, bass=PISTONS, arp=FLYWHEEL, rises=True),
                       riff,
                       Section("theme", 8, "Dm Dm Eb Eb F Gm Cm Dm", STROKE, BLOW_OFF, riff=PISTONS, lead=THEME),
                       chorus,
                       Section("stewing", 4, "Dm Dm Eb Dm", HOLDING, BLOW_OFF, bass="1:12 -", second=WORK_SONG,
                               pad="x:24"),
                       Section("into the red", 8, "Dm Ebm Em Fm F#m Gm Abm A", STROKE, BLOW_OFF, riff=FLAT_OUT,
                               lead=GAUGE, arp=FLYWHEEL, rises=True),
                       chorus.but("last chorus", riff=FLAT_OUT, second=octave_down(CHORUS), arp=FLYWHEEL),
                       riff.but("rupture", beat=OVERLOAD),
                   ])
