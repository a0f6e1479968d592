export type Theme = 'light' | 'dark';
/** For each theme, "#rrggbb" by the name of the colour that it replaces. */
export type OwnColours = Record<Theme, Record<string, string>>;

/** Of 255. A card's face is nearly white in one theme and nearly black in the other. */
const DIMMEST_ON_DARK = 100;
const BRIGHTEST_ON_LIGHT = 185;

/** The colour chosen in this theme, or else the one chosen in the other, made to show here. */
export function chosenColour(own: OwnColours, name: string, theme: Theme): string | undefined {
  const other = own[theme === 'dark' ? 'light' : 'dark'][name];
  return own[theme][name] ?? (other && showingOn(theme, other));
}

/** Mixed with as little white or black as will do, which keeps its hue. */
function showingOn(theme: Theme, colour: string): string {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const [red, green, blue] = channels as [number, number, number];
  const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
  const [wanted, mixer] =
    theme === 'dark'
      ? [Math.max(brightness, DIMMEST_ON_DARK), 255]
      : [Math.min(brightness, BRIGHTEST_ON_LIGHT), 0];
  if (wanted === brightness) return colour;
  const share = (wanted - brightness) / (mixer - brightness);
  const mixed = channels.map((channel) => Math.round(channel + share * (mixer - channel)));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
