// The drawing operations that browser.h declares, on an HTML canvas.

const faces = [
    'system-ui, sans-serif',
    'STIX, STIXGeneral, "STIX Two Text", "Times New Roman", serif',
    'ui-monospace, Menlo, Consolas, monospace',
];

/** @param {HTMLCanvasElement} canvas */
const contextOf = canvas => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** @type {(canvas: HTMLCanvasElement, width: number, height: number) => HTMLCanvasElement} */
const sized = (canvas, width, height) =>
    canvas.width === width && canvas.height === height ? canvas : Object.assign(canvas, { width, height });

/** @param {number} rgb */
const colour = (rgb, alpha = 1) => `rgba(${rgb >> 16},${(rgb >> 8) & 255},${rgb & 255},${alpha})`;

/**
 * @param {() => HTMLCanvasElement} target where the next figure goes
 * @param {() => ArrayBuffer} memory the module's
 * @returns {Record<string, (...values: number[]) => number | void>}
 */
export function canvasOperations(target, memory) {
    /** One for each picture of a frame: to reuse one sooner makes the browser copy it. @type {HTMLCanvasElement[]} */
    const pictures = [];
    let pictureCount = 0;
    const decoder = new TextDecoder();
    /** @type {(at: number, length: number) => string} */
    const text = (at, length) => decoder.decode(new Uint8Array(memory(), at, length));
    let context = contextOf(target());
    let font = ''; // the context's, which is slow both to read and to set
    /** @type {[number, number][]} */
    let corners = [];

    function newPath() {
        context.beginPath();
        corners = [];
    }

    /** Smoothing cannot be turned off, so polygons that tile are made to meet at the edges of pixels. */
    function snapPath() {
        const scale = context.getTransform().a;
        context.beginPath();
        for (const [x, y] of corners) context.lineTo(Math.round(x * scale) / scale, Math.round(y * scale) / scale);
    }

    return {
        begin(width, height, scale, paper) {
            context = contextOf(sized(target(), width, height));
            pictureCount = 0;
            context.resetTransform();
            context.fillStyle = colour(paper);
            context.fillRect(0, 0, width, height);
            context.scale(scale, scale);
            context.lineJoin = 'round';
            context.textRendering = 'geometricPrecision';
            font = '';
        },
        moveTo: (x, y) => context.moveTo(x, y),
        lineTo(x, y) {
            context.lineTo(x, y);
            corners.push([x, y]);
        },
        curveTo: (x1, y1, x2, y2, x, y) => context.bezierCurveTo(x1, y1, x2, y2, x, y),
        arc: (x, y, radius, from, to) => context.arc(x, y, radius, from, to),
        closePath: () => context.closePath(),
        fill(rgb, alpha, seamless) {
            if (seamless) snapPath();
            context.fillStyle = colour(rgb, alpha);
            context.fill();
            newPath();
        },
        stroke(rgb, alpha, width, dash, square) {
            context.strokeStyle = colour(rgb, alpha);
            context.lineWidth = width;
            context.lineCap = square ? 'butt' : 'round';
            context.setLineDash(dash ? [dash, dash] : []);
            context.stroke();
            newPath();
        },
        clip(x, y, width, height) {
            context.save();
            context.rect(x, y, width, height);
            context.clip();
            newPath();
        },
        zoom(x, y, factor) {
            context.save();
            context.transform(factor, 0, 0, factor, x, y);
        },
        restore() {
            context.restore();
            font = '';
        },
        pixels(at, columns, rows, smooth, x, y, width, height) {
            const bytes = new Uint8ClampedArray(memory(), at, 4 * columns * rows);
            const picture = sized((pictures[pictureCount++] ??= document.createElement('canvas')), columns, rows);
            contextOf(picture).putImageData(new ImageData(bytes, columns, rows), 0, 0);
            context.imageSmoothingEnabled = Boolean(smooth);
            context.drawImage(picture, x, y, width, height);
        },
        font(face, size, italic, bold) {
            const wanted = `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${size}px ${faces[face]}`;
            if (wanted !== font) context.font = font = wanted;
        },
        measure: (at, length) => context.measureText(text(at, length)).width,
        write(at, length, rgb, x, y) {
            context.fillStyle = colour(rgb);
            context.fillText(text(at, length), x, y);
        },
    };
}
