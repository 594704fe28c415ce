import gc

import pytest


@pytest.fixture(autouse=True, scope="module")
def collect_garbage():
    """A closed window's pictures are large, but too few objects to set off a collection."""
    yield
    gc.collect()
