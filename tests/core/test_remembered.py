"""The cache for steps."""

from wordsearch.steps import finish, remembered


def worked_out(*sizes):
    """Which of these pieces of work, each of so many steps, are really done."""
    done = []

    @remembered(2)
    def work(size):
        done.append(size)
        yield from range(size)
        return -size

    assert [finish(work(size)) for size in sizes] == [-size for size in sizes]
    return done


def test_the_result_that_was_used_longest_ago_goes():
    assert worked_out(1, 2, 1, 3, 1, 2) == [1, 2, 3, 2]


def test_short_work_pushes_out_no_long_work():
    assert worked_out(1000, 1, 2, 3, 1000) == [1000, 1, 2, 3]


def test_long_work_is_bounded_too():
    assert worked_out(1000, 1001, 1002, 1000) == [1000, 1001, 1002, 1000]
