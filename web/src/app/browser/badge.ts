/** The number on an installed page's icon. Zero clears it. */
export function showBadge(count: number): void {
  // Most browsers have no badge, and an iPhone refuses one until notices are allowed.
  navigator.setAppBadge?.(count).catch(() => {});
}
