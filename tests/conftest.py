"""Settings for every test."""

import gc


def pytest_collection_finish():
    # As the table does. Searching all that is imported for cycles would slow every test.
    gc.freeze()
    gc.set_threshold(20_000)
