// Which news calls a person to a table.
import type { HomeNews, News } from '../../app/live/news';

export interface Call {
  /** Null for a challenge, which is answered on the home page. */
  code: string | null;
  game: string;
  why: 'rematch' | 'waiting' | 'dealing' | 'dealt' | 'challenged' | 'accepted';
  inRound: boolean;
}

/** The call that stands after this news. A leader is not called to each of a round's tables. */
export function callAfter(standing: Call | undefined, news: News | HomeNews): Call | undefined {
  if (news.type === 'home') {
    const { code, game, why } = news;
    if (why !== 'changed') return { code, game: game!, why, inRound: false };
    return standing?.why === 'challenged' ? undefined : standing;
  }
  const { code, game, status, changed } = news;
  const inRound = news.classroom !== null;
  const theirs = news.seated || (news.hosting && !inRound);
  if (theirs && news.rematch && changed.includes('rematch')) {
    return { code: news.rematch, game, why: 'rematch', inRound };
  }
  const counting = news.starts_at !== null;
  if (theirs && counting && (changed.includes('starts_at') || changed.includes('created'))) {
    return { code, game, why: standing?.code === code ? standing.why : 'dealing', inRound };
  }
  if (theirs && status === 'playing' && changed.includes('status')) {
    return { code, game, why: 'dealt', inRound };
  }
  if (standing?.code !== code) return standing;
  const held = standing.why === 'dealing' && !counting;
  return !theirs || status === 'finished' || held ? undefined : standing;
}

export function inWords({ why, inRound }: Call, title: string): string {
  if (why === 'rematch') return `Your ${title} table is playing again.`;
  if (why === 'waiting') return `A ${title} table is waiting for you.`;
  if (why === 'challenged') return `You are challenged to a game of ${title}.`;
  if (why === 'accepted') return `Your ${title} challenge was accepted.`;
  if (why === 'dealing')
    return inRound
      ? `Your club’s round of ${title} is about to begin.`
      : `Your ${title} game is about to begin.`;
  return inRound ? `Your club’s round of ${title} has begun.` : `Your ${title} game has begun.`;
}
