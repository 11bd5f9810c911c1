// A worker that runs the networks on the pixels that it is given, for page/browser/networks.py.
import { obey } from "./commands.js";
import { given } from "./ort-loader.js";

const networks = {};
let ort;

obey({
  async start(runtime, loader, compiled, models) {
    ort = await import(runtime);
    Object.assign(given, { loader, compiled });
    Object.assign(ort.env.wasm, { numThreads: 1, wasmPaths: { mjs: new URL("ort-loader.js", import.meta.url).href } });
    const options = { logSeverityLevel: 3, enableCpuMemArena: false, enableMemPattern: false };
    for (const name in models) networks[name] = await ort.InferenceSession.create(await models[name].arrayBuffer(), options);
  },
  async ask(name, rgba, width, places) {
    const inputs = { pixels: new ort.Tensor("uint8", new Uint8Array(rgba), [rgba.byteLength / 4 / width, width, 4]) };
    if (places.byteLength) inputs.places = new ort.Tensor("float32", new Float32Array(places), [places.byteLength / 24, 6]);
    const { rows } = await networks[name].run(inputs);
    rgba.transfer?.(0); // its memory would otherwise wait for the collector
    return [rows.data.slice(), rows.dims[1]];
  },
});
