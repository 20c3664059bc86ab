"""Freezer Burn. The cold store's slip jig with two more quavers, where the fourth foot comes down."""

from ..drums import BUILD, DEAD_STOP, LONG_RUN, TOM_RUN
from ..guests.instruments import BOWED_SAW, TUSK_HORN
from ..guests.piece import GuestPiece
from ..instruments import CHOIR, ICICLES
from ..score import Section

RIFF = """
bb1:4 bb1.:2 bb1:4 bb1.:2 db2:4 bb1.:2 b1:4 | bb1:4 bb1.:2 f2:4 e2:2 eb2:4 db2:2 b1:4
bb1:4 bb1.:2 bb1:4 bb1.:2 db2:4 bb1.:2 b1:4 | gb2:6 f2 eb2:2 db2 b1 b1.:1*4
"""
THEME = """
bb3:6 /f4:10 eb4:2 db4:4 | bb3:4 db4:2 f4:6 /bb4 -:4 | b3:6 /gb4:10 f4:2 eb4:4 | f4:4 db4:2 bb3:12 -:4
eb4:6 /bb4:10 ab4:2 gb4:4 | gb4:4 bb4:2 /db5:6 bb4 gb4:4 | ab4:6 eb4:4 ab4:2 b4:6 ab4:4 | /bb4:18 -:4
"""
CHORUS = """
/db5:12 bb4:6 gb4:4 | ab4:6 f4 /db5:10 | /eb5:12 bb4:6 gb4:4 | f4:6 bb4 db5 /f5:4
/gb5:12 db5:6 bb4:4 | /eb5:6 b4 ab4:10 | gb4:6 b4 eb5 b4:4 | /bb4:12 /bb3:6 -:4
"""
LONG_AGO = "f5:12 /db5:6 c5:4 | /bb4:14 -:4 db5:2 f5 | /gb5:12 f5:6 eb5:4 | /b4:22"
LUMBER = "1:4 1.:2 1:4 1.:2 1:4 1.:2 1:4"
CHARGE = "1:2 1.:1*4 1:2 1.:1*4 1:2 1.:1*4 1:2 1"
SHARDS = "1:2 5 8 5 8 10 8 10 12 10 8"
TREAD = dict(kick="X...x. X...x. X...x. X.x.", snare="...... X..... ...... X...", low="X..... ...... X..... ....",
             ride="x.", ice="...... ...... ...... x...")
RAMPAGE = dict(kick="X.xxxx X.xxxx X.xxxx X.x.", snare="...... X..... ...... X.X.", china="x..... x..... x..... x...")
ASLEEP = dict(heart="X..x.. ...... ...... ....", wind="x" + "." * 43, ice="...... ...... x..... ....")

riff = Section("riff", 4, "Bbm", TREAD, TOM_RUN, riff=RIFF)
chorus = Section("chorus", 8, "Gb Db Ebm Bbm Gb Abm B Bbm", RAMPAGE, LONG_RUN, riff="1:12 1:6 1:4", bass=LUMBER,
                 lead=CHORUS, pad="x:22")

PIECE = GuestPiece("Bb phrygian", 142, steps_a_bar=22, lead=TUSK_HORN, second=BOWED_SAW, pad=CHOIR, arp=ICICLES,
                   sections=[
                       Section("thawing", 2, "Bbm B", dict(ASLEEP, low=TREAD["low"]), LONG_RUN, bass=LUMBER, arp=SHARDS,
                               lead="bb3:6 /bb4:12 -:4 | b3:6 /eb5:16", rises=True),
                       riff,
                       Section("theme", 8, "Bbm Bbm B Bbm Ebm Gb Abm Bbm", TREAD, TOM_RUN, riff=LUMBER, lead=THEME),
                       chorus,
                       Section("long ago", 4, "Bbm Bbm Ebm B", ASLEEP, BUILD, bass="1:22", second=LONG_AGO, pad="x:22",
                               arp=SHARDS, rises=True),
                       riff.but("charge", beat=RAMPAGE, arp=SHARDS),
                       chorus.but("last chorus", riff=CHARGE, second=CHORUS, arp=SHARDS),
                       Section("expired", 2, "Bbm B", TREAD, DEAD_STOP, riff=LUMBER),
                   ])
