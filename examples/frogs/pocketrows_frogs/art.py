"""Each sprite has its colours, and plain rows for black and white."""

from pocketrows_core.scene import sprite

_FROG = """
    .ww...ww.
    .wkfffkw.
    .fffffff.
    .fkfffkf.
    .ffkkkff.
    ..fffff..
    .ffbbbff.
    ff.fbf.ff
    .........
"""
_PLAIN_FROG = """
    .##...##.
    #oo###oo#
    #o#####o#
    .#######.
    .#o###o#.
    ..#ooo#..
    .#######.
    ##.###.##
    .........
"""
_PLAIN_PICKED = """
    .##...##.
    #oo###oo#
    #o#ooo#o#
    .#ooooo#.
    .#o###o#.
    ..#ooo#..
    .#ooooo#.
    ##.###.##
    .........
"""

FROG = sprite(_FROG, plain=_PLAIN_FROG, f="#7ddc4a", b="#e6f5b0", w="#ffffff", k="#16301c")
PICKED_FROG = sprite(_FROG, plain=_PLAIN_PICKED, f="yellow", b="#fff3c4", w="#ffffff", k="#16301c")
PAD = sprite(
    """
    ..ppp.p..
    .pppp.pp.
    pppp.pppp
    ppppppppp
    ppppppppp
    ppppppppp
    dpppppppd
    .dpppppd.
    ..ddddd..
    """,
    plain="""
    .........
    .........
    .........
    .........
    .........
    .........
    .........
    .#.....#.
    ..#####..
    """,
    p="#1c6b45",
    d="#10402c",
)
WATER = sprite(
    """
    wwwwwwwwwwwwwwww
    wrrwwwwwwwwwwwww
    wwwrrrwwwwwwwwww
    wwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwww
    wwwwwwwwwrrwwwww
    wwwwwwwwwwwrrrww
    wwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwww
    """,
    w="#2a5fa8",
    r="#4a82c8",
)
