// Every refusal that is not one game's alone, in a player's words. A test checks the codes and
// their facts against the server's.
import { inWords } from '../dates';
import { plural } from '../languages/words';
import type { Wordings } from './refusal';

/** For requests that this page never makes, unless it is older than the server. */
const OUT_OF_DATE = 'The server did not understand this page. Reload it, and try again.';
const SIGNED_OUT = 'This browser’s profile is gone. Reload the page to play as someone new.';

const date = (day: string) => inWords(day, { dateStyle: 'long' });
const A_LONG_WAIT = 120;
const tryAgainIn = (seconds: number) =>
  seconds < A_LONG_WAIT
    ? plural(seconds, 'Try again in # second.', 'Try again in # seconds.')
    : plural(Math.ceil(seconds / 60), 'Try again in # minute.', 'Try again in # minutes.');
const resumeIn = (seconds: number) =>
  seconds < A_LONG_WAIT
    ? plural(seconds, 'You can resume it in # second.', 'You can resume it in # seconds.')
    : plural(
        Math.ceil(seconds / 60),
        'You can resume it in # minute.',
        'You can resume it in # minutes.',
      );

type Text = 'name' | 'title' | 'message';

const requests: Wordings = {
  refused: 'The server refused that.',
  malformed: OUT_OF_DATE,
  not_json: OUT_OF_DATE,
  missing_field: OUT_OF_DATE,
  unknown_field: OUT_OF_DATE,
  no_such_route: OUT_OF_DATE,
  wrong_method: OUT_OF_DATE,
  bad_value: 'Something there is too long or out of range.',
  not_found: 'That is not here any more, or never was.',
  exercise_gone: 'You have finished with this one, in another tab or a moment ago.',
  not_yours: 'Only someone else can do that.',
  too_large: 'That is too much to send at once.',
  not_text: 'That holds a broken character. Type it again.',
  text_blank: ({ what }: { what: Text }) =>
    ({
      name: 'A name cannot be blank.',
      title: 'A title cannot be blank.',
      message: 'A message cannot be blank.',
    })[what],
  text_too_long: ({ what, limit }: { what: Text; limit: number }) =>
    ({
      name: plural(
        limit,
        'A name can have at most # character.',
        'A name can have at most # characters.',
      ),
      title: plural(
        limit,
        'A title can have at most # character.',
        'A title can have at most # characters.',
      ),
      message: plural(
        limit,
        'A message can have at most # character.',
        'A message can have at most # characters.',
      ),
    })[what],
  text_has_controls: ({ what }: { what: Text }) =>
    ({
      name: 'That name holds a character that cannot be shown.',
      title: 'That title holds a character that cannot be shown.',
      message: 'That message holds a character that cannot be shown.',
    })[what],
};

const tooMany =
  (sentence: string) =>
  ({ seconds }: { seconds: number }) =>
    [sentence, tryAgainIn(seconds)].join(' ');

const limits: Wordings = {
  too_fast: tooMany('Too many requests in a short time.'),
  // The page sends the move again by itself.
  too_many_moves: 'Too many moves in a short time.',
  too_many_messages: tooMany('Too many messages in a short time.'),
  too_many_challenges: tooMany('Too many challenges in a short time.'),
  too_many_new_tables: tooMany('Too many new tables in a short time.'),
  too_many_sign_ups: tooMany('Too many new players from this network in a short time.'),
  too_many_wrong_codes: tooMany('Too many wrong codes in a short time.'),
  too_many_photos: tooMany('Too many photos from this network in a short time.'),
  photo_queue_full: 'Many photos are waiting to be read. Try again in a moment.',
  photo_not_received: 'The photo did not all arrive. Try again.',
  photo_too_large: ({ limit, unit }) =>
    unit === 'MB'
      ? `That photo is too large: the limit is ${limit} MB. Take it again at a smaller size.`
      : `That photo is too large: the limit is ${limit} megapixels. Take it again at a smaller size.`,
  too_many_mails: tooMany('Too many emails in a short time.'),
  too_many_sockets: ({ limit }) =>
    plural(
      limit,
      'You have # table open at once, which is the limit. Close one.',
      'You have # tables open at once, which is the limit. Close one.',
    ),
  too_many_spectators: 'Too many people are watching from this network. Try again later.',
};

