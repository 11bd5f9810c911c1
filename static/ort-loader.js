// ONNX Runtime's loader, for WebAssembly that is compiled already. Workers can then share its code.
export const given = { loader: "", compiled: null };

export default async function load(options) {
  const { default: start } = await import(given.loader);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) =>
      void WebAssembly.instantiate(given.compiled, imports).then((instance) => done(instance, given.compiled)).catch(reject);
    start({ ...options, instantiateWasm }).then(resolve, reject);
  });
}
