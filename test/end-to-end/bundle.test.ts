// What ships in `dist/`. A quick bundle of the source is laid out differently, and is not held to this.
import { execFileSync, execSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROJECT } from '../../src/build/schemas.js';
import { folder, repository } from '../support/repository.js';

const DIST = join(PROJECT, 'dist');

describe.skipIf(process.env.TEST_SOURCE)('the bundle', () => {
  const chunks = readdirSync(DIST).filter((name) => /^\d+\.index\.js$/.test(name));

  test('has at most 45 chunks and 9 MB', () => {
    const files = readdirSync(DIST, { recursive: true }).map((name) => statSync(join(DIST, name)));
    expect(chunks.length).toBeLessThanOrEqual(45);
    expect(files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0)).toBeLessThanOrEqual(9e6);
  });

  test('repeats at most 50 KB of modules', () => {
    const seen = new Set();
    let repeated = 0;
    for (const name of [...chunks, 'index.js']) {
      for (const module of readFileSync(join(DIST, name), 'utf8')
        .split(/(?<=[{,]\s*)(?=\d+:\s*\(function\()/)
        .slice(1)) {
        const [id] = module.split(':', 1);
        if (seen.has(id)) repeated += module.length;
        seen.add(id);
      }
    }
    expect(seen.size).toBeGreaterThan(100);
    expect(repeated).toBeLessThanOrEqual(50_000);
  });

  test('parses code once it is packed and unpacked elsewhere', () => {
    const dir = folder();
    // On Windows npm is a script, which only a shell can start.
    const tarball = execSync(`npm pack --silent --pack-destination "${dir}"`, { cwd: PROJECT, encoding: 'utf8' });
    execFileSync('tar', ['-xzf', tarball.trim()], { cwd: dir });
    const repo = repository({ 'a.py': 'x = 1\n\ndef pay():\n    return 1\n' });
    const anchor = execFileSync(process.execPath, [join(dir, 'package/dist/cli.js'), 'anchor', 'a.py#pay'], {
      cwd: repo.dir,
    });
    expect(JSON.parse(anchor)).toMatchObject({ start_line: 3, end_line: 4 });
  });
});
