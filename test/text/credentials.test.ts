import { describe, expect, test } from 'vitest';
import { findCredential, redact } from '../../src/text/credentials.js';

// Every secret is put together at run time, so that no scanner finds one in this file.
const run = (alphabet, length) => Array.from({ length }, (_, at) => alphabet[(at * 7 + 3) % alphabet.length]).join('');
const mixed = (length) => run('aB3cD4eF5gH6iJ7kL8mN9pQ', length);
const upper = (length) => run('AB2CD3EF4GH5JK6', length);
const hex = (length) => run('0123456789abcdef', length);
const base64 = (value) => Buffer.from(value).toString('base64url');
const jwt = [base64('{"alg":"HS256"}'), base64('{"sub":"member-1"}'), mixed(43)].join('.');
const password = ['Tr0ub', '4dor'].join('');

describe('a credential is found and redacted', () => {
  test.each([
    ['a GitHub token', 'gh', `p_${mixed(36)}`],
    ['a GitHub token', 'gh', `s_${mixed(36)}`],
    ['a GitHub token', 'github', `_pat_${mixed(22)}_${mixed(59)}`],
    ['a GitLab token', 'gl', `pat-${mixed(20)}`],
    ['an AWS access key', 'AK', `IA${upper(16)}`],
    ['an AWS access key', 'AS', `IA${upper(16)}`],
    ['a Slack token', 'xo', `xb-123456789012-${mixed(24)}`],
    ['a Slack webhook', 'hooks.', `slack.com/services/T${upper(8)}/B${upper(8)}/${mixed(24)}`],
    ['a Stripe key', 'sk', `_live_${mixed(24)}`],
    ['a Stripe key', 'wh', `sec_${mixed(32)}`],
    ['a model provider key', 's', `k-proj-${mixed(48)}`],
    ['a model provider key', 's', `k-${hex(32)}`],
    ['a model provider key', 'gs', `k_${mixed(52)}`],
    ['a Google key', 'AI', `za${mixed(35)}`],
    ['a package registry token', 'np', `m_${mixed(36)}`],
    ['a package registry token', 'py', `pi-Ag${mixed(60)}`],
    ['a Hugging Face token', 'h', `f_${mixed(34)}`],
    ['a SendGrid key', 'S', `G.${mixed(22)}.${mixed(43)}`],
    ['a provider token', 'sh', `pat_${hex(32)}`],
    ['a provider token', 'do', `p_v1_${hex(64)}`],
    ['a provider token', 'da', `pi${hex(32)}`],
    ['a provider token', 'lin', `_api_${mixed(40)}`],
    ['a provider token', 'sq', `0atp-${mixed(22)}`],
    ['a provider token', 'PM', `AK-${hex(24)}-${hex(34)}`],
    ['a provider token', 'S', `K${hex(32)}`],
    ['a private key', 'AGE-', `SECRET-KEY-1${upper(58)}`],
    ['a JSON Web Token', '', jwt],
  ])('%s: %s…', (name, start, rest) => {
    const text = `It signs in with ${start}${rest}, as ever.`;
    expect(findCredential(text)).toBe(name);
    expect(redact(text)).toBe('It signs in with [redacted], as ever.');
  });

  test.each([
    [`postgres://app:${password}@db.internal:5432/loans`, password],
    [`redis://:${password}@cache`, password],
    ['amqp://guest:rabbit@broker', 'rabbit'],
    [`password=${password}`, password],
    ['Server=db;Pwd=opensesame;', 'opensesame'],
    [`DB_PASSWORD = ${password}`, password],
    [`DB_PASS=${password}`, password],
    [`Password: ${password}`, password],
    [`password:${password}`, password],
    ['password = "opensesame"', 'opensesame'],
    ['password = opensesame', 'opensesame'],
    ['passphrase = "correct horse battery staple"', 'correct horse'],
    [`"client_secret": "${mixed(24)}"`, mixed(24)],
    [`api_key=${hex(32)}`, hex(32)],
    [`aws_secret_access_key = ${mixed(20)}/${mixed(19)}`, mixed(20)],
    [`AccountKey=${mixed(86)}==`, mixed(86)],
    [`Authorization: Bearer ${mixed(32)}`, mixed(32)],
    [`authorization: bearer ${hex(40)}`, hex(40)],
    [`Authorization: Basic ${base64(`admin:${password}`)}`, base64(`admin:${password}`)],
    [`-----BEGIN RSA ${'PRIVATE'} KEY-----\n${mixed(64)}`, mixed(64)],
    [`-----BEGIN ${'PRIVATE'} KEY-----`, 'BEGIN'],
  ])('in context %#', (text, secret) => {
    expect(findCredential(text)).not.toBeNull();
    expect(redact(text)).not.toContain(secret);
  });

  test('each of several', () => {
    expect(redact(`${jwt} and password=${password} end`)).toBe('[redacted] and password=[redacted] end');
  });
});

test.each([
  'The password is checked against its hash',
  'Reads STRIPE_SECRET_KEY from the environment',
  'Password: checked on login.',
  'Password: bcrypt-hashed with 12 rounds.',
  'Token: 15-minute lifetime.',
  'Secret: HS256 signing material.',
  'Token: OAuth2 access token.',
  'Token: `Authorization` header.',
  'API key: `X-Api-Key`.',
  'GET /me?token=access_token',
  'secret: projects/123/secrets/db-pass/versions/1',
  'token: v2-format identifiers',
  'POST /v1/tokens/{token}/revoke',
  'GET /reset?token={token}&password=<new>',
  'GET /reset?token=:token_value',
  'Authorization: Bearer <token>',
  'Bearer tokens are checked by the gateway. Basic authentication/authorization is off.',
  'postgres://user:password@host/db',
  'postgres://app:$DB_PASSWORD@host/db and mysql://app:****@host',
  'https://example.com:8443/users/@me',
  'ssh://git@example.com:22/shop.git',
  'password=DB_PASSWORD, api_key=process.env.API_KEY, secret=settings.SECRET',
  'api_key=YOUR_API_KEY_HERE or token=xxxxxxxxxxxx',
  'The flag require_password=true is set, as is max_tokens=4096.',
  'The password = the hash of what was typed.',
  'password: "must have 12 characters"',
  'Keys start with ghp_, sk_live_ or AKIA.',
  'The task-scheduler-for-Overnight-jobs-2 runs a risk-assessment-of-every-Loan-1.',
  'auth::token::Sha256Signer and secret::V2Store',
  'arn:aws:secretsmanager:eu-west-1:123456789012:secret:loans-db-Ab12Cd',
  'src/auth/token.ts:120-140 and token: src/auth/v2/token.ts',
  '1. Check the token. 2. Load the secret. 3. Sign.',
  `Scanned at ${hex(40)}.`,
  'Job 3f2b8c1e-7a4d-4e9b-a1c6-0d5e8f7a9b2c',
  `sha256:${hex(64)}`,
  '-----BEGIN PUBLIC KEY-----',
])('prose passes: %s', (text) => {
  expect(findCredential(text)).toBeNull();
  expect(redact(text)).toBe(text);
});

// A search that was quadratic would not end on a megabyte.
test.each(['a', 'password', 'password= ', 'token: ', '://a:', 'eyJ', 'eyJaaaaaaaa.', 'sk-', 'Bearer ', '-----BEGIN '])(
  'a megabyte of %j is searched to its end',
  (unit) => {
    const text = `${unit.repeat(1_000_000 / unit.length)} . . ${jwt}`;
    expect(redact(text).endsWith(' . . [redacted]')).toBe(true);
  },
);
