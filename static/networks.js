// A worker that runs the networks on the pixels that it is given, for page/browser/networks.py.
import { obey } from "./commands.js";

const networks = {};
let ort;

obey({
  async start(runtime, loader, wasm, models) {
    ort = await import(runtime);
    Object.assign(ort.env.wasm, { numThreads: 1, wasmBinary: wasm, wasmPaths: { mjs: loader } });
    const options = { logSeverityLevel: 3, enableCpuMemArena: false, enableMemPattern: false };
    for (const name in models) networks[name] = await ort.InferenceSession.create(models[name], options);
  },
  async ask(name, rgba, width, places) {
    const inputs = { pixels: new ort.Tensor("uint8", new Uint8Array(rgba), [rgba.byteLength / 4 / width, width, 4]) };
    if (places.byteLength) inputs.places = new ort.Tensor("float32", new Float32Array(places), [places.byteLength / 24, 6]);
    const { rows } = await networks[name].run(inputs);
    return [rows.data.slice(), rows.dims[1]];
  },
});
