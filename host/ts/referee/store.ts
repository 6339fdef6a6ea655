// What the referee remembers, in SQLite. docs/formats.md describes the tables.
import type Database from "libsql";
import { openAlone, type Sqlite } from "../sqlite.ts";

/** "TGRF" */
const APPLICATION_ID = 0x54475246;
const VERSION = 1;

const SCHEMA = `
  CREATE TABLE trainers (
    id INTEGER PRIMARY KEY, token_hash TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
    points INTEGER NOT NULL DEFAULT 0, wins INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE TABLE files (
    trainer INTEGER NOT NULL REFERENCES trainers, path TEXT NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (trainer, path)
  ) STRICT;
  CREATE TABLE battles (id TEXT PRIMARY KEY, setup TEXT NOT NULL) STRICT;
  CREATE TABLE turns (
    battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE, turn INTEGER NOT NULL, choices TEXT NOT NULL,
    seed INTEGER, board TEXT, PRIMARY KEY (battle, turn)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE results (
    trainer INTEGER PRIMARY KEY REFERENCES trainers, message TEXT NOT NULL
  ) STRICT;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};`;

type Value = string | number | Uint8Array | null;

/**
 * All the writes of one pass of the event loop share a transaction, and so one flush of the disk. Whatever reports on
 * them waits in `whenDurable`, so nobody hears of something that a crash could undo.
 */
export class Store {
  private readonly database: Sqlite;
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>();
  /** Present while a transaction is open. */
  private waiting?: (() => void)[];
  private failed = false;

  /** After `onFailure`, memory is ahead of the disk for good: nothing more is written or reported. */
  constructor(
    path: string,
    private readonly onFailure: (error: Error) => void,
  ) {
    const database = openAlone(path);
    if (!database) throw new Error(`Another referee is using ${path}.`);
    this.database = database;
    const objection = this.adopt();
    if (objection) {
      database.close();
      throw new Error(`${path} ${objection}.`);
    }
  }

  rows<Row>(query: string, ...values: Value[]): Row[] {
    return this.statement(query).all(values) as Row[];
  }

  /** Returns the id of the row that was inserted last. */
  write(query: string, ...values: Value[]): number {
    if (!this.waiting) {
      this.waiting = [];
      setImmediate(() => this.commit());
      this.attempt(() => this.database.exec("BEGIN"));
    }
    return Number(this.attempt(() => this.statement(query).run(values).lastInsertRowid));
  }

  whenDurable(report: () => void): void {
    if (this.waiting) this.waiting.push(report);
    else if (!this.failed) report();
  }

  /** The log keeps the earlier contents of pages, so it still has whatever was just deleted. */
  eraseLog(): void {
    this.whenDurable(() => this.attempt(() => this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)")));
  }

  close(): void {
    this.commit();
    this.attempt(() => this.release());
  }

  private adopt(): string | undefined {
    const [{ application, version, tables }] = this.rows<Record<string, number>>(
      `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    );
    if (tables === 0) this.database.exec(SCHEMA);
    this.database.exec("COMMIT; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
    if (tables > 0 && application !== APPLICATION_ID) return "is another program's database";
    if (version > VERSION) return "was written by a newer Tallgrass";
    this.database.exec("PRAGMA journal_mode = WAL");
    return undefined;
  }

  private commit(): void {
    const reports = this.waiting;
    if (!reports) return;
    this.waiting = undefined;
    this.attempt(() => this.database.exec("COMMIT"));
    if (!this.failed) for (const report of reports) report();
  }

  /** libsql keeps a connection until its statements are collected, so the lock is given up by hand. */
  private release(): void {
    this.database.exec("PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT 1 FROM sqlite_schema");
    this.database.close();
  }

  private attempt<Result>(act: () => Result): Result | undefined {
    try {
      return this.failed ? undefined : act();
    } catch (error) {
      this.failed = true;
      this.onFailure(new Error(`The database cannot be written: ${(error as Error).message}`));
      return undefined;
    }
  }

  private statement(query: string): Database.Statement<[Value[]]> {
    const statement = this.statements.get(query) ?? this.database.prepare<[Value[]]>(query);
    this.statements.set(query, statement);
    return statement;
  }
}
