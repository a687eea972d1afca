// The only way that anything gets on the page. A string is always text, never markup.

type Child = Node | string;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function button(className: string, action: () => void, ...children: Child[]) {
  const element = make("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Child[]
) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

export function find<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

export function onClick(id: string, action: () => void): void {
  find(id, HTMLButtonElement).addEventListener("click", action);
}

/** Shows a message at the top until it is dismissed. With no text, it takes that kind away. */
export function notice(kind: string, text?: string, offer?: [string, () => void]): void {
  const notices = find("notices", HTMLElement);
  const old = notices.querySelector<HTMLElement>(`[data-kind="${kind}"]`);
  if (old?.firstChild?.textContent === text) return;
  old?.remove();
  if (!text) return;
  const element = make("div", "notice", make("span", "", text));
  element.dataset.kind = kind;
  if (offer) element.append(button("", offer[1], offer[0]));
  element.append(button("", () => element.remove(), "Dismiss"));
  notices.append(element);
}

/** Tells a screen reader. Each message is a new element, so that a repeated one is heard too. */
export function announce(text: string, region = find("news", HTMLElement)): void {
  region.replaceChildren(make("p", "", text));
}
