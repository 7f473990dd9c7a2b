"""Axe, the themes to run it in, and what a screen reader hears."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => {
    const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await axe.run({ runOnly: { type: "tag", values }, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""

LISTEN = """() => {
    window.heard = [];
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
        const listen = () => region.textContent && heard.push(region.textContent);
        new MutationObserver(listen).observe(region, { childList: true, subtree: true });
    }
}"""

THEMES = [
    {"scheme": "light", "felt": "pine"},
    {"scheme": "dark", "felt": "night", "fourColours": True},
    {"scheme": "light", "felt": "linen"},
    {"scheme": "dark", "felt": "wine", "contrast": True},
    {"scheme": "light", "felt": "slate", "contrast": True},
]


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    return page.evaluate(RUN_AXE)
