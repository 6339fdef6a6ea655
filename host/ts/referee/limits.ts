export interface Limits {
  /** On one connection. Twice as many may come at once. */
  messagesPerSecond: number;
  /** At once. As many again may be opened each minute. */
  connectionsPerAddress: number;
  /** From one address. */
  registrationsPerHour: number;
}

export const DEFAULT_LIMITS: Limits = { messagesPerSecond: 20, connectionsPerAddress: 64, registrationsPerHour: 30 };

export const MOST_CONNECTIONS = 10_000;
/** Beyond the WebSockets of an address: for loading the page, and for being told that there are too many. */
export const SPARE_SOCKETS = 64;
export const LONGEST_MESSAGE: number = 8 * 1024;
/** Room for a save padded to 256 KiB, in base64. Only a connection with no trainer yet may send this much. */
export const LONGEST_REGISTRATION: number = 384 * 1024;
/** A client that falls this far behind is cut off, and resumes when it comes back. */
export const MOST_UNSENT_BYTES: number = 1024 * 1024;

/** A token bucket. */
export class Allowance {
  private left: number;
  private refilledAt = performance.now();

  constructor(
    private readonly capacity: number,
    private readonly secondsToRefill: number,
  ) {
    this.left = capacity;
  }

  get isFull(): boolean {
    return this.refill() === this.capacity;
  }

  spend(): boolean {
    if (this.refill() < 1) return false;
    this.left--;
    return true;
  }

  private refill(): number {
    const now = performance.now();
    const earned = (this.capacity * (now - this.refilledAt)) / (1000 * this.secondsToRefill);
    this.refilledAt = now;
    this.left = Math.min(this.capacity, this.left + earned);
    return this.left;
  }
}

/** What one address has used up. */
export class Quota {
  /** WebSockets. */
  connections = 0;
  /** Of any kind, even one that has yet to say a word. */
  sockets = 0;
  readonly registrations: Allowance;
  private readonly openings: Allowance;

  constructor(private readonly limits: Limits) {
    this.registrations = new Allowance(limits.registrationsPerHour, 3600);
    this.openings = new Allowance(limits.connectionsPerAddress, 60);
  }

  get isUnused(): boolean {
    return this.sockets === 0 && this.registrations.isFull && this.openings.isFull;
  }

  get hasTooManySockets(): boolean {
    return this.sockets > this.limits.connectionsPerAddress + SPARE_SOCKETS;
  }

  mayConnect(): boolean {
    return this.connections < this.limits.connectionsPerAddress && this.openings.spend();
  }
}
