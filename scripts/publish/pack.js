// Runs pack.py in Pyodide, as only that Python can make the bytecode that it will load.
const [runtime, scripts, work] = process.argv.slice(2);

require(runtime)
  .loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }) // A fifth less bytecode.
  .then((python) => {
    for (const [name, path] of Object.entries({ runtime, scripts, work }))
      python.mountNodeFS(`/${name}`, path);
    python.runPython(
      "import runpy; runpy.run_path('/scripts/pack.py', run_name='__main__')",
    );
  })
  .catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
