import { createHash, randomBytes } from "node:crypto";
import { Career, type Files } from "./career.ts";
import type { Rewards } from "./career-types.ts";
import type { Client } from "./client.ts";
import { prospectsOf } from "./offers.ts";
import { profileOf } from "./profile.ts";
import type { BattleEnd, ServerMessage, Trainer } from "./replies.ts";
import type { Store } from "./store.ts";

const TOKEN_BYTES = 32;

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** The registered trainers, by id, and their open tabs. */
export class Trainers {
  /** A trainer's never changes, and finding it out takes an instance of trainer.wasm. */
  private readonly generations = new Map<number, number>();
  private readonly tabs = new Map<number, Set<Client>>();

  constructor(private readonly store: Store) {}

  /** Only the token's hash is kept, so a copy of the database signs nobody in. */
  register(name: string, files: Files): { id: number; token: string } {
    const token = randomBytes(TOKEN_BYTES).toString("base64url");
    const id = this.store.write("INSERT INTO trainers (token_hash, name) VALUES (?, ?)", hashOf(token), name);
    this.keepFiles(id, files);
    return { id, token };
  }

  identify(token: string): number | undefined {
    return this.store.rows<{ id: number }>("SELECT id FROM trainers WHERE token_hash = ?", hashOf(token))[0]?.id;
  }

  /** Signs out each of its tabs. */
  remove(id: number): void {
    for (const table of ["files", "results"]) this.store.write(`DELETE FROM ${table} WHERE trainer = ?`, id);
    this.store.write("DELETE FROM trainers WHERE id = ?", id);
    this.store.eraseLog();
    this.tell(id, { t: "deleted" });
    for (const client of this.tabsOf(id)) client.trainer = undefined;
    this.tabs.delete(id);
    this.generations.delete(id);
  }

  record(id: number): Pick<Trainer, "name" | "points" | "wins" | "losses"> {
    return this.store.rows<Trainer>("SELECT name, points, wins, losses FROM trainers WHERE id = ?", id)[0];
  }

  describe(id: number): Trainer {
    const career = this.career(id);
    return { ...this.record(id), number: id, ...profileOf(career), ...prospectsOf(career) };
  }

  files(id: number): Files {
    const query = "SELECT path, bytes FROM files WHERE trainer = ?";
    const rows = this.store.rows<{ path: string; bytes: ArrayBuffer }>(query, id);
    return Object.fromEntries(rows.map(({ path, bytes }) => [path, new Uint8Array(bytes)]));
  }

  /** Opens a copy of the trainer's card. Nothing done to it lasts until `keepFiles`. */
  career(id: number): Career {
    const career = Career.open(this.files(id));
    this.generations.set(id, career.generation);
    return career;
  }

  generation(id: number): number {
    return this.generations.get(id) ?? this.career(id).generation;
  }

  keepFiles(id: number, files: Files): void {
    this.store.write("DELETE FROM files WHERE trainer = ?", id);
    for (const [path, bytes] of Object.entries(files)) {
      this.store.write("INSERT INTO files VALUES (?, ?, ?)", id, path, bytes);
    }
  }

  keepResult(id: number, end: BattleEnd): void {
    const { kind, viewer, result } = end.view;
    const winner = kind === "link" ? (result?.winner ?? null) : null;
    const [wins, losses] = winner === null ? [0, 0] : winner === viewer ? [1, 0] : [0, 1];
    const query = "UPDATE trainers SET points = points + ?, wins = wins + ?, losses = losses + ? WHERE id = ?";
    this.store.write(query, end.rewards?.points ?? 0, wins, losses, id);
    this.store.write("INSERT OR REPLACE INTO results VALUES (?, ?)", id, JSON.stringify(end));
  }

  lastBattle(id: number): BattleEnd | null {
    const [row] = this.store.rows<{ message: string }>("SELECT message FROM results WHERE trainer = ?", id);
    return row ? JSON.parse(row.message) : null;
  }

  openTab(id: number, client: Client): void {
    client.trainer = id;
    this.tabs.set(id, (this.tabs.get(id) ?? new Set()).add(client));
  }

  closeTab(id: number, client: Client): void {
    this.tabs.get(id)?.delete(client);
    if (this.tabs.get(id)?.size === 0) this.tabs.delete(id);
  }

  isPresent(id: number): boolean {
    return this.tabs.has(id);
  }

  tabsOf(id: number): Iterable<Client> {
    return this.tabs.get(id) ?? [];
  }

  tell(id: number, message: ServerMessage): void {
    for (const client of this.tabsOf(id)) client.send(message);
  }

  tellStanding(id: number, rewards?: Rewards): void {
    if (this.isPresent(id)) this.tell(id, { t: "trainer", trainer: this.describe(id), rewards });
  }
}
