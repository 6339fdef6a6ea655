// Flashing, and carrying files in and out. Nothing on the device is replaced before the computer has a copy of it.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Drive, FLASH_FILE, INFO_FILE } from "./drive.ts";

function keep(folder: string, files: [string, Uint8Array][]): void {
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new Error(`${folder} is not empty. Name a new folder with TO=, so that nothing is written over.`);
  }
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { flag: "wx", flush: true });
  }
}

function keepCard(drive: Drive, folder: string): string[] {
  const files = drive.files();
  keep(folder, files);
  return files.map(([path]) => `Copied ${join(folder, path)}`);
}

function change(drive: Drive, path: string, file: Buffer | undefined, folder: string): string[] {
  if (!drive.runsTallgrass()) throw new Error("This board does not run Tallgrass. First: make flash BOARD=wio-l1");
  const { uf2, losesFile } = drive.change(path, file);
  const report = losesFile ? keepCard(drive, folder) : [];
  drive.send(uf2);
  const verb = file ? (losesFile ? "replaces" : "takes in") : "removes";
  return [...report, `The device restarts and ${verb} ${path}.`];
}

export function carryIn(drive: Drive, file: string, path: string | undefined, folder: string): string[] {
  return change(drive, path || basename(file), readFileSync(file), folder);
}

export function carryOut(drive: Drive, removed: string | undefined, folder: string): string[] {
  if (removed) return change(drive, removed, undefined, folder);
  const report = keepCard(drive, folder);
  return [...(report.length > 0 ? report : ["The device holds no files."]), "Press reset once to play on."];
}

export function flash(drive: Drive, image: string, folder: string): string[] {
  drive.checkSoftDevice();
  const uf2 = readFileSync(image);
  keep(folder, [
    [FLASH_FILE, drive.current],
    [INFO_FILE, readFileSync(join(drive.folder, INFO_FILE))],
  ]);
  drive.send(uf2);
  return [`Flashed. To go back, copy ${join(folder, FLASH_FILE)} to the drive.`];
}
