// The package's types. This file imports nothing, since the release ships it as it is.

export interface Settings {
  /** 0 takes any free port. */
  port: number;
  host: string;
  /** A `file:` URL for SQLite, or the URL of a PostgreSQL or libSQL server. */
  db: string;
  /** For a libSQL server. */
  token: string | undefined;
  /** The sites whose pages may use the server; `*` stands for all. */
  origins: readonly string[];
  /** Posts a minute from one address, which may read ten times as often; 0 for no limit. */
  rate: number;
  /** How many proxies in front of the server add to X-Forwarded-For. */
  trustProxy: number;
  /** What the host signs its players' tokens with. With it, only signed-in players may post. */
  secret: string | undefined;
  /** The moderator's password. Without it there is no /admin. */
  adminToken: string | undefined;
}

export type LeaderboardOptions = Partial<Settings>;

export interface Leaderboard {
  /** Ends in /scores. */
  url: string;
  /** Answers the requests under way, then closes the port and the database. */
  close(): Promise<void>;
}
