// The exported page in Chromium. tests/web.sh runs this in a scratch folder.
import { after, describe } from 'node:test';
import { launch, projviz } from './browser.js';
import { testHomework } from './homework.js';
import { testInput } from './input.js';
import { testLanguage } from './language.js';
import { testMemory } from './memory.js';
import { testMotion } from './motion.js';
import { testPictures } from './pictures.js';
import { testEveryStep } from './steps.js';
import { testTyping } from './typing.js';

projviz('export', '-o', 'course.html');
const browser = await launch();
describe('the web page', { concurrency: 2 }, () => {
    after(() => browser.close());
    testEveryStep(browser); // first, since it is the longest
    testInput(browser);
    testTyping(browser);
    testMotion(browser);
    testPictures(browser);
    testLanguage(browser);
    testMemory(browser);
    testHomework(browser);
});
