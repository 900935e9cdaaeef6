type Tags = HTMLElementTagNameMap;
type Attributes = Record<string, string | number | boolean>;

/** Children that are strings become text, never markup. */
export function element<Tag extends keyof Tags>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string | false)[]
): Tags[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children.filter((child) => child !== false));
  return made;
}

export function button(
  attributes: Attributes,
  onPress: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const made = element('button', { type: 'button', class: 'button', ...attributes }, ...children);
  made.addEventListener('click', onPress);
  return made;
}
