// A student's mouse, finger and keyboard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { addressBecomes, centreOf, DESKTOP, load, nativeSteps, PHONE, press, visit } from './browser.js';
import { seriousFindings } from './steps.js';

const solution = (layout, link) => nativeSteps(layout).find(views => views.start.link === link).solved.controls;
const slider = (page, name) => page.locator(`input[name=${name}]`);
const isSolved = async page => (await page.getByRole('status').getByRole('img', { name: 'Right.' }).count()) === 1;

async function swipe(page, from, to) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (const t of [0.25, 0.5, 0.75, 1])
        await touch('touchMove', { x: from.x + t * (to.x - from.x), y: from.y + t * (to.y - from.y) });
    await page.waitForTimeout(150); // a finger that leaves at speed flings, and the next tap only stops that
    await touch('touchEnd');
}

async function mouseDrag(page, from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
}

/** Carries each handle to where the native build draws it in the solution. */
async function dragToSolution(page, controls, drag) {
    for (const { name, x, y } of controls) {
        await slider(page, name).evaluate(input => input.scrollIntoView({ block: 'center' }));
        const figure = await page.locator('canvas').boundingBox();
        const to = { x: figure.x + x * figure.width, y: figure.y + y * figure.width };
        await drag(page, await centreOf(slider(page, name)), to);
    }
}

async function tabTo(page, name) {
    for (let presses = 0; presses < 40; presses++) {
        if (await page.evaluate(wanted => document.activeElement.name === wanted, name)) return;
        await page.keyboard.press('Tab');
    }
    assert.fail(`Tab does not reach ${name}`);
}

async function keyToSolution(page, { name, readout, fraction }) {
    await tabTo(page, name);
    const input = slider(page, name);
    const gap = async () => Math.abs(Number(await input.inputValue()) - fraction);
    for (const shift of ['', 'Shift+'])
        for (const [key, back] of [
            ['ArrowRight', 'ArrowLeft'],
            ['ArrowLeft', 'ArrowRight'],
        ]) {
            let before;
            do {
                before = await gap();
                await page.keyboard.press(shift + key);
            } while ((await gap()) < before);
            if ((await gap()) > before) await page.keyboard.press(shift + back);
        }
    assert.equal(await input.getAttribute('aria-valuetext'), readout);
}

