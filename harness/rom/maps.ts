// Maps, each from a picture in letters and lists of what is on it. Places are in steps from its top left corner.
import { Rom } from "../../assembly/world/addresses.ts";
import { bankByte, far, type Item, type Linker, near, word } from "./linker.ts";
import { BEHAVIOURS, SPRITES } from "./people.ts";
import { type Assembler, encodeLetters } from "./script.ts";
import { TERRAINS } from "./terrain.ts";
import { Tileset } from "./tileset.ts";

const ENVIRONMENTS = { town: 1, route: 2, indoor: 3, cave: 4, gate: 6, dungeon: 7 };
const LIGHTINGS = { clock: 0, day: 1, night: 2, morning: 3, dark: 4 };
const CALLBACKS = { tiles: 1, objects: 2, queue: 3, sprites: 4, newMap: 5 };
const SIGN_KINDS = { read: 0, up: 1, down: 2, right: 3, left: 4, ifSet: 5, ifNotSet: 6, item: 7 };
const OBJECT_KINDS = { script: 0, itemBall: 1, trainer: 2 };
const SIDES = ["north", "south", "west", "east"] as const;

type Place = [x: number, y: number];
/** A label, or commands as script.ts reads them. */
type Script = string;

export interface ObjectSource {
  at: Place;
  sprite?: keyof typeof SPRITES | number;
  behaviour?: keyof typeof BEHAVIOURS | number;
  /** How far it may wander, across and down. */
  radius?: Place;
  /** From which hour and until which, or -1 and a bit for each time of day. */
  hours?: [number, number];
  kind?: keyof typeof OBJECT_KINDS;
  sight?: number;
  script?: Script;
  /** It is hidden while this event is set. */
  event?: number;
}

export interface MapSource {
  /** Rows of terrain.ts's letters, an even number each way. */
  picture: string;
  /** Other letters, each for a terrain's look with another byte of collision. */
  legend?: Record<string, [look: string, ground: number]>;
  /** Trees outdoors, and otherwise the dark, unless told. */
  border?: string;
  environment?: keyof typeof ENVIRONMENTS;
  lighting?: keyof typeof LIGHTINGS;
  group?: number;
  tileset?: number;
  /** Its name on the town map. */
  landmark?: string;
  fishGroup?: number;
  /** Where a whiteout or Fly lands. The first map that has one is home. */
  spawn?: Place;
  /** A neighbour, and how many blocks further right or down it begins. */
  connections?: Partial<Record<(typeof SIDES)[number], [map: string, offset: number]>>;
  /** Each leads to a map's warp, counted from 1. */
  warps?: [...Place, map: string, warp: number][];
  triggers?: [...Place, scene: number, script: Script][];
  signs?: [...Place, script: Script, kind?: keyof typeof SIGN_KINDS][];
  /** Scripts know the first as 2. */
  objects?: ObjectSource[];
  scenes?: Script[];
  callbacks?: Partial<Record<keyof typeof CALLBACKS, Script>>;
}

/** All maps' scripts share it, so that any may name any other. */
export const SCRIPT_BANK: { bank: number } = { bank: 0x60 };
const BLOCK_BANK: { bank: number } = { bank: 0x61 };
const MARGIN = 3;
const BLOCKS_ADDRESS = 0xc800;
const FIRST_SCENE_ADDRESS = 0xd972;

const rowsOf = ({ picture }: MapSource): string[] => picture.trim().split(/\s+/);
const sizeOf = (map: MapSource): Place => [rowsOf(map)[0].length / 2, rowsOf(map).length / 2];
const isOutdoors = ({ environment = "town" }: MapSource): boolean => environment === "town" || environment === "route";
const counted = <Entry>(list: Entry[] = [], bytesOf: (entry: Entry) => Item[]): Item[] => [
  list.length,
  ...list.flatMap(bytesOf),
];

