// A client for one seat. The envelopes are this example's; what they hold is the library's.

import type { ClientAction, CompactView, GameError, GameEvent, View } from "./huescues.js";
import { rebuild } from "../web/static/rebuild.js";

export type FromServer =
  | { type: "view"; view: View }
  | { type: "update"; events: GameEvent[]; view: CompactView }
  | GameError;

export type ToServer = ClientAction | { type: "send_view" };

export class Client {
  view: View | null = null;

  constructor(
    private readonly send: (message: ToServer) => void,
    private readonly show: (line: string) => void,
  ) {}

  /** Send a move. With the turn, a late or doubled message is refused rather than played. */
  act(action: ClientAction): void {
    if (this.view) this.send({ ...action, turn: this.view.turn });
  }

  receive(message: FromServer): void {
    switch (message.type) {
      case "view":
        this.view = message.view;
        break;
      case "update":
        for (const line of message.events.map(describe)) if (line) this.show(line);
        if (this.view) {
          this.view = rebuild(this.view, message.view);
          if (!this.view) this.send({ type: "send_view" });
        }
        break;
      case "error":
        if (message.code !== "stale") this.show(message.message);
        break;
    }
  }
}

function describe(event: GameEvent): string | null {
  switch (event.type) {
    case "clue_given":
      return event.text === null ? null : `${event.player} says "${event.text}".`;
    case "guessed":
      return `${event.player} guesses ${event.square ?? "in secret"}.`;
    case "game_ended":
      return `The game is over. Winners: ${event.winners.join(", ")}`;
    default:
      return null; // Later releases may add events.
  }
}
