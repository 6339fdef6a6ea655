/** The imports that only Generation 1 has. `PLAYS_MONSTERMESH` guards what they name. */
const MONSTERMESH = /^import \{[^}]*\} from "[^"]*\/monstermesh\/(?!packets"|beacon-name")[\w-]+";$/gm;

/**
 * A file's text with its imports bound to a generation.
 * @param {string} text
 * @param {string} path
 * @param {number} generation
 */
export function bound(text, path, generation) {
  if (generation === 1) return text;
  text = text.replace(MONSTERMESH, (statement) => statement.replace(/.+/g, ""));
  const own = text.replace(/(from "[^"]*\/generated\/)(?=[\w-]+")/g, `$1gen${generation}/`);
  return /(^|\/)assembly\/(rules|save)\//.test(path) ? own.replaceAll("../gen1/", `../gen${generation}/`) : own;
}
