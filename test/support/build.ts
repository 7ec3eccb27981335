import { execSync } from 'node:child_process';

/** The end-to-end tests drive the built program, so build it once before them all. */
export default function setup() {
  execSync('npm run build --silent', { stdio: 'inherit' });
}
