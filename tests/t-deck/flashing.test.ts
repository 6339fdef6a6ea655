// The recipes of boards/t-deck/rules.mk, with stand-ins for idf.py and esptool.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, it, mock } from "node:test";
import { flash, restore } from "../../boards/t-deck/tools/backups.ts";
import { Esptool } from "../../boards/t-deck/tools/esptool.ts";
import { rootPath } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";

const ESPTOOL = rootPath("tests/t-deck/esptool.sh");
const firmware = (name) => Buffer.alloc(16 << 20, `\xe9${name} and its keys`, "latin1");
const MESHTASTIC = firmware("Meshtastic");

mock.method(console, "log", () => {});

class Rig {
  readonly device = scratchFolder();
  /** Stands for build/t-deck/ENGINE, so that no stand-in's image lies where a real one is looked for. */
  readonly built = scratchFolder();
  readonly backups = join(scratchFolder(), "my backups");

  constructor() {
    this.set("flash", MESHTASTIC);
    this.set("mac", "34:85:18:00:00:01");
    this.set("image", "\xe9 a new image");
  }

  set(name, contents) {
    writeFileSync(join(this.device, name), contents);
  }

  get(name) {
    return readFileSync(join(this.device, name));
  }

  kept() {
    const files = readdirSync(this.backups, { recursive: true }).map((name) => join(this.backups, name));
    return files.filter((file) => statSync(file).isFile()).sort();
  }

  connect() {
    return new Esptool(["env", `DEVICE=${this.device}`, ESPTOOL]);
  }

  flash() {
    return flash(this.connect(), this.backups, join(this.device, "image"));
  }

  make(...words) {
    const own = [`IDF_PY=${rootPath("tests/t-deck/idf.sh")}`, `DECK_BUILD=${relative(rootPath(""), this.built)}`];
    const env = { ...process.env, MAKEFLAGS: "", ESPTOOL, PORT: "", DEVICE: this.device, BACKUPS: this.backups };
    return spawnSync("make", [...own, ...words], { cwd: rootPath(""), env, encoding: "utf8" });
  }
}

describe("flashing a T-Deck", () => {
  it("builds both images, backs up before it writes, and `make restore` puts every byte back", () => {
    const rig = new Rig();
    const flashed = rig.make("flash", "BOARD=t-deck");
    assert.equal(flashed.status, 0, flashed.stderr);
    const [merged, app] = ["merged", "app"].map((kind) => readFileSync(join(rig.built, `tallgrass-${kind}.bin`)));
    assert.deepEqual(merged.subarray(0x10000), app);
    assert.deepEqual(rig.get("flash").subarray(0, merged.length), merged);
    assert.match(String(rig.get("log")), /read_mac\n.*deck.* read_flash 0 16777216 .*\n.*deck.* write_flash 0 /);
    const [backup] = rig.kept();
    assert.ok(readFileSync(backup).equals(MESHTASTIC));
    assert.equal(statSync(backup).mode & 0o077, 0);

    const lists = String(readFileSync(join(rig.built, "shared.cmake")));
    // The SDK compiles in another folder, where a relative path leads nowhere.
    assert.deepEqual(lists.match(/ (-I)?\w\S*/g), null);
    const listed = lists.match(/(?<=\{ROOT\}\/)[^ )]+/g);
    assert.ok(listed.includes("host/c/wasm3/engine.c") && listed.every((path) => existsSync(rootPath(path))));

    // An update backs up Tallgrass itself, which is not what anybody goes back to.
    rig.flash();
    assert.equal(rig.make("restore").status, 0);
    assert.ok(rig.get("flash").equals(MESHTASTIC) && readFileSync(backup).equals(MESHTASTIC));
  });

  it("names ESP-IDF when it is missing", () => {
    assert.match(new Rig().make("firmware", "BOARD=t-deck", "IDF_PY=no-idf.py").stderr, /needs ESP-IDF 5.5/);
  });

  it("writes nothing, and keeps no part of a backup, when the backup fails or is short", () => {
    for (const fault of ["unplugged", "short"]) {
      const rig = new Rig();
      rig.set("fault", fault);
      assert.throws(() => rig.flash(), /read_flash failed|came out short/);
      assert.ok(rig.get("flash").equals(MESHTASTIC));
      assert.deepEqual(rig.kept(), []);
    }
  });

  it("does not guess between backups, take another device's, or write a file that is no backup", () => {
    const rig = new Rig();
    rig.flash();
    rig.set("flash", firmware("Launcher"));
    rig.flash();
    const putBack = (file) => restore(rig.connect(), rig.backups, file);
    assert.throws(() => putBack(), /several backups/);
    assert.throws(() => putBack(join(rig.device, "image")), /not a copy of a T-Deck's whole flash/);
    putBack(rig.kept()[1]);
    assert.ok(rig.get("flash").equals(firmware("Launcher")));
    rig.set("mac", "34:85:18:00:00:02");
    assert.throws(() => putBack(), /has no backup/);
  });
});
