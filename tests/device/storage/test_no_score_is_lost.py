"""A console's life, with damage: a score that could be read from any copy is never lost.

POCKETROWS_LIVES=2000 runs that many lives, from fresh seeds, in place of the few seeded ones.
"""

import itertools
import os
import random
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from pocketrows_core.saves.archive import TABLE_LENGTH
from pocketrows_device.storage.store import DiskStore
from saves import BACKUP, DATABASE, LOG, cut_the_power, files_of, finish_a_game, flip, readable, saves_command

CARD, ON_CARD = "pocketrows-saves.db", "on-card.db"
WAYS = ("flipped", "flipped", "cut short", "emptied", "missing", "another folder's")
HARM = st.tuples(st.sampled_from((DATABASE, LOG, BACKUP, CARD)), st.sampled_from(WAYS), st.integers(0, 10**6))
LIVES = os.environ.get("POCKETROWS_LIVES")


def has_no_place(score, scores):
    table, _, points = score
    return sum(other[0] == table and other[2] >= points for other in scores) >= TABLE_LENGTH


class Life(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.cleanup = ExitStack()
        self.cleanup.enter_context(mock.patch("os.urandom", random.Random(1).randbytes))
        self.root = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory()))
        self.data, self.card, self.exported = self.root / "data", self.root / CARD, self.root / "export.db"
        self.names = (f"Kid {number}" for number in itertools.count())
        #: Scores that must be on their lists, and scores that must not.
        self.owed, self.dropped = set(), set()
        self.foreign = self.another_folder()
        self.store = DiskStore(self.data)

    def another_folder(self):
        other = DiskStore(self.root / "other")
        finish_a_game(other, 7, "Stranger")
        cut_the_power(other)
        files = files_of(other.path)
        return files | {CARD: files[BACKUP]}

    def teardown(self):
        self.store.close()
        self.cleanup.close()

    @property
    def shown(self):
        return [(score.table, score.name, score.points) for score in self.store.archive.scores]

    def boot(self):
        """As `pocketrows-card boot` does, and then the service."""
        known = self.data / ON_CARD
        is_new = self.card.exists() and not (known.exists() and known.read_bytes() == self.card.read_bytes())
        if is_new and saves_command("import", "--card", self.card, "--data", self.data).status == 0:
            shutil.copy(self.card, known)
        self.store = DiskStore(self.data)

    def note_the_players_doing(self, before):
        self.dropped |= set(before) - set(self.shown)
        self.owed = (self.owed | set(self.shown) - set(before)) - self.dropped

    @rule(
        table=st.sampled_from(("columns", "lineup")),
        scores=st.lists(st.integers(1, 30), min_size=1, max_size=6),
    )
    def play(self, table, scores):
        for points in scores:
            before = self.shown
            finish_a_game(self.store, points, next(self.names), table)
            self.note_the_players_doing(before)

    @rule()
    def clear_the_scores(self):
        before = self.shown
        self.store.archive.drop_scores(self.store.archive.scores)
        self.store.flush()
        self.note_the_players_doing(before)

    @rule(cut=st.booleans())
    def restart(self, cut):
        before = self.shown
        cut_the_power(self.store) if cut else self.store.close()
        self.boot()
        assert sorted(self.shown) == sorted(before)
        assert self.store.repairs == []

    @rule(points=st.integers(1, 30))
    def cut_between_a_score_and_its_backup(self, points):
        backup = files_of(self.data).get(BACKUP)
        self.play("columns", [points])
        cut_the_power(self.store)
        (self.data / BACKUP).unlink(missing_ok=True)
        if backup is not None:
            (self.data / BACKUP).write_bytes(backup)
        self.boot()
        assert self.store.repairs == []

    @rule()
    def switch_off(self):
        self.store.close()
        self.copy_out()
        self.boot()

    def copy_out(self):
        """As `pocketrows-card stopped` does."""
        if saves_command("export", "--card", self.card, "--data", self.data).status != 0:
            self.card.unlink(missing_ok=True)
            assert saves_command("export", self.card, "--data", self.data).status == 0
        shutil.copy(self.card, self.data / ON_CARD)
        self.assert_holds(readable(self.card), self.owed)
        # The next start tells of a damaged copy on the card.
        DiskStore(self.data).close()

    @rule()
    def export(self):
        assert saves_command("export", self.exported, "--data", self.data).status == 0
        self.assert_holds(readable(self.exported), self.owed)

    @rule()
    def import_saves(self):
        held = readable(self.exported)
        self.store.close()
        if self.exported.exists():
            assert saves_command("import", self.exported, "--data", self.data).status == 0
        self.owed |= held
        self.dropped -= held
        self.boot()

    @rule(
        harms=st.lists(HARM, min_size=1, max_size=2),
        cut=st.booleans(),
        rescue=st.booleans(),
        twin=st.booleans(),
    )
    def damage(self, harms, cut, rescue, twin):
        """`twin` takes away the folder's own image of the card's copy too."""
        cut_the_power(self.store) if cut else self.store.close()
        for name, way, place in harms:
            self.harm(self.card if name == CARD else self.data / name, way, place)
        if twin:
            (self.data / ON_CARD).unlink(missing_ok=True)
        harmed = {name for name, _, _ in harms}
        if BACKUP in harmed and harmed & {DATABASE, LOG}:
            # No copy need remember that they were dropped.
            self.dropped.clear()
        in_database = readable(self.data / DATABASE)
        in_folder = in_database | readable(self.data / BACKUP) | readable(self.data / ON_CARD)
        self.owed &= in_folder | readable(self.card)
        if rescue:
            self.rescue(self.owed & in_folder)
        self.boot()
        if self.new_files_set_aside() or (self.owed & in_folder) - in_database:
            assert self.store.repairs

    def harm(self, path, way, place):
        data = path.read_bytes() if path.exists() else b""
        if way == "another folder's":
            path.write_bytes(self.foreign[path.name])
        elif way == "missing":
            path.unlink(missing_ok=True)
        elif way == "flipped" and any(data):
            # Most of a page is unused, and zero.
            in_use = [at for at, byte in enumerate(data) if byte]
            flip(path, in_use[place // 8 % len(in_use)], place % 8)
        elif data:
            path.write_bytes(data[: place % len(data) if way == "cut short" else 0])

    def rescue(self, owed):
        target = self.root / "rescue.db"
        target.unlink(missing_ok=True)
        saves_command("export", target, "--data", self.data)
        self.assert_holds(readable(target), owed)

    def new_files_set_aside(self):
        found = list(self.data.glob("*.damaged-*"))
        for path in found:
            path.unlink()
        return found

    def assert_holds(self, held, owed):
        assert {score for score in owed - set(held) if not has_no_place(score, held)} == set()

    @invariant()
    def no_score_is_lost(self):
        self.assert_holds(self.shown, self.owed)
        self.owed &= set(self.shown)

    @invariant()
    def no_dropped_score_comes_back_by_itself(self):
        assert self.dropped.isdisjoint(self.shown)

    @invariant()
    def no_score_is_doubled(self):
        assert len({score for score in self.shown if score in self.owed}) == sum(
            score in self.owed for score in self.shown
        )

    @invariant()
    def it_is_saving(self):
        assert self.store.trouble is None


TestLife = Life.TestCase
TestLife.settings = settings(
    max_examples=int(LIVES or 25),
    derandomize=not LIVES,
    deadline=None,
    stateful_step_count=20,
    suppress_health_check=[HealthCheck.too_slow],
)
