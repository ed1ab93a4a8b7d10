// Runs a script of the site's build in Pyodide, whose Python is the one that browsers get.
// node compile.js SCRIPT FOLDER: the script finds the folder at /work.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, root] = process.argv.slice(2);
const env = {
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONNODEBUGRANGES: "1", // a traceback keeps its lines, but columns are not worth downloading
};
const python = await loadPyodide({ env });
python.mountNodeFS("/work", root);
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
