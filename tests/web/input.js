// A student's mouse, finger and keyboard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { address, addressBecomes, centreOf, DESKTOP, follow, load, mouseDrag, only } from './browser.js';
import { PHONE, picture, press, slider, stepWhere, swipe, verdict, visit } from './browser.js';
import { seriousFindings } from './steps.js';

/** Carries each handle to where the page draws it in the solution. */
async function dragToSolution(page, { start, solved }, drag) {
    const placeOf = async name => {
        await slider(page, name).evaluate(input => input.scrollIntoView({ block: 'center' }));
        return { ...(await centreOf(slider(page, name))), scrolled: await page.evaluate(() => scrollY) };
    };
    const targets = {};
    await follow(page, solved.link);
    for (const { name } of solved.controls) targets[name] = await placeOf(name);
    await follow(page, start.link);
    for (const [name, { x, y, scrolled }] of Object.entries(targets)) {
        const from = await placeOf(name);
        await drag(page, [from, { x, y: y + scrolled - from.scrolled }]);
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
    for (const count of [1, 2]) {
        const dragged = () => stepWhere(view => view.challenge && only(view, 'dot') && view.controls.length === count);
        it(`solves a challenge of ${count} dragged numbers by mouse`, () =>
            visit(browser, DESKTOP, '', async page => {
                await dragToSolution(page, dragged(), mouseDrag);
                await press(page, 'Check');
                assert.equal(await page.getByRole('status').getByRole('img', { name: 'Right.' }).count(), 1);
            }));

        it(`solves a challenge of ${count} dragged numbers by touch`, () =>
            visit(browser, { ...PHONE, deviceScaleFactor: 3 }, '', async page => {
                assert.equal(await page.locator('canvas').evaluate(canvas => canvas.width), 3 * 390);
                await dragToSolution(page, dragged(), swipe);
                await page.getByRole('button', { name: 'Check' }).tap();
                await page.waitForSelector('#verdict p');
                assert.equal(await verdict(page), '✓');
            }));
    }

    for (const kind of ['dot', 'slider'])
        it(`solves a challenge by the keys of a ${kind}`, () => {
            const { start, solved } = stepWhere(
                ({ challenge, controls }) => challenge && controls.length === 1 && controls[0].kind === kind,
            );
            return visit(browser, DESKTOP, start.link, async page => {
                await keyToSolution(page, solved.controls[0]);
                await page.keyboard.press('Enter');
                assert.equal(await verdict(page), '✓');
            });
        });

    it('carries a card by its face', () =>
        visit(browser, PHONE, 'camera/5', async page => {
            const faces = page.locator('.face');
            await faces.first().scrollIntoViewIfNeeded();
            const [first, last] = [await centreOf(faces.first()), await centreOf(faces.last())];
            await swipe(page, [first, last]);
            assert.ok(Math.abs((await centreOf(faces.first())).x - last.x) < 2);
        }));

    it('gives a finger on a handle to the handle, and any other to the scroll', () =>
        visit(browser, PHONE, 'ramp/2', async page => {
            const handle = await centreOf(slider(page, 'depth_b'));
            await swipe(page, [handle, { x: handle.x - 40, y: handle.y - 90 }]);
            await addressBecomes(page, /depth_b=/);
            assert.equal(await page.evaluate(() => scrollY), 0);
            await swipe(page, [{ x: 12, y: 700 }, { x: 12, y: 500 }]);
            await page.waitForFunction(() => scrollY > 50);
        }));

    it("moves a slider by pointer, by key, and by a screen reader's smallest step", () =>
        visit(browser, DESKTOP, 'ramp/4', async page => {
            const input = page.getByRole('slider', { name: 'w b' });
            await mouseDrag(page, [await centreOf(input), { x: 1279, y: 500 }]);
            await addressBecomes(page, /4\?w_b=1000$/);
            await page.keyboard.press('Home');
            await page.keyboard.press('Shift+ArrowUp');
            await addressBecomes(page, /4\?w_b=0.2$/);
            await input.evaluate(range => {
                range.valueAsNumber += 0.001;
                range.dispatchEvent(new Event('input', { bubbles: true }));
            });
            await addressBecomes(page, /4\?w_b=0.3$/);
        }));

    it('coarsens a slow picture in a drag, and then draws it in full', () =>
        visit(browser, DESKTOP, 'sky/4', async page => {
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
            await mouseDrag(page, [handle, { x: handle.x + 40, y: handle.y }]);
            await page.waitForFunction(() => {
                const [coarse] = [...window.widths].sort((a, b) => a - b);
                return window.widths.size === 2 && Math.max(...window.widths) > 1.9 * coarse;
            });
            await page.evaluate(() => new Promise(done => setTimeout(done, 300))); // after the timer that settles it
            const settled = await picture(page);
            await load(page, address(page));
            assert.ok(settled === (await picture(page)));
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

    it('leaves a phone its whole figure, but for the one slider in use', () =>
        visit(browser, PHONE, 'ramp/4', async page => {
            const covering = async () => {
                await page.evaluate(() => scrollTo(0, 0));
                const figure = await page.locator('canvas').boundingBox();
                const rows = await Promise.all((await page.locator('#controls > *').all()).map(r => r.boundingBox()));
                return rows.filter(row => row.y < figure.y + figure.height - 1).length;
            };
            assert.equal(await covering(), 0);
            await slider(page, 'w_b').tap();
            assert.equal(await covering(), 1);
        }));

    it('gives the figure the height that a short formula leaves', () =>
        visit(browser, DESKTOP, 'ramp/7', async page => {
            assert.ok((await page.locator('canvas').boundingBox()).height > 480);
            assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 800);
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
