"""Driving the pages of `imagetime rate` in Chromium."""

import pytest

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def open_page(browser):
    contexts, errors = [], []

    def open_page(made, script="", **options):
        contexts.append(context := browser.new_context(**options))
        context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: request.url.startswith(("file:", "blob:")) or errors.append(request.url))
        page.goto(getattr(made, "path", made).as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def sign_in(page, name):
    page.keyboard.type(name)
    press(page, "Enter")


def save(page, folder, act=None):
    with page.expect_download() as download:
        act() if act else press(page, "Tab", "Enter")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def checked(page):
    return page.eval_on_selector_all("input:checked", "inputs => inputs.map(input => Number(input.value))")


def is_in_view(page, selector):
    """Whether both its ends are on the screen, with nothing over them."""
    return page.eval_on_selector(
        selector,
        """element => {
            const { left, top, bottom, width } = element.getBoundingClientRect();
            return [top + 2, bottom - 2].every(y => element.contains(document.elementFromPoint(left + width / 2, y)));
        }""",
    )
