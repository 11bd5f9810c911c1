import pytest

from device import Device


@pytest.fixture
def memory():
    with Device() as device:
        yield device


@pytest.fixture
def tab(memory):
    return memory.open_tab()
