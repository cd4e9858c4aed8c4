import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { MAX_FILE_BYTES } from '../model/snapshot.js';
import { asInput, cannotStart, type GitDirectory, gitFailed, startGit } from './process.js';

export interface GitObject {
  id: string;
  type: string;
  /** Null when it is over `MAX_FILE_BYTES`. */
  bytes: Buffer | null;
}

const ARGS = ['cat-file', '--batch'];
const HEADER = /^([0-9a-f]+) ([a-z]+) (\d+)$/;
const NEWLINE = 0x0a;

/** Parses the output of `cat-file --batch` into objects, in order. A missing object is null. */
class ReplyParser {
  private header = '';
  private body: { id: string; type: string; bytes: Buffer; filled: number } | null = null;

  /** An object that is too large is not skipped, so git must be restarted with a new parser after one. */
  *take(chunk: Buffer): Generator<GitObject | null> {
    let at = 0;
    while (at < chunk.length) {
      if (this.body) {
        const { id, type, bytes, filled } = this.body;
        const copied = chunk.copy(bytes, filled, at);
        at += copied;
        this.body.filled += copied;
        if (this.body.filled < bytes.length) return;
        this.body = null;
        yield { id, type, bytes: bytes.subarray(0, -1) };
        continue;
      }
      const end = chunk.indexOf(NEWLINE, at);
      this.header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
      if (end < 0) return;
      at = end + 1;
      const [, id, type = '', size] = HEADER.exec(this.header) ?? [];
      this.header = '';
      if (id === undefined) yield null;
      else if (Number(size) > MAX_FILE_BYTES) yield { id, type, bytes: null };
      // A newline follows each object.
      else this.body = { id, type, bytes: Buffer.allocUnsafe(Number(size) + 1), filled: 0 };
    }
  }
}

interface PendingRead {
  names: readonly string[];
  objects: (GitObject | null)[];
  resolve(objects: (GitObject | null)[]): void;
  reject(error: unknown): void;
}

/** One git process that serves every read of a run. While idle it does not keep the program alive. */
export class CatFile {
  private child: ChildProcessWithoutNullStreams | null = null;
  private pending: PendingRead | null = null;

  constructor(private readonly directory: GitDirectory) {}

  /** The objects with these names, in order. Await one call before making the next. */
  read(names: readonly string[]): Promise<(GitObject | null)[]> {
    if (names.length === 0) return Promise.resolve([]);
    return new Promise((resolve, reject) => {
      this.pending = { names, objects: [], resolve, reject };
      this.request(names);
    });
  }

  /** Resolves once git has exited and closed its files. */
  async close(): Promise<void> {
    const { child } = this;
    if (child === null) return;
    this.keepAlive(true);
    await new Promise((closed) => {
      child.on('close', closed);
      child.stdin.end();
    });
  }

  private request(names: readonly string[]): void {
    this.child ??= this.start();
    this.keepAlive(true);
    this.child.stdin.write(asInput(names));
  }

  private start(): ChildProcessWithoutNullStreams {
    const child = startGit(this.directory, ARGS);
    const parser = new ReplyParser();
    let stderr = '';
    const ended = (error: Error): void => {
      if (this.child !== child) return;
      this.child = null;
      this.pending?.reject(error);
      this.pending = null;
    };
    child.stdout.on('data', (chunk: Buffer) => {
      for (const object of parser.take(chunk)) {
        if (this.child === child) this.receive(object);
        if (this.child !== child) return;
      }
    });
    child.stderr.on('data', (chunk: Buffer) => {
      stderr = String(chunk);
    });
    child.on('error', (error) => ended(cannotStart(error)));
    child.on('close', () => ended(gitFailed(ARGS, stderr)));
    return child;
  }

  private receive(object: GitObject | null): void {
    if (this.pending === null) return;
    const { names, objects, resolve } = this.pending;
    objects.push(object);
    // Restarting git is quicker than reading past a huge blob.
    if (object?.bytes === null) this.killChild();
    if (objects.length === names.length) {
      this.pending = null;
      this.keepAlive(false);
      resolve(objects);
    } else if (this.child === null) this.request(names.slice(objects.length));
  }

  private killChild(): void {
    this.child?.stdout.destroy();
    this.child?.kill();
    this.child = null;
  }

  private keepAlive(isNeeded: boolean): void {
    if (this.child === null) return;
    const { stdin, stdout, stderr } = this.child;
    const isClosing = stdin.writableEnded;
    for (const handle of [this.child, stdout as Socket, stderr as Socket]) {
      if (isNeeded || isClosing) handle.ref();
      else handle.unref();
    }
  }
}
