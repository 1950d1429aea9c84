"""Drive the workbench in headless Chromium, as a person would."""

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
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}

_SHOWN = "section:not([hidden])"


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
    """Each action waits for the page's answer. `trouble` gathers errors and outside requests."""

    def __init__(self, browser, server, fragment="", device=LAPTOP):
        self.page = page = browser.new_context(reduced_motion="reduce", **device).new_page()
        self.touches, self.trouble = device.get("has_touch"), []
        page.on("pageerror", lambda error: self.trouble.append(str(error)))
        page.on("console", lambda note: note.type == "error" and self.trouble.append(note.text))
        own = (server.address, "data:", "blob:")
        page.on("request", lambda it: it.url.startswith(own) or self.trouble.append(it.url))
        page.goto(server.address + fragment)
        self.wait()

    def wait(self):
        self.page.locator(f"{_SHOWN}:not([data-busy]), #fault:not(:empty)").first.wait_for()

    def reload(self):
        self.page.reload()
        self.wait()

    def text(self, name):
        return self.page.locator(f"#{name}").text_content()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).first

    def press(self, *names):
        for name in names:
            self.button(name).tap() if self.touches else self.button(name).click()
            self.wait()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def tab_to(self, selector):
        """By the Tab key alone."""
        for _ in range(60):
            if self.page.locator(f"{selector}:focus").count():
                return
            self.page.keyboard.press("Tab")
        raise LookupError(f"the Tab key does not reach {selector}")

    def choose(self, menu, label):
        self.page.locator(f"#{menu}").select_option(label=label)
        self.wait()

    def point_of(self, row, column):
        """Counted from the picture's own first row and column."""
        overlay = self.page.locator(f"{_SHOWN} .board > svg")
        overlay.scroll_into_view_if_needed()
        box = overlay.bounding_box()
        left, top, width, height = map(float, overlay.get_attribute("viewBox").split())
        return (
            box["x"] + (column - 0.5 - left) / width * box["width"],
            box["y"] + (row - 0.5 - top) / height * box["height"],
        )

    def cells(self, *cells):
        for cell in cells:
            press = self.page.touchscreen.tap if self.touches else self.page.mouse.click
            press(*self.point_of(*cell))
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
        voice = self.page.locator(f"{_SHOWN} .unseen")
        self.page.keyboard.press("ArrowUp")
        now = map(int, voice.text_content()[1:].partition(")")[0].split(","))
        for wanted, at, keys in zip((row, column), now, ("Down Up", "Right Left"), strict=True):
            for _ in range(abs(wanted - at)):
                self.page.keyboard.press("Arrow" + keys.split()[wanted < at])
        return voice.text_content().partition(" ")[2].strip()

    def download(self, name):
        with self.page.expect_download() as waiting:
            self.button(name).click()
        return waiting.value.suggested_filename, Path(waiting.value.path()).read_text("utf-8")

    def upload(self, button, name, data):
        with self.page.expect_file_chooser() as waiting:
            self.button(button).click()
        waiting.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def sees(self, name, text):
        """For an answer that takes several requests, or comes by itself."""
        self.page.locator(f"#{name}", has_text=text).wait_for()
        self.wait()
        return text in self.text(name)

    def fits(self):
        return (
            self.page.evaluate("() => document.documentElement.scrollWidth")
            <= (self.page.viewport_size["width"])
        )
