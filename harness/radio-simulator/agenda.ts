interface Appointment {
  time: number;
  order: number;
  act(): void;
}

const isSooner = (a: Appointment, b: Appointment): boolean => (a.time - b.time || a.order - b.order) < 0;

/** Virtual time, in milliseconds, and what is due in it. */
export class Agenda {
  now = 0;
  private made = 0;
  /** A binary heap. */
  private readonly due: Appointment[] = [];

  after(milliseconds: number, act: () => void): void {
    const appointment = { time: this.now + milliseconds, order: this.made++, act };
    let place = this.due.length;
    for (; place > 0 && isSooner(appointment, this.due[(place - 1) >> 1]); place = (place - 1) >> 1) {
      this.due[place] = this.due[(place - 1) >> 1];
    }
    this.due[place] = appointment;
  }

  /** Lets time pass, and says whether `isDone` cut it short. */
  run(milliseconds: number, isDone: () => boolean = () => false): boolean {
    const end = this.now + milliseconds;
    while (!isDone()) {
      if (this.due.length === 0 || this.due[0].time > end) {
        this.now = end;
        return false;
      }
      const { time, act } = this.takeFirst();
      this.now = time;
      act();
    }
    return true;
  }

  private takeFirst(): Appointment {
    const { due } = this;
    const [first] = due;
    const last = due.pop() as Appointment;
    let place = 0;
    for (let child = 1; child < due.length; child = 2 * place + 1) {
      if (child + 1 < due.length && isSooner(due[child + 1], due[child])) child++;
      if (!isSooner(due[child], last)) break;
      due[place] = due[child];
      place = child;
    }
    if (due.length > 0) due[place] = last;
    return first;
  }
}
