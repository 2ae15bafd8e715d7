// What outlasts a visit: the file, its address, and progress.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { it } from 'node:test';
import { addressBecomes, DESKTOP, follow, load, nativeSteps, press, projviz, visit } from './browser.js';

const stored = page => page.evaluate(() => localStorage.getItem('projviz'));

async function solve(page, link) {
    await follow(page, nativeSteps().find(views => views.start.link === link).solved.link);
    await press(page, 'Check');
}

export function testMemory(browser) {
    it('is at most 2 MB', () => assert.ok(statSync('course.html').size <= 2_000_000));

    it('opens where it was exported to, unless the address says otherwise', () =>
        visit(browser, DESKTOP, '', async page => {
            projviz(
                'export',
                'ramp',
                '--step',
                '4',
                '--set',
                'w_b=20',
                '--set',
                't=0.1',
                '--dark',
                '-o',
                'a ramp.HTML',
            );
            await load(page, '', 'a ramp.HTML');
            await addressBecomes(page, /#ramp\/4\?w_b=20&t=0.1$/);
            assert.equal(await page.getByRole('button', { name: 'Light', exact: true }).count(), 1);
            await load(page, 'sky/2', 'a ramp.HTML');
            assert.match(await page.textContent('h1'), /^13/);
        }));

    it('goes Back a step at a time, to each as it was left', () =>
        visit(browser, DESKTOP, 'ramp/4?w_b=20&api=vulkan', async page => {
            const end = page.getByRole('slider', { name: 'w b' });
            for (let i = 0; i < 3; i++) await end.press('Shift+ArrowLeft');
            await press(page, 'Next');
            await addressBecomes(page, /#ramp\/5/);
            await page.goBack();
            await page.getByRole('heading', { name: 'Perspective-correct interpolation' }).waitFor();
            assert.equal(await end.getAttribute('aria-valuetext'), '19.7');
            await page.goForward();
            await page.getByRole('heading', { name: 'Only the ratio matters' }).waitFor();
        }));

    it('opens the nearest step to a bad link, and quotes the rest as text', () =>
        visit(browser, DESKTOP, 'rampe/99?t=0.25&<img src=x onerror=alert(1)>=$@b{%s%ff', async page => {
            await addressBecomes(page, /#ramp\/[7-9]\?t=0.25$/);
            const notice = await page.textContent('#notice');
            for (const part of ["'rampe'", "'99'", "'<img src'"]) assert.ok(notice.includes(part), notice);
            await follow(page, 'ramp/2?t=<b>&amp;$@b{%s%ff');
            assert.match(await page.textContent('#notice'), /'<b>'.*\n.*'amp;\$@b\{%s\ufffd'/);
            assert.equal(await page.locator('#notice *').count(), 0);
        }));

    it("keeps its place and what is solved, with another tab's", () =>
        visit(browser, DESKTOP, '', async page => {
            const other = await page.context().newPage();
            await load(other);
            await solve(other, 'ramp/7');
            await page.waitForFunction(() => localStorage.getItem('projviz').includes('half'));
            await solve(page, 'ramp/6');
            assert.deepEqual(JSON.parse(await stored(page)), {
                version: 1,
                place: 'ramp/6',
                solved: 'ramp=middle;half;\n',
            });
            await load(page);
            await addressBecomes(page, /#ramp\/6$/);
            assert.equal(await page.getByRole('button', { name: ', solved' }).count(), 2);
        }));

    it('opens the progress that the first release stored', () =>
        visit(browser, DESKTOP, '', async page => {
            const text = '{"version":1,"place":"ramp/6","dark":true,"solved":"ramp=middle;half;\\n"}';
            await page.evaluate(value => localStorage.setItem('projviz', value), text);
            await load(page);
            assert.equal(await page.getByRole('button', { name: /, solved|^Light$/ }).count(), 3);
            assert.deepEqual(JSON.parse(await stored(page)), JSON.parse(text));
        }));

    it('never poses a spent problem again', () =>
        visit(browser, DESKTOP, 'ramp/7', async page => {
            await press(page, 'Check');
            await page.reload();
            await page.getByRole('button', { name: 'Try again' }).waitFor();
            assert.equal(await page.locator('#stage input:enabled:not([readonly])').count(), 0);
            await load(page, 'ramp/7');
            await addressBecomes(page, /7\?seed=2$/);
            assert.match(await page.textContent('#notice'), /new numbers/);
            await press(page, 'Check');
            await load(page, 'ramp/6');
            await press(page, 'Next');
            await addressBecomes(page, /7\?seed=3$/);
        }));

    it('leaves damaged or newer progress as it is', () =>
        visit(browser, DESKTOP, '', async page => {
            for (const text of ['{"version":2,"place":"sky/1","solved":""}', '{"vers', 'null']) {
                await page.evaluate(value => localStorage.setItem('projviz', value), text);
                await load(page);
                assert.match(
                    await page.textContent('#notice'),
                    /^Your progress will not be saved: .*newer version.\n$/,
                );
                await solve(page, 'ramp/6');
                assert.equal(await stored(page), text);
            }
        }));

    const refusals = {
        forbidden: `Object.defineProperty(window, 'localStorage', {
            get() { throw new DOMException('', 'SecurityError'); },
        })`,
        full: `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
    };
    for (const [name, script] of Object.entries(refusals))
        it(`works when storage is ${name}`, () =>
            visit(browser, DESKTOP, '', async page => {
                await page.addInitScript(script);
                await load(page);
                assert.match(await page.textContent('#notice'), /refuses to store/);
                await solve(page, 'ramp/6');
                assert.equal(await page.getByRole('button', { name: ', solved' }).count(), 1);
            }));
}