const server: Wordings = {
  unavailable: 'The server cannot do that just now. Try again in a moment.',
  server_fault: 'The server made an error, so that was not done.',
  database_failed: 'The server cannot reach its saved games just now.',
  not_saved: 'The server could not save that. Its disk may be full, or its database down.',
  table_reloading: 'The table is being loaded again, which takes a moment.',
  worker_failed: 'The server could not work that out just now. Try again.',
  not_this_computer: 'Only the computer that runs Tercet can let phones join.',
  needs_lan_flag: 'For phones to join, restart Tercet with --lan.',
  cannot_listen: ({ port }) => `Phones cannot join: another program may be using port ${port}.`,
  not_at_school: 'This is a school’s server, where that is turned off.',
};

const players: Wordings = {
  unidentified: SIGNED_OUT,
  unknown_token: SIGNED_OUT,
  foreign_page: 'This page cannot act for you. Open Tercet at its own address.',
  unknown_address:
    'Tercet was not told that a proxy serves it at this address. Whoever runs it should start it with:',
  banned: 'Whoever runs this server has banned you from it.',
  invitation_needed: 'You need an invitation from someone who plays here.',
  invitation_expired: 'That invitation has run out, been used, or been taken back.',
  no_such_language: 'This server does not have that language. Reload the page.',
  not_invite_only: 'Nobody needs an invitation here. The address is enough.',
  too_many_invitations: tooMany('Too many invitations in a short time.'),
  too_many_reports: tooMany('Too many reports in a short time.'),
  nothing_to_report: 'That is no longer there.',
  rude_message: ({ word }) => `Anyone here can read a public table’s chat, so “${word}” won’t do.`,
  rude_title: ({ word }) => `Anyone here can read a public table’s title, so “${word}” won’t do.`,
  operator_only: 'This page is for whoever runs this server. It stays open for an hour.',
  operator_link_expired: 'That link has been used, or is over ten minutes old.',
  question_changed: 'Things have changed since you were asked, so nothing was done.',
  rated_seat_stays:
    'This game is rated, and that player has not been away for long enough. You can silence them.',
  no_stand_in_when_rated: 'This game is rated, so no bot stands in. Play on without them.',
  stand_in_too_soon: 'This game is rated, so a bot can stand in only after five minutes away.',
  no_such_topic: 'This page is out of date. Reload it.',
  operator_in_clear:
    'Others on the network could read this page. Open it over HTTPS, or at localhost.',
  shared_device: 'Other people use this device, so that cannot be done here.',
  would_lose_club: 'You lead a club, and this device is your only way in to it.',
  about_to_deal: 'That table is about to deal. Try again in a moment.',
  link_expired: 'That link has been replaced or used up, or has run out.',
  too_many_links: tooMany('Too many links opened from this network in a short time.'),
  too_many_tables: ({ limit }) =>
    plural(
      limit,
      'You have # unfinished game, which is the limit. End one first.',
      'You have # unfinished games, which is the limit. End one first.',
    ),
};

const notices: Wordings = {
  unknown_push_service: 'This browser uses a notification service that Tercet does not send to.',
  bad_push_keys: 'This browser could not set up notifications. Try another browser.',
  no_email: 'This server does not send email.',
  not_an_address: 'That does not look like an email address. Check it for a slip.',
  unsubscribe_expired:
    'That link is out of date, so nothing has changed. If mail still comes, use the link in the newest.',
  confirmation_expired: 'That link no longer works. Give your address again in your profile.',
};

