// A reader's own picture.
import assert from 'node:assert/strict';
import { truncateSync, writeFileSync } from 'node:fs';
import { it } from 'node:test';
import { DESKTOP, follow, picture, press, visit } from './browser.js';
import { seriousFindings } from './steps.js';

const [SLIDE_STEP, SKY_STEP] = ['projector/2', 'sky/2'];

/** Magenta, which no lesson uses, on its left half or its top half, and cyan on the other. */
async function painted(page, type, width, height, half) {
    const url = await page.evaluate(
        ([format, size, corner]) => {
            const canvas = Object.assign(document.createElement('canvas'), size);
            const context = canvas.getContext('2d');
            context.fillStyle = '#0ff';
            context.fillRect(0, 0, size.width, size.height);
            context.fillStyle = '#f0f';
            context.fillRect(0, 0, ...corner);
            return canvas.toDataURL(`image/${format}`);
        },
        [type, { width, height }, half === 'left' ? [width / 2, height] : [width, height / 2]],
    );
    return Buffer.from(url.split(',')[1], 'base64');
}

/** With Exif's orientation 6, which says that the stored left side is the top. */
function turned(jpeg) {
    const exif = 'ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000';
    return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
}

/** The same in a PNG, in a chunk at the given place. */
function turnedPng(png, at) {
    const chunk = '0000001a 65584966 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000 d6674b69';
    return Buffer.concat([png.subarray(0, at), Buffer.from(chunk.replaceAll(' ', ''), 'hex'), png.subarray(at)]);
}

/** Runs in the page: how many of the figure's pixels are magenta, and their mean place. */
function magenta() {
    const canvas = document.querySelector('canvas');
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let [count, x, y] = [0, 0, 0];
    for (let i = 0; i < data.length / 4; i++)
        if (Math.min(data[4 * i], data[4 * i + 2]) > data[4 * i + 1] + 90)
            [count, x, y] = [count + 1, x + (i % width), y + i / width];
    return { count, x: x / count, y: y / count };
}

async function noticeOf(page, name) {
    await page.locator('#notice', { hasText: name }).waitFor();
    return page.textContent('#notice');
}

async function choose(page, name, bytes) {
    if (bytes) writeFileSync(name, bytes);
    await press(page, /^Picture$/);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose a file')]);
    await chooser.setFiles(name);
    return noticeOf(page, name);
}

async function drop(page, name, bytes) {
    writeFileSync(name, bytes);
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [`${process.cwd()}/${name}`], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    return noticeOf(page, name);
}

export function testPictures(browser) {
    it('shows a chosen photograph upright, and goes back to the built-in slide', () =>
        visit(browser, DESKTOP, SLIDE_STEP, async page => {
            const builtIn = await picture(page);
            const places = [];
            for (const [name, bytes] of Object.entries({
                '<b>top.png': await painted(page, 'png', 300, 400, 'top'),
                'left.jpg': await painted(page, 'jpeg', 2000, 1500, 'left'),
                'turned.jpg': turned(await painted(page, 'jpeg', 2000, 1500, 'left')),
                'early.png': turnedPng(await painted(page, 'png', 400, 300, 'left'), 33),
                'late.png': turnedPng(await painted(page, 'png', 400, 300, 'left'), -12),
            })) {
                assert.match(await choose(page, name, bytes), /is now the slide/);
                places.push(await page.evaluate(magenta));
            }
            const [left, ...upright] = places.slice(1).map(({ x, y }) => Math.hypot(x - places[0].x, y - places[0].y));
            assert.ok(Math.max(...upright) < 3 && left > 10, JSON.stringify(places));
            await press(page, /^Picture$/);
            assert.deepEqual(await seriousFindings(page), []);
            await press(page, 'Back to the built-in');
            assert.ok(builtIn === (await picture(page)));
        }));

    it('makes a dropped panorama the sky', () =>
        visit(browser, DESKTOP, SKY_STEP, async page => {
            assert.equal((await page.evaluate(magenta)).count, 0);
            assert.match(await drop(page, 'round.png', await painted(page, 'png', 800, 400, 'top')), /is now the sky/);
            assert.ok((await page.evaluate(magenta)).count > 5000);
            await follow(page, SLIDE_STEP);
            assert.equal((await page.evaluate(magenta)).count, 0);
        }));

    it('refuses a file that is no picture, cut short, garbled or enormous, and says which', () =>
        visit(browser, DESKTOP, SLIDE_STEP, async page => {
            const builtIn = await picture(page);
            const [png, jpeg] = [await painted(page, 'png', 64, 64), await painted(page, 'jpeg', 640, 640)];
            const vast = Buffer.from(png);
            for (const at of [16, 20]) vast.writeUInt32BE(50_000, at);
            assert.match(await choose(page, 'notes.png', 'Some notes'), /not a PNG or JPEG/);
            assert.match(await drop(page, 'cut.jpg', jpeg.subarray(0, -200)), /incomplete/);
            assert.match(await drop(page, 'garbled.png', Buffer.from(png).fill(7, 45, 70)), /damaged/);
            assert.match(await drop(page, 'vast.png', vast), /50000 × 50000/);
            writeFileSync('long.png', png);
            truncateSync('long.png', 5e9);
            assert.match(await choose(page, 'long.png'), /256 MB/);
            assert.ok(builtIn === (await picture(page)));
        }));
}
