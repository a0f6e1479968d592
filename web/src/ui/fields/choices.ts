/** The usual numbers, with the one in force: the API allows more than the page offers. */
export function including(inForce: number | null, usual: number[]): number[] {
  return [...new Set([...usual, inForce ?? usual[0]!])].sort((a, b) => a - b);
}
