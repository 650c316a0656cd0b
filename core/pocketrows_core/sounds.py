"""The sound effects, as notes: a pitch in hertz (0 is a rest) and a length in milliseconds."""

Tune = tuple[tuple[int, int], ...]

PICK: Tune = ((880, 25),)
PLACE: Tune = ((330, 30), (220, 40))
REFUSE: Tune = ((147, 70), (0, 25), (147, 70))
SCORE: Tune = ((523, 55), (659, 55), (784, 55), (1047, 110))
BIG_SCORE: Tune = ((523, 50), (659, 50), (784, 50), (1047, 50), (784, 50), (1047, 50), (1319, 150))
GAME_OVER: Tune = ((392, 130), (330, 130), (262, 130), (196, 280))
FANFARE: Tune = ((523, 100), (0, 20), (523, 60), (659, 100), (784, 100), (1047, 300))
