// What a client may send. The page imports only the types.

import * as v from "valibot";
import { inOrderOf } from "../../../data/boundary.ts";
import { TimeOfDay } from "../generated/trainer.ts";
import { complaintOf, shownName, whole } from "../library/schemas.ts";
import type { Answer, RefereeAction } from "./career-types.ts";
import type { ErrorCode } from "./replies.ts";

export class ProtocolError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const text = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.nonEmpty("It cannot be empty"), v.maxLength(longest, `It has at most ${longest} characters`));

const word = text(64);
const partyIndex = whole(5);
const moveSlot = whole(3);
const team = v.optional(text(4096));
const clauses = v.optional(v.pipe(v.array(word), v.maxLength(8)));
const rules = v.optional(
  v.strictObject({
    generation: v.optional(v.number()),
    weather: v.optional(word),
    clauses,
    anyMoves: v.optional(v.boolean()),
  }),
);
export const TIMES = inOrderOf(TimeOfDay, { Morning: "morning", Day: "day", Night: "night" });
const time = v.optional(v.picklist(TIMES));
const trainerName = v.pipe(
  v.string(),
  v.trim(),
  shownName,
  v.regex(/[\p{L}\p{N}\p{P}\p{S}]/u, "A name cannot be empty"),
);
const place = whole(0xff);
const count = whole(99, 1);
const confirmed = v.optional(word);

const ANSWERS = [
  v.strictObject({ kind: v.literal("learn"), forget: v.nullable(moveSlot) }),
  v.strictObject({ kind: v.literal("evolve"), accept: v.boolean() }),
] as const;
const answers: v.GenericSchema<Answer[]> = v.pipe(v.array(v.variant("kind", ANSWERS)), v.maxLength(16));

const action: v.GenericSchema<RefereeAction> = v.variant("kind", [
  v.strictObject({ kind: v.literal("move"), slot: moveSlot }),
  v.strictObject({ kind: v.literal("switch"), index: partyIndex }),
  v.strictObject({ kind: v.literal("item"), id: word, target: partyIndex, moveIndex: v.optional(moveSlot) }),
  v.strictObject({ kind: v.literal("run") }),
  v.strictObject({ kind: v.literal("forfeit") }),
  ...ANSWERS,
]);

const clientMessage = v.variant("t", [
  v.strictObject({
    t: v.literal("register"),
    name: trainerName,
    save: v.optional(v.pipe(v.string(), v.base64("A save is sent in base64"))),
    fileName: v.optional(text(255)),
    starter: v.optional(word),
  }),
  v.strictObject({ t: v.literal("hello"), token: word }),
  v.strictObject({
    t: v.literal("explore"),
    area: word,
    time,
    display: v.optional(v.picklist(["fullscreen", "panel"])),
  }),
  v.strictObject({ t: v.literal("challenge"), gym: word, time }),
  v.strictObject({ t: v.literal("route"), route: place, time }),
  v.strictObject({ t: v.literal("get-gifts") }),
  v.strictObject({ t: v.literal("meet"), gift: place, time }),
  v.strictObject({ t: v.literal("gift"), gift: place }),
  v.strictObject({ t: v.literal("buy-gift"), gift: place, confirmed }),
  v.strictObject({ t: v.literal("get-pokedex") }),
  v.strictObject({ t: v.literal("get-species"), species: word }),
  v.strictObject({ t: v.literal("get-moves"), generation: v.number() }),
  v.strictObject({ t: v.literal("queue"), team, rules }),
  v.strictObject({ t: v.literal("invite"), team, rules }),
  v.strictObject({ t: v.literal("get-invitation"), code: word }),
  v.strictObject({ t: v.literal("accept"), code: word, team }),
  v.strictObject({ t: v.literal("cancel") }),
  v.strictObject({ t: v.literal("battle-action"), battleId: word, turn: whole(2 ** 31), action }),
  v.strictObject({ t: v.literal("list-battles") }),
  v.strictObject({ t: v.literal("spectate"), battleId: word }),
  v.strictObject({ t: v.literal("get-result"), battleId: word }),
  v.strictObject({ t: v.literal("heal") }),
  v.strictObject({ t: v.literal("buy"), item: word, count }),
  v.strictObject({ t: v.literal("sell"), item: word, count, confirmed }),
  v.strictObject({ t: v.literal("hold"), index: partyIndex, item: v.nullable(word) }),
  v.strictObject({
    t: v.literal("use"),
    item: word,
    index: partyIndex,
    moveIndex: v.optional(moveSlot),
    answers: v.optional(answers),
    time,
  }),
  v.strictObject({ t: v.literal("reorder"), index: partyIndex, other: partyIndex }),
  v.strictObject({ t: v.literal("get-box"), box: place }),
  v.strictObject({ t: v.literal("deposit"), index: partyIndex, box: place }),
  v.strictObject({ t: v.literal("withdraw"), box: place, slot: place, index: v.optional(partyIndex) }),
  v.strictObject({ t: v.literal("choose-box"), box: place }),
  v.strictObject({ t: v.literal("release"), box: place, slot: place, confirmed }),
  v.strictObject({ t: v.literal("rename"), name: word, index: v.optional(partyIndex) }),
  v.strictObject({ t: v.literal("get-save") }),
  v.strictObject({ t: v.literal("delete-trainer") }),
  v.strictObject({ t: v.literal("ping") }),
]);

export type ClientMessage = v.InferOutput<typeof clientMessage>;
export type Request<Name extends ClientMessage["t"]> = Extract<ClientMessage, { t: Name }>;

const LONGEST_COMPLAINT = 300;

export function parseMessage(json: string): ClientMessage {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), clientMessage), json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const { field, complaint } = complaintOf(parsed.issues, "The message");
  throw new ProtocolError("bad-message", `${field}: ${complaint}`.slice(0, LONGEST_COMPLAINT));
}
