// Where cards lie in a photo. It is drawn HEIGHT units high, whatever its pixels.
export const HEIGHT = 100;

export type Point = [number, number];
export type Outline = Point[];

export interface Photo {
  /** None if this browser cannot show it. */
  url?: string;
  width: number;
  outlines: Record<string, Outline>;
}

export function photoOf(corners: Record<string, number[][]>, aspect: number, url?: string): Photo {
  const width = HEIGHT * aspect;
  const scaled = Object.entries(corners).map(([card, shares]) => [
    card,
    shares.map(([x, y]) => [x! * width, y! * HEIGHT]),
  ]);
  return { url, width, outlines: Object.fromEntries(scaled) };
}

export function centreOf(outline: Outline): Point {
  const mean = (axis: 0 | 1) =>
    outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return [mean(0), mean(1)];
}

/** From the centre to the farthest corner. */
export function radiusOf(outline: Outline): number {
  const [x, y] = centreOf(outline);
  return Math.max(...outline.map((corner) => Math.hypot(corner[0] - x, corner[1] - y)));
}

/** For a card that was missed: the outline of the nearest one, moved to this point. */
export function outlineAt([x, y]: Point, photo: Photo): Outline {
  const moves = Object.values(photo.outlines).map((outline) => {
    const centre = centreOf(outline);
    return { outline, dx: x - centre[0], dy: y - centre[1] };
  });
  moves.sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
  const { outline, dx, dy } = moves[0]!;
  return outline.map((corner) => [corner[0] + dx, corner[1] + dy]);
}
