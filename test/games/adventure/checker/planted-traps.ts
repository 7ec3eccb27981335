/** Three ways to spoil the default game, each with the command that then springs the trap. */
export const TRAPS = {
  'a key that can be lost': {
    plant: ({ rules }) => rules.push({ instead: 'throw key', at: 'quay', remove: 'key' }),
    last: /^throw .*key/,
  },
  'a one-way drop': {
    plant({ places }) {
      places.knoll.exits.in = 'sinkhole';
      places.sinkhole = { exits: { out: { to: 'field', if: 'has postcard' } } };
    },
    last: /^go in$/,
  },
  'a needed item given away': {
    plant: ({ people }) => (people.dot.accepts = 'lens'),
    last: /^give .*lens to Dot/,
  },
};
