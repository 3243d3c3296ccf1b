import { createHash, randomBytes } from 'node:crypto';
import { errors, jwtVerify, type JWTPayload } from 'jose';
import { demand } from '../src/engine/checks.js';
import { messageOf, orMalformed, refuse } from './errors.js';
import { demandPlainText, foldName, readName, shortened } from './name.js';

/** Who sent a request. */
export interface Sender {
  /** A hash, which is the same in all of one player's requests. */
  identity: string;
  /** The host's own id for a signed-in player. */
  sub: string | null;
}

export interface NamedSender extends Sender {
  name: string;
}

const MAX_SUB_LENGTH = 255;

/** The kind is part of the hash, so that no name or key can stand for a signed-in player. */
const hash = (kind: 'sub' | 'key' | 'name', text: string): string =>
  createHash('sha256').update(`${kind}:${text}`).digest('base64url');

export const identityOfName = (name: string): string => hash('name', foldName(name));

/** It is random, so it gives nothing away. The letter keeps a spreadsheet from reading it as a number. */
export const newPublicId = (): string => `p${randomBytes(10).toString('hex').slice(1)}`;

export const isPublicId = (text: string): boolean => /^p[0-9a-f]{19}$/.test(text);

const isGiven = (value: unknown): boolean => value !== undefined && value !== null && value !== '';

function senderOfKey(key: unknown): Sender {
  if (typeof key !== 'string' || !/^[\w-]{22,64}$/.test(key)) {
    refuse(400, 'key: expected 22 to 64 characters of base64url');
  }
  return { identity: hash('key', key), sub: null };
}

function senderOfClaims(claims: JWTPayload): NamedSender {
  const sub = Number.isSafeInteger(claims.sub) ? String(claims.sub) : claims.sub;
  demand(typeof sub === 'string' && sub && sub.length <= MAX_SUB_LENGTH, 'sub: expected text of 1 to 255 characters');
  demandPlainText('sub', sub);
  // A reader can't shorten the name of their account, so a long one must not cost them the win.
  const name = readName(typeof claims.name === 'string' ? shortened(claims.name) : claims.name);
  return { identity: hash('sub', sub), sub, name };
}

async function senderOfToken(token: unknown, secret: string | undefined): Promise<NamedSender> {
  if (!secret) refuse(401, 'token: this server has no LEADERBOARD_SECRET to check it with');
  try {
    demand(typeof token === 'string', 'expected a JWT');
    const checks = { algorithms: ['HS256'], requiredClaims: ['sub', 'name', 'exp'] };
    return senderOfClaims((await jwtVerify(token.trim(), Buffer.from(secret), checks)).payload);
  } catch (error) {
    refuse(401, `token: ${error instanceof errors.JWTExpired ? 'it has expired; sign in again' : messageOf(error)}`);
  }
}

/** The player of a post: the first that it has of a token, a key and a name. */
export async function posterOf(post: Record<string, unknown>, secret: string | undefined): Promise<NamedSender> {
  if (isGiven(post.token)) return senderOfToken(post.token, secret);
  if (secret) refuse(401, 'token: only signed-in players may post to this leaderboard');
  const name = orMalformed(() => readName(post.name));
  return { ...(isGiven(post.key) ? senderOfKey(post.key) : { identity: identityOfName(name), sub: null }), name };
}

/** The player who asks to be erased. A name is not enough, since anyone can type it. */
export async function erasableSender({ token, key }: Record<string, unknown>, secret?: string): Promise<Sender> {
  if (isGiven(token)) return senderOfToken(token, secret);
  return isGiven(key) ? senderOfKey(key) : refuse(400, 'body: expected { key } or { token }');
}
