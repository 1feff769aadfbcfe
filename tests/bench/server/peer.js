// @smogon/calc behind node:http, answering with the rolls and the description.
//     node peer.js PORT
import {createServer} from 'node:http';

import {answer} from './library.js';

createServer((request, response) => {
  const chunks = [];
  request.on('data', chunk => chunks.push(chunk));
  request.on('end', () => {
    const reply = JSON.stringify(answer(JSON.parse(Buffer.concat(chunks))));
    response.writeHead(200, {'Content-Type': 'application/json'}).end(reply);
  });
}).listen(Number(process.argv[2]), '127.0.0.1');
