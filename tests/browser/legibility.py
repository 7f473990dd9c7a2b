"""Finds text that is too small, broken, cut off, covered or overlapping."""

from pathlib import Path

FIND_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def set_text_size(tab, text_px):
    """As the browser's own setting does."""
    tab.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_px}})


def reader(device, size, text_px, **options):
    tab = device(size, **options)
    set_text_size(tab, text_px)
    return tab


def faults_in(tab, selector, *, may_scroll=True):
    """Text out of sight is a fault, unless `may_scroll` and its box shows that it scrolls."""
    find = f"(root, mayScroll) => {{ {FIND_FAULTS}; return findFaults(root, mayScroll); }}"
    return tab.page.locator(selector).evaluate(find, may_scroll)
