// The server stores and sends the names that it makes up in English. Here they become the reader's.
// `people/made_up_names.py` has the same lists, and a test compares them.

const MOODS: Record<string, (animal: string) => string> = {
  Amber: (animal) => `Amber ${animal}`,
  Bold: (animal) => `Bold ${animal}`,
  Brisk: (animal) => `Brisk ${animal}`,
  Calm: (animal) => `Calm ${animal}`,
  Clever: (animal) => `Clever ${animal}`,
  Coral: (animal) => `Coral ${animal}`,
  Dapper: (animal) => `Dapper ${animal}`,
  Eager: (animal) => `Eager ${animal}`,
  Jolly: (animal) => `Jolly ${animal}`,
  Keen: (animal) => `Keen ${animal}`,
  Lucky: (animal) => `Lucky ${animal}`,
  Merry: (animal) => `Merry ${animal}`,
  Nimble: (animal) => `Nimble ${animal}`,
  Sunny: (animal) => `Sunny ${animal}`,
};

const ANIMALS: Record<string, string> = {
  Badger: 'Badger',
  Finch: 'Finch',
  Gecko: 'Gecko',
  Heron: 'Heron',
  Koala: 'Koala',
  Lemur: 'Lemur',
  Lynx: 'Lynx',
  Mole: 'Mole',
  Newt: 'Newt',
  Otter: 'Otter',
  Owl: 'Owl',
  Panda: 'Panda',
  Puffin: 'Puffin',
  Seal: 'Seal',
  Wren: 'Wren',
};

const BOTS: Record<string, string> = {
  Bot: 'Bot',
  Snail: 'Snail',
  Tortoise: 'Tortoise',
  Hare: 'Hare',
  Fox: 'Fox',
  Falcon: 'Falcon',
};

const MADE_UP = /^(\w+) (\w+)( \d+)?$/;
const NUMBERED = /^(\w+)( \d+)?$/;
const WITHHELD = /^Player( [0-9a-f]{4})?$/;
const FORMER = /^Former player$/;

/** Any name that the server could not have made up stays as it was typed. */
export function personsName(name: string): string {
  if (FORMER.test(name)) return 'Former player';
  const withheld = WITHHELD.exec(name);
  if (withheld) {
    const tag = withheld[1]?.trim() ?? '';
    return `Player ${tag}`.trim();
  }
  const [, mood = '', animal = '', number = ''] = MADE_UP.exec(name) ?? [];
  const isMadeUp = Object.hasOwn(MOODS, mood) && Object.hasOwn(ANIMALS, animal);
  return isMadeUp ? MOODS[mood]!(ANIMALS[animal]!) + number : name;
}

export function botsName(name: string): string {
  const [, bot = '', number = ''] = NUMBERED.exec(name) ?? [];
  return Object.hasOwn(BOTS, bot) ? BOTS[bot] + number : name;
}

type Fields = Record<string, unknown>;

const NAME_FIELDS = ['name', 'profile_name', 'roster_name'];
/** With one of these fields, it is a club, an event or a pasted line, whose name was typed. */
const OF_THINGS = ['leading', 'season', 'cells'];

/** Translates the names in what the server has just sent, in place. */
export function withOwnNames<T>(sent: T): T {
  if (!sent || typeof sent !== 'object') return sent;
  const fields = sent as Fields;
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === 'string' && NAME_FIELDS.includes(key)) {
      fields[key] = ownName(fields, value);
    } else if ((key === 'names' || key === 'others') && Array.isArray(fields.bots)) {
      const { bots } = fields;
      fields[key] = (value as string[]).map((name, at) =>
        bots.includes(at) ? botsName(name) : personsName(name),
      );
    } else if (key !== 'view') withOwnNames(value);
  }
  return sent;
}

function ownName(holder: Fields, name: string): string {
  if (OF_THINGS.some((field) => field in holder)) return name;
  const isBot = holder.player === null || (holder.bot && !holder.player);
  return isBot ? botsName(name) : personsName(name);
}
