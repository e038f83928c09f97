// Every sentence of the page's own. What happens in a game is worded by the server.

const LANGUAGE = "en";

/** Each is whole, with `{named}` values. A pair is the singular and the plural, by `count`. */
const WORDS = {
  title: "Hues and Cues",
  titleYourTurn: "Your turn · Hues and Cues",
  playingAs: "Playing as {player}",
  watching: "Watching",
  offline: "The connection is lost. Trying again…",
  notSent: "The connection is down, so that was not sent.",
  maybeLost: "The connection broke, so your last action may be lost. Please check it.",
  noStorage: "This browser blocks storage. Keep this tab open, or you may lose your seat.",
  noPage: "There is no page at this address. Check the link, or open a new room.",
  noServer: "The server does not answer. Please try again.",
  cancel: "Cancel",

  homeTitle: "Which color is “lagoon”?",
  howToGive: "One player describes a secret color in a word or two.",
  howToGuess: "The others put markers where they think it is on the board.",
  howToScore: "Close markers score for their owners, and for the one who gave the clues.",
  openRoom: "Open a room",
  homeHint: "Send its link to your friends, or play with bots.",

  players: "Players",
  yourName: "Your name",
  takeSeat: "Take a seat",
  standUp: "Stand up",
  remove: "Remove",
  removePlayer: "Remove {player}",
  removed: "The host removed you. You can stay and watch.",
  addBot: "Add a bot",
  botName: "Bot {number}",
  start: "Start the game",
  firstIsHost: "The first to sit is the host.",
  readyToStart: "Ready when you are.",
  waitingForHost: "Waiting for {player} to start.",
  invite: "Invite others with this link",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "The link is selected; copy it from there.",
  host: "host",
  bot: "bot",
  away: "away",

  pickGame: "Pick a game",
  printed: "Printed rules",
  printedSummary: "The game as it comes in the box.",
  quick: "Quick",
  quickSummary: "Everyone gives once, and all guess together.",
  party: "Party",
  partySummary: "Hidden guesses, a theme each round, and a timer.",
  kids: "Kids",
  kidsSummary: "A small board, and color names are allowed.",
  solo: "Solo",
  soloSummary: "A short game against three bots.",
  theGame: "The game",
  turnTimer: "Turn timer",
  revealPause: "Pause at a reveal",
  seconds: ["{count} second", "{count} seconds"],
  none: "none",
  yes: "yes",
  no: "no",
  required: "required",
  automatic: "auto",
  listExample: "one, two, …",
  optionValue: "{option}: {value}",
  allRules: "All house rules",
  noCatalog: "The list of house rules did not load. Trying again…",

  round: "Round {number} · clues by {player}",
  roundOf: "Round {number} of {total} · clues by {player}",
  tieBreak: "Round {number}, a tie-break · clues by {player}",
  secondsLeft: "{count} s",
  nextIn: "Next in {count} s",
  saidAloud: "(said aloud)",
  late: "This game began without you. You can watch, and take a seat for the next one.",
  lateWithSeat: "This game is under way. Watch, or take a seat and play from the next round.",
  comeBack: "Come back to the game",
  out: "You are out of this game, and can watch.",
  botPlaysForYou: "A bot is playing for you.",
  takeBack: "Take my seat back",
  board: "The board",
  keys: "Click a square or use the arrow keys. Enter confirms.",
  isTarget: "the target",
  onCard: "on your card",
  markerOf: "{player}’s marker",
  yourCard: "Your card",
  yourColor: "Your secret color: {square}",
  target: "Target: {square}",
  choose: "Choose {square}",
  guess: "Guess {square}",
  selectSquare: "Select a square",
  notOnCard: "Not on your card",
  taken: "{square} is taken",
  clueLabel: "Your clue for {square}",
  clueLabelLimit: ["Your clue for {square} (one word)", "Your clue for {square} (up to {count} words)"],
  giveClue: "Give clue",
  stop: "Stop here and score",
  nextRound: "Next round",
  waitingForOthers: "Waiting for the others",
  playAgain: "Play again",
  endGame: "End the game",

  scores: "Scores",
  winner: "winner",
  left: "left",
  giver: "giver",
  handedOver: "a bot plays",
  hidden: "hidden",
  award: "{points} · {reason}",
  log: "What happened",
  pastRounds: "Past rounds",
  pastRound: "Round {number}",
  backToGame: "Back to the game",
  rules: "Rules",

  leave: "Leave the game",
  askLeave: "Leave this game for good?",
  askLeaveLast: "If you leave, too few players are left, and the game ends for everyone.",
  manage: "Options for {player}",
  goOnWithout: "{player} is away. Go on without them…",
  askManage: "Go on without {player}?",
  skipTurn: "Skip this turn",
  handOver: "Let a bot play for them",
  removeFromGame: "Remove them from the game",
  removeLast: "Remove them, which ends the game",
};

/** @typedef {keyof typeof WORDS} Key */

const plurals = new Intl.PluralRules(LANGUAGE);

/**
 * Give a sentence with its values filled in.
 * @param {Key} key
 * @param {Record<string, unknown>} values
 */
export function t(key, values = {}) {
  const entry = WORDS[key];
  const form = plurals.select(Number(values.count)) === "one" ? 0 : 1;
  const template = typeof entry === "string" ? entry : entry[form];
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Fill in the elements that name their text in `data-text`, or their label in `data-label`. */
export function fillPage() {
  document.documentElement.lang = LANGUAGE;
  for (const node of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label } = /** @type {HTMLElement} */ (node).dataset;
    if (text) node.textContent = t(/** @type {Key} */ (text));
    if (label) node.ariaLabel = t(/** @type {Key} */ (label));
  }
}
