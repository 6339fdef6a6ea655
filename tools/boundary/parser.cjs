// TypeScript, by way of `require`. An `import` would search its 9 MB for exports, which takes longer than all the rest.
const ts = require("typescript");
module.exports = ts;
