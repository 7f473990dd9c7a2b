export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Kind;
}

export const all = <Kind extends HTMLElement = HTMLElement>(selector: string): Kind[] => [
  ...document.querySelectorAll<Kind>(selector),
];

export function onClick(id: string, run: () => void): void {
  byId(id).addEventListener("click", run);
}

export function onSubmit(id: string, run: () => void): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    run();
  });
}

/** Writing an attribute restyles its element, even if the value is the same. */
export function setAttribute(node: Element, name: string, value: string | boolean): void {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** The same for text, which a live region would also speak again. */
export function setText(id: string, text: string): void {
  const node = byId(id);
  if (node.textContent !== text) node.textContent = text;
}

export function afterPaint(run: () => void): void {
  requestAnimationFrame(() => setTimeout(run));
}

type Attributes = Record<string, string | number>;

/** Strings become text nodes, so nothing that a player wrote is ever read as markup. */
function fill<Kind extends Element>(
  node: Kind,
  attributes: Attributes,
  children: (Node | string)[],
) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(
  tag: string,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export const symbol = (id: string, className = ""): SVGElement =>
  svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));

export function download(name: string, content: unknown): void {
  const file = new Blob([JSON.stringify(content)], { type: "application/json" });
  const address = URL.createObjectURL(file);
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
