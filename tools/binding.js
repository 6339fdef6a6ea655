/** The imports that only Generation 1 has. `PLAYS_MONSTERMESH` guards what they name. */
const MONSTERMESH = /^import \{[^}]*\} from "[^"]*\/monstermesh\/(?!packets"|beacon-name")[\w-]+";$/gm;
/** The imports that only Journey's edition has. `PLAYS_JOURNEY` guards what they name. */
const JOURNEY = /^import \{[^}]*\} from "[^"]*\/journey\/[\w/-]+";$/gm;

/** @type {(statement: string) => string} */
const blanked = (statement) => statement.replace(/.+/g, "");

/**
 * Where an edition's own files are, below build/ and generated/.
 * @param {number} generation
 * @param {boolean} isJourney
 */
export function editionFolder(generation, isJourney) {
  return isJourney ? "journey/" : generation === 1 ? "" : `gen${generation}/`;
}

/**
 * A file's text with its imports bound to an edition.
 * @param {string} text
 * @param {string} path
 * @param {number} generation
 * @param {boolean} isJourney
 */
export function bound(text, path, generation, isJourney = false) {
  if (!isJourney) text = text.replace(JOURNEY, blanked);
  if (generation === 1) return text;
  text = text.replace(MONSTERMESH, blanked);
  const own = text.replace(/(from "[^"]*\/generated\/)(?=[\w-]+")/g, `$1${editionFolder(generation, isJourney)}`);
  return /(^|\/)assembly\/(rules|save)\//.test(path) ? own.replaceAll("../gen1/", `../gen${generation}/`) : own;
}
