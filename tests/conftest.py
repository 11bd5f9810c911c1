import pytest

from wordsearch.site import site_files


@pytest.fixture(scope="session")
def site():
    """The built site. A test that changes it must change a copy."""
    return site_files()
