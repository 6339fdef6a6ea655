/**
 * A file's text with its imports bound to a generation.
 * @param {string} text
 * @param {string} path
 * @param {number} generation
 */
export function bound(text, path, generation) {
  if (generation === 1) return text;
  const own = text.replace(/(from "[^"]*\/generated\/)(?=[\w-]+")/g, `$1gen${generation}/`);
  return /(^|\/)assembly\/(rules|save)\//.test(path) ? own.replaceAll('"../gen1/', `"../gen${generation}/`) : own;
}
