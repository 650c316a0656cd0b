"""The rules of LineUp. A board is 81 characters in reading order; a cell is an index into it."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pocketrows_core import chance
from pocketrows_core.engine.queues import Queue

SIZE = 9
CELLS = SIZE * SIZE
EMPTY, WILD, BOMB = ".", "W", "B"
COLOURS = "1234567"
JOKERS = WILD + BOMB
SHORTEST_LINE = 5
OPENING_PIECES = 3
POINTS_PER_EXTRA_PIECE = 500
WILDS_IN_100, BOMBS_IN_100 = 4, 2

Move = tuple[int, int, int, int]


class Position(NamedTuple):
    board: str
    score: int
    #: Pieces, each with its cell, that are dealt before the seed takes over.
    queue: Queue[tuple[str, int]]
    kind_stream: int
    cell_stream: int

    @property
    def over(self) -> bool:
        return EMPTY not in self.board


class Travelled(NamedTuple):
    piece: str
    path: tuple[int, ...]


class Dealt(NamedTuple):
    piece: str
    cell: int


class Cleared(NamedTuple):
    lined: frozenset[int]
    blasted: frozenset[int]
    points: int


Event = Travelled | Dealt | Cleared


def _lanes() -> Iterator[range]:
    """Every row, column and diagonal that is long enough to hold a line."""
    for index in range(SIZE):
        yield range(index * SIZE, (index + 1) * SIZE)
        yield range(index, CELLS, SIZE)
    for shift in range(SHORTEST_LINE - SIZE, SIZE - SHORTEST_LINE + 1):
        length, top, side = SIZE - abs(shift), max(0, -shift) * SIZE, max(0, shift)
        for first, step in ((top + side, SIZE + 1), (top + SIZE - 1 - side, SIZE - 1)):
            yield range(first, first + length * step, step)


LANES = tuple(_lanes())
NEIGHBOURS = tuple(
    tuple(
        (y + dy) * SIZE + x + dx
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
        if 0 <= x + dx < SIZE and 0 <= y + dy < SIZE
    )
    for y in range(SIZE)
    for x in range(SIZE)
)


def with_piece(board: str, cell: int, piece: str) -> str:
    return board[:cell] + piece + board[cell + 1 :]


def without(board: str, cells: frozenset[int]) -> str:
    return "".join(EMPTY if cell in cells else piece for cell, piece in enumerate(board))


def routes(board: str, source: int) -> dict[int, int]:
    """Every empty cell that the piece can reach, with the cell before it on a shortest path."""
    came_from: dict[int, int] = {}
    frontier = deque([source])
    while frontier:
        cell = frontier.popleft()
        for neighbour in NEIGHBOURS[cell]:
            if board[neighbour] == EMPTY and neighbour not in came_from:
                came_from[neighbour] = cell
                frontier.append(neighbour)
    return came_from


def free_path(board: str, source: int, target: int) -> tuple[int, ...] | None:
    came_from = routes(board, source)
    if target not in came_from:
        return None
    path = [target]
    while path[-1] != source:
        path.append(came_from[path[-1]])
    return tuple(reversed(path))


def lines(board: str) -> Iterator[range]:
    """Each colour is judged alone: a line is a longest unbroken run of that colour and jokers."""
    for lane in LANES:
        pieces = board[lane.start : lane.stop : lane.step]
        if len(pieces) - pieces.count(EMPTY) < SHORTEST_LINE:
            continue
        # WILD stands in as a colour where the lane holds jokers alone.
        for colour in set(pieces).intersection(COLOURS) or {WILD}:
            first = 0
            for index, piece in enumerate(pieces + EMPTY):
                if piece != colour and piece not in JOKERS:
                    if index - first >= SHORTEST_LINE:
                        yield lane[first:index]
                    first = index + 1


def points_for(cells: int) -> int:
    return 2 * cells * cells - 20 * cells + 60


def batch_size(score: int) -> int:
    return OPENING_PIECES + score // POINTS_PER_EXTRA_PIECE


def judge(board: str) -> Cleared | None:
    """What leaves the board now. A line with a bomb takes the rest of its colour, for no points."""
    lined: set[int] = set()
    bombed: set[str] = set()
    for line in lines(board):
        lined.update(line)
        pieces = {board[cell] for cell in line}
        if BOMB in pieces:
            bombed |= pieces.intersection(COLOURS)
    if not lined:
        return None
    blasted = {cell for cell, piece in enumerate(board) if piece in bombed} - lined
    return Cleared(frozenset(lined), frozenset(blasted), points_for(len(lined)))


def _resolve(position: Position, events: list[Event]) -> Position:
    cleared = judge(position.board)
    if cleared is None:
        return position
    events.append(cleared)
    board = without(position.board, cleared.lined | cleared.blasted)
    return position._replace(board=board, score=position.score + cleared.points)


def _draw_kind(stream: int) -> tuple[str, int]:
    roll, stream = chance.draw(stream, 100 * len(COLOURS))
    percent, colour = divmod(roll, len(COLOURS))
    if percent < WILDS_IN_100:
        return WILD, stream
    return BOMB if percent < WILDS_IN_100 + BOMBS_IN_100 else COLOURS[colour], stream


def coming_pieces(position: Position) -> str:
    """The kinds in the next batch."""
    count, stream = min(CELLS, batch_size(position.score)), position.kind_stream
    pieces = [piece for piece, _ in islice(position.queue, count)]
    while len(pieces) < count:
        piece, stream = _draw_kind(stream)
        pieces.append(piece)
    return "".join(pieces)


def _next_piece(position: Position) -> tuple[Dealt, Position]:
    free = [cell for cell, piece in enumerate(position.board) if piece == EMPTY]
    if position.queue:
        piece, wanted = position.queue.first
        cell = next((cell for cell in free if cell >= wanted), free[0])
        return Dealt(piece, cell), position._replace(queue=position.queue.rest)
    piece, kind_stream = _draw_kind(position.kind_stream)
    index, cell_stream = chance.draw(position.cell_stream, len(free))
    return Dealt(piece, free[index]), position._replace(kind_stream=kind_stream, cell_stream=cell_stream)


def deal(position: Position, count: int, events: list[Event]) -> Position:
    """One batch. Lines are resolved after each piece, and a full board stops it."""
    for _ in range(count):
        if position.over:
            break
        dealt, position = _next_piece(position)
        events.append(dealt)
        board = with_piece(position.board, dealt.cell, dealt.piece)
        position = _resolve(position._replace(board=board), events)
    return position


def refill(position: Position, events: list[Event]) -> Position:
    """An empty board is dealt a batch, since it offers no move."""
    while position.board.count(EMPTY) == CELLS:
        position = deal(position, batch_size(position.score), events)
    return position


def play(position: Position, move: Move) -> tuple[Position, list[Event]] | None:
    source, target = move[1] * SIZE + move[0], move[3] * SIZE + move[2]
    piece = position.board[source]
    path = free_path(position.board, source, target) if piece != EMPTY else None
    if path is None:
        return None
    events: list[Event] = [Travelled(piece, path)]
    moved = position._replace(board=with_piece(with_piece(position.board, source, EMPTY), target, piece))
    position = _resolve(moved, events)
    made_a_line = position.score > moved.score
    if not made_a_line:
        position = deal(position, batch_size(position.score), events)
    return refill(position, events), events
