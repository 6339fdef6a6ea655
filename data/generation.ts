import { existsSync, readdirSync } from "node:fs";

/** The generation that is being built. */
export const GENERATION: number = Number(process.env.GENERATION || 1);
/** Journey's edition is Generation 2's with data/journey/ added. */
export const IS_JOURNEY: boolean = Boolean(process.env.JOURNEY);

export interface SourceFile {
  name: string;
  url: URL;
  /** It is the generation's own, and not a common one. */
  isOwn: boolean;
}

/** The files of data/FOLDER and of the edition's folders of that name, in the order of their names. */
export function filesOf(folder: string): SourceFile[] {
  return [folder, `gen${GENERATION}/${folder}`, ...(IS_JOURNEY ? [`journey/${folder}`] : [])]
    .map((path) => new URL(`${path}/`, import.meta.url))
    .flatMap((place, index) =>
      (existsSync(place) ? readdirSync(place) : []).map((name) => ({
        name,
        url: new URL(name, place),
        isOwn: index > 0,
      })),
    )
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}
