// The exported page in Chromium. tests/web.sh runs this in a scratch folder.
import { after, describe } from 'node:test';
import { launch, projviz } from './browser.js';
import { testInput } from './input.js';
import { testMemory } from './memory.js';
import { testEveryStep } from './steps.js';

projviz('export', '-o', 'course.html');
const browser = await launch();
describe('the web page', () => {
    after(() => browser.close());
    testInput(browser);
    testMemory(browser);
    testEveryStep(browser);
});
