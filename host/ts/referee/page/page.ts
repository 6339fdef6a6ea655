// The referee's own client. Tabs share a trainer through the tokens in localStorage; "#watch=ID" makes a spectator.

import { say } from "../../dom.ts";
import type { Reply, ServerMessage } from "../replies.ts";
import { download, keepToken, signIn, signOut, startAccount, tryNextToken } from "./account.ts";
import { closeQuestion, showConfirmation, showQuestion } from "./asking.ts";
import { startBag } from "./bag.ts";
import {
  closeBattle,
  endBattle,
  isUnseen,
  openBattle,
  showAccepted,
  startBattlePanel,
  updateBattle,
} from "./battle.ts";
import { showGifts, showPokedex, showSpecies, startCollection } from "./collection.ts";
import { send, setRefereesTime, stayConnected } from "./connection.ts";
import { closeInvitation, reportLapsedPlace, showBattles, showInvitation, showLobby, startDuels } from "./duels.ts";
import { showChange, showTrainer, startHome } from "./home.ts";
import { showBox, startParty } from "./party.ts";
import { startPresses } from "./presses.ts";
import { learnMoves } from "./wording.ts";

let watched: string | null = new URLSearchParams(location.hash.slice(1)).get("watch");
let hasAskedForResult = false;
/** The battle on the screen, until it ends. */
let following: string | undefined;

function introduce(): void {
  hasAskedForResult = false;
  for (const generation of [1, 2]) send({ t: "get-moves", generation });
  if (watched) send({ t: "spectate", battleId: watched });
  else signIn();
}

function missWatched(battleId: string): void {
  if (hasAskedForResult) {
    drop("That battle is over, and the referee no longer has its result.");
  } else {
    hasAskedForResult = true;
    send({ t: "get-result", battleId });
  }
}

function welcome({ token, trainer, lastBattle, doing }: Reply<"welcome">): void {
  keepToken(token);
  showTrainer(trainer);
  if (doing === "nothing" && !token) reportLapsedPlace();
  if (doing !== "waiting") showLobby({ state: "idle" });
  if (doing === "battling") return;
  if (lastBattle && (lastBattle.battleId === following || isUnseen(lastBattle))) receive(lastBattle);
  else if (following) drop("The referee had to drop your battle. It has cost you nothing.");
}

function drop(message: string): void {
  say("notice", message);
  following = undefined;
  closeBattle();
  if (!watched) return;
  watched = null;
  history.replaceState(null, "", location.pathname);
  signIn();
}

function follow(opening: Reply<"encounter" | "battle-start">): void {
  following = opening.battleId;
  closeInvitation();
  closeQuestion();
  openBattle(opening);
}

const HANDLERS: { [Name in ServerMessage["t"]]: (message: Reply<Name>) => void } = {
  welcome,
  trainer: showChange,
  lobby: showLobby,
  invitation: showInvitation,
  encounter: follow,
  "battle-start": follow,
  "action-accepted": showAccepted,
  "battle-update": updateBattle,
  "battle-end": (end) => {
    following = undefined;
    endBattle(end);
  },
  battles: ({ battles }) => showBattles(battles),
  question: showQuestion,
  confirmation: showConfirmation,
  box: showBox,
  gifts: showGifts,
  pokedex: showPokedex,
  species: showSpecies,
  moves: learnMoves,
  save: ({ name, save }) => download(name, save),
  deleted: signOut,
  pong: ({ now }) => setRefereesTime(now),
  refused: ({ message }) => say("notice", message),
  error: ({ code, message, battleId }) => {
    if (code === "unknown-battle" && watched) missWatched(watched);
    else if (code === "bad-message" && watched) drop("That link leads to no battle.");
    else if (battleId) drop(message);
    else if (code !== "unknown-token" || !tryNextToken()) say("notice", message.replace(/^(name|count): /, ""));
  },
};

function receive(message: ServerMessage): void {
  (HANDLERS[message.t] as (message: ServerMessage) => void)(message);
}

addEventListener("hashchange", () => location.reload());
for (const start of [
  startPresses,
  startAccount,
  startHome,
  startParty,
  startBag,
  startCollection,
  startDuels,
  startBattlePanel,
])
  start();
stayConnected(introduce, receive);