/** Each map's group times 256, plus its number there. */
export function numberMaps(maps: Record<string, MapSource>): Record<string, number> {
  const counts: number[] = [];
  return Object.fromEntries(
    Object.entries(maps).map(([name, { group = 1 }]) => {
      counts[group] = (counts[group] ?? 0) + 1;
      return [name, 256 * group + counts[group]];
    }),
  );
}

export class MapWriter {
  private readonly ids: Record<string, number>;
  private readonly tilesets = new Map<number, Tileset>();
  private readonly landmarks: string[];

  constructor(
    private readonly maps: Record<string, MapSource>,
    private readonly linker: Linker,
    private readonly assembler: Assembler,
  ) {
    this.ids = numberMaps(maps);
    this.landmarks = ["", ...new Set(Object.values(maps).flatMap(({ landmark }) => landmark ?? []))];
  }

  /** Outdoors it is number 3, and indoors 7, neither of which has roofs or palettes of its own. */
  tilesetOf(map: MapSource): Tileset {
    const number = map.tileset ?? (isOutdoors(map) ? 3 : 7);
    if (!this.tilesets.has(number)) this.tilesets.set(number, new Tileset(number));
    return this.tilesets.get(number) as Tileset;
  }

  write(): void {
    const { linker } = this;
    const all = Object.entries(this.maps);
    for (const group of new Set(all.map(([name]) => this.ids[name] >> 8))) {
      const headers = all.flatMap(([name, map]) => (this.ids[name] >> 8 === group ? this.header(name, map) : []));
      linker.put(Rom.MapGroups + 2 * (group - 1), near(linker.beside(Rom.MapGroups, headers)));
    }
    const withScenes = all.filter(([, { scenes }]) => scenes);
    linker.put(Rom.MapScenes, [
      ...withScenes.flatMap(([name], at) => [...this.id(name), ...word(FIRST_SCENE_ADDRESS + at)]),
      0xff,
    ]);
    const spawns = all.flatMap(([name, { spawn }]) => (spawn ? [...this.id(name), ...spawn] : []));
    linker.put(Rom.SpawnPoints, [...spawns, 0xff, 0xff, 0xff, 0xff]);
    const landmark = (name: string, at: number): Item[] => [
      ...[32 + ((20 * at) % 100), 76 + 16 * (at % 3)],
      ...near(linker.beside(Rom.Landmarks, encodeLetters(`${name}@`))),
    ];
    linker.put(Rom.Landmarks, this.landmarks.flatMap(landmark));
    for (const tileset of this.tilesets.values()) tileset.putInto(linker);
  }

  private id(name: string): number[] {
    if (!(name in this.ids)) throw new Error(`No map is called ${name}`);
    return word(this.ids[name]).reverse();
  }

  private header(name: string, map: MapSource): Item[] {
    const { environment = "town", lighting = isOutdoors(map) ? "clock" : "day", landmark = "", fishGroup = 0 } = map;
    const attributes = this.linker.beside(SCRIPT_BANK, this.attributes(name, map));
    const kind = [bankByte(attributes), this.tilesetOf(map).number, ENVIRONMENTS[environment]];
    return [...kind, ...near(attributes), this.landmarks.indexOf(landmark), 0, LIGHTINGS[lighting], fishGroup];
  }