const seats: Wordings = {
  no_such_table: ({ table }) => `There is no table with the code ${table}.`,
  unknown_game: 'This server does not have that game.',
  removed: 'You have been removed from this table.',
  table_is_matched: 'This table finds its own two players, and starts by itself.',
  no_public_profile: 'That player has no public profile.',
  day_not_over: 'This puzzle can still be played somewhere, so its cards stay hidden for now.',
  not_on_a_list: 'That result is on no list.',
  already_judged: 'That time has been passed or dropped already.',
  nobody_waits: 'Too late: nobody waits at that table now.',
  table_closed: 'Whoever runs this server has closed this table.',
  table_locked: 'The host has locked this table. You can still watch.',
  table_full: ({ most }) => `The table is full: this game seats ${most}.`,
  already_seated: 'You already have a seat at this table.',
  not_seated: 'You need a seat at this table to do that.',
  no_such_seat: 'That seat is no longer there.',
  not_your_guest: 'They cannot play on this screen now. Ask a leader of the club.',
  not_your_seat: 'That seat is someone else’s.',
  seat_taken: ({ name }) => `That seat is ${name}’s. You can only take over from a bot.`,
  rival_plays_alone: 'The bot at your level plays you alone. Add a bot by name instead.',
  not_a_persons_seat: 'That only works for a person’s seat.',
  no_stand_ins: 'This game waits for its players, so no bot stands in.',
  not_absent: 'A bot can only stand in for someone who is away.',
  too_many_requests: 'The host has too many requests to answer. Try again in a moment.',
  no_such_request: 'They are no longer asking for a seat.',
  chat_locked: 'The host has locked this table, so only its players can chat.',
};

const hosting: Wordings = {
  host_only: 'Only the host can do that.',
  host_stays: 'The host cannot be removed.',
  host_needs_seat: 'The new host must have a seat.',
  cannot_be_public: 'A daily puzzle or a round’s table cannot be public.',
  asked_too_soon: ({ seconds }) => `The table has just said no. You can ask again in ${seconds} s.`,
  no_proposal: 'That question has been answered already.',
  not_rated: 'This game is not rated, so nobody needs to agree.',
  resume_too_soon: ({ seconds }) => ['The host paused the game.', resumeIn(seconds)].join(' '),
  needs_a_person: 'The game needs at least one person.',
  too_few_players: ({ fewest }) =>
    plural(
      fewest,
      'This game needs at least # player. Add a friend or a bot.',
      'This game needs at least # players. Add a friend or a bot.',
    ),
  too_many_seated: ({ most }) =>
    plural(
      most,
      'Those rules are for at most # player, and more are seated.',
      'Those rules are for at most # players, and more are seated.',
    ),
};

const moves: Wordings = {
  not_now: 'You cannot do that just now.',
  not_started: 'The game has not started yet.',
  already_started: 'The game has already started.',
  paused: 'The game is paused.',
  game_over: 'The game is over.',
  not_over: 'This game is not over yet.',
  not_overdue: 'A last countdown is for someone who has kept the table waiting for three minutes.',
  silenced: 'The host has turned off your chat at this table.',
  not_a_school_game: 'This game was not made for a school, so it cannot be opened here.',
  too_late: 'Too late: someone else got there first.',
  beaten: ({ name, ms }) => `Too late: ${name} was ${ms} ms faster.`,
  expired: 'That did not get through in time, so it was not played.',
  moved_on: 'Too late: the game has moved on.',
  not_a_card: 'That is not one of this game’s cards.',
  hints_not_given: 'With other people at the table, only the host can give you hints.',
  hint_complete: 'That is the whole hint.',
  nothing_to_look_up: 'There is nothing to look up in this game.',
  deal_in_play: 'Others are still playing this deal. It opens once they have all finished.',
  no_review: 'This game has no review.',
  nothing_to_review: 'No cards were dealt at this table, so there is nothing to review.',
};

const dailies: Wordings = {
  no_misses: 'Misses are not counted in this game.',
  no_daily: 'This game has no daily puzzle.',
  not_a_day: 'That is not a day in the calendar.',
  too_long_ago: 'That period began too long ago. Check the date on this device.',
  day_not_come: ({ day }) => `The puzzle for ${date(day)} is not out yet.`,
  daily_is_personal: 'A daily puzzle is for one person. You can play your own.',
  no_match_here: 'This game cannot be part of a match.',
  match_moved_on: 'This result stands. You can set the match’s length at the next game.',
  match_too_short: ({ most }) => `Someone has won ${most} already. Choose a longer match.`,
  daily_is_fixed: 'A table cannot be changed to or from a daily puzzle.',
  daily_unplayed: ({ day }) =>
    `This is someone’s daily puzzle. Finish your own for ${date(day)} first.`,
};

