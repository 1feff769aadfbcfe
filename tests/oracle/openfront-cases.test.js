import {test} from 'node:test';

import {confirmCases} from './frozen-figures.js';
import {answer} from './openfront-answers.js';

test('the OpenFront cases from brute force are what it gives now', (context) =>
  confirmCases(context, 'openfront', answer));
