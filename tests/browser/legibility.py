"""Finds text that is too small, broken, cut off or overlapping."""

# Measures each word, with every fold open. What can be scrolled to is not cut off.
FIND_FAULTS = """(root) => {
    for (const fold of root.querySelectorAll("details")) fold.open = true;
    for (const part of [root, ...root.querySelectorAll("article, footer")])
        part.style.contentVisibility = "visible";
    const faults = [], words = [], range = new Range();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, around = [];
        for (let one = parent; one; one = one.parentElement) around.push(one);
        const style = (one) => getComputedStyle(one);
        const isUnseen = around.some((one) => style(one).clipPath !== "none");
        if (isUnseen || !parent.checkVisibility({ visibilityProperty: true })) continue;
        const frame = around.find((one) => style(one).overflowY !== "visible");
        const control = parent.closest("button, .button, .tiles a, .items a, label");
        const limits = [frame ?? document.body, control ?? document.body];
        for (const { 0: word, index } of node.data.matchAll(/[^\\s-]+/g)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const [box, rest] = range.getClientRects();
            if (!box) continue;
            const juts = (edge) => box.left < edge.left - 1 || box.right > edge.right + 1;
            if (parseFloat(style(parent).fontSize) < 13) faults.push(`small: ${word}`);
            if (rest) faults.push(`broken: ${word}`);
            const isBelow = frame && style(frame).overflowY === "hidden"
                && box.bottom > frame.getBoundingClientRect().bottom + 2;
            if (isBelow || limits.some((one) => juts(one.getBoundingClientRect())))
                faults.push(`cut off: ${word}`);
            words.push({ word, box, frame });
        }
    }
    for (const [at, a] of words.entries()) {
        for (const b of words.slice(at + 1)) {
            const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
            const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
            if (a.frame === b.frame && across > 1 && down > a.box.height / 3)
                faults.push(`overlap: ${a.word} ${b.word}`);
        }
    }
    const scroller = root.querySelector(":scope > .dialog-body") ?? root;
    if (scroller.scrollWidth > scroller.clientWidth + 1) faults.push("scrolls sideways");
    return words.length ? faults : ["no text"];
}"""


def reader(device, size, text_px, **options):
    tab = device(size, **options)
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_px}})
    return tab


def faults_in(tab, selector):
    tab.page.evaluate("document.fonts.ready")
    return tab.page.locator(selector).evaluate(FIND_FAULTS)
