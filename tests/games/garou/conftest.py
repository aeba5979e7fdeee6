from tests.garou import table  # noqa: F401
