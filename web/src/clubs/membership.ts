// What the club's own screens share: who counts as a member, and how to change things.
import { attempt, request } from '../app/api';
import type { Schemas } from '../app/types';

export type Club = Schemas['ClubInfo'];
export type Member = Schemas['MemberInfo'];

export interface ClubProps {
  club: Club;
  refresh: () => Promise<void>;
}

export function belongsTo(club: Club): boolean {
  return club.joined || club.leading;
}

/** Without those who have only asked, or have been removed. */
export function rosterOf(club: Club): Member[] {
  return club.members.filter(({ status }) => status === 'playing' || status === 'benched');
}

/** Says whether it was done. The page is up to date by then, and has shown any refusal. */
export async function changeClub(
  { club, refresh }: ClubProps,
  method: string,
  path: string,
  body?: object,
): Promise<boolean> {
  const done = await attempt(async () => {
    await request(method, `/classes/${club.code}${path}`, body);
    return true;
  });
  await refresh();
  return Boolean(done);
}
