// Runs in the page, for legibility.py. It measures each word, with every fold open.

const style = (node) => getComputedStyle(node);
const nextFrame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));

function ancestorsOf(node) {
  const found = [];
  for (let one = node.parentElement; one && one !== document.body; one = one.parentElement) {
    found.push(one);
    if (one.matches("dialog")) break;
  }
  return found;
}

/** A card that is named in a sentence counts as a word. */
function* wordsIn(root) {
  const [walker, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const card = node.parentElement.closest(".named-card");
    const around = ancestorsOf(card ? card.firstElementChild : node);
    const [parent] = around;
    if (!node.data.trim() || !parent?.checkVisibility({ visibilityProperty: true })) continue;
    if (around.some((one) => style(one).clipPath !== "none")) continue;
    const frames = around.filter((one) => style(one).overflowY !== "visible");
    if (card) yield { word: node.data, box: card.getBoundingClientRect(), parent, frames };
    for (const { 0: word, index } of card ? [] : node.data.matchAll(/[^\s-]+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [box, rest] = range.getClientRects();
      const isBroken = rest && style(parent).overflowWrap !== "anywhere";
      if (box) yield { word, box, isBroken, parent, frames };
    }
  }
}

/** Whether the player can see that the box scrolls: it has been scrolled, or it has its arrow. */
function showsMore(frame, isAbove) {
  const canScroll = style(frame).overflowY === "auto" && frame.clientHeight >= 30;
  return canScroll && (isAbove ? frame.scrollTop > 0 : frame.matches(".has-more"));
}

/** "in sight", "scrolled" or "cut off". A line's box is taller than its letters. */
function sightOf({ box, parent, frames }) {
  const control = parent.closest("button, .button, .tiles a, .items a, label");
  const juts = (edge) => box.left < edge.left - 1 || box.right > edge.right + 1;
  const limits = [frames[0], control, document.body].filter(Boolean);
  if (limits.some((one) => juts(one.getBoundingClientRect()))) return "cut off";
  let [top, bottom] = [box.top + box.height / 8, box.bottom - box.height / 8];
  let sight = "in sight";
  for (const frame of frames) {
    const edge = frame.getBoundingClientRect();
    const isAbove = top < edge.top - 1;
    if (!isAbove && bottom <= edge.bottom + 1) continue;
    if (!showsMore(frame, isAbove)) return "cut off";
    // The box that it scrolls in must then be whole.
    [top, bottom, sight] = [edge.top + 2, edge.bottom - 2, "scrolled"];
  }
  return sight;
}

const isPainted = (node) =>
  style(node).backgroundImage !== "none" || style(node).backgroundColor !== "rgba(0, 0, 0, 0)";

/** Something that is painted lies over the word's top or its foot. */
function isCovered({ box, parent }) {
  return [0.25, 0.75].some((down) => {
    const stack = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height * down);
    const own = stack.findIndex((one) => one.contains(parent) || parent.contains(one));
    return stack.slice(0, Math.max(0, own)).some(isPainted);
  });
}

/** The ring of the statistics has its band in the outer 23% of its radius. */
function crossesRing({ box, parent }) {
  const ring = parent.closest(".ring")?.getBoundingClientRect();
  if (!ring) return false;
  const [x, y] = [ring.x + ring.width / 2, ring.y + ring.height / 2];
  const across = Math.max(x - box.left, box.right - x);
  const down = Math.max(y - box.top, box.bottom - y) - box.height / 4;
  return Math.hypot(across, down) > ring.width * 0.385;
}

function overlap({ box: a }, { box: b }, margin = 1) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > margin && down > Math.min(a.height, b.height) / 3;
}

function measure(root, mayScroll) {
  const words = [...wordsIn(root)].map((word) => ({ ...word, sight: sightOf(word) }));
  const faults = [];
  for (const [at, one] of words.entries()) {
    const { word, sight, parent, frames } = one;
    const note = (fault) => faults.push(`${fault}: ${word} (#${parent.closest("[id]")?.id})`);
    if (Number.parseFloat(style(parent).fontSize) < 12.99) note("small");
    if (one.isBroken) note("broken");
    if (sight === "cut off" || (sight === "scrolled" && !mayScroll)) note(sight);
    if ((sight === "in sight" && isCovered(one)) || crossesRing(one)) note("covered");
    for (const other of words.slice(at + 1)) {
      const isBeside =
        other.frames[0] === frames[0] || (sight === "in sight" && other.sight === sight);
      if (isBeside && overlap(one, other)) note(`overlaps ${other.word}`);
    }
  }
  for (const icon of root.querySelectorAll(".icon-button .icon")) {
    const box = icon.getBoundingClientRect();
    const isUnder = (one) => one.sight === "in sight" && overlap(one, { box }, 5);
    const isOnTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const under = icon.parentElement.contains(isOnTop) && words.find(isUnder);
    if (under) faults.push(`covered: ${under.word} (by a button)`);
  }
  const scroller = root.querySelector(":scope > .dialog-body") ?? root;
  if (scroller.scrollWidth > scroller.clientWidth + 1) faults.push("scrolls sideways");
  return words.length ? faults : ["no text"];
}

// biome-ignore lint/correctness/noUnusedVariables: legibility.py calls it.
async function findFaults(root, mayScroll) {
  for (const fold of root.querySelectorAll("details")) fold.open = true;
  for (const part of [root, ...root.querySelectorAll("article, footer")]) {
    part.style.contentVisibility = "visible";
  }
  await document.fonts.ready;
  await nextFrame();
  // The arrow of a box that scrolls comes once the box is at rest.
  const isAtRest = (faults) => !faults.some((fault) => fault.startsWith("cut off"));
  let faults = measure(root, mayScroll);
  for (let tries = 0; tries < 20 && !isAtRest(faults); tries++) {
    await new Promise((go) => setTimeout(go, 100));
    faults = measure(root, mayScroll);
  }
  return faults;
}
