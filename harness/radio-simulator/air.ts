// LoRa as the modules meet it: frames take time, a sender is deaf, and frames that overlap destroy each other.
import { type Radio, SendResult, type Tuning } from "../../host/ts/platform.ts";
import { type Random, seeded } from "../../host/ts/seeded.ts";
import { Agenda } from "./agenda.ts";

export interface Weather {
  /** The chance that a receiver misses a frame. */
  loss: number;
  /** The chance that it gets the frame a second time, later. */
  duplicates: number;
  /** The chance that it gets the frame late, as through a gateway. */
  reordering: number;
}

export interface Transmission {
  sender: Antenna;
  frame: Uint8Array;
  start: number;
  end: number;
}

/** The signal over noise in decibels, or undefined when out of range. */
export type Reach = (sender: Antenna, receiver: Antenna) => number | undefined;

const LONGEST_DELAY_MS = 15_000;
/** A frame survives an overlap if it is this much stronger. */
const CAPTURE_DB = 6;

const symbolMs = ({ spreading, kilohertzWide }: Tuning): number => 2 ** spreading / kilohertzWide;

/** How long a transmission takes to be noticed by a radio that listens before it talks. */
export const slotMs = (tuning: Tuning): number => Math.floor(2.5 * symbolMs(tuning) + 7.6);

export function airtimeMs(tuning: Tuning, frameBytes: number): number {
  const { spreading, codingRate } = tuning;
  const bitsInGroup = 4 * spreading - (symbolMs(tuning) >= 16 ? 8 : 0);
  return (28.25 + codingRate * Math.ceil((8 * frameBytes - 4 * spreading + 44) / bitsInGroup)) * symbolMs(tuning);
}

function isSameChannel(a?: Tuning, b?: Tuning): boolean {
  return !!a && !!b && a.hertz === b.hertz && a.spreading === b.spreading && a.kilohertzWide === b.kilohertzWide;
}

interface Reception {
  start: number;
  snr: number;
  isSpoilt: boolean;
}

/** One radio. */
export class Antenna implements Radio {
  tuning?: Tuning;
  /** Of all the frames in reach and its own, counting an overlap once. */
  busyMs = 0;
  private busyUntil = 0;
  private sendingUntil = 0;
  private readonly arriving = new Set<Reception>();

  constructor(
    readonly air: Air,
    private readonly hear: (frame: Uint8Array, snr: number) => void,
  ) {
    air.antennas.push(this);
  }

  tune(tuning: Tuning): boolean {
    this.tuning = tuning.hertz > 0 ? tuning : undefined;
    return true;
  }

  send(frame: Uint8Array): SendResult {
    const { air, tuning } = this;
    if (!tuning) return SendResult.Failed;
    const isHeard = ({ start }: Reception): boolean => air.now - start >= slotMs(tuning);
    if (air.now < this.sendingUntil || [...this.arriving].some(isHeard)) return SendResult.Busy;
    const transmission = {
      sender: this,
      frame,
      start: air.now,
      end: air.now + Math.ceil(airtimeMs(tuning, frame.length)),
    };
    air.transmissions.push(transmission);
    this.sendingUntil = transmission.end;
    this.occupy(transmission.end);
    for (const reception of this.arriving) reception.isSpoilt = true;
    for (const receiver of air.antennas) {
      const snr = receiver !== this && isSameChannel(tuning, receiver.tuning) ? air.reach(this, receiver) : undefined;
      if (snr !== undefined) receiver.receive(transmission, snr);
    }
    return SendResult.Sent;
  }

  private occupy(end: number): void {
    this.busyMs += Math.max(end - Math.max(this.busyUntil, this.air.now), 0);
    this.busyUntil = Math.max(this.busyUntil, end);
  }

  private receive(transmission: Transmission, snr: number): void {
    const { start, end } = transmission;
    const reception = { start, snr, isSpoilt: start < this.sendingUntil };
    for (const other of this.arriving) {
      if (other.snr < snr + CAPTURE_DB) other.isSpoilt = true;
      if (snr < other.snr + CAPTURE_DB) reception.isSpoilt = true;
    }
    this.arriving.add(reception);
    this.occupy(end);
    this.air.after(end - start, () => {
      this.arriving.delete(reception);
      if (!reception.isSpoilt) this.deliver(transmission, snr);
    });
  }

  private deliver(transmission: Transmission, snr: number): void {
    const { air } = this;
    const { random, weather } = air;
    if (random.chance(weather.loss) || air.drops(transmission, this)) return;
    const hear = (): void => this.hear(transmission.frame, snr);
    if (random.chance(weather.duplicates)) air.after(random.below(LONGEST_DELAY_MS), hear);
    if (random.chance(weather.reordering)) air.after(random.below(LONGEST_DELAY_MS), hear);
    else hear();
  }
}

/** One seed gives one history. */
export class Air extends Agenda {
  readonly random: Random;
  readonly weather: Weather;
  readonly antennas: Antenna[] = [];
  readonly transmissions: Transmission[] = [];
  reach: Reach = () => 5;
  /** Lets a test lose just the frames that it means to. */
  drops: (transmission: Transmission, receiver: Antenna) => boolean = () => false;

  constructor(
    readonly seed: number,
    weather: Partial<Weather> = {},
  ) {
    super();
    this.random = seeded(seed);
    this.weather = { loss: 0, duplicates: 0, reordering: 0, ...weather };
  }
}

export function totalAirtimeMs(transmissions: Transmission[]): number {
  return transmissions.reduce((sum, { start, end }) => sum + end - start, 0);
}

/** The greatest share of any hour that these transmissions take. */
export function worstHourShare(transmissions: Transmission[]): number {
  const hour = 3_600_000;
  const within = (from: number): number =>
    transmissions.reduce(
      (sum, { start, end }) => sum + Math.max(Math.min(end, from + hour) - Math.max(start, from), 0),
      0,
    );
  return Math.max(0, ...transmissions.map(({ start }) => within(start))) / hour;
}
