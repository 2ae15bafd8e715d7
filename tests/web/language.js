// Which language the page speaks.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { address, addressBecomes, DESKTOP, load, nativeSteps, press, projviz, visit } from './browser.js';

async function speaks(page, language) {
    const { start } = nativeSteps('wide', language).find(views => address(page).startsWith(views.start.link));
    assert.equal(await page.getAttribute('html', 'lang'), language);
    assert.ok((await page.title()).startsWith(start.texts.heading), await page.title());
    assert.equal(await page.getByRole('button', { name: { en: 'Help', fr: 'Aide' }[language] }).count(), 1);
}

export function testLanguage(browser) {
    it("speaks the first of the browser's languages that it has, and keeps that out of the address", () =>
        visit(browser, DESKTOP, '', async page => {
            await speaks(page, 'en');
            await page.addInitScript(`Object.defineProperty(navigator, 'languages', { value: ['de', 'fr-CA', 'en'] })`);
            await load(page, 'ramp/4');
            await speaks(page, 'fr');
            assert.equal(address(page), 'ramp/4');
        }));

    it('takes the language of a link, and passes it on', () =>
        visit(browser, { ...DESKTOP, locale: 'fr-FR' }, 'ramp/4?lang=en&w_b=5', async page => {
            await addressBecomes(page, /4\?w_b=5&lang=en$/);
            await press(page, 'Next');
            await page.reload();
            await addressBecomes(page, /5\?lang=en$/);
            await speaks(page, 'en');
            await load(page, 'ramp/4?lang=xx');
            assert.match(await page.textContent('#notice'), /en\|fr.*xx/);
        }));

    it('remembers its switch, which Back does not undo', () =>
        visit(browser, DESKTOP, 'ramp/4?lang=en', async page => {
            await press(page, 'Next');
            await press(page, 'Français');
            await addressBecomes(page, /5\?lang=fr$/);
            await page.goBack();
            await addressBecomes(page, /4\?lang=fr$/);
            await load(page);
            await speaks(page, 'fr');
            await press(page, 'English');
            await speaks(page, 'en');
        }));

    it('starts in the language that it was exported in', () => {
        projviz('export', '--lang', 'fr', '-o', 'cours.html');
        return visit(browser, DESKTOP, '', page => speaks(page, 'fr'), 'cours.html');
    });
}