const offline: Wordings = {
  not_by_the_rules: 'This server’s rules or words do not allow one of that game’s moves.',
  dated_ahead: 'That game is dated after tomorrow. Is this device’s clock right?',
  later_format: 'A newer Tercet saved that. Open it when this one has been updated.',
  not_a_profile: 'That file is damaged, or is not a profile that “Save to a file” made.',
  played_offline: 'This game was played offline, so only its player can open it.',
};

const clubs: Wordings = {
  no_such_club: ({ typed }) => `There is no club with the code ${typed}.`,
  club_closed: 'This club is for its members. You can ask to join it.',
  club_table: 'This table is only for the members of its club.',
  names_need_approval: 'A leader has typed members’ names, so newcomers must be approved.',
  members_only: 'Join the club first.',
  club_full: ({ limit }) =>
    plural(
      limit,
      'The club has room for # member, and no more.',
      'The club has room for # members, and no more.',
    ),
  club_empty: 'Nobody in the club is playing yet.',
  club_changed: 'The club changed just then. Look again, and try once more.',
  leader_only: 'Only a leader of the club can do that.',
  leader_cannot_join: 'You lead this club, so you are in it already.',
  name_barred: 'Whoever runs this Tercet took that name away. Choose another.',
  last_leader: 'A club needs a leader. Make someone else one first, or delete the club.',
  no_such_member: 'That person is no longer in the club.',
  same_member: 'Choose two different members.',
  no_card_for_member: 'That member has their own way to sign in, so they get no card.',
  no_such_event: 'This club has no such event.',
  no_such_game: 'That game is no longer in the club’s history.',
  event_decided: 'The knockout has its winner. Begin a new event, or choose another seating.',
  round_in_play: 'A round is still being played. End it first.',
  game_in_play: 'That game is still being played. End it first.',
  round_is_kept:
    'Only the latest event’s rounds can be taken back. You can still correct this one.',
  redraw_needed: 'A correction has changed who went on. Redraw first.',
  nobody_went_on: 'Nobody went on from the last round. Enter its results, or take it back.',
  wrong_draw: 'Someone in that draw is no longer in the round. Look again.',
  result_incomplete: 'Give everyone who played a score or a time, or else everyone a place.',
  wrong_players: 'A result must name each player of its game once.',
  wrong_season: 'The season changed just then. Look again.',
  leader_starts_rounds: 'A leader starts the next round for everyone.',
  round_table_stays: 'A round’s table stays with the club’s leader.',
  no_chat_in_round: 'There is no chat at a round’s tables.',
  no_house_words: 'This game has no house words.',
  too_many_house_words: ({ limit, count }) =>
    `A club can allow ${limit} words and ban as many. That would make ${count}, so none were added.`,
  daily_in_club: 'A daily puzzle is for one person, so a club cannot play it together.',
  wrong_table_size: ({ least, most }) =>
    least === most
      ? `Those rules are for tables of ${most}.`
      : `Those rules are for tables of ${least} to ${most}.`,
};

const challenges: Wordings = {
  not_played: 'That is only for someone who has finished a game with you, and is still here.',
  challenges_refused: 'That player is not taking challenges.',
  challenge_gone: 'That challenge is no longer open.',
  challenge_accepted: 'You have accepted that challenge already. The game is on your home page.',
  not_over_days: 'That game cannot be played over days.',
};

const sheets: Wordings = {
  sheet_changed: 'That score sheet has just been changed on another device.',
  sheets_full: 'Your profile has no room for more score sheets. Export some, and delete them.',
  not_your_sheets: 'Someone else is now signed in here. Reload the page.',
};

export default {
  ...challenges,
  ...requests,
  ...limits,
  ...notices,
  ...server,
  ...players,
  ...seats,
  ...hosting,
  ...moves,
  ...dailies,
  ...offline,
  ...clubs,
  ...sheets,
};
