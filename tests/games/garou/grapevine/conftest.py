import pytest

from loup_garou.games.garou.game import GAME
from tests.playing import LIBRARY


@pytest.fixture
def table(tmp_path):
    with LIBRARY.open(tmp_path / "game.garou", "garou") as opened:
        yield opened


@pytest.fixture
def bring(table):
    """Imports a file's content, and returns all that was said."""

    def bring(content):
        reply = table.do(GAME.read_import("pack.gex", content))
        assert reply.ok, reply.say
        return "\n".join(reply.say)

    return bring
