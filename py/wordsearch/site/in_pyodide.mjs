// Run a Python script in Pyodide: node in_pyodide.mjs SCRIPT FOLDER [STDLIB.zip]
// The script sees the working directory, a checkout, as /checkout and FOLDER as /folder. Its
// global PYSCRIPT holds the source of each module in the `pyscript` package.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [script, folder, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL("node_modules/pyodide/pyodide.mjs"));
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/checkout", process.cwd());
pyodide.mountNodeFS("/folder", folder);
const { default: library } = await import(pathToFileURL("node_modules/@pyscript/core/src/stdlib/pyscript.js"));
pyodide.globals.set("PYSCRIPT", pyodide.toPy(library.pyscript));
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
