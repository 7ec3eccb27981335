import fc from 'fast-check';

// The same cases on every run, so that a failure always repeats.
fc.configureGlobal({ seed: 1 });
