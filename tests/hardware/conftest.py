from types import SimpleNamespace

import pytest

from hardware.layout import BUILDS
from tests import outside


@pytest.fixture(scope="session")
def cad():
    """The modules that need the CAD libraries, which a player does not have."""
    own = ("assembly", "budget", "margins", "prints", "shapes", "slicer", "tables")
    modules = {name: outside.library(f"hardware.{name}") for name in own}
    return SimpleNamespace(**modules, **{name: outside.library(name) for name in ("build123d", "trimesh")})


@pytest.fixture(params=BUILDS, ids=lambda build: build.name)
def build(request):
    return request.param
