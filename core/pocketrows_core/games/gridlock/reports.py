"""What Gridlock! tells its players after a round and after a game."""

from pocketrows_core.games.gridlock import rules
from pocketrows_core.games.gridlock.opponent import levels
from pocketrows_core.games.gridlock.rules import SINGLE, Pair, Position
from pocketrows_core.play import Report


def names(position: Position) -> tuple[str, str]:
    return ("You", "CPU") if position.mode == SINGLE else ("P1", "P2")


def level_name(position: Position) -> str:
    return levels.LEVELS[position.level - 1].name


def _figures(label: str, pair: Pair) -> tuple[str, ...]:
    return label, f"{pair[0]:,}", f"{pair[1]:,}"


def tally(ended: Position, after: Position) -> Report:
    winner = rules.leader(ended.scores)
    if winner is None:
        notes = ["A tie"]
    elif ended.mode == SINGLE:
        notes = ["You win the round!" if winner == rules.PERSON else "CPU wins the round"]
    else:
        notes = [f"Player {winner + 1} wins it"]
    if ended.mode == SINGLE:
        if earned := rules.lives_earned(ended):
            notes.append("Extra life! ♥" if earned == 1 else f"{earned} extra lives! ♥")
        if rules.loses_a_life(ended):
            notes.append(f"Life lost: {after.lives} left")
        if after.level != ended.level and not after.over:
            notes.append(f"CPU {'up' if after.level > ended.level else 'down'} to {level_name(after)}")
    heading = ("You", level_name(ended)) if ended.mode == SINGLE else names(ended)
    rows = (("", *heading), _figures("Round", ended.scores), _figures("Total", after.totals))
    return Report(
        f"Round {ended.round}", rows, tuple(notes), ended.mode == SINGLE and rules.loses_a_life(ended)
    )


def result(final: Position) -> Report:
    if final.mode == SINGLE:
        return Report("Game over", (("Score", f"{final.score:,}"), ("Rounds", str(final.round))))
    winner = rules.leader(final.totals)
    title = "A draw" if winner is None else f"Player {winner + 1} wins!"
    return Report(title, (("", *names(final)), _figures("Total", final.totals)))
