from tests.table.conftest import home  # noqa: F401
