"""Drive the workbench in headless Chromium, with a mouse, a keyboard or a finger."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 768, "height": 1024}

_SHOWN = "section:not([hidden])"
# Playwright's own waits look at ever longer intervals, which would double the time of the tests.
_UNTIL = """([selector, text]) => new Promise((resolve, reject) => {
    const look = () => document.querySelector(selector)?.textContent.includes(text) && resolve();
    const changes = { subtree: true, attributes: true, childList: true };
    new MutationObserver(look).observe(document, changes);
    setTimeout(() => reject(new Error(`no ${selector} with "${text}"`)), 60000);
    look();
})"""
_KEY_TOWARDS = """(node) => node === document.activeElement ? null
    : node.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab"
"""


def chromium():
    """The browser that TILECHECK_CHROMIUM names, or else one on PATH, or None."""
    names = [os.environ["TILECHECK_CHROMIUM"]] if "TILECHECK_CHROMIUM" in os.environ else NAMES
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        yield browser
        browser.close()


class Visitor:
    """With a mouse. Each action waits for the page's answer.

    `trouble` gathers script errors, and requests to any other place.
    """

    TOUCHES = False

    def __init__(self, browser, server, fragment="", size=LAPTOP):
        touch = {"has_touch": self.TOUCHES, "is_mobile": self.TOUCHES}
        context = browser.new_context(viewport=size, reduced_motion="reduce", **touch)
        self.page = page = context.new_page()
        self.trouble = []
        page.on("pageerror", lambda error: self.trouble.append(str(error)))
        page.on("console", lambda note: note.type == "error" and self.trouble.append(note.text))
        own = (server.address, "data:", "blob:")
        page.on("request", lambda it: it.url.startswith(own) or self.trouble.append(it.url))
        page.goto(server.address + fragment)
        self.wait()

    def start_afresh(self, fragment):
        """As a new visitor would, without the cost of a new tab."""
        self.resize(LAPTOP)
        self.page.evaluate(
            "(hash) => (localStorage.clear(), history.replaceState(null, '', `/${hash}`))", fragment
        )
        self.reload()

    def wait(self):
        self.page.evaluate(_UNTIL, [f"{_SHOWN}:not([data-busy]), #fault:not(:empty)", ""])

    def sees(self, name, text):
        """For an answer that takes several requests, or comes by itself."""
        self.page.evaluate(_UNTIL, [f"#{name}", text])
        self.wait()
        return text in self.text(name)

    def reload(self):
        self.page.reload()
        self.wait()

    @property
    def fragment(self):
        return self.page.evaluate("() => location.hash")

    def text(self, name):
        return self.page.evaluate("(id) => document.getElementById(id).textContent", name)

    def fits(self):
        """Whether nothing sticks out at the side, and the whole board is on the first screen."""
        width, bottom = self.page.locator(f"{_SHOWN} .board").evaluate(
            "(it) => [document.body.scrollWidth, it.getBoundingClientRect().bottom + scrollY]"
        )
        size = self.page.viewport_size
        return width <= size["width"] and bottom <= size["height"]

    def resize(self, size):
        self.page.set_viewport_size(size)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).first

    def use(self, control):
        self.press_at(*self.middle_of(control))

    def press_at(self, x, y):
        self.page.mouse.click(x, y)

    def middle_of(self, control):
        return control.evaluate(
            """(it) => {
                it.scrollIntoView({ block: "nearest" });
                const { x, y, width, height } = it.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }"""
        )

    def press(self, *names):
        for name in names:
            self.use(self.button(name))
            self.wait()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def type(self, label, text):
        """At the end of what the field holds."""
        self.enter(self.page.get_by_label(label, exact=True).locator("visible=true"))
        self.page.keyboard.press("Control+End")
        self.page.keyboard.insert_text(text)
        self.wait()

    def enter(self, field):
        self.use(field)

    def choose(self, menu, label):
        self.page.locator(f"#{menu}").select_option(label=label)
        self.wait()

    def point_of(self, row, column):
        return self.page.locator(f"{_SHOWN} .board > svg").evaluate(
            """(it, [row, column]) => {
                it.scrollIntoView({ block: "nearest" });
                const [top, left] = it.dataset.first.split(",");
                const { x, y } = new DOMPoint(column - left + 0.5, row - top + 0.5)
                    .matrixTransform(it.getScreenCTM());
                return [x, y];
            }""",
            [row, column],
        )

    def cells(self, *cells):
        for cell in cells:
            self.press_at(*self.point_of(*cell))
            self.wait()

    def drag(self, first, *others):
        mouse = self.page.mouse
        mouse.move(*self.point_of(*first))
        mouse.down()
        for cell in others:
            mouse.move(*self.point_of(*cell))
        mouse.up()
        self.wait()

    def spoken(self, row, column):
        """What a screen reader says of a cell, once the arrow keys have reached it."""
        self.page.locator(f"{_SHOWN} .board").focus()
        self.page.keyboard.press("ArrowUp")  # after a click, the cursor is silent until it moves
        self._walk_to((row, column))
        return self._voice().partition(" ")[2].strip()

    def _walk_to(self, cell):
        now = map(int, self._voice()[1:].partition(")")[0].split(","))
        for wanted, at, keys in zip(cell, now, ("Down Up", "Right Left"), strict=True):
            for _ in range(abs(wanted - at)):
                self.page.keyboard.press("Arrow" + keys.split()[wanted < at])

    def _voice(self):
        return self.page.evaluate(f"() => document.querySelector('{_SHOWN} .unseen').textContent")

    def download(self, name):
        with self.page.expect_download() as waiting:
            self.use(self.button(name))
        return waiting.value.suggested_filename, Path(waiting.value.path()).read_text("utf-8")

    def upload(self, button, name, data):
        with self.page.expect_file_chooser() as waiting:
            self.button(button).click()
        waiting.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


class Keyboard(Visitor):
    """Reaches everything by the Tab key and the arrows."""

    def enter(self, field):
        node = field.element_handle()
        for _ in range(60):
            if (key := node.evaluate(_KEY_TOWARDS)) is None:
                return
            self.page.keyboard.press(key)
        raise LookupError(f"the Tab key does not reach {field}")

    def use(self, control):
        self.enter(control)
        self.page.keyboard.press("Space")

    def choose(self, menu, label):
        self.enter(self.page.locator(f"#{menu}"))
        self.page.keyboard.type(label.split()[0])
        self.wait()

    def cells(self, *cells):
        self.enter(self.page.locator(f"{_SHOWN} .board"))
        for cell in cells:
            self._walk_to(cell)
            self.keys("Enter")

    def drag(self, *cells):
        self.cells(*cells)


class Finger(Visitor):
    TOUCHES = True

    def press_at(self, x, y):
        self.page.touchscreen.tap(x, y)

    def drag(self, *cells):
        screen = self.page.context.new_cdp_session(self.page)
        points = [[dict(zip("xy", self.point_of(*cell), strict=True))] for cell in cells]
        kinds = ["touchStart", *["touchMove"] * (len(cells) - 1), "touchEnd"]
        for kind, touches in zip(kinds, [*points, []], strict=True):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self.wait()
