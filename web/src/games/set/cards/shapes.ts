// A card's shapes as one path, and their shading as another, because few elements draw quickly.

/** Each is about 36 wide and 72 tall. It starts from its centre, and every step is relative. */
const SHAPES: Record<string, string> = {
  o: 'm-16-19a16 16 0 0 1 32 0v38a16 16 0 0 1-32 0z',
  d: 'm0-37 18 37-18 37-18-37z',
  s: 'm-17-30c1-8 29-9 32 13 1.5 11-5 17-5 26 0 10 8 13 7 21-1 8-29 9-32-13-1.5-11 5-17 5-26 0-10-8-13-7-21z',
  t: 'm0-35 18 70h-36z',
};
const SPACING = 43;

function centres(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * SPACING);
}

export function outlines(shape: string, count: number): string {
  return centres(count)
    .map((x) => `M${x} 0${SHAPES[shape]}`)
    .join('');
}

/** Real lines, not a pattern, which browsers blur when it is scaled. */
export function stripes(count: number): string {
  const width = count * SPACING;
  const lines = Array.from(
    { length: 11 },
    (_, line) => `M${-width / 2} ${(line - 5) * 6.2}h${width}`,
  );
  return lines.join('');
}

/** Lines for a dotted stroke to follow. */
export function dots(count: number): string {
  const rows = (x: number) =>
    Array.from({ length: 8 }, (_, row) => `M${x - (row % 2 ? 18 : 13.5)} ${(row - 3.5) * 9}h37`);
  return centres(count).flatMap(rows).join('');
}
