import pytest


@pytest.fixture
def window(launch, tmp_path):
    """The ready-made character."""
    return launch(tmp_path / "window.garou", "garou")
