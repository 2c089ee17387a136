// Runs packing.py under the very Pyodide that the site will carry.
import { loadPyodide } from "./pyodide.mjs";

try {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/packing", process.cwd());
  pyodide.mountNodeFS("/cache", process.argv[2]);
  pyodide.runPython("import runpy; runpy.run_path('/packing/packing.py', run_name='__main__')");
} catch (problem) {
  console.error(problem.message);
  process.exit(1);
}
