export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Kind;
}

export const all = <Kind extends HTMLElement = HTMLElement>(selector: string): Kind[] => [
  ...document.querySelectorAll<Kind>(selector),
];

export const actionButton = (action: string): HTMLButtonElement =>
  document.querySelector(`[data-action="${action}"]`) as HTMLButtonElement;

export function onAction(action: string, run: () => void): void {
  actionButton(action).addEventListener("click", run);
}

export function onClick(id: string, run: () => void): void {
  byId(id).addEventListener("click", run);
}

export function onSubmit(id: string, run: () => void): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    run();
  });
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

export interface Choice {
  label: string;
  run: () => void;
  primary?: boolean;
  /** The button's `data-action`, where scripts rely on one. */
  action?: string;
}

export function choiceButton({ label, run, primary, action }: Choice): HTMLButtonElement {
  const kind = primary ? "button primary" : "button";
  const button = element("button", { type: "button", class: kind }, label);
  if (action) button.dataset.action = action;
  button.addEventListener("click", run);
  return button;
}

export function download(name: string, content: unknown): void {
  const file = new Blob([JSON.stringify(content)], { type: "application/json" });
  const address = URL.createObjectURL(file);
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
