import pytest

from tests.window.conftest import launch  # noqa: F401


@pytest.fixture
def window(launch, tmp_path):  # noqa: F811
    """The ready-made character."""
    return launch(tmp_path / "window.garou", "garou")
