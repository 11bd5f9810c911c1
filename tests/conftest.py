import pytest

from tools.chromium import chromium
from wordsearch.site import site_files


@pytest.fixture(scope="session")
def site():
    """The built site. A test that changes it must change a copy."""
    return site_files()


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running
