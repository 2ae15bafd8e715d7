// The outside view, and Play.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { address, addressBecomes, DESKTOP, field, mouseDrag, PHONE, picture, press } from './browser.js';
import { slider, stepWhere, swipe, visit } from './browser.js';

const orbiting = () => stepWhere(view => view.orbits && view.controls.length > 0).start.link;
const setting = (page, name) => Number(new URLSearchParams(address(page).split('?')[1]).get(name));
const by = (from, x, y) => [from, { x: from.x + x, y: from.y + y }];

/** A place in the view that is clear of its handles. */
async function freePlace(page) {
    await page.locator('#orbit').evaluate(view => view.scrollIntoView({ block: 'center' }));
    const { x, y, width } = await page.locator('#orbit').boundingBox();
    return { x: x + width / 2, y: y + 25 };
}

export function testMotion(browser) {
    it('turns the outside view by mouse and keys, and zooms it by keys and buttons', () =>
        visit(browser, DESKTOP, orbiting(), async page => {
            const before = await picture(page);
            await mouseDrag(page, by(await freePlace(page), -50, 25));
            await addressBecomes(page, /\?view_turn=20&view_tilt=10$/);
            assert.ok(before !== (await picture(page)));
            await page.keyboard.press('ArrowLeft');
            await page.keyboard.press('Shift+ArrowUp');
            await page.keyboard.press('+');
            await addressBecomes(page, /\?view_turn=30&view_tilt=9&view_zoom=1.2$/);
            const turn = page.getByRole('slider', { name: 'turn the view' });
            assert.equal(await turn.getAttribute('aria-valuetext'), '30°');
            await press(page, 'Zoom out');
            await addressBecomes(page, /view_tilt=9$/);
        }));

    it('lets the wheel scroll past the outside view, until that is clicked', () =>
        visit(browser, { viewport: { width: 1280, height: 500 } }, orbiting(), async page => {
            const { x, y } = await freePlace(page);
            const scrolled = await page.evaluate(() => scrollY);
            await page.mouse.move(x, y);
            await page.mouse.wheel(0, 20);
            await page.waitForFunction(before => scrollY === before + 20, scrolled);
            await page.mouse.click(x, y);
            await page.mouse.wheel(0, -400);
            await addressBecomes(page, /\?view_zoom=2$/);
            assert.equal(await page.evaluate(() => scrollY), scrolled + 20);
        }));

    it('turns it with a finger that goes sideways, zooms with two, and scrolls with one that goes down', () =>
        visit(browser, PHONE, orbiting(), async page => {
            const place = await freePlace(page);
            await swipe(page, by(place, -100, 0));
            await addressBecomes(page, /\?view_turn=4\d$/);
            const turn = setting(page, 'view_turn');
            await swipe(page, by({ ...place, x: place.x - 40 }, -40, 0), by({ ...place, x: place.x + 40 }, 40, 0));
            await addressBecomes(page, new RegExp(`\\?view_turn=${turn}&view_zoom=2$`));
            const scrolled = await page.evaluate(() => scrollY);
            await swipe(page, by(place, 0, 150));
            await page.waitForFunction(before => scrollY < before - 50, scrolled);
        }));

    it('plays until it is paused, its slider is taken, or the step is left', () => {
        const slides = ({ plays, controls }) => controls.some(({ name, kind }) => name === plays && kind === 'slider');
        const { link, plays } = stepWhere(slides).start;
        return visit(browser, DESKTOP, link, async page => {
            const stops = [
                () => press(page, /^Pause$/).then(() => addressBecomes(page, new RegExp(`${plays}=`))),
                () => slider(page, plays).press('ArrowRight'),
                () => field(page, plays).focus(),
                () => press(page, 'Next').then(() => press(page, 'Back')),
            ];
            for (const stop of stops) {
                const before = await field(page, plays).inputValue();
                await press(page, /^Play$/);
                await page.waitForFunction(
                    ([name, old]) => document.querySelector(`[type=text][name=${name}]`).value !== old,
                    [plays, before],
                );
                await stop();
                await page.getByRole('button', { name: /^Play$/ }).waitFor();
            }
        });
    });
}