export function testInput(browser) {
    for (const link of ['ramp/6', 'ramp/7', 'w/7']) {
        it(`solves ${link} by mouse`, () =>
            visit(browser, DESKTOP, link, async page => {
                await press(page, 'Check');
                assert.equal(await page.getByRole('status').getByRole('img', { name: 'Wrong.' }).count(), 1);
                await dragToSolution(page, solution('wide', link), mouseDrag);
                assert.equal(await page.textContent('#verdict'), '');
                await press(page, 'Check');
                assert.ok(await isSolved(page));
            }));

        it(`solves ${link} by touch`, () =>
            visit(browser, { ...PHONE, deviceScaleFactor: 3 }, link, async page => {
                assert.equal(await page.locator('canvas').evaluate(canvas => canvas.width), 3 * 390);
                await dragToSolution(page, solution('stacked', link), swipe);
                await page.getByRole('button', { name: 'Check' }).tap();
                await page.waitForSelector('#verdict p');
                assert.ok(await isSolved(page));
            }));
    }

    for (const link of ['ramp/6', 'frustum/7'])
        it(`solves ${link} by keyboard`, () =>
            visit(browser, DESKTOP, link, async page => {
                for (const control of solution('wide', link)) await keyToSolution(page, control);
                await page.keyboard.press('Enter');
                assert.ok(await isSolved(page));
            }));

    it('gives a finger on a handle to the handle, and any other to the scroll', () =>
        visit(browser, PHONE, 'ramp/2', async page => {
            const handle = await centreOf(slider(page, 'depth_b'));
            await swipe(page, handle, { x: handle.x - 40, y: handle.y - 90 });
            await addressBecomes(page, /depth_b=/);
            assert.equal(await page.evaluate(() => scrollY), 0);
            await swipe(page, { x: 12, y: 700 }, { x: 12, y: 500 });
            await page.waitForFunction(() => scrollY > 50);
        }));

    it("moves a slider by pointer, by key, and by a screen reader's smallest step", () =>
        visit(browser, DESKTOP, 'ramp/4', async page => {
            const input = page.getByRole('slider', { name: 'w b' });
            await mouseDrag(page, await centreOf(input), { x: 1279, y: 500 });
            await addressBecomes(page, /4\?w_b=20$/);
            await page.keyboard.press('Home');
            await page.keyboard.press('Shift+ArrowUp');
            await addressBecomes(page, /4\?w_b=1.1$/);
            await input.evaluate(range => {
                range.valueAsNumber += 0.001;
                range.dispatchEvent(new Event('input', { bubbles: true }));
            });
            await addressBecomes(page, /4\?w_b=1.2$/);
        }));

    it('coarsens a slow picture in a drag, and then draws it in full', () =>
        visit(browser, DESKTOP, 'sky/4', async page => {
            const picture = () => page.locator('canvas').evaluate(canvas => canvas.toDataURL());
            await page.evaluate(() => {
                let clock = 0;
                performance.now = () => (clock += 100);
                const { putImageData } = CanvasRenderingContext2D.prototype;
                window.widths = new Set();
                CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
                    window.widths.add(image.width);
                    putImageData.call(this, image, x, y);
                };
            });
            const handle = await centreOf(page.locator('#handles input').first());
            await mouseDrag(page, handle, { x: handle.x + 40, y: handle.y });
            await page.waitForFunction(() => {
                const [coarse] = [...window.widths].sort((a, b) => a - b);
                return window.widths.size === 2 && Math.max(...window.widths) > 1.9 * coarse;
            });
            await page.evaluate(() => new Promise(done => setTimeout(done, 300))); // after the timer that settles it
            const settled = await picture();
            await load(page, new URL(page.url()).hash.slice(1));
            assert.ok(settled === (await picture()));
        }));

    it('takes a prediction, the API, the panels and Reset', () =>
        visit(browser, DESKTOP, 'camera/1', async page => {
            await page.keyboard.press('2');
            await addressBecomes(page, /1\?guess=2$/);
            assert.notEqual(await page.textContent('#verdict'), '');
            await press(page, 'Step 4 of');
            assert.equal(await page.evaluate(() => document.activeElement.id), 'heading');
            await page.getByRole('radio', { name: 'Vulkan' }).check();
            await press(page, 'Probe');
            await addressBecomes(page, /4\?api=vulkan&panel=probe$/);
            assert.deepEqual(await seriousFindings(page), []);
            await page.keyboard.press('a');
            await page.keyboard.press('c');
            assert.match(await page.textContent('pre'), /prj_/);
            await page.locator('#handles input').first().press('ArrowRight');
            await addressBecomes(page, /4\?\w+=[-\d.]+&api=direct3d&panel=code$/);
            await press(page, 'Reset');
            await addressBecomes(page, /4\?api=direct3d&panel=code$/);
            assert.deepEqual(await seriousFindings(page), []);
        }));

    it('lists the lessons, and helps', () =>
        visit(browser, PHONE, '', async page => {
            await press(page, 'Help');
            assert.deepEqual(await seriousFindings(page), []);
            await press(page, 'Close');
            await press(page, 'Lessons');
            assert.deepEqual(await seriousFindings(page), []);
            await press(page, 'The trapezoid');
            await addressBecomes(page, /#trapezoid\/1$/);
            assert.equal(await page.getByRole('dialog').count(), 0);
        }));

    it('saves the figure, in the chosen theme, which it remembers', () =>
        visit(browser, DESKTOP, 'ramp/4', async page => {
            await press(page, 'Dark');
            await load(page, 'ramp/4');
            const paper = () => [...document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data];
            assert.deepEqual(await page.evaluate(paper), [0x14, 0x17, 0x1c, 255]);
            const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
            const png = readFileSync(await download.path());
            assert.deepEqual(
                [
                    download.suggestedFilename(),
                    png.toString('latin1', 1, 4),
                    png.readUInt32BE(16),
                    png.readUInt32BE(20),
                ],
                ['projviz-ramp-4.png', 'PNG', 2560, 912],
            );
        }));
}
