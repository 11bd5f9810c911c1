"""A device in memory, whose tabs run the real page but for the browser and the networks."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import sheets
from screen import seen
from wordsearch.limits import TransientError
from wordsearch.page import controls
from wordsearch.page.app import App
from wordsearch.page.controls import Control
from wordsearch.page.moves import edits, work
from wordsearch.page.state import Row
from wordsearch.page.status import Address, File, Files, Paste, Splice, UnreadError
from wordsearch.puzzle.document import Document
from wordsearch.reading.glyphs.book import PageRead
from wordsearch.reading.glyphs.sheet import NoGridError
from wordsearch.rendering.light import Tone
from wordsearch.steps import finish
from wordsearch.stored.link import Link, to_fragment
from wordsearch.stored.record import files_of

_thread = ThreadPoolExecutor(1)  # Playwright keeps a loop of its own running in the main one
_reached = {}  # what each record that was looked into leads to


def link_to(content, **more):
    return to_fragment(Link(Document(content), **more))


def file_of(content, name, use="any"):
    data = content.encode() if isinstance(content, str) else content

    async def read():
        return data

    return File(name, len(data), read, use)


class Device:
    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.records, self.files, self.locks, self.tabs = {}, {}, {}, []
        self.clock = count(1)
        self.is_full, self.failure = False, ""
        self.hangs = False
        """Whether the reading of a picture does."""
        self.last_page = self.bad_page = None
        """The page of a book at which reading hangs."""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        for tab in list(self.tabs):
            tab.close()
        self.loop.close()

    habits = ""

    def open_tab(self, fragment="", key="", hints=False):
        return Tab(self, [(fragment, key)], hints)

    @contextmanager
    def failing(self, failure):
        """`failure` is "network", "worker", "storage" or nothing."""
        self.failure = failure
        yield
        self.failure = ""

    async def trying(self, *parts):
        """Take a turn of the loop, as all that is outside Python does, and then perhaps fail."""
        await asyncio.sleep(0)
        if self.failure in parts:
            raise TransientError(f"The {self.failure} failed.")

    def run(self, action=lambda: None, turns=None):
        """Do something, and wait until nothing more happens or for only some turns of the loop."""

        async def settle():
            action()
            for _ in count() if turns is None else range(turns):
                await asyncio.sleep(0)
                if not self.loop._ready:
                    return

        _thread.submit(self.loop.run_until_complete, settle()).result()

    def drafts(self):
        return [key for key, record in self.records.items() if "saved" in json.loads(record)]

    def reachable(self):
        """All that a new tab could get to see, by Earlier puzzles, Undo and Redo."""
        return set().union(*map(self.reachable_in, self.drafts()))

    def reachable_in(self, key):
        record = json.loads(self.records[key]) | {"saved": 0}
        files = {name: self.files[name] for name in files_of(record) if name in self.files}
        content = json.dumps(record), *sorted(files)
        if content not in _reached:
            with Device() as copy:
                copy.records, copy.files = {key: content[0]}, files
                tab = copy.open_tab()
                _reached[content] = {seen(tab)}
                for button in "undo", "redo":
                    while not tab[button, "disabled"]:
                        tab.do(button)
                        _reached[content].add(seen(tab))
        return _reached[content]


class Store:
    def __init__(self, tab):
        self.tab, self.device = tab, tab.device

    async def record(self, key):
        await self.device.trying("storage")
        return json.loads(self.device.records.get(key, "null"))

    async def file(self, key):
        await self.device.trying("storage")
        return self.device.files.get(key)

    async def keys(self):
        await self.device.trying("storage")
        return [*self.device.records, *self.device.files]

    async def missing(self, keys):
        return set(keys) - set(await self.keys())

    async def rows(self):
        await self.device.trying("storage")
        records = {key: json.loads(self.device.records[key]) for key in self.device.drafts()}
        return sorted(
            (Row(r["saved"], k, r["title"], "") for k, r in records.items()), reverse=True
        )

    async def put(self, key, record, files):
        await self.device.trying("storage")
        if self.device.is_full:
            raise TransientError("The storage is full.")
        self.device.records[key] = json.dumps(record)
        self.device.files |= {k: v.encode() if isinstance(v, str) else v for k, v in files.items()}
        self.tell_others()

    async def remove(self, keys):
        await self.device.trying("storage")
        for key in keys:
            self.device.records.pop(key, None)
            self.device.files.pop(key, None)
        self.tell_others()

    async def claim(self, key):
        await self.device.trying()
        return self.device.locks.setdefault(key, self.tab) is self.tab

    def tell_others(self):
        for tab in self.device.tabs:
            if tab is not self.tab:
                tab.app.storage_changed()


class Pictures:
    def __init__(self, device):
        self.device = device

    async def load(self):
        pass

    async def read(self, data, turns=0, corners=()):
        await self.device.trying("network", "worker")
        if self.device.hangs:
            await asyncio.Future()
        try:
            return sheets.puzzles_in(data, corners, next(self.device.clock)), data
        except NoGridError as error:
            raise UnreadError(str(error), data) from None

    async def book(self, data, start, earlier):
        first, pages = map(int, data.removeprefix(sheets.PDF).split())
        for page in range(start, pages):
            await self.device.trying("network", "worker")
            if page == self.device.last_page:
                await asyncio.Future()
            if page == self.device.bad_page:
                yield PageRead(page + 1, pages, [], f"Page {page + 1} was not read.")
                continue
            yield PageRead(page + 1, pages, [sheets.found(first + page, page)])

    async def words(self, data, grid):
        await self.device.trying("network", "worker")
        return sheets.list_in(data)

    async def page(self, data, number, turns):
        return b"page %d" % number

    async def marked(self, data, keys):
        await self.device.trying("network")
        return data, keys


class Outlet:
    def __init__(self):
        self.held, self.printed, self.saved = [], [], {}
        self.is_copying, self.clipboard = False, None

    async def hold(self, sheets):
        await asyncio.sleep(0)
        self.held = sheets

    def let_go(self):
        self.held = []

    def print(self):
        self.printed.append(self.held)

    def begin_copy(self):
        self.is_copying = True

    async def end_copy(self, text, html):
        assert self.is_copying
        self.is_copying, self.clipboard = False, text
        return True

    def save_pdf(self, data, name):
        self.saved[name] = data


class Tab:
    """The page's platform, and what a user does there. Each action waits for all that follows."""

    def __init__(self, device, entries, hints):
        self.device, self.entries = device, entries
        self.store, self.outlet = Store(self), Outlet()
        self.drawn, self.images, self.logged = {}, {}, []
        self.hurry = None
        """For how many turns of the loop the user waits after an action, if not to the end."""
        self.app = App(self, f"tab {self.now()}", hints)
        self.session = self.app.session
        device.tabs.append(self)

        async def begin():
            await self.app.start(*entries[-1])
            self.session.connect()

        device.run(lambda: self.session.start("", begin()))

    # The platform

    @property
    def habits(self):
        return self.device.habits

    @habits.setter
    def habits(self, text):
        self.device.habits = text

    def pictures(self, report, progress=0):
        return Pictures(self.device)

    def draw(self, properties):
        for name, wanted in properties.items():
            self.drawn |= {(name, key): value for key, value in wanted.items()}

    def set_address(self, fragment, key):
        self.entries[-1] = fragment, key

    def image(self, jpeg, use="source"):
        self.images[use] = (address := f"{use}-{self.now()}" if jpeg else ""), jpeg
        return address

    async def washed(self, box, judge):
        """Every picture is white, and so is left as it is."""
        await self.device.trying()
        return Tone(), b""

    def log(self, message):
        self.logged.append(message)

    def now(self):
        return next(self.device.clock)

    async def wait(self, seconds):
        await (asyncio.sleep(0) if seconds < 1 else asyncio.Future())

    async def pause(self, always=True):
        await asyncio.sleep(0)

    async def run(self, steps, report=None):
        await asyncio.sleep(0)
        return finish(steps)

    async def fetch(self, name):
        await self.device.trying("network")

    package = fetch

    # The user

    def __getitem__(self, name_and_property):
        return self.drawn.get(name_and_property, "")

    @property
    def fragment(self):
        return self.entries[-1][0]

    def picture_at(self, address):
        pictures = dict(self.images.values())
        assert address in pictures, "That address has been let go."
        return pictures[address]

    def act(self, action):
        self.device.run(action, self.hurry)
        assert self.logged == []

    def apply(self, move, *given, **named):
        self.act(lambda: self.session.apply(move, *given, **named))

    def do(self, action, arg="", value="", checked=False):
        kinds = {"change": controls.CHANGES, "input": controls.INPUTS}
        event = next((event for event, moves in kinds.items() if action in moves), "click")
        self.act(lambda: self.app.operate(event, action, Control(arg, value, checked)))

    def type(self, content):
        self.apply(edits.typed, content)

    def paste(self, content):
        self.apply(work.arrive, Paste(content))

    def paste_over(self, content):
        self.apply(work.arrive, Splice("", content, ""))

    def paste_at(self, caret, content):
        box = self["puzzle", "value"]
        self.apply(work.arrive, Splice(box[:caret], content, box[caret:]))

    def open(self, content, use="any"):
        self.apply(work.arrive, file_of(content, "mine", use))

    def open_all(self, **files):
        self.apply(work.arrive, Files([file_of(data, name) for name, data in files.items()]))

    def mark_corners(self):
        self.do("mark")
        self.do("read-marked")

    def go(self, fragment):
        self.entries.append((fragment, ""))
        self.apply(work.arrive, Address(fragment, ""))

    def back(self):
        self.entries.pop()
        self.apply(work.arrive, Address(*self.entries[-1]))

    def reload(self):
        self.close()
        return Tab(self.device, self.entries, self.session.state.wants_hints)

    def close(self):
        self.device.tabs.remove(self)
        self.device.locks = {key: tab for key, tab in self.device.locks.items() if tab is not self}
        self.device.run(lambda: self.session.cancel(*self.session.jobs))
