// BullMQ's main entry also loads its PostgreSQL backend, which would add 0.4 MB to the bundle.
declare module 'bullmq/dist/cjs/classes/index.js' {
  export { DelayedError, Job, Queue, UnrecoverableError, Worker } from 'bullmq';
}
