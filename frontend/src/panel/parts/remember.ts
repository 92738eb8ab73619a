/** Small choices that this browser keeps. Losing one loses nothing. */

export function recall(name: string): string | null {
  return localStorage.getItem(`roomprint.${name}`);
}

export function remember(name: string, value: string): void {
  localStorage.setItem(`roomprint.${name}`, value);
}
