// A player's score sheets. The profile keeps them. The browser has a copy, which all its tabs
// share, so that a sheet can be changed with no connection.
import { untrack } from 'svelte';
import { request } from '../../../app/api';
import { same } from '../../../app/browser/merge';
import { remembered } from '../../../app/browser/remembered.svelte';
import { newId } from '../../../app/once';
import { Refusal } from '../../../app/refusals/refusal';
import { toast } from '../../../app/toasts.svelte';
import { me } from '../../../people/me.svelte';
import { blankSheet, reconciled, type Sheet } from './sheet';

const SEND_AFTER_MS = 1000;
const RETRY_MS = 15_000;

type Kept = { version: number; sheet: Sheet };
/** By id, not in a list, so that two tabs can each add one. Null stands for a deleted sheet. */
type Changes = Record<string, Sheet | null>;

/** The sheet in use. It has an id once it is begun. */
export const sheet = remembered('sheet', { id: '', ...blankSheet() });

/** Earlier sheets that the profile does not yet have as they are here. */
const unsent = remembered('earlierSheets', { byId: {} as Changes });

const profile = remembered('profileSheets', {
  /** Whose all these are. It is empty in a browser whose sheets have never been sent. */
  owner: '',
  /** Each `Kept` as JSON, so that two tabs cannot mix one's version with another's sheet. */
  byId: {} as Record<string, string>,
  /** By player: what could not be sent before this device changed hands. */
  leftBehind: {} as Record<string, Changes>,
});

/** Why the profile is behind this device, if it is. */
export const sending = $state({ trouble: '' });

const owner = me.id;
const path = `/players/${owner}/sheets`;
const kept = (id: string): Kept | undefined => JSON.parse(profile.byId[id] ?? 'null') ?? undefined;

function inUse(): Sheet {
  return JSON.parse(JSON.stringify({ ...sheet, id: undefined }));
}

function onThisDevice(): Changes {
  return { ...$state.snapshot(unsent.byId), ...(sheet.id && { [sheet.id]: inUse() }) };
}

function changes(): [string, Sheet | null][] {
  return Object.entries(onThisDevice()).filter(([id, own]) => !same(own, kept(id)?.sheet ?? null));
}

/** With their ids, newest first. */
export function earlierSheets(): [string, Sheet][] {
  return Object.keys({ ...profile.byId, ...unsent.byId })
    .map((id) => [id, earlier(id)])
    .filter((each): each is [string, Sheet] => each[0] !== sheet.id && each[1] !== null)
    .sort(([, one], [, other]) => other.begunAt - one.begunAt);
}

function earlier(id: string): Sheet | null {
  return id in unsent.byId ? $state.snapshot(unsent.byId[id]!) : (kept(id)?.sheet ?? null);
}

/** Moves the sheet in use to the earlier ones. */
export function putAway(): void {
  if (sheet.id) place(sheet.id, inUse());
  Object.assign(sheet, { id: '', ...blankSheet() });
}

export function reopen(id: string): void {
  const reopened = earlier(id);
  if (!reopened) return;
  putAway();
  Object.assign(sheet, reopened, { id });
  delete unsent.byId[id];
}

export function deleteEarlier(id: string): void {
  place(id, null);
}

function place(id: string, own: Sheet | null): void {
  if (same(own, kept(id)?.sheet ?? null)) delete unsent.byId[id];
  else unsent.byId[id] = own;
}

function setKept(id: string, theirs: Kept | undefined): void {
  if (theirs) profile.byId[id] = JSON.stringify(theirs);
  else delete profile.byId[id];
  if (id in unsent.byId) place(id, $state.snapshot(unsent.byId[id]!));
}

/** Takes in what the profile has under an id. */
function receive(id: string, theirs: Kept | undefined): void {
  const [base, own] = [kept(id)?.sheet ?? null, onThisDevice()[id]];
  setKept(id, theirs);
  if (own === undefined) return;
  const winner = reconciled(base, own, theirs?.sheet ?? null);
  if (winner === 'mine') return;
  delete unsent.byId[id];
  if (winner === 'both') {
    if (id === sheet.id) sheet.id = newId();
    else place(newId(), own);
    toast('This sheet was also changed on another device. That one is under “Earlier sheets”.');
  } else if (id === sheet.id) {
    Object.assign(sheet, theirs ? { ...theirs.sheet, id } : { ...blankSheet(), id: '' });
  }
}

async function fetchAll(): Promise<void> {
  const before = $state.snapshot(profile.byId);
  const found = await request<Record<string, Kept>>('GET', path);
  for (const id of Object.keys({ ...before, ...found })) {
    // Another tab may have had a later answer meanwhile.
    if (profile.owner === owner && profile.byId[id] === before[id]) receive(id, found[id]);
  }
}

async function send(id: string, own: Sheet | null): Promise<void> {
  const url = `${path}/${id}?version=${kept(id)?.version ?? 0}`;
  const version = await request<number>(own ? 'PUT' : 'DELETE', url, own ?? undefined);
  if (profile.owner === owner) setKept(id, own ? { version, sheet: own } : undefined);
}

/** A sheet that is refused holds up no other. */
async function sendChanges(): Promise<void> {
  let refused: Refusal | undefined;
  for (const [id, own] of changes()) {
    if (profile.owner !== owner) return;
    try {
      await send(id, own);
    } catch (error) {
      if (!(error instanceof Refusal) || isPassing(error)) throw error;
      if (error.code === 'sheet_changed') await fetchAll();
      else refused = error;
    }
  }
  if (refused) throw refused;
}

const isPassing = ({ status }: Refusal) => [0, 429].includes(status) || status >= 500;

let queue = Promise.resolve();
let timer: number | undefined;

/** Brings the profile up to date and, if asked, this device first. One runs at a time. */
export function synchronise({ fetching = false } = {}): void {
  clearTimeout(timer);
  queue = queue.then(async () => {
    try {
      if (fetching) await fetchAll();
      await sendChanges();
      sending.trouble = '';
    } catch (error) {
      if (!(error instanceof Refusal)) return reportError(error);
      sending.trouble = error.message;
      if (isPassing(error)) timer = setTimeout(() => synchronise({ fetching }), RETRY_MS);
    }
  });
}

/** The last player's sheets leave the device, but for changes that wait for their return. */
function takeOver(): void {
  const unsaved = changes();
  if (unsaved.length) profile.leftBehind[profile.owner] = Object.fromEntries(unsaved);
  Object.assign(sheet, { id: '', ...blankSheet() });
  unsent.byId = $state.snapshot(profile.leftBehind[owner]) ?? {};
  delete profile.leftBehind[owner];
  profile.byId = {};
}

if (sheet.begun) {
  sheet.id ||= newId();
  sheet.begunAt ||= Date.now() / 1000;
}
if (profile.owner && profile.owner !== owner) takeOver();
profile.owner = owner;

$effect.root(() => {
  $effect(() => {
    JSON.stringify([sheet, unsent, profile.byId]); // Reads every part, so any change runs this.
    if (!untrack(changes).length) return;
    const soon = setTimeout(synchronise, SEND_AFTER_MS);
    return () => clearTimeout(soon);
  });
});
addEventListener('online', () => synchronise());
addEventListener('visibilitychange', () => document.hidden && synchronise());
