import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/build-product.ts'],
    setupFiles: ['test/support/environment.ts'],
    // The default leaves a core idle, which on a runner with two is half of them.
    maxWorkers: '100%',
    // Tests start git and whole processes; a busy machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
