/** Every way out of play goes through here, so that each one saves first. */
const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

/** Returns the way to end on purpose. `cleanUp` runs once, however the end comes. */
export function guardExits(cleanUp: () => Promise<void>): (code: number) => void {
  let ending = false;
  const end = (exit: () => void) => {
    if (ending) return;
    ending = true;
    void cleanUp().finally(exit);
  };
  // Node aborts if it exits the usual way on a terminal that has gone, so die of the signal.
  const hangUp = () => {
    process.removeAllListeners('SIGHUP');
    process.kill(process.pid, 'SIGHUP');
  };
  for (const [signal, number] of Object.entries(SIGNALS)) {
    process.on(signal, () => end(signal === 'SIGHUP' ? hangUp : () => process.exit(128 + number)));
  }
  process.stdin.on('error', () => end(hangUp));
  return (code) => end(() => process.exit(code));
}
