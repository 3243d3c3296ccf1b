export const text = {
  orCopy: 'You can also copy it, to paste anywhere.',
  copy: 'Copy',
  copied: 'Copied to the clipboard.',
  copyThis: 'Copy this: {text}',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    sharing: keyof typeof text;
  }
}
