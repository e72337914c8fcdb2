// Lengths count code points, and the ellipsis comes on top.

export function keepEnd(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length > length ? `…${characters.slice(-length).join("")}` : text;
}

export function keepStart(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length).join("")}…` : text;
}
