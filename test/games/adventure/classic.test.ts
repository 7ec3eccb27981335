import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { begin, classicAfter, fixture, rowsOf, shipped } from './support.js';

const classic = shipped('classic');

test('every reply of the original program, in each of its states', async () => {
  const rows = rowsOf(fixture('classic-replies.tsv'));
  expect(rows).toHaveLength(544);
  for (const { state, setup, command, reply, next_state } of rows) {
    const play = await classicAfter(classic, setup);
    expect(play.state()).toBe(state);
    const said = `${await play.type(command)}\n`;
    expect([command, said, play.state()]).toEqual([
      command,
      reply.replaceAll('\\n', '\n'),
      next_state,
    ]);
  }
});

// The phrasings are model-written.
const batches = readdirSync('test/games/adventure/fixtures').filter((name) =>
  /^phrases/.test(name),
);

test.each(batches)('each phrasing of %s does what it means', async (name) => {
  const wrong = [];
  for (const { setup, phrase, end_state } of rowsOf(fixture(name))) {
    const play = await classicAfter(classic, setup);
    const reply = await play.type(phrase);
    if (play.state() !== end_state) wrong.push(`${setup} > ${phrase}: ${reply}`);
  }
  expect(wrong).toEqual([]);
});

test.each([
  ['describe this place', /^You are in an open field/],
  ['take a picture of the coin', /^I don't know the word "picture"\. "look" shows/],
])('"%s" gets a reply that makes sense', async (command, reply) => {
  expect(await begin(classic).type(command)).toMatch(reply);
});
