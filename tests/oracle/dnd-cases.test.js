import {test} from 'node:test';

import * as answers from './dnd-answers.js';
import {confirmCases} from './frozen-figures.js';

test('the D&D cases from brute force are what it gives now', (context) =>
  confirmCases(context, 'dnd', (route, request) => answers[route](request)));
