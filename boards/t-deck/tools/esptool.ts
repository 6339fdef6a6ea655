import { spawnSync } from "node:child_process";

export const FLASH_BYTES = 16 << 20;

const ADVICE = "Is esptool installed, and is the T-Deck in download mode? See docs/devices.md.";

/** A T-Deck in download mode. The commands are spelt as both esptool 4, which ESP-IDF 5.5 has, and 5 take them. */
export class Esptool {
  /** The chip's own address, as twelve digits. */
  readonly identity: string;

  constructor(
    private readonly program: string[],
    private port?: string,
  ) {
    const report = this.run(["read_mac"], "pipe");
    const address = report.match(/^MAC: +((?:[0-9a-f]{2}:){5}[0-9a-f]{2})/m)?.[1];
    if (!address) throw new Error(`esptool did not name the chip:\n${report}`);
    this.identity = address.replaceAll(":", "");
    // esptool tries one port after another. Keeping to the last makes sure that what is written is what was read.
    this.port ||= [...report.matchAll(/^Serial port (\S+?):?\r?$/gm)].at(-1)?.[1];
  }

  readFlash(file: string): void {
    this.run(["read_flash", "0", String(FLASH_BYTES), file]);
  }

  writeFlash(file: string): void {
    this.run(["write_flash", "0", file]);
  }

  private run(command: string[], output: "pipe" | "inherit" = "inherit"): string {
    const [program, ...first] = this.program;
    const options = ["--chip", "esp32s3", ...(this.port ? ["--port", this.port] : []), "--after", "no_reset"];
    const { status, stdout } = spawnSync(program, [...first, ...options, ...command], {
      stdio: ["ignore", output, "inherit"],
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`${stdout ?? ""}esptool's ${command[0]} failed. ${ADVICE}`);
    return stdout ?? "";
  }
}
