"""Do Not Refreeze. A slip jig, for a floor that slips, bowed on the butcher's own saw."""

from ..guests.instruments import BOWED_SAW, FOG, VIBRAPHONE
from ..guests.piece import GuestPiece
from ..instruments import CELESTA, REESE_BASS
from ..notation import harmony
from ..score import Section

RIFF = """
bb1:4 bb1.:2 bb1.:4 f2:2 eb2:4 db2:2 | bb1:4 bb1.:2 bb1.:4 ab2:2 g2:6
bb1:4 bb1.:2 bb1.:4 f2:2 eb2:4 db2:2 | eb2:4 f2:2 db2:6 c2
"""
THEME = """
f5:12 /db5:4 c5:2 | /bb4:12 -:2 db5 f5 | /g5:12 f5:4 eb5:2 | /bb4:18
ab4:6 /db5 /f5 | /eb5:10 db5:2 c5:6 | /ab5:6 g5:4 f5:2 /c5:6 | _:12 -:6
"""
CHORUS = """
/ab5:12 f5:6 | /g5:6 bb5 /eb5 | f5:10 g5:2 /ab5:6 | /f5:12 db5:6
/ab5:12 f5:4 ab5:2 | /bb5:10 ab5:2 g5:6 | /eb5:6 c5:4 eb5:2 /g5:6 | /f5:12 /c5:6
"""
JIG = """
f5:2 db5 bb4 f5 db5 bb4 db5:4 c5:2 | bb4:2 db5 f5 bb5:4 ab5:2 f5:6 | g5:2 eb5 bb4 g5 eb5 bb4 f5:4 eb5:2
bb4:2 eb5 g5 bb5:4 g5:2 eb5:6 | ab5:2 f5 db5 ab5 f5 db5 f5:4 ab5:2 | eb5:2 ab5 c6 eb5:4 db5:2 c5:6
c5:2 f5 ab5 c6 ab5 g5 f5:4 eb5:2 | c5:2 eb5 c5 ab4:4 g4:2 f4:6
"""
FLAKES = "8:2 12 10 15 12 10 8 10 5"
SKATING = "1:4 1.:2 1:4 1.:2 1:6"
DRAUGHT = "x" + "." * 35
GLIDE = dict(kick="X..... ....x. ......", rim="...... ...... X.....", hat="x.o.o.", ice="." * 30 + "x.....")
SKID = dict(kick="X...x. ....x. ..x...", snare="...... ...... X.....", ride="x...x.", ice="...... x..... ......")
STILL = dict(heart="X.x... ...... ......", wind=DRAUGHT, ice="." * 26 + "x.........")
CRACK = dict(snare="X.x... ......", high="....xx ......", mid="...... X.x...", low="...... ....XX", ice="X.....")

riff = Section("riff", 4, "Bbm", SKID, CRACK, riff=RIFF)
theme = Section("theme", 8, "Bbm Bbm Eb Eb Db Ab Fm Fm", GLIDE, CRACK, bass=SKATING, lead=THEME, pad="x:18", arp=FLAKES)
chorus = Section("chorus", 8, "Db Eb Fm Bbm Db Eb Cm Fm", SKID, CRACK, riff="1:12 1:6", bass=SKATING, lead=CHORUS,
                 pad="x:18")

PIECE = GuestPiece("Bb dorian", 88, steps_a_bar=18, steps_a_beat=6, lead=BOWED_SAW, second=VIBRAPHONE, pad=FOG,
                   arp=CELESTA, bass=REESE_BASS, sections=[
                       Section("fog", 2, "Bbm", {**GLIDE, "wind": DRAUGHT}, CRACK, bass="1:18", pad="x:18", arp=FLAKES),
                       riff,
                       theme,
                       chorus,
                       Section("black ice", 4, "Bbm Eb Gb Fm", STILL, CRACK, bass="1:18", pad="x:18", rises=True,
                               second="f5:12 db5:6 | g5:12 bb4:6 | gb5:12 db5:6 | c5:6 ab4 f4"),
                       theme.but("jig", beat={**SKID, "shaker": "x."}, riff="1.:4 1.:2 1.:4 1.:2 1:6", lead=None,
                                 second=JIG, arp=None),
                       chorus.but("last chorus", second=harmony(CHORUS), arp=FLAKES),
                       riff.but("riff again", arp=FLAKES),
                   ])
