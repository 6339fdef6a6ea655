// Lists and records that must agree with the module, written by name. tools/boundary/ makes the enums and classes.

interface RecordClass<Fields> {
  new (view: DataView, address: number): Fields;
  BYTES: number;
}

/** Something for each member of an enum, listed from its lowest value up. The values must be consecutive numbers or bits. */
export function inOrderOf<Members extends object, const Entries extends Record<keyof Members, unknown>>(
  members: Members,
  entries: Entries,
): Entries[keyof Entries][] {
  const ordered = Object.entries(members).filter(([, value]) => typeof value === "number");
  ordered.sort(([, a], [, b]) => a - b);
  const [names, given] = [ordered.map(([name]) => name), Object.keys(entries)];
  const odd = [...names, ...given].filter((name) => names.includes(name) !== given.includes(name));
  if (odd.length > 0) throw new Error(`A list and its enum differ in ${odd.join(", ")}`);
  const follows = (rule: (place: number) => number): boolean => ordered.every(([, value], at) => value === rule(at));
  if (!follows((place) => ordered[0][1] + place) && !follows((place) => ordered[0][1] << place))
    throw new Error(`The enum of ${names.join(", ")} has gaps, so no list can follow it`);
  return names.map((name) => entries[name as keyof Entries]);
}

/** The bytes of a record. A field that is not given is 0. */
export function recordBytes<Fields extends object>(type: RecordClass<Fields>, fields: Partial<Fields>): number[] {
  const bytes = new Uint8Array(type.BYTES);
  const record = new type(new DataView(bytes.buffer), 0);
  for (const [name, value] of Object.entries(fields)) {
    if (!(name in record) || !Reflect.set(record, name, value) || Reflect.get(record, name) !== value)
      throw new RangeError(`A ${type.name} has no field ${name} that holds ${value}`);
  }
  return [...bytes];
}
