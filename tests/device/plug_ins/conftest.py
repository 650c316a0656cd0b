import pytest


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The one that POCKETROWS_GAMES names."""
    (games := tmp_path / "games").mkdir()
    monkeypatch.setenv("POCKETROWS_GAMES", str(games))
    monkeypatch.chdir(tmp_path)
    return games