  private attributes(name: string, map: MapSource): Item[] {
    const [rows, [width, height], tileset] = [rowsOf(map), sizeOf(map), this.tilesetOf(map)];
    if (!Number.isInteger(width) || !Number.isInteger(height) || rows.some((row) => row.length !== 2 * width))
      throw new Error(`The picture of ${name} needs rows of one even length, and an even number of them`);
    const others = Object.entries(map.legend ?? {}).map(([letter, [look, ground]]) => [
      letter,
      { ...TERRAINS[look], ground },
    ]);
    const legend = { ...TERRAINS, ...Object.fromEntries(others) };
    const blocks = Array.from({ length: width * height }, (_, at) =>
      tileset.blockAt(rows, 2 * (at % width), 2 * Math.floor(at / width), legend),
    );
    this.linker.put(BLOCK_BANK, [{ label: `${name} blocks` }, ...blocks]);
    const sides = SIDES.filter((side) => map.connections?.[side]);
    return [
      ...[tileset.blockAt([map.border ?? (isOutdoors(map) ? "T" : "%")], 0, 0), height, width],
      ...far(`${name} blocks`),
      ...far(this.linker.beside(SCRIPT_BANK, this.scripts(map))),
      ...near(this.linker.beside(SCRIPT_BANK, this.events(map))),
      sides.reduce((bits, side) => bits | (8 >> SIDES.indexOf(side)), 0),
      ...sides.flatMap((side) => this.connection(map, side)),
    ];
  }

  /** Says which strip of the neighbour's blocks is copied where, and where a walker arrives. */
  private connection(map: MapSource, side: (typeof SIDES)[number]): Item[] {
    const [name, offset] = map.connections?.[side] ?? ["", 0];
    const id = this.id(name);
    const [[width, height], [itsWidth, itsHeight]] = [sizeOf(map), sizeOf(this.maps[name])];
    const [skipped, start] = [Math.max(-offset - MARGIN, 0), Math.max(offset + MARGIN, 0)];
    const [stride, along] = [width + 2 * MARGIN, -2 * offset];
    const [source, target, y, x] = {
      north: [itsWidth * (itsHeight - MARGIN) + skipped, start, 2 * itsHeight - 1, along],
      south: [skipped, stride * (height + MARGIN) + start, 0, along],
      west: [itsWidth * (skipped + 1) - MARGIN, stride * start, along, 2 * itsWidth - 1],
      east: [itsWidth * skipped, stride * start + width + MARGIN, along, 0],
    }[side];
    const [own, its] = side === "north" || side === "south" ? [width, itsWidth] : [height, itsHeight];
    const length = Math.min(own + MARGIN - offset, its) - skipped;
    return [
      ...id,
      ...near(`${name} blocks`, source),
      ...word(BLOCKS_ADDRESS + target),
      length,
      itsWidth,
      y,
      x,
      ...word(0),
    ];
  }

  private pointer(script: Script): Item[] {
    return this.assembler.pointerTo(script, SCRIPT_BANK);
  }

  private scripts({ scenes, callbacks = {} }: MapSource): Item[] {
    return [
      ...counted(scenes, (script) => [...this.pointer(script), ...word(0)]),
      ...counted(Object.entries(callbacks), ([kind, script]) => [
        CALLBACKS[kind as keyof typeof CALLBACKS],
        ...this.pointer(script),
      ]),
    ];
  }

  private events({ warps, triggers, signs, objects }: MapSource): Item[] {
    return [
      ...word(0),
      ...counted(warps, ([x, y, map, warp]) => [y, x, warp, ...this.id(map)]),
      ...counted(triggers, ([x, y, scene, script]) => [scene, y, x, 0, ...this.pointer(script), ...word(0)]),
      ...counted(signs, ([x, y, script, kind = "read"]) => [y, x, SIGN_KINDS[kind], ...this.pointer(script)]),
      ...counted(objects, (object) => this.object(object)),
    ];
  }

  private object(source: ObjectSource): Item[] {
    const { at, sprite = "villager", behaviour = "down", radius = [0, 0], hours = [-1, -1] } = source;
    const { kind = "script", sight = 0, script = "end", event = -1 } = source;
    return [
      ...[typeof sprite === "number" ? sprite : SPRITES[sprite], at[1] + 4, at[0] + 4],
      ...[typeof behaviour === "number" ? behaviour : BEHAVIOURS[behaviour], (radius[1] << 4) | radius[0]],
      ...[...hours, OBJECT_KINDS[kind], sight, ...this.pointer(script), ...word(event)],
    ];
  }
}
