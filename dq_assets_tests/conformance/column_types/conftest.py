import pytest

from dq_assets_tests.conformance.column_types import tables
from dq_assets_tests.conformance.reading import Reader


@pytest.fixture(scope="session", params=tables.MATRIX)
def typed(request, tmp_path_factory):
    name, is_whole = request.param
    return tables.start(name, request, tmp_path_factory.mktemp("typed"), is_whole=is_whole)


@pytest.fixture
def db(typed):
    with Reader(typed.source) as reader:
        yield reader
