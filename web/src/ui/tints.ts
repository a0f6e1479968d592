const TINTS = ['ffc95c', '9ad7ff', 'ffab9b', 'b5e58f', 'd9bcff', '8fe8d6', 'ffb8de', 'e3d9c2'];

/** A seat's colour, wherever it is shown. */
export function tint(seat: number): string {
  return `#${TINTS[seat % TINTS.length]}`;
}
