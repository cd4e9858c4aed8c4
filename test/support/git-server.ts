import { spawn } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';

export interface Served {
  /** The repository's folder. */
  dir: string;
  /** The path that it is served at, such as `/acme/shop`, with or without `.git`. */
  prefix: string;
  /** What the password of Basic authentication must start with. */
  token: string;
}

/** Like GitHub, the server filters blobs and serves any object by its id. */
const SETTINGS = ['-c', 'uploadpack.allowFilter=true', '-c', 'uploadpack.allowAnySHA1InWant=true'];

function passwordOf(request: IncomingMessage): string | undefined {
  const [scheme, encoded = ''] = (request.headers.authorization ?? '').split(' ');
  return scheme?.toLowerCase() === 'basic' ? /:(.*)/.exec(Buffer.from(encoded, 'base64').toString())?.[1] : undefined;
}

/** Answers one request of git's smart HTTP protocol from a real repository. */
export async function serveGit(
  request: IncomingMessage,
  response: ServerResponse,
  body: Buffer,
  { dir, prefix, token }: Served,
): Promise<void> {
  const [path = '', query = ''] = (request.url ?? '').split('?');
  if (!passwordOf(request)?.startsWith(token)) {
    response.writeHead(401, { 'www-authenticate': 'Basic realm="stand-in"' }).end();
    return;
  }
  const route = /^(?:\.git)?(\/info\/refs|\/git-upload-pack)$/.exec(path.slice(prefix.length))?.[1];
  if (!path.startsWith(prefix) || route === undefined) {
    response.writeHead(404).end();
    return;
  }
  const backend = spawn('git', [...SETTINGS, 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...process.env,
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_TRANSLATED: dir + route,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      HTTP_GIT_PROTOCOL: request.headers['git-protocol']?.toString(),
    },
  });
  backend.stdin.on('error', () => {});
  backend.stdin.end(body);
  relay(Buffer.concat(await backend.stdout.toArray()), response);
}

/** A CGI reply is header lines, of which `Status` is one, then an empty line and the content. */
function relay(reply: Buffer, response: ServerResponse): void {
  const gap = reply.indexOf('\r\n\r\n');
  for (const [, name = '', value = ''] of reply.toString('latin1', 0, gap).matchAll(/^([\w-]+): (.*)$/gm)) {
    if (name === 'Status') response.statusCode = Number.parseInt(value, 10);
    else response.setHeader(name, value);
  }
  response.end(reply.subarray(gap + '\r\n\r\n'.length));
}
