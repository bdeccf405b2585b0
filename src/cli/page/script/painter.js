// Draws boxes and balls with a depth for each pixel, since the cubes of a model cut through each other.

/** @type {(matrix: number[], column: number) => Vector} */
const columnOf = (matrix, column) => [
  matrix[3 * column] ?? 0,
  matrix[3 * column + 1] ?? 0,
  matrix[3 * column + 2] ?? 0,
];
/** @type {(from: Vector, along: Vector, factor?: number) => Vector} */
const moved = ([x, y, z], along, factor = 1) => [x + along[0] * factor, y + along[1] * factor, z + along[2] * factor];
/** @type {(matrix: number[], vector: Vector) => Vector} */
const turned = (matrix, vector) =>
  vector.reduce((sum, factor, axis) => moved(sum, columnOf(matrix, axis), factor), /** @type {Vector} */ ([0, 0, 0]));
/** @type {(matrix: number[], point: Vector) => Vector} */
const placed = (matrix, point) => moved(turned(matrix, point), columnOf(matrix, 3));
/** @type {(outer: number[], inner: number[]) => number[]} */
const joined = (outer, inner) => [
  ...[0, 1, 2].flatMap((axis) => turned(outer, columnOf(inner, axis))),
  ...placed(outer, columnOf(inner, 3)),
];
/** @type {(normal: Vector) => number} */
const lightOn = ([x, y, z]) => 0.68 + (0.34 * (-0.45 * x - 0.8 * y + 0.4 * z)) / Math.hypot(x, y, z);

/** One sheet of a picture. Its x runs right, y down and z towards the eye, all in pixels. */
class Sheet {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Sheet | null} cover What it hides stays hidden.
   */
  constructor({ width, height }, cover) {
    this.image = new ImageData(width, height);
    /** @type {Float32Array} */
    this.depths = cover?.depths.slice() ?? new Float32Array(width * height).fill(-Infinity);
  }

  /**
   * Calls `shade` for the pixels of a rectangle that are in the picture.
   * @param {number[]} xs
   * @param {number[]} ys
   * @param {(x: number, y: number) => void} shade
   */
  scan(xs, ys, shade) {
    const right = Math.min(Math.max(...xs), this.image.width - 1);
    const bottom = Math.min(Math.max(...ys), this.image.height - 1);
    const left = Math.max(0, Math.ceil(Math.min(...xs)));
    for (let y = Math.max(0, Math.ceil(Math.min(...ys))); y <= bottom; y++) {
      for (let x = left; x <= right; x++) shade(x, y);
    }
  }

  /** @type {(x: number, y: number, depth: number, colour: Vector, light: number) => void} */
  plot(x, y, depth, colour, light) {
    const [index, data] = [y * this.image.width + x, this.image.data];
    // Of two faces in one plane the later wins, so that they do not speckle.
    if (depth < (this.depths[index] ?? 0) - 0.05) return;
    this.depths[index] = depth;
    data[4 * index] = colour[0] * light;
    data[4 * index + 1] = colour[1] * light;
    data[4 * index + 2] = colour[2] * light;
    data[4 * index + 3] = 255;
  }

  /**
   * @param {number[]} matrix Maps the unit cube onto the box.
   * @param {Vector} colour
   */
  box(matrix, colour) {
    for (let axis = 0; axis < 3; axis++) {
      const [a, b, across] = [
        columnOf(matrix, (axis + 1) % 3),
        columnOf(matrix, (axis + 2) % 3),
        columnOf(matrix, axis),
      ];
      const area = a[0] * b[1] - a[1] * b[0];
      if (Math.abs(area) < 0.5) continue;
      /** @type {Vector} */
      const normal = [(a[1] * b[2] - a[2] * b[1]) / area, (a[2] * b[0] - a[0] * b[2]) / area, 1];
      const isFarSide = normal[0] * across[0] + normal[1] * across[1] + across[2] > 0;
      const [left, top, depth] = moved(columnOf(matrix, 3), across, isFarSide ? 1 : 0);
      const [rimU, rimV] = [Math.hypot(b[0], b[1]) / Math.abs(area), Math.hypot(a[0], a[1]) / Math.abs(area)];
      const light = lightOn(normal);
      const xs = [left, left + a[0], left + b[0], left + a[0] + b[0]];
      this.scan(xs, [top, top + a[1], top + b[1], top + a[1] + b[1]], (x, y) => {
        const u = ((x - left) * b[1] - (y - top) * b[0]) / area;
        const v = ((y - top) * a[0] - (x - left) * a[1]) / area;
        if (u < 0 || u > 1 || v < 0 || v > 1) return;
        const isRim = Math.min(u, 1 - u) < rimU || Math.min(v, 1 - v) < rimV;
        this.plot(x, y, depth + u * a[2] + v * b[2], colour, isRim ? 0.65 * light : light);
      });
    }
  }

  /** @type {(centre: Vector, radius: number, colour: Vector) => void} */
  ball([cx, cy, cz], radius, colour) {
    this.scan([cx - radius, cx + radius], [cy - radius, cy + radius], (x, y) => {
      const z = Math.sqrt(radius ** 2 - (x - cx) ** 2 - (y - cy) ** 2);
      if (z > 0) this.plot(x, y, cz + z, colour, lightOn([x - cx, y - cy, z]));
    });
  }

  /** @type {(context: CanvasRenderingContext2D, opacity: number) => void} */
  layOn(context, opacity) {
    const buffer = new OffscreenCanvas(this.image.width, this.image.height);
    buffer.getContext("2d")?.putImageData(this.image, 0, 0);
    context.globalAlpha = opacity;
    context.drawImage(buffer, 0, 0);
    context.globalAlpha = 1;
  }
}
