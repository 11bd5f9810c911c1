// A worker that holds one picture and draws parts of it, for page/browser/scanner.py.
import { obey } from "./commands.js";

const MOST = 16e6; // pixels that a phone's canvas can hold
let levels = []; // the picture, and then at half its size again and again
let backdrop = "#fff";

function canvas(width, height, paint) {
  const made = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  const context = made.getContext("2d", { willReadFrequently: true, alpha: false });
  context.fillStyle = backdrop;
  context.fillRect(0, 0, made.width, made.height);
  paint(context, made);
  return made;
}

const scaled = (image, scale) =>
  canvas(image.width * scale, image.height * scale, (context, to) => context.drawImage(image, 0, 0, to.width, to.height));

// The smallest copy that still has `scale` of the detail, since a canvas shrinks well only by half.
function level(scale) {
  const wanted = Math.max(0, Math.floor(Math.log2(0.85 / scale)));
  while (levels.length <= wanted) levels.push(scaled(levels.at(-1), 0.5));
  return levels[wanted];
}

// Its memory would otherwise wait for the collector.
function free(image) {
  if (image instanceof ImageBitmap) image.close();
  else image.width = 0;
}

function hold(image) {
  levels.forEach(free);
  levels = [image];
  return [image.width, image.height];
}

obey({
  // How many pixels it has, and its bitmap unless it is damaged or they are too many.
  async heic(library, file, most) {
    const { HeifDecoder } = await (await import(library)).default();
    const image = new HeifDecoder().decode(new Uint8Array(file)).find((one) => one.is_primary());
    const [width, height] = image ? [image.get_width(), image.get_height()] : [0, 0];
    const isWanted = width * height > 0 && width * height <= most;
    const drawn = isWanted && (await new Promise((done) => image.display(new ImageData(width, height), done)));
    return [width * height, drawn && (await createImageBitmap(drawn))];
  },
  open(bitmap, colour) {
    backdrop = colour;
    const scale = Math.sqrt(MOST / bitmap.width / bitmap.height);
    const size = hold(bitmap);
    return scale < 1 ? hold(scaled(bitmap, scale)) : size;
  },
  close: () => levels.splice(0).forEach(free),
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
    free(seen);
    return data.buffer;
  },
  async jpeg(side) {
    const scale = Math.min(1, side / Math.max(levels[0].width, levels[0].height));
    const small = scaled(level(scale), (scale * levels[0].width) / level(scale).width);
    const blob = await small.convertToBlob({ type: "image/jpeg", quality: 0.88 });
    free(small);
    return blob.arrayBuffer();
  },
});
