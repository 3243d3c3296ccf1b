const MAX_NAME_LENGTH = 24;

/** Characters are counted as a reader sees them, so a family emoji is one. One of them must be visible. */
export const isPlayerName = (name: string): boolean =>
  /^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]{1,384}$/u.test(name) &&
  /[^\s\p{DI}\p{Cf}\u2800\u{1d159}]/u.test(name) &&
  [...new Intl.Segmenter().segment(name)].length <= MAX_NAME_LENGTH;
