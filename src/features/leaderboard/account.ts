/** Who a site says is signed in. */
export interface Account {
  sub: string;
  name: string;
}

/** Reads a JWT without checking it. Only the server can do that, and only its clock says whether it has expired. */
export function accountOf(token: string | null): Account | undefined {
  try {
    const text = atob(String(token).split('.')[1].replaceAll('-', '+').replaceAll('_', '/'));
    const { sub, name } = JSON.parse(new TextDecoder().decode(Uint8Array.from(text, (byte) => byte.charCodeAt(0))));
    // Even with a token that the server will refuse, a win is this account's and no guest's.
    return sub == null ? undefined : { sub: String(sub), name: String(name || sub).slice(0, 400) };
  } catch {
    return undefined;
  }
}

/** Whose a win is, if the page says so. Otherwise the player is asked for a name. */
export const winnerOf = (host: {
  readonly player: string | null;
  readonly playerToken: string | null;
}): { name: string; sub?: string } | undefined =>
  accountOf(host.playerToken) ?? (host.player ? { name: host.player } : undefined);
