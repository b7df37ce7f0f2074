// Runs before anything is installed, so it is plain JavaScript that old versions of Node can parse.
const range = require("../package.json").engines.node;

const found = process.versions.node;
const [major, minor] = found.split(".").map(Number);

/** A part of the range is ^MAJOR.MINOR.0 or >=MAJOR.MINOR.0. */
function allows(part) {
  const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.startsWith(">=");
}

if (!range.split(" || ").some(allows)) {
  console.error(`Ghostgrid needs Node 20.19 or a later 20, or Node 22.12 or later, and this is Node ${found}.`);
  process.exit(1);
}
