// Numbers that are typed.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { address, addressBecomes, check, DESKTOP, enter, field, follow, nativeSteps, only } from './browser.js';
import { PHONE, press, stepWhere, verdict, visit } from './browser.js';
import { seriousFindings } from './steps.js';

export function testTyping(browser) {
    it('solves every challenge by typing, with Check taking the field in hand', () =>
        visit(browser, DESKTOP, '', async page => {
            for (const { start, solved } of nativeSteps().filter(views => views.solved)) {
                await follow(page, start.link);
                await enter(page, solved.controls);
                await page.locator('#checking .main').dispatchEvent('click'); // as in Safari, where it takes no focus
                assert.equal(`${start.link} ${await verdict(page)}`, `${start.link} ✓`);
            }
        }));

    it("takes a fraction or a comma, unrounded, and keeps the page's keys out of a field", () =>
        visit(browser, DESKTOP, 'ramp/4', async page => {
            await field(page, 't').click();
            await page.keyboard.type('1/8\n');
            await addressBecomes(page, /4\?t=0.125$/);
            await field(page, 'w_b').click();
            await page.keyboard.type('2,55');
            await page.keyboard.press('ArrowLeft');
            await page.keyboard.press('Tab');
            await addressBecomes(page, /4\?w_b=2.55&t=0.125$/);
            await field(page, 'w_b').click();
            await page.keyboard.type('rlc');
            await page.keyboard.press('Escape');
            assert.equal(await field(page, 'w_b').inputValue(), '2.55');
            assert.equal(address(page), 'ramp/4?w_b=2.55&t=0.125');
        }));

    it('says why it refuses a text, keeps the text, and checks nothing meanwhile', () =>
        visit(browser, PHONE, 'ramp/7', async page => {
            await field(page, 't').fill('<b>2');
            await check(page);
            assert.match(await page.getByRole('alert').textContent(), /must be a number from 0 to 1, not '<b>2'/);
            assert.deepEqual([await field(page, 't').inputValue(), await verdict(page)], ['<b>2', '']);
            assert.deepEqual(await seriousFindings(page), []);
            await field(page, 't').fill('0');
            await check(page);
            assert.deepEqual([await page.getByRole('alert').textContent(), await verdict(page)], ['', '✗']);
        }));

    it('gives a phone a keyboard with a minus wherever one can be needed', () => {
        const signed = control => control.kind !== 'choice' && control.min < 0;
        const { start } = stepWhere(view => view.controls.some(signed));
        return visit(browser, PHONE, start.link, async page => {
            const { name, min } = start.controls.find(signed);
            assert.equal(await field(page, name).getAttribute('inputmode'), 'text');
            await field(page, name).fill(String(min));
            await page.keyboard.press('Enter');
            await addressBecomes(page, new RegExp(`${name}=${min}`));
        });
    });

    it('asks for a computed answer in a blank field, which Enter checks once it is filled', () => {
        const { start, solved } = stepWhere(view => only(view, 'answer'));
        return visit(browser, DESKTOP, start.link, async page => {
            await page.locator('#answers input').first().press('Enter');
            assert.equal(await verdict(page), '');
            assert.notEqual(await page.textContent('#verdict'), '');
            await enter(page, solved.controls);
            await page.keyboard.press('Enter');
            assert.equal(await verdict(page), '✓');
            await press(page, 'New numbers');
            assert.equal(await page.locator('#answers input').first().inputValue(), '');
        });
    });
}
