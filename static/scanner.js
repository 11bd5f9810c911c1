// A worker that holds one picture and runs the networks on it, for page/browser/scanner.py.
const MOST = 16e6; // pixels that a phone's canvas can hold
const networks = {};
let ort, pixels;
let levels = []; // the picture, and then at half its size again and again

function canvas(width, height, paint, backdrop = "#fff") {
  const made = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  const context = made.getContext("2d", { willReadFrequently: true, alpha: false });
  context.fillStyle = backdrop;
  context.fillRect(0, 0, made.width, made.height);
  paint(context, made);
  return made;
}

const scaled = (image, scale, backdrop) =>
  canvas(image.width * scale, image.height * scale, (context, to) => context.drawImage(image, 0, 0, to.width, to.height), backdrop);

// The smallest copy that still has `scale` of the detail, since a canvas shrinks well only by half.
function level(scale) {
  const wanted = Math.max(0, Math.floor(Math.log2(0.85 / scale)));
  while (levels.length <= wanted) levels.push(scaled(levels.at(-1), 0.5));
  return levels[wanted];
}

function hold(image) {
  levels = [image];
  return [image.width, image.height];
}

const commands = {
  async start(runtime, loader, wasm, models) {
    ort = await import(runtime);
    Object.assign(ort.env.wasm, { numThreads: 1, wasmBinary: wasm, wasmPaths: { mjs: loader } });
    const options = { logSeverityLevel: 3, enableCpuMemArena: false, enableMemPattern: false };
    for (const name in models) networks[name] = await ort.InferenceSession.create(models[name], options);
  },
  // How many pixels it has, and its bitmap unless it is damaged or they are too many.
  async heic(library, file, most) {
    const { HeifDecoder } = await (await import(library)).default();
    const image = new HeifDecoder().decode(new Uint8Array(file)).find((one) => one.is_primary());
    const [width, height] = image ? [image.get_width(), image.get_height()] : [0, 0];
    const isWanted = width * height > 0 && width * height <= most;
    const drawn = isWanted && (await new Promise((done) => image.display(new ImageData(width, height), done)));
    return [width * height, drawn && (await createImageBitmap(drawn))];
  },
  open(bitmap, backdrop) {
    const size = hold(scaled(bitmap, Math.min(1, Math.sqrt(MOST / bitmap.width / bitmap.height)), backdrop));
    bitmap.close();
    return size;
  },
  take: (rgba, width, height) =>
    hold(canvas(width, height, (context) => context.putImageData(new ImageData(new Uint8ClampedArray(rgba), width), 0, 0))),
  turn(quarters) {
    const [image] = levels;
    const size = quarters % 2 ? [image.height, image.width] : [image.width, image.height];
    return hold(
      canvas(...size, (context) => {
        context.translate(size[0] / 2, size[1] / 2);
        context.rotate((quarters * Math.PI) / 2);
        context.drawImage(image, -image.width / 2, -image.height / 2);
      }),
    );
  },
  look(x, y, dx, dy, width, height) {
    const scale = 1 / Math.hypot(dx, dy);
    const seen = canvas(width, height, (context) => {
      context.drawImage(level(scale), level(scale).width - 1, level(scale).height - 1, 1, 1, 0, 0, width, height);
      context.imageSmoothingQuality = scale > 1 ? "high" : "low";
      context.setTransform(new DOMMatrix([dx, dy, -dy, dx, x, y]).inverse());
      context.drawImage(level(scale), 0, 0, levels[0].width, levels[0].height);
    });
    const { data } = seen.getContext("2d").getImageData(0, 0, width, height);
    pixels = new ort.Tensor("uint8", new Uint8Array(data.buffer), [height, width, 4]);
  },
  async ask(name, numbers) {
    const count = numbers.byteLength / 24;
    const places = count ? { places: new ort.Tensor("float32", new Float32Array(numbers), [count, 6]) } : {};
    const { rows } = await networks[name].run({ pixels, ...places });
    return [rows.data.slice(), rows.dims[1]];
  },
  async jpeg(side) {
    const scale = Math.min(1, side / Math.max(levels[0].width, levels[0].height));
    const small = scaled(level(scale), (scale * levels[0].width) / level(scale).width);
    return (await small.convertToBlob({ type: "image/jpeg", quality: 0.88 })).arrayBuffer();
  },
};

let queue = Promise.resolve();
onmessage = ({ data: [command, ...values], ports: [port] }) => {
  queue = queue
    .then(() => commands[command](...values))
    .then((value) => port.postMessage({ value }), (error) => port.postMessage({ error: String(error) }));
};
